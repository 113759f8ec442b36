"""The pool that plays its games on a Dask cluster. The only module here that needs Dask."""

import io
import logging
import queue
import time
import uuid
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import cloudpickle
from distributed import Client, Future, KilledWorker

from ..errors import Refusal
from ..paths import PACKAGE
from . import cluster_task, worker_process
from .pool import decode_reply, encode_job
from .record import GameRecord
from .schedule import ScheduledGame
from .settings import Settings

_CONNECT_SECONDS = 10
_POLL_SECONDS = 1.0
# A game that is lost with its worker is played again, unless it seems to be the cause.
_MAX_RETRIES = 3


class ClusterPool:
    def __init__(self, settings: Settings, address: str, say: Callable[[str], None]) -> None:
        # Dask logs a lost connection as pages of tracebacks; the refusal says it in a line.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Refusal(f"cannot reach a Dask scheduler at {address}: {error}") from error
        for module in (cluster_task, worker_process):
            cloudpickle.register_pickle_by_value(module)
        # Dask would send a function that it can import by name, which workers could not follow.
        self._task = _ByValue(cluster_task.play_on_dask_worker)
        self._settings = settings
        self._address = address
        self._say = say
        self._run = uuid.uuid4().hex
        self._package = _zipped_package()
        self._running: dict[Future, ScheduledGame] = {}
        self._finished: "queue.SimpleQueue[Future]" = queue.SimpleQueue()
        self._retries: Counter[int] = Counter()
        self._threads = -1
        self._counted_at = 0.0

    def capacity(self) -> int:
        """A game for each worker thread, and a few in the queue so that none waits for us."""
        if time.monotonic() - self._counted_at > _POLL_SECONDS:
            with self._connected():
                threads = sum(self._client.nthreads().values())
            if threads != self._threads:
                self._say(f"The cluster plays {threads} at a time." if threads else
                          "The cluster has no workers: waiting for one.")
            self._threads, self._counted_at = threads, time.monotonic()
        return self._threads + self._threads // 4 + 1

    def submit(self, scheduled: ScheduledGame) -> None:
        job = encode_job(self._settings, scheduled)
        key = f"orloj-game-{uuid.uuid4().hex}"
        with self._connected():
            future = self._client.submit(
                self._task, self._run, self._package, job, key=key, pure=False
            )
        self._running[future] = scheduled
        future.add_done_callback(self._finished.put)

    def next_record(self) -> GameRecord | None:
        try:
            future = self._finished.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None
        scheduled = self._running.pop(future)
        with self._connected():
            try:
                worker, reply = future.result()
            except KilledWorker:
                worker, reply = "that played it last", b""
        if not reply.endswith(b"\n") and self._retries[scheduled.game] < _MAX_RETRIES:
            self._retries[scheduled.game] += 1
            self.submit(scheduled)
            return None
        try:
            return decode_reply(reply)
        except Refusal as refusal:
            raise Refusal(f"game {scheduled.game}, on the worker {worker}: {refusal}") from refusal

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _connected(self) -> Iterator[None]:
        """Dask has many exceptions for a lost scheduler, and passes on those of a worker."""
        lost = f"lost the scheduler at {self._address}; the same command resumes the run"
        if self._client.status != "running":
            raise Refusal(lost)
        try:
            yield
        except Exception as error:
            is_up = self._client.status == "running"
            raise Refusal(f"the cluster failed: {error!r}" if is_up else lost) from error


class _ByValue:
    """Unpickles as the function itself, with its code."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        self._pickled = cloudpickle.dumps(function)

    def __call__(self, *arguments: object) -> object:
        return self._function(*arguments)

    def __reduce__(self) -> tuple[object, ...]:
        return cloudpickle.loads, (self._pickled,)


def _zipped_package() -> bytes:
    """The same bytes for the same code: entries carry no dates."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted([*PACKAGE.glob("*.py"), *PACKAGE.glob("tournament/**/*.py")]):
            entry = zipfile.ZipInfo(str(path.relative_to(PACKAGE.parent)))
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
