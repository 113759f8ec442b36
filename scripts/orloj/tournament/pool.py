"""Where games are played: what the runner needs of a pool, and the pool of this machine."""

import json
import pickle
import selectors
from typing import Protocol, cast

from ..errors import Refusal
from ..paths import PACKAGE
from .record import GameRecord
from .schedule import ScheduledGame
from .settings import Settings
from .worker_process import WorkerProcess


class Pool(Protocol):
    def capacity(self) -> int:
        """How many games to keep under way."""

    def submit(self, scheduled: ScheduledGame) -> None:
        """Begins a game."""

    def next_record(self) -> GameRecord | None:
        """Waits for a game to end. None if it is time to look at the capacity again."""

    def close(self) -> None:
        """Drops the games under way."""


def encode_job(settings: Settings, scheduled: ScheduledGame) -> bytes:
    return pickle.dumps((settings, scheduled))


def decode_reply(reply: bytes) -> GameRecord:
    if not reply.endswith(b"\n"):
        raise Refusal("a process that plays the games has died")
    if reply.startswith(b'{"refusal"'):
        raise Refusal(json.loads(reply)["refusal"])
    return GameRecord.from_json(reply)


class LocalPool:
    def __init__(self, settings: Settings, concurrency: int) -> None:
        self._settings = settings
        self._concurrency = concurrency
        self._workers: list[WorkerProcess] = []
        self._idle: list[WorkerProcess] = []
        self._busy = selectors.DefaultSelector()

    def capacity(self) -> int:
        return self._concurrency

    def submit(self, scheduled: ScheduledGame) -> None:
        if not self._idle:
            self._workers.append(WorkerProcess(str(PACKAGE.parent)))
            self._idle.append(self._workers[-1])
        worker = self._idle.pop()
        worker.send(encode_job(self._settings, scheduled))
        self._busy.register(worker, selectors.EVENT_READ)

    def next_record(self) -> GameRecord | None:
        worker = cast(WorkerProcess, self._busy.select()[0][0].fileobj)
        self._busy.unregister(worker)
        self._idle.append(worker)
        return decode_reply(worker.receive())

    def close(self) -> None:
        self._busy.close()
        for worker in self._workers:
            worker.close_input()
        for worker in self._workers:
            worker.close()
