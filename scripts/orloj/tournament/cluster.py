"""The pool that plays its games on a Dask cluster."""

import io
import uuid
import zipfile
from collections import Counter
from collections.abc import Callable

from distributed import Future

from ..cluster import MAX_RETRIES, Cluster
from ..errors import Refusal
from ..paths import PACKAGE
from . import worker_process
from .cluster_task import play_on_dask_worker
from .pool import decode_reply, encode_job
from .record import GameRecord
from .schedule import ScheduledGame
from .settings import Settings


class ClusterPool:
    def __init__(self, settings: Settings, address: str, say: Callable[[str], None]) -> None:
        self._cluster = Cluster(address, say, play_on_dask_worker, worker_process)
        self._settings = settings
        self._run = uuid.uuid4().hex
        self._package = _zipped_package()
        self._running: dict[Future, ScheduledGame] = {}
        self._retries: Counter[int] = Counter()

    def capacity(self) -> int:
        return self._cluster.capacity()

    def submit(self, scheduled: ScheduledGame) -> None:
        job = encode_job(self._settings, scheduled)
        future = self._cluster.submit(self._run, self._package, job)
        self._running[future] = scheduled

    def next_record(self) -> GameRecord | None:
        if (future := self._cluster.next_finished()) is None:
            return None
        scheduled = self._running.pop(future)
        worker, reply = self._cluster.result(future) or ("that played it last", b"")
        if not reply.endswith(b"\n") and self._retries[scheduled.game] < MAX_RETRIES:
            self._retries[scheduled.game] += 1
            self.submit(scheduled)
            return None
        try:
            return decode_reply(reply)
        except Refusal as refusal:
            raise Refusal(f"game {scheduled.game}, on the worker {worker}: {refusal}") from refusal

    def close(self) -> None:
        self._cluster.close()


def _zipped_package() -> bytes:
    """The same bytes for the same code: entries carry no dates."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path in sorted([*PACKAGE.glob("*.py"), *PACKAGE.glob("tournament/**/*.py")]):
            entry = zipfile.ZipInfo(str(path.relative_to(PACKAGE.parent)))
            archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
