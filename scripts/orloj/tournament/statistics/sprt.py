"""The generalised sequential probability ratio test on pairs of games.

Each hypothesis is represented by the most likely distribution of pair scores that obeys it. The
exact form is used, not the normal approximation: that one divides by the variance, which is zero
in an all-drawn or one-sided match.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .elo import NORMALIZED_ELO_PER_T, PAIR_SCORES, Pentanomial, mean_and_variance, score_of

Verdict = Literal["H0", "H1"]

_LARGEST_ELO = {"logistic": 1000, "normalized": 200}
# An outcome not yet seen counts as this many pairs, so that a hypothesis can give it weight.
_UNSEEN_PAIRS = 1e-3
_MAX_STEPS = 100


@dataclass(frozen=True)
class Sprt:
    """H0 says that the first engine is elo0 stronger, H1 that it is elo1 stronger."""

    elo0: float = 0.0
    elo1: float = 5.0
    alpha: float = 0.05  # The chance of accepting H1 when H0 is true.
    beta: float = 0.05  # The chance of accepting H0 when H1 is true.
    model: str = "logistic"

    def __post_init__(self) -> None:
        if self.model not in _LARGEST_ELO:
            raise ValueError(f"model must be logistic or normalized, not '{self.model}'")
        largest = _LARGEST_ELO[self.model]
        if not -largest <= self.elo0 < self.elo1 <= largest:
            raise ValueError(f"elo0 must be less than elo1, and both within ±{largest}")
        if not (self.alpha > 0 and self.beta > 0 and self.alpha + self.beta < 1):
            raise ValueError("alpha and beta must be above 0, and less than 1 together")

    @property
    def bounds(self) -> tuple[float, float]:
        return math.log(self.beta / (1 - self.alpha)), math.log((1 - self.beta) / self.alpha)

    def llr(self, counts: Pentanomial) -> float:
        """The logarithm of the likelihood ratio of H1 to H0."""
        if not any(counts):
            return 0.0
        weights = [count or _UNSEEN_PAIRS for count in counts]
        fit = _fit_logistic if self.model == "logistic" else _fit_normalized
        under_h0, under_h1 = fit(weights, self.elo0), fit(weights, self.elo1)
        return sum(n * math.log(p1 / p0) for n, p0, p1 in zip(weights, under_h0, under_h1))

    def verdict(self, llr: float) -> Verdict | None:
        lower, upper = self.bounds
        return "H1" if llr >= upper else "H0" if llr <= lower else None


def _fit_logistic(weights: Sequence[float], elo: float) -> list[float]:
    expected = score_of(elo)
    return _most_likely(weights, [score - expected for score in PAIR_SCORES])


def _fit_normalized(weights: Sequence[float], elo: float) -> list[float]:
    """The condition mean - 1/2 = t * deviation is not linear, so it is linearised round the last
    fit until that stops moving."""
    t = elo / NORMALIZED_ELO_PER_T
    fit = [1 / len(weights)] * len(weights)
    for _ in range(_MAX_STEPS):
        mean, variance = mean_and_variance(fit)
        excess = [
            score - 0.5 - t * (variance + (score - mean) ** 2) / (2 * math.sqrt(variance))
            for score in PAIR_SCORES
        ]
        if not min(excess) < 0 < max(excess):
            break
        previous, fit = fit, _most_likely(weights, excess)
        if max(abs(new - old) for new, old in zip(fit, previous)) < 1e-7:
            break
    return fit


def _most_likely(weights: Sequence[float], values: Sequence[float]) -> list[float]:
    """The most likely distribution under which `values` have a mean of zero.

    It is weight / (1 + x * value), scaled, for the one Lagrange multiplier x that gives that mean.
    Newton's method finds x, and bisection keeps it where every probability is positive.
    """
    low, high = -1 / max(values), -1 / min(values)
    x = 0.0
    for _ in range(_MAX_STEPS):
        mean = slope = 0.0
        for weight, value in zip(weights, values):
            term = value / (1 + x * value)
            mean += weight * term
            slope += weight * term * term
        if mean * mean < 1e-14 * slope:
            break
        low, high = (x, high) if mean > 0 else (low, x)
        x += mean / slope
        if not low < x < high:
            x = (low + high) / 2
    total = sum(weights)
    return [weight / total / (1 + x * value) for weight, value in zip(weights, values)]
