"""The folder of a training run: a subfolder for each generation, and the record of those done."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TypeVar

from ..errors import Refusal
from ..files import replacing
from ..tournament.tally import Score
from .recipe import Recipe

VERSION = 2
# What a recipe of version 1 meant by leaving these out.
RECIPE_OF_VERSION_1 = {"decay": 1.0}
# Stands for the unbounded Elo of a match that one side swept, which JSON cannot hold.
MOST_ELO = 1000.0


@dataclass(frozen=True)
class Fit:
    samples: int
    draw_rate: float  # Of the games that they came from.
    training_loss: float
    validation_loss: float


@dataclass(frozen=True)
class Verdict:
    """Of the match against the best network before it."""

    score: str
    elo: float
    low: float
    high: float
    promoted: bool
    llr: float | None = None  # Of the sequential test, which version 1 did not have.

    @staticmethod
    def of(score: Score, accepted: str | None, llr: float | None) -> "Verdict":
        estimate = score.estimate
        elo, low, high = (
            max(-MOST_ELO, min(value, MOST_ELO))
            for value in (estimate.elo, estimate.low, estimate.high)
        )
        return Verdict(str(score), elo, low, high, accepted == "H1", llr)


Step = TypeVar("Step", Recipe, Fit, Verdict)


class Generation:
    """Each of its files appears whole, and marks a step as done."""

    def __init__(self, run: Path, number: int, variant: str) -> None:
        self.number = number
        self.variant = variant
        self.folder = run / f"generation-{number:03}"
        self.samples = self.folder / "samples"
        self.network = self.folder / "network.net"
        self.match = self.folder / "match"

    def recipe(self) -> Recipe | None:
        return self._read(Recipe)

    def fit(self) -> Fit | None:
        return self._read(Fit)

    def verdict(self) -> Verdict | None:
        return self._read(Verdict)

    def record(self, step: Recipe | Fit | Verdict) -> None:
        self.folder.mkdir(exist_ok=True)
        with replacing(self.folder / f"{type(step).__name__.lower()}.json") as file:
            json.dump({"version": VERSION, "variant": self.variant, **asdict(step)}, file, indent=2)

    def _read(self, kind: type[Step]) -> Step | None:
        path = self.folder / f"{kind.__name__.lower()}.json"
        try:
            fields = dict(json.loads(path.read_bytes()))
            version, variant = fields.pop("version"), fields.pop("variant")
            if version not in (1, VERSION):
                raise Refusal(
                    f"{path} has format version {version}; this Orloj reads up to {VERSION}"
                )
            if version == 1 and kind is Recipe:
                fields |= RECIPE_OF_VERSION_1
            step = kind(**fields)
        except FileNotFoundError:
            return None
        except (ValueError, TypeError, KeyError) as error:
            raise Refusal(f"{path} is damaged: remove it, and its step is done again") from error
        if variant != self.variant:
            raise Refusal(f"{self.folder.parent} trains {variant}, not {self.variant}")
        return step
