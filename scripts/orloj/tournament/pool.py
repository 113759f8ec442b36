"""Where games are played: what the runner needs of a pool, and the pool of this machine."""

import json
import pickle
import selectors
from typing import Protocol, cast

from ..errors import Refusal
from ..paths import PACKAGE
from .record import GameRecord
from .schedule import Fixture
from .settings import Settings
from .table_process import TableProcess


class Pool(Protocol):
    def capacity(self) -> int:
        """How many games to keep under way."""

    def submit(self, fixture: Fixture) -> None:
        """Begins a game."""

    def next_record(self) -> GameRecord | None:
        """Waits for a game to end. None if it is time to look at the capacity again."""

    def close(self) -> None:
        """Drops the games under way."""


def encode_job(settings: Settings, fixture: Fixture) -> bytes:
    return pickle.dumps((settings, fixture))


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
        self._tables: list[TableProcess] = []
        self._idle: list[TableProcess] = []
        self._busy = selectors.DefaultSelector()

    def capacity(self) -> int:
        return self._concurrency

    def submit(self, fixture: Fixture) -> None:
        if not self._idle:
            self._tables.append(TableProcess(str(PACKAGE.parent)))
            self._idle.append(self._tables[-1])
        table = self._idle.pop()
        table.send(encode_job(self._settings, fixture))
        self._busy.register(table, selectors.EVENT_READ)

    def next_record(self) -> GameRecord | None:
        table = cast(TableProcess, self._busy.select()[0][0].fileobj)
        self._busy.unregister(table)
        self._idle.append(table)
        return decode_reply(table.receive())

    def close(self) -> None:
        self._busy.close()
        for table in self._tables:
            table.dismiss()
        for table in self._tables:
            table.close()
