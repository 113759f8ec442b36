"""Asks a proof's open questions on Dask's workers, until none is left."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from distributed import Future, LocalCluster

from ..cluster import MAX_RETRIES, Cluster
from ..errors import Refusal
from .cluster_task import try_question
from .parts import Answer, Job, Parts, Question
from .tree import root_standing

# Kings can wait for ever, so splitting alone might never end. Tasks grow with their depth.
_PLIES_FOR_DOUBLE_NODES = 4


@contextmanager
def scheduler_of(address: str | None, concurrency: int | None) -> Iterator[str]:
    """The one given, or else one for this machine alone."""
    if address:
        yield address
        return
    with TemporaryDirectory() as scratch, LocalCluster(
        n_workers=1, threads_per_worker=concurrency or os.cpu_count(), processes=False,
        dashboard_address=None, host="127.0.0.1", protocol="tcp://", local_directory=scratch,
        worker_dashboard_address="127.0.0.1:0", silence_logs=logging.CRITICAL,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    ) as local:
        yield local.scheduler_address


def solve_on_cluster(
    scheduler: str, job: Job, parts: Parts, root: str, say: Callable[[str], None]
) -> list[Path]:
    """Returns the proofs that settle the root between them."""
    running: dict[Future, Question] = {}
    retries: Counter[Question] = Counter()
    standing = root_standing(root, parts.answers)
    with closing(Cluster(scheduler, say, try_question)) as cluster:
        while standing.due:
            waiting = [question for question in standing.due if question not in running.values()]
            for question in waiting[:max(0, cluster.capacity() - len(running))]:
                nodes = job.nodes << standing.due[question] // _PLIES_FOR_DOUBLE_NODES
                running[cluster.submit(job.engine, job.flags, *question, nodes)] = question
            if (future := cluster.next_finished()) is None:
                continue
            question, reply = running.pop(future), cluster.result(future)
            if isinstance(reply, tuple):
                answer = Answer(*reply[:3])
                parts.add(question, answer, reply[3])
                standing = root_standing(root, parts.answers)
                verdict = {True: "yes", False: "no", None: "split"}[answer.wins]
                say(f"Does {question.attacker} win {question.fen}? {verdict}; "
                    f"{len(standing.due)} open")
            else:
                retries[question] += 1
                if retries[question] > MAX_RETRIES:
                    raise Refusal(f"{question.fen} failed {reply or 'on every worker that tried'}")
    return sorted(map(parts.proof_path, standing.lemmas))
