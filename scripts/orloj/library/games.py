"""Recorded games, and PDN files of them."""

import io
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import IO, Any

from ..errors import Refusal
from ..files import replacing
from .arguments import number, of_type, text
from .board import Board
from .native import native
from .values import BadInput, Move

File = str | os.PathLike[str]


class Game:
    """A board's moves with their `tags`. One that was read also keeps all its notes."""

    tags: dict[str, str]
    error: str | None
    """The fault of a game that was read with keep_faulty. Its moves are those before that."""
    warnings: list[str]

    def __init__(self, board: Board, tags: Mapping[str, object] | None = None) -> None:
        self._record = native.Record(of_type("board", board, Board)._game)
        given = {**(tags or {})}
        self.tags = {name: str(given[name]) for name in given}
        if "result" not in (str(name).lower() for name in given):
            self.tags = {"Result": board.result(), **self.tags}
        self.error, self.warnings = None, []

    @classmethod
    def _read(cls, record: native.Record, fault: str, doubts: list[str]) -> "Game":
        game = cls.__new__(cls)
        game._record, game.tags = record, dict(record.tags())
        game.error, game.warnings = fault or None, doubts
        return game

    @property
    def variant(self) -> str:
        return self._record.variant()

    @cached_property
    def _moves(self) -> list[Move]:
        return self._record.moves()

    @property
    def moves(self) -> list[Move]:
        """The main line."""
        return self._moves.copy()

    @property
    def comments(self) -> list[list[str]]:
        """Those after each of the moves."""
        return self._record.comments()

    @property
    def result(self) -> str:
        """The Result tag as "1-0", "0-1", "1/2-1/2", "0-0" (lost by both) or "*"."""
        said = (str(value) for name, value in self.tags.items() if name.lower() == "result")
        return native.standard_result(next(said, "*"))

    def board(self, plies: int | None = None) -> Board:
        """After so many plies: 0 for the start, and by default at the end."""
        most = len(self._moves)
        played = most if plies is None else number("plies", plies, 0, most)
        return Board._of(self._record.played(played))

    def pdn(self) -> str:
        """With the tags as they are now. A faulty game comes as it was written."""
        tags = [(text("a tag's name", tag), text(tag, str(self.tags[tag]))) for tag in self.tags]
        return self._record.text(tags)

    __str__ = pdn

    def __reduce__(self) -> tuple[Any, ...]:
        state = {"tags": self.tags, "error": self.error, "warnings": self.warnings}
        return _game_in, (self.pdn(), self.variant), state

    def __repr__(self) -> str:
        white, black = (self.tags.get(side, "?") for side in ("White", "Black"))
        return f"<Game {white!r} - {black!r}, {self.result}, {len(self.moves)} plies>"

    def _repr_svg_(self) -> str:
        return self.board()._repr_svg_()


def _open_file(file: IO[Any], method: str) -> IO[Any]:
    if not hasattr(file, method):
        raise TypeError(f"file must be a path or an open file, not {type(file).__name__}")
    return file


def _game_in(pdn: str, variant: str) -> Game:
    return next(read_games(io.StringIO(pdn), variant=variant, keep_faulty=True))


def read_games(
    file: File | IO[str] | IO[bytes], *, variant: str | None = None, encoding: str | None = None,
    keep_faulty: bool = False,
) -> Iterator[Game]:
    """The games of a PDN file, each under its own rule set unless `variant` names one.

    A faulty game is named in a warning and skipped, unless `keep_faulty`. Without `encoding` the
    file is taken for UTF-8, UTF-16 or else Windows-1250.
    """
    if isinstance(file, str | os.PathLike):
        name, content = os.fspath(file), Path(file).read_bytes()
    else:
        name, given = str(getattr(file, "name", "the text")), _open_file(file, "read").read()
        content, encoding = (given.encode(), None) if isinstance(given, str) else (given, encoding)
    try:
        content = content if encoding is None else content.decode(encoding).encode()
    except (LookupError, UnicodeError) as error:
        raise BadInput(f"cannot read {name}: {error}") from None
    rules = None if variant is None else text("variant", variant)
    return _games_of(native.Reader(content, os.fsencode(name), rules), keep_faulty)


def _games_of(reader: native.Reader, keep_faulty: bool) -> Iterator[Game]:
    while found := reader.next():
        if guess := reader.take_guess():
            warnings.warn(guess, stacklevel=2)
        game = Game._read(*found)
        if game.error and not keep_faulty:
            warnings.warn(f"skipped {game.error}", stacklevel=2)
        else:
            yield game


def write_games(file: File | IO[str], games: Iterable[Game]) -> None:
    """A file that is named is replaced whole or not at all, and is in UTF-8."""
    pdn = "".join(of_type("a game", game, Game).pdn() for game in games)
    if not isinstance(file, str | os.PathLike):
        _open_file(file, "write").write(pdn)
        return
    if not Path(file).name:
        raise BadInput(f"{os.fspath(file)!r} names no file")
    try:
        with replacing(Path(file)) as opened:
            opened.write(pdn)
    except Refusal as refusal:
        raise OSError(str(refusal)) from refusal.__cause__
