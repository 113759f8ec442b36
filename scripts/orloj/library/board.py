"""A position with the moves that led to it."""

from collections.abc import Iterable
from typing import Any, Literal

from .arguments import text
from .native import native
from .values import BadInput, IllegalMove, Move

VARIANTS = tuple(native.VARIANTS)


class Board:
    """The start of one of VARIANTS, or a FEN such as "W:Wa1,Kc3:Bb8"."""

    def __init__(self, variant: str = "czech", fen: str | None = None) -> None:
        start = None if fen is None else text("fen", fen)
        self._game = native.Game(text("variant", variant), start)

    @classmethod
    def _of(cls, game: native.Game) -> "Board":
        board = cls.__new__(cls)
        board._game = game
        return board

    @property
    def variant(self) -> str:
        return self._game.variant()

    @property
    def turn(self) -> Literal["white", "black"]:
        return "white" if self._game.is_whites_turn() else "black"

    @property
    def legal_moves(self) -> list[Move]:
        """A draw by rule is a claim, so there are still moves after one."""
        return self._game.legal_moves()

    @property
    def moves(self) -> list[Move]:
        """Those that have been played."""
        return self._game.moves()

    def push(self, move: str) -> Move:
        """Plays a move in any spelling. IllegalMove says which rule it breaks."""
        try:
            return self._game.push(move)
        except BadInput as refusal:
            raise IllegalMove(f"{move[:40]!r} cannot be played: {refusal}", refusal.code) from None
        except TypeError:
            raise TypeError(f"a move must be text, not {move!r:.40}") from None

    def pop(self) -> Move:
        """Takes the last move back. With none it raises IndexError."""
        return self._game.pop()

    def fen(self) -> str:
        return self._game.fen()

    def result(self) -> str:
        """One of "1-0", "0-1" and "1/2-1/2", or "*" while the game goes on."""
        return self._game.result()

    def reason(self) -> str:
        """One of "no-moves", "repetition", "no-progress", "few-pieces" and "none"."""
        return self._game.reason()

    def is_game_over(self) -> bool:
        return self._game.result() != "*"

    def pieces(self) -> dict[str, str]:
        """By square: "w" and "b" are men, and "W" and "B" kings."""
        return self._game.pieces()

    def copy(self) -> "Board":
        return self._of(self._game.copy())

    def svg(
        self, *, flip: bool = False, black_and_white: bool = False, caption: str = "",
        arrows: Iterable[str] = (),
    ) -> str:
        """A picture that needs no other file. An arrow is any route, such as "c3-d4"."""
        routes = [arrows] if isinstance(arrows, str) else list(arrows)
        return self._game.svg(
            bool(flip), bool(black_and_white), text("caption", caption),
            [text("an arrow", route) for route in routes],
        )

    def _repr_svg_(self) -> str:
        return self.svg(arrows=self.moves[-1:])

    def __str__(self) -> str:
        return self._game.text().rstrip("\n")

    def __repr__(self) -> str:
        return f"Board({self.variant!r}, fen={self.fen()!r})"

    def __eq__(self, other: object) -> bool:
        """The same rule set and position, however it came about."""
        return isinstance(other, Board) and repr(self) == repr(other)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.variant, self._game.start_fen()), self.moves

    def __setstate__(self, moves: list[str]) -> None:
        for move in moves:
            self.push(move)
