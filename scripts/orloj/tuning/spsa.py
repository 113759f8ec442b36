"""Simultaneous perturbation stochastic approximation (SPSA), with one pair of games for each step.

Every parameter is moved up or down at random for one engine, and the other way for its opponent.
All then move toward the winner, so each game tells a little about each of them.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

# Spall's exponents for the decay of the gain and of the perturbation.
_GAIN_DECAY = 0.602
_STEP_DECAY = 0.101
# The gain is held back over about this share of the run, while the estimate is at its roughest.
_STABILITY = 0.1


@dataclass(frozen=True)
class Parameter:
    name: str
    start: int
    step: float  # The perturbation at the end of the run; it begins somewhat larger.
    least: int
    most: int

    def clamped(self, value: float) -> float:
        return min(max(value, self.least), self.most)


class Spsa:
    """`rate` is how far, in steps, a won game moves each parameter at the end of the run."""

    def __init__(self, parameters: Sequence[Parameter], pairs: int, rate: float, seed: int) -> None:
        self.parameters = parameters
        self.values = [float(parameter.start) for parameter in parameters]
        self._pairs = pairs
        self._rate = rate
        self._seed = seed

    def perturbed(self, pair: int) -> tuple[list[int], list[int]]:
        """The values for the first and the second engine in a pair, which counts from 1."""
        rounding = random.Random(f"{self._seed}/{pair}/rounding")

        def moved(way: int) -> list[int]:
            # Rounded at random, so that a fraction is not lost on a small whole number.
            return [
                math.floor(parameter.clamped(value + way * shift) + rounding.random())
                for parameter, value, shift in zip(self.parameters, self.values, self._shifts(pair))
            ]

        return moved(1), moved(-1)

    def update(self, pair: int, lead: int) -> None:
        """`lead` is the first engine's wins less its losses in the pair."""
        held = _STABILITY * self._pairs
        gain = ((held + self._pairs) / (held + pair)) ** _GAIN_DECAY
        rate = self._rate * gain / self._growth(pair) ** 2
        self.values = [
            parameter.clamped(value + rate * lead * shift)
            for parameter, value, shift in zip(self.parameters, self.values, self._shifts(pair))
        ]

    def _growth(self, pair: int) -> float:
        return math.pow(self._pairs / pair, _STEP_DECAY)

    def _shifts(self, pair: int) -> list[float]:
        signs = random.Random(f"{self._seed}/{pair}")
        return [
            parameter.step * self._growth(pair) * (1 if signs.random() < 0.5 else -1)
            for parameter in self.parameters
        ]
