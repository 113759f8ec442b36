"""A connection to a Dask cluster, whose workers need no checkout: tasks bring their code."""

import logging
import queue
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

import cloudpickle
from distributed import Client, Future, KilledWorker

from .errors import Refusal

_POLL_SECONDS = 1.0
# A task that is lost with its worker is run again, unless it seems to be the cause.
MAX_RETRIES = 3

_CONNECT_SECONDS = 10


class Cluster:
    """Runs one function. `modules` are the package's modules that it uses, beside its own."""

    def __init__(
        self, address: str, say: Callable[[str], None], task: Callable[..., Any],
        *modules: ModuleType,
    ) -> None:
        # Dask logs a lost connection as pages of tracebacks; the refusal says it in a line.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Refusal(f"cannot reach a Dask scheduler at {address}: {error}") from error
        for module in (sys.modules[task.__module__], *modules):
            cloudpickle.register_pickle_by_value(module)
        # Dask would send a function that it can import by name, which workers could not follow.
        self._task = _ByValue(task)
        self._address = address
        self._say = say
        self._threads = -1
        self._counted_at = 0.0
        self._finished: "queue.SimpleQueue[Future]" = queue.SimpleQueue()

    def capacity(self) -> int:
        """A task for each worker thread, and a few in the queue so that none waits for us."""
        if time.monotonic() - self._counted_at > _POLL_SECONDS:
            with self._connected():
                threads = sum(self._client.nthreads().values())
            if threads != self._threads:
                self._say(f"The cluster runs {threads} at a time." if threads else
                          "The cluster has no workers: waiting for one.")
            self._threads, self._counted_at = threads, time.monotonic()
        return self._threads + self._threads // 4 + 1

    def submit(self, *arguments: object) -> Future:
        with self._connected():
            future = self._client.submit(
                self._task, *arguments, key=f"orloj-{uuid.uuid4().hex}", pure=False
            )
        future.add_done_callback(self._finished.put)
        return future

    def next_finished(self) -> Future | None:
        """None if no task ends within a moment."""
        try:
            return self._finished.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None

    def result(self, future: Future) -> Any:
        """None if the task was lost with its worker."""
        with self._connected():
            try:
                return future.result()
            except KilledWorker:
                return None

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
