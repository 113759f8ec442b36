"""A finished game, as it stands on one line of results.jsonl."""

import json
from dataclasses import dataclass, fields
from typing import get_args

from ..errors import FaultKind, Refusal
from .referee import Result

FORMAT_VERSION = 1

FAULTS: tuple[str, ...] = get_args(FaultKind)
ADJUDICATIONS = ("adjudicated-win", "adjudicated-draw", "adjudicated-length")


@dataclass
class GameRecord:
    game: int  # From 1. Games 2n - 1 and 2n are a pair: one opening, both colours.
    variant: str
    white: str
    black: str
    result: Result
    reason: str
    detail: str  # In words, for a fault or an adjudication.
    started: str  # ISO 8601, in UTC.
    opening: str  # The FEN at which the engines took over.
    opening_number: int
    opening_plies: int  # How many of `moves` were given.
    fen: str  # Where `moves` begin.
    from_start: bool  # Whether that is the rule set's starting position.
    moves: list[str]
    # One for each move. None for a given move, or where the engine did not say.
    scores: list[int | None]
    depths: list[int | None]
    times: list[float | None]  # Milliseconds.
    # What the referee said, so that a reader needs no rules.
    captures: list[str]
    crownings: list[int]  # Indexes into `moves`.
    ambiguous: list[int]  # Indexes of the moves that start and end do not tell apart.

    @property
    def white_half_points(self) -> int:
        return {"0-1": 0, "1/2-1/2": 1, "1-0": 2}[self.result]

    def to_json(self) -> str:
        content = {"version": FORMAT_VERSION, **vars(self)}
        return json.dumps(content, ensure_ascii=False, separators=(",", ":"))

    @staticmethod
    def from_json(line: str | bytes) -> "GameRecord":
        """Raises ValueError for anything but a whole record. Unknown fields are passed over."""
        content = json.loads(line)
        try:
            if content["version"] > FORMAT_VERSION:
                raise Refusal(f"a game has format version {content['version']}, of a later release")
            record = GameRecord(*(content[name] for name in _FIELD_NAMES))
        except (KeyError, TypeError) as error:
            raise ValueError(f"a field is missing or wrong: {error}") from error
        if record.result not in get_args(Result):
            raise ValueError(f"'{record.result}' is not a result")
        return record


_FIELD_NAMES = [field.name for field in fields(GameRecord)]
