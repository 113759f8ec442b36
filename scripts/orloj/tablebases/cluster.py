"""Hands each table to a worker once all that it needs is built."""

import os
import queue
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing

from distributed import Future

from ..cluster import MAX_RETRIES, POLL_SECONDS, Cluster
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
    finished: "queue.SimpleQueue[Future]" = queue.SimpleQueue()
    retries: Counter[str] = Counter()
    with closing(Cluster(scheduler, say, build_table)) as cluster:
        while waiting or running:
            ready = [table for table in waiting if table.needs <= built]
            for table in ready[:max(0, cluster.capacity() - len(running))]:
                waiting.remove(table)
                flags = ("--material", table.material, "--distances", table.distances)
                future = cluster.submit(job.command(*flags))
                running[future] = table
                future.add_done_callback(finished.put)
            try:
                future = finished.get(timeout=POLL_SECONDS)
            except queue.Empty:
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
