"""What a Dask worker does for one game: it relays the job to a tournament worker (worker.py).

This module travels to Dask's workers by value, so they need no checkout. The tournament worker runs
the runner's own copy of the package, which comes with the job as a zip file.
"""

import hashlib
import os
import select
import tempfile
import threading
from typing import Any

from distributed import get_worker

from .worker_process import WorkerProcess

# A worker waits this long for its run's next game, and then takes its engines away.
_IDLE_SECONDS = 2.0
_CANCEL_CHECK_SECONDS = 0.25


def play_on_dask_worker(run: str, package: bytes, job: bytes) -> tuple[str, bytes]:
    """Returns the Dask worker's address and the tournament worker's reply."""
    dask_worker = get_worker()
    # Kept on the Dask worker, because each task gets a fresh copy of this module's globals.
    idle: dict[object, WorkerProcess] = vars(dask_worker).setdefault("orloj_idle_workers", {})
    worker = _take_idle(idle, run) or WorkerProcess(_unpack(package, dask_worker.local_directory))
    worker.send(job)
    while not select.select([worker], [], [], _CANCEL_CHECK_SECONDS)[0]:
        if _is_cancelled(dask_worker):
            worker.close()
            return dask_worker.address, b""
    reply = worker.receive()
    key = (run, object())
    idle[key] = worker
    timer = threading.Timer(_IDLE_SECONDS, _close_if_idle, (idle, key))
    timer.daemon = True
    timer.start()
    return dask_worker.address, reply


def _take_idle(idle: dict[Any, WorkerProcess], run: str) -> WorkerProcess | None:
    for key in list(idle):
        if key[0] == run and (worker := idle.pop(key, None)):
            return worker
    return None


def _close_if_idle(idle: dict[object, WorkerProcess], key: object) -> None:
    if worker := idle.pop(key, None):
        worker.close()


def _is_cancelled(dask_worker: Any) -> bool:
    """The scheduler cancels a runner's tasks when it goes, however it goes."""
    task = dask_worker.state.tasks.get(dask_worker.get_current_task())
    return task is None or task.state == "cancelled" or dask_worker.status.name.startswith("clos")


def _unpack(package: bytes, folder: str) -> str:
    path = os.path.join(folder, f"orloj-{hashlib.sha256(package).hexdigest()[:16]}.zip")
    if not os.path.exists(path):
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
            draft.write(package)
        os.replace(draft.name, path)
    return path
