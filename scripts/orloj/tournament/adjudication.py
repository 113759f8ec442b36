"""Ends a game early, by the engines' scores or by its length."""

from typing import NamedTuple

from .referee import Result
from .settings import Adjudication

WHITE, BLACK = 0, 1
WIN_FOR: tuple[Result, Result] = ("1-0", "0-1")


class GameOutcome(NamedTuple):
    result: Result
    reason: str
    detail: str = ""


class Adjudicator:
    """Follows one game. Moves are counted from the end of the opening."""

    def __init__(self, rules: Adjudication) -> None:
        self._rules = rules
        self._plies = 0
        # Each side's own scores. A move without one (a forced move, often) changes no verdict.
        self._scores: tuple[list[int], list[int]] = ([], [])

    def after_move(self, side: int, score: int | None) -> GameOutcome | None:
        self._plies += 1
        outcome = None
        if score is not None:
            self._scores[side].append(score)
            outcome = self._win() or self._draw()
        return outcome or self._length()

    def _last(self, count: int) -> tuple[list[int], list[int]] | None:
        white, black = self._scores
        return (white[-count:], black[-count:]) if min(len(white), len(black)) >= count else None

    def _win(self) -> GameOutcome | None:
        rule = self._rules.resign
        if rule and (last := self._last(rule.movecount)):
            for side in (WHITE, BLACK):
                if min(last[side]) >= rule.score and max(last[1 - side]) <= -rule.score:
                    detail = f"both saw a lead of {rule.score} or more for {rule.movecount} moves"
                    return GameOutcome(WIN_FOR[side], "adjudicated-win", detail)
        return None

    def _draw(self) -> GameOutcome | None:
        rule = self._rules.draw
        if rule and self._plies >= 2 * rule.movenumber and (last := self._last(rule.movecount)):
            if all(abs(score) <= rule.score for score in last[WHITE] + last[BLACK]):
                detail = f"both scored within {rule.score} for {rule.movecount} moves"
                return GameOutcome("1/2-1/2", "adjudicated-draw", detail)
        return None

    def _length(self) -> GameOutcome | None:
        limit = self._rules.maxmoves
        if limit and self._plies >= 2 * limit:
            return GameOutcome("1/2-1/2", "adjudicated-length", f"reached {limit} moves")
        return None
