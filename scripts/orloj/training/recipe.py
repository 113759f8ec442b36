"""How one generation is made. Each field is a flag of scripts/train."""

from dataclasses import dataclass, field
from typing import Any

WIDTHS = (128, 256, 512)


def setting(default: float, least: float, most: float, meaning: str) -> Any:
    return field(default=default, metadata={"least": least, "most": most, "help": meaning})


@dataclass(frozen=True)
class Recipe:
    samples: int = setting(2_000_000, 0, 1e9, "new samples to play; 0 trains on the old ones again")
    nodes: int = setting(3000, 1, 1e9, "for each move of self-play")
    window: int = setting(4, 1, 1000, "how many generations' samples to train on")
    width: int = setting(0, 0, 512, "of the accumulator: 128, 256 or 512; 0 keeps the best's")
    stages: int = setting(4, 1, 16, "output buckets, chosen by the number of pieces")
    epochs: float = setting(6.0, 0.01, 1000, "passes over the samples")
    rate: float = setting(0.005, 1e-6, 1, "the highest learning rate")
    blend: float = setting(0.5, 0, 1, "the share of the rest of the game in a sample's target")
    decay: float = setting(0.8, 0, 1, "lambda: how far ahead that looks; 1 is the result alone")
    mirror: int = setting(1, 0, 1, "1 also trains on mirror images, where the game has them")
    match_games: int = setting(6000, 2, 1e6, "at most, against the best network so far")
    match_elo: float = setting(10.0, 1, 500, "the match is a sequential test of 0 against this")
    match_nodes: int = setting(10_000, 1, 1e9, "for each move of the match")
    match_movetime: int = setting(0, 0, 1e6, "milliseconds, in place of nodes: fair across widths")
