"""The search, the opening book, the endgame tables and the solver."""

import os
import threading
import warnings
from collections.abc import Callable, Mapping
from typing import Any

from .arguments import T, limit, number, of_type, text
from .board import Board
from .native import native
from .values import Analysis, BadInput, Line, Move, Probe, Solution

Folder = str | os.PathLike[str]

USUAL_MILLISECONDS = 1000
MOST_DEPTH = 120
MOST_NODES = 10**15
MOST_MILLISECONDS = 10**9
MOST_LINES = 4096
MOST_MEGABYTES = 2**20
SET_BY_EACH_CALL = {"multipv": "multipv to analyse()", "uci_variant": "the variant to Board()"}


class Engine:
    """Serves boards of every rule set. `options` are those of the protocol, such as {"Level": 3}.

    Without `tablebases` it looks where `orloj tablebase build` puts them. Other Python threads run
    while it works, and Ctrl-C stops it. Calls to one engine wait for each other.
    """

    def __init__(
        self, *, threads: int = 1, hash: int = 16, tablebases: Folder | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        self._engine = native.Engine()
        self._lock = threading.RLock()
        self._is_working = False
        settings: dict[str, object] = {"Threads": threads, "Hash": hash}
        if tablebases is not None:
            settings["TablebasePath"] = os.fspath(tablebases)
        for name, value in {**settings, **(options or {})}.items():
            self.set(name, value)

    def _call(self, work: Callable[[], T], stacklevel: int = 3) -> T:
        # In one frame: a generator that Ctrl-C left suspended would keep the lock.
        with self._lock:
            if self._is_working:
                raise RuntimeError("a signal's handler cannot use the engine that it interrupted")
            try:
                self._is_working = True
                found = work()
            finally:
                self._is_working = False
            for warning in self._engine.warnings():
                warnings.warn(warning, stacklevel=stacklevel)
        return found

    def set(self, name: str, value: object = "") -> None:
        """Sets an option. "Clear Hash" makes it forget its earlier searches."""
        if text("an option's name", name).lower() in SET_BY_EACH_CALL:
            raise BadInput(f"{name} is not an option here: give {SET_BY_EACH_CALL[name.lower()]}")
        self._call(lambda: self._engine.set(name, os.fsencode(str(value))))

    def _search(
        self, board: Board, lines: int, is_analysis: bool, depth: int | None, nodes: int | None,
        movetime: int | None,
    ) -> Analysis:
        if depth is None and nodes is None and movetime is None:
            movetime = USUAL_MILLISECONDS

        def search() -> dict[str, Any]:
            self._engine.set("MultiPV", b"%d" % number("multipv", lines, 1, MOST_LINES))
            return self._engine.search(
                of_type("board", board, Board)._game, is_analysis,
                limit("depth", depth, MOST_DEPTH), limit("nodes", nodes, MOST_NODES),
                limit("movetime", movetime, MOST_MILLISECONDS),
            )

        found = self._call(search, stacklevel=4)
        return Analysis([Line(**line) for line in found.pop("lines")], **found)

    def analyse(
        self, board: Board, *, depth: int | None = None, nodes: int | None = None,
        movetime: int | None = None, multipv: int = 1,
    ) -> Analysis:
        """Until the first limit. `movetime` is in milliseconds, and with no limit it is 1,000."""
        return self._search(board, multipv, True, depth, nodes, movetime)

    def play(
        self, board: Board, *, depth: int | None = None, nodes: int | None = None,
        movetime: int | None = None,
    ) -> Move:
        """Its move in a game, where OwnBook and Style count too. The board stays as it is."""
        move = self._search(board, 1, False, depth, nodes, movetime).best_move
        if move is None:
            raise BadInput("the game is over: the side to move has no move")
        return move

    def book(self, board: Board) -> dict[Move, int]:
        """The opening book's moves with their scores, the best first; none outside the book."""
        return self._call(lambda: self._engine.book_moves(of_type("board", board, Board)._game))

    def probe(self, board: Board) -> Probe | None:
        """None if the endgame tables do not have the position."""
        found = self._call(lambda: self._engine.probe(of_type("board", board, Board)._game))
        return None if found is None else Probe(**found)

    def solve(
        self, board: Board, *, nodes: int | None = None, movetime: int | None = None,
        hash: int = 256, every_move: bool = False, proof: bool = False,
    ) -> Solution:
        """Proves the position's value. With no limit it runs until it is done."""
        found = self._call(lambda: self._engine.solve(
            of_type("board", board, Board)._game, limit("nodes", nodes, MOST_NODES),
            limit("movetime", movetime, MOST_MILLISECONDS), number("hash", hash, 1, MOST_MEGABYTES),
            of_type("every_move", every_move, bool), of_type("proof", proof, bool),
        ))
        return Solution(**found)


def bench() -> tuple[int, int]:
    """The nodes of `orloj bench`, and the nodes per second."""
    return native.bench()
