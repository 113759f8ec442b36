"""Hands each table to a worker once all that it needs is built."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing

from distributed import Future

from ..cluster import MAX_RETRIES, Cluster
from ..errors import Refusal
from .cluster_task import build_table
from .plan import Job, Table, hours_from


def build_on_cluster(
    scheduler: str, job: Job, tables: Sequence[Table], say: Callable[[str], None]
) -> None:
    chain = hours_from(tables)
    waiting = sorted(tables, key=lambda table: -chain[table.material])
    built: set[str] = set()
    running: dict[Future, Table] = {}
    retries: Counter[str] = Counter()
    with closing(Cluster(scheduler, say, build_table)) as cluster:
        while waiting or running:
            ready = [table for table in waiting if table.needs <= built]
            for table in ready[:max(0, cluster.capacity() - len(running))]:
                waiting.remove(table)
                flags = ("--material", table.material, "--distances", table.distances)
                running[cluster.submit(job.command(*flags))] = table
            if (future := cluster.next_finished()) is None:
                continue
            table, failure = running.pop(future), cluster.result(future)
            if failure == "":
                _require_shared(job, table)
                built.add(table.material)
                say(f"Built {table.material} ({len(built)} of {len(tables)}).")
            elif retries[table.material] < MAX_RETRIES:
                retries[table.material] += 1
                waiting.insert(0, table)
            else:
                why = failure or "on every worker that tried it"
                raise Refusal(f"{table.material} failed {why}")


def _require_shared(job: Job, table: Table) -> None:
    if not os.path.isdir(job.folder):
        raise Refusal(f"a worker built {table.material}, but in a {job.folder} of its own")
