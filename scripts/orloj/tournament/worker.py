"""A worker: a process that plays games one after another, with its own engines and referee.

It reads pickled (Settings, ScheduledGame) pairs and answers each with a line of JSON: the game's
record, or {"refusal": why}. A process, not a thread, so that no other Python can delay a clock's
reading.
"""

import json
import pickle
import queue
import signal
import sys
import threading
from functools import partial

from ..client import Client
from ..errors import Refusal
from . import players
from .game import Game
from .record import GameRecord
from .referee import Illegal, Referee
from .schedule import ScheduledGame
from .settings import Settings

# Every running engine holds its transposition table, so a worker cannot keep every player running.
_MAX_RUNNING_ENGINES = 4


class Worker:
    def __init__(self) -> None:
        self._referee: Referee | None = None
        self._engines: dict[int, Client] = {}  # The one that has waited longest comes first.

    def play(self, settings: Settings, scheduled: ScheduledGame) -> GameRecord:
        if self._referee is None:
            self._referee = Referee(settings.referee, settings.variant)
            self._referee.set_draw_rules(settings.draw_rules or "rule-set")
        game = Game(settings, scheduled, self._referee, partial(self._engine, settings))
        record = game.play()
        for player in game.faulty_players:
            if engine := self._engines.pop(player, None):
                engine.process.close()
        return record

    def close(self) -> None:
        for engine in self._engines.values():
            engine.close()
        if self._referee:
            self._referee.close()

    def _engine(self, settings: Settings, player: int) -> Client:
        engine = self._engines.pop(player, None)
        if engine is None:
            if len(self._engines) >= _MAX_RUNNING_ENGINES:
                self._engines.pop(next(iter(self._engines))).close()
            engine = players.start(
                settings.players[player], settings.variant, settings.timeout,
                settings.draw_rules,
            )
        self._engines[player] = engine
        return engine


def _listen(jobs: "queue.SimpleQueue[tuple[Settings, ScheduledGame]]") -> None:
    """The end of input ends this process at once, in mid-game too: the runner is done or dead."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as source:
            while True:
                jobs.put(pickle.load(source))
    except (EOFError, pickle.UnpicklingError):
        pass
    finally:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def serve() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    jobs: "queue.SimpleQueue[tuple[Settings, ScheduledGame]]" = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    worker = Worker()
    try:
        while True:
            try:
                reply = worker.play(*jobs.get()).to_json()
            except (Refusal, Illegal) as refusal:
                reply = json.dumps({"refusal": str(refusal)})
            sys.stdout.buffer.write(f"{reply}\n".encode())
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        pass
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        worker.close()
