"""Ratings for a field of engines: those under which the results are most likely."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from .elo import ELO_PER_LOGIT, PAIR_SCORES, Z_95, Pentanomial

Matrix = list[list[float]]

# Every pairing starts with a little of a drawn pair, so that a score of 100% has a finite rating,
# and with the spread of one game won or lost, so that level results do not claim certainty.
_PRIOR_PAIRS = 0.1
_PRIOR_SPREAD = 0.125
_MAX_STEPS = 100


class Rating(NamedTuple):
    elo: float  # Against the field's average.
    margin: float  # Half the width of the 95% interval.


def ratings(players: int, results: Mapping[tuple[int, int], Pentanomial]) -> list[Rating]:
    """The Bradley-Terry model, by Newton's method. The pairings must connect the field."""
    strengths = [0.0] * players
    for _ in range(_MAX_STEPS):
        surplus, information, noise = _derivatives(strengths, results)
        inverse = _inverse(information)
        step = _times(inverse, surplus)
        longest = max(abs(change) for change in step)
        # A full step from far away can overshoot.
        strengths = [old + change / max(longest, 1) for old, change in zip(strengths, step)]
        if longest < 1e-9:
            break
    # The spread of the pairs as played, not as the model would have it: draws narrow it.
    variances = [_dot(row, _times(noise, row)) for row in inverse]
    return [
        Rating(ELO_PER_LOGIT * strength, ELO_PER_LOGIT * Z_95 * math.sqrt(max(variance, 0)))
        for strength, variance in zip(strengths, variances)
    ]


def _derivatives(
    strengths: list[float], results: Mapping[tuple[int, int], Pentanomial]
) -> tuple[list[float], Matrix, Matrix]:
    """Each player's score above expectation, how fast that falls, and its covariance."""
    size = len(strengths)
    surplus = [0.0] * size
    # The ones tie the average to zero; the results fix only differences.
    information = [[1.0] * size for _ in range(size)]
    noise = [[0.0] * size for _ in range(size)]
    for (first, second), counts in results.items():
        expected = 1 / (1 + math.exp(strengths[second] - strengths[first]))
        misses = [score - expected for score in PAIR_SCORES]
        gain = _dot(list(counts), misses) + _PRIOR_PAIRS * (0.5 - expected)
        surplus[first] += gain
        surplus[second] -= gain
        _link(information, first, second, (sum(counts) + _PRIOR_PAIRS) * expected * (1 - expected))
        spread = _dot(list(counts), [miss * miss for miss in misses]) + _PRIOR_SPREAD
        _link(noise, first, second, spread)
    return surplus, information, noise


def _link(matrix: Matrix, first: int, second: int, weight: float) -> None:
    for one, other in ((first, second), (second, first)):
        matrix[one][one] += weight
        matrix[one][other] -= weight


def _dot(left: list[float], right: list[float]) -> float:
    return sum(a * b for a, b in zip(left, right))


def _times(matrix: Matrix, vector: list[float]) -> list[float]:
    return [_dot(row, vector) for row in matrix]


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[value - row[i] * by for value, by in zip(row, pivot)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]
