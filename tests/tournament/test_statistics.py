"""The formulas against published figures, and the SPRT's error rates by simulation."""

import math
import random

import pytest

from orloj.tournament.statistics.elo import estimate, score_of
from orloj.tournament.statistics.ratings import ratings
from orloj.tournament.statistics.sprt import Sprt


# The figures in these two tables are those that fastchess tests itself against.
@pytest.mark.parametrize("counts, elo, margin, normalized, los", [
    ([34, 54, 63, 64, 75], 55.58, 27.65, 57.94, 1.0),
    ([332, 433, 498, 333, 334], -8.64, 10.33, -9.17, 0.0505),
    ([7895, 8757, 5685, 568, 9999], -21.04, 2.95, -19.01, 0.0),
])
def test_elo_matches_fastchess(counts, elo, margin, normalized, los):
    found = estimate(counts)
    expected = pytest.approx((elo, margin, normalized), abs=0.006)
    assert (found.elo, found.margin, found.normalized) == expected
    assert found.los == pytest.approx(los, abs=0.00006)


@pytest.mark.parametrize("model, elo0, elo1, counts, llr", [
    ("normalized", 0, 2, [365, 16618, 36229, 16974, 390], 2.25),
    ("normalized", -1.75, 0.25, [127, 4883, 10712, 5150, 104], 3.01),
    ("normalized", 0, 5, [0, 0, 0, 0, 5550], 111.82),
    ("logistic", 0.5, 2.5, [223, 9863, 21279, 10037, 246], -3.07),
    ("logistic", 0, 2, [871, 26175, 55983, 26678, 821], -4.98),
])
def test_llr_matches_fastchess(model, elo0, elo1, counts, llr):
    assert Sprt(elo0, elo1, model=model).llr(counts) == pytest.approx(llr, abs=0.006, rel=0.0003)


def test_bounds():
    assert Sprt().bounds == pytest.approx((-2.944, 2.944), abs=0.001)
    assert Sprt(alpha=0.05, beta=0.1).bounds == pytest.approx((-2.251, 2.890), abs=0.001)


@pytest.mark.parametrize("model, pairs", [("logistic", 210), ("normalized", 7500)])
@pytest.mark.parametrize("outcome, verdict", enumerate(["H0", "H0", "H0", "H1", "H1"]))
def test_sprt_stops_when_every_pair_ends_alike_but_not_at_once(model, pairs, outcome, verdict):
    sprt = Sprt(0, 5, model=model)
    one_pair = [int(index == outcome) for index in range(5)]
    assert sprt.verdict(sprt.llr([10 * count for count in one_pair])) is None
    assert sprt.verdict(sprt.llr([pairs * count for count in one_pair])) == verdict


def test_equal_pairs_do_not_claim_certainty():
    drawn, won = estimate([0, 0, 50, 0, 0]), estimate([0, 0, 0, 0, 50])
    assert (drawn.elo, drawn.los) == (0, 0.5)
    assert (drawn.low, drawn.high) == pytest.approx((-24.8, 24.8), abs=0.1)
    assert (won.elo, won.high) == (math.inf, math.inf)
    assert won.low == pytest.approx(446, abs=1)


def pair_chances(elo):
    """Three pairs in five are level, and the mean is that of `elo`."""
    shift = 2 * (score_of(elo) - 0.5)
    return [0.02, 0.18 - shift, 0.6, 0.18 + shift, 0.02]


def simulated_verdict(sprt, chances, chance):
    counts = [0] * 5
    while not (verdict := sprt.verdict(sprt.llr(counts))):
        for outcome in chance.choices(range(5), chances, k=4):
            counts[outcome] += 1
    return verdict


@pytest.mark.parametrize("elo, wrong, rate", [(0, "H1", 0.05), (25, "H0", 0.1)])
def test_sprt_errs_as_often_as_it_says(elo, wrong, rate):
    sprt, chance, trials = Sprt(0, 25, alpha=0.05, beta=0.1), random.Random(1), 800
    verdicts = [simulated_verdict(sprt, pair_chances(elo), chance) for _ in range(trials)]
    # Stepping past a bound makes the true rate a little lower than the stated one.
    assert 0.5 * rate < verdicts.count(wrong) / trials < 1.2 * rate


def test_interval_covers_the_truth_19_times_in_20():
    chance, covered = random.Random(2), 0
    for _ in range(2000):
        pairs = chance.choices(range(5), pair_chances(20), k=200)
        found = estimate([pairs.count(outcome) for outcome in range(5)])
        covered += found.low < 20 < found.high
    assert covered / 2000 == pytest.approx(0.95, abs=0.015)


def test_ratings_of_two_agree_with_their_match():
    counts = [340, 540, 630, 640, 750]
    first, second = ratings(2, {(0, 1): counts})
    assert first.elo == pytest.approx(-second.elo)
    assert 2 * first.elo == pytest.approx(estimate(counts).elo, rel=0.001)
    assert 2 * first.margin == pytest.approx(estimate(counts).margin, rel=0.001)


@pytest.mark.parametrize("pairings", [[(0, 1), (0, 2), (1, 2)], [(0, 1), (0, 2)]])
def test_ratings_find_the_strengths_behind_the_results(pairings):
    truth = [-50, 200, -150]
    won = {(a, b): round(100_000 * score_of(truth[a] - truth[b])) for a, b in pairings}
    found = ratings(3, {key: [100_000 - wins, 0, 0, 0, wins] for key, wins in won.items()})
    assert [rating.elo for rating in found] == pytest.approx(truth, abs=0.1)


def test_an_engine_that_wins_everything_has_a_finite_rating():
    sweep = [0, 0, 0, 0, 500]
    first, second, third = ratings(3, {(0, 1): sweep, (0, 2): sweep, (1, 2): sweep})
    assert 3000 > first.elo > second.elo > third.elo > -3000
