"""Who plays whom, from which opening. A game's number fixes both, however long the run is."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .settings import Settings


class Opening(NamedTuple):
    fen: str | None  # None for the starting position.
    moves: tuple[str, ...]
    reached: str  # The FEN after the moves.


class ScheduledGame(NamedTuple):
    game: int
    white: int  # A place in Settings.players.
    black: int
    opening_number: int
    opening: Opening
    # For White and for Black: options to set before this game, as (name, value).
    options: tuple[Sequence[tuple[str, str]], ...] = ((), ())


def partner(game: int) -> int:
    """The game with the same players and opening, and the colours changed."""
    return game + 1 if game % 2 else game - 1


def pairings(settings: Settings) -> list[tuple[int, int]]:
    everyone = itertools.combinations(range(len(settings.players)), 2)
    return [pair for pair in everyone if settings.format == "round-robin" or pair[0] == 0]


def total_games(settings: Settings) -> int | None:
    return None if settings.games is None else settings.games * len(pairings(settings))


def scheduled_games(settings: Settings, openings: Iterator[Opening]) -> Iterator[ScheduledGame]:
    """Round by round: every pairing plays the round's opening with both colours."""
    rounds = itertools.count(1) if settings.games is None else range(1, settings.games // 2 + 1)
    games = itertools.count(1)
    for number, opening in zip(rounds, openings):
        for first, second in pairings(settings):
            yield ScheduledGame(next(games), first, second, number, opening)
            yield ScheduledGame(next(games), second, first, number, opening)
