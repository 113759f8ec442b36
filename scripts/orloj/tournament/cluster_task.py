"""What a Dask worker does for one game: it relays the job to a table of its own.

This module travels to the workers by value, so they need no checkout. The table runs the
runner's own copy of the package, which comes with the job as a zip file.
"""

import hashlib
import os
import select
import tempfile
import threading
from typing import Any

from distributed import get_worker

from .table_process import TableProcess

# A table waits this long for its run's next game, and then takes its engines away.
_IDLE_SECONDS = 2.0
_CANCEL_CHECK_SECONDS = 0.25


def play_on_worker(run: str, package: bytes, job: bytes) -> tuple[str, bytes]:
    """Returns the worker's address and the table's reply."""
    worker = get_worker()
    # Kept on the worker, because each task gets a fresh copy of this module's globals.
    idle: dict[object, TableProcess] = vars(worker).setdefault("orloj_idle_tables", {})
    table = _take_idle(idle, run) or TableProcess(_unpack(package, worker.local_directory))
    table.send(job)
    while not select.select([table], [], [], _CANCEL_CHECK_SECONDS)[0]:
        if _is_cancelled(worker):
            table.close()
            return worker.address, b""
    reply = table.receive()
    ticket = (run, object())
    idle[ticket] = table
    timer = threading.Timer(_IDLE_SECONDS, _close_if_idle, (idle, ticket))
    timer.daemon = True
    timer.start()
    return worker.address, reply


def _take_idle(idle: dict[Any, TableProcess], run: str) -> TableProcess | None:
    for ticket in list(idle):
        if ticket[0] == run and (table := idle.pop(ticket, None)):
            return table
    return None


def _close_if_idle(idle: dict[object, TableProcess], ticket: object) -> None:
    if table := idle.pop(ticket, None):
        table.close()


def _is_cancelled(worker: Any) -> bool:
    """The scheduler cancels a runner's tasks when it goes, however it goes."""
    task = worker.state.tasks.get(worker.get_current_task())
    return task is None or task.state == "cancelled" or worker.status.name.startswith("clos")


def _unpack(package: bytes, folder: str) -> str:
    path = os.path.join(folder, f"orloj-{hashlib.sha256(package).hexdigest()[:16]}.zip")
    if not os.path.exists(path):
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as draft:
            draft.write(package)
        os.replace(draft.name, path)
    return path
