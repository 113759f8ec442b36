"""The Elo difference of two engines, with its 95% interval, from the scores of pairs of games.

The two games of an opening are not independent, so a pair is the unit (the pentanomial model).
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

# How many pairs gave the first engine 0, 0.5, 1, 1.5 and 2 points.
Pentanomial = Sequence[int]

PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)
ELO_PER_LOGIT = 400 / math.log(10)
# Normalised Elo for each unit of a pair's (mean - 1/2) / standard deviation.
NORMALIZED_ELO_PER_T = 2 * ELO_PER_LOGIT / math.sqrt(2)

_TAIL = 0.025
Z_95 = NormalDist().inv_cdf(1 - _TAIL)


@dataclass(frozen=True)
class Estimate:
    """A score of 0 or 100%, or an interval that reaches one, gives an infinite Elo."""

    elo: float
    low: float
    high: float
    los: float  # The likelihood of superiority, from 0 to 1.
    normalized: float | None  # None while every pair has the same score.

    @property
    def margin(self) -> float:
        """Half the interval's width."""
        return (self.high - self.low) / 2


def elo_of(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return ELO_PER_LOGIT * math.log(score / (1 - score))


def score_of(elo: float) -> float:
    return 1 / (1 + math.exp(-elo / ELO_PER_LOGIT))


def mean_and_variance(weights: Sequence[float]) -> tuple[float, float]:
    """Of a pair's score."""
    total = sum(weights)
    mean = sum(weight * score for weight, score in zip(weights, PAIR_SCORES)) / total
    squares = sum(weight * (score - mean) ** 2 for weight, score in zip(weights, PAIR_SCORES))
    return mean, squares / total


def estimate(counts: Pentanomial) -> Estimate:
    pairs = sum(counts)
    if pairs == 0:
        return Estimate(0.0, -math.inf, math.inf, 0.5, None)
    mean, variance = mean_and_variance(counts)
    if max(counts) == pairs:
        return _estimate_without_spread(mean, pairs)
    error = math.sqrt(variance / pairs)
    return Estimate(
        elo=elo_of(mean),
        low=elo_of(mean - Z_95 * error),
        high=elo_of(mean + Z_95 * error),
        los=NormalDist().cdf((mean - 0.5) / error),
        normalized=(mean - 0.5) / math.sqrt(variance) * NORMALIZED_ELO_PER_T,
    )


def _estimate_without_spread(mean: float, pairs: int) -> Estimate:
    """Equal scores would give an interval of no width. This one allows for the largest share of
    other outcomes that could have stayed unseen, all of them lost or all of them won."""
    unseen = 1 - _TAIL ** (1 / pairs)
    doubt = 0.5 ** (pairs + 1)
    los = 0.5 if mean == 0.5 else 1 - doubt if mean > 0.5 else doubt
    low, high = mean * (1 - unseen), mean + (1 - mean) * unseen
    return Estimate(elo_of(mean), elo_of(low), elo_of(high), los, None)
