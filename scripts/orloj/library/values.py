"""Moves, results and errors."""

from dataclasses import dataclass
from typing import Literal, NoReturn

Value = Literal["win", "draw", "loss"]


class BadInput(ValueError):
    """Says what is wrong in a player's words. `code` names the kind of fault, for programs."""

    def __init__(self, message: str, code: str = "failure") -> None:
        super().__init__(message)
        self.code = code


class IllegalMove(BadInput):
    """The board is as it was."""


class Move(str):
    """A move is the text of its route, such as "c3d4" or "a1e5g3"."""

    captures: tuple[str, ...]
    """The squares of the pieces that it takes."""

    def __new__(cls, route: str, captures: tuple[str, ...] = ()) -> "Move":
        move = super().__new__(cls, route)
        move.__dict__["captures"] = captures
        return move

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a move cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a move cannot be changed")

    @property
    def squares(self) -> tuple[str, ...]:
        """From its start through every landing."""
        return tuple(self[at : at + 2] for at in range(0, len(self), 2))

    @property
    def text(self) -> str:
        """For people: "c3-d4" or "a1xe5xg3"."""
        return ("x" if self.captures else "-").join(self.squares)


@dataclass(frozen=True)
class Line:
    """Its figures are for the side to move."""

    moves: list[Move]
    score: int
    """100 is about a man. A sure win is 19,000 or more."""
    mate: int | None
    """The moves to the end, if they are known; negative for a loss."""
    wdl: tuple[int, int, int]
    """The chances of a win, a draw and a loss, in thousandths."""
    exact: bool


@dataclass(frozen=True)
class Analysis:
    lines: list[Line]
    """The best first."""
    depth: int
    nodes: int
    seconds: float

    @property
    def best_move(self) -> Move | None:
        """None if the side to move has no move, and so has lost."""
        return self.lines[0].moves[0] if self.lines else None

    @property
    def score(self) -> int | None:
        return self.lines[0].score if self.lines else None


@dataclass(frozen=True)
class Probe:
    """What the endgame tables say, for the side to move."""

    value: Value
    """Where nothing is drawn by counting."""
    outcome: Value | None
    """In this game; None if the tables cannot tell whether a draw by rule comes first."""
    dtm: int | None
    """Plies to the end, and in the next to a capture or an advance, if the tables hold them."""
    dtz: int | None
    moves: dict[Move, Value]
    """The best first."""


@dataclass(frozen=True)
class Solution:
    """What has been proved, for the side to move. A limit leaves None, and never a guess."""

    value: Value | None
    outcome: Value | None
    """As `value`, under the game's draws by counting."""
    proved: str
    """In words, such as "White does not lose"."""
    line: list[Move]
    moves: dict[Move, Value | None]
    """If every move was asked for; the best first."""
    nodes: int
    proof: bytes | None
    """If it was asked for: the content of a file that `orloj proof verify` checks."""

    @property
    def best_move(self) -> Move | None:
        return self.line[0] if self.line else None
