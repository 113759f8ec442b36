"""The match between two pressing networks: which beats the sparring partners sooner."""

from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..files import checksum
from ..tournament.statistics.sprt import Sprt
from ..tournament.tally import Score
from .recipe import Recipe
from .run_folder import Generation, Verdict
from .run_setup import Setup
from .samples import SAMPLES_IN_FILE, Records, read_samples
from .self_play import play_here

SAMPLES_IN_GAME = 100  # Roughly.
LONGEST_GAME = 100_000
# Keeps the games of a race apart from those that its networks learnt from.
FIRST_SEED = 1000


def merits(records: Records) -> NDArray[np.int64]:
    """For each game: a quick win is best, and then come a slow one, a draw and a loss."""
    ends = np.flatnonzero(records["plies_to_next"] == 0)
    plies = np.diff(np.cumsum(records["plies_to_next"], dtype=np.int64)[ends], prepend=0)
    results = records["result"][ends].astype(np.int64)
    return np.where(results == 1, LONGEST_GAME - plies, results)


def add_pairs(score: Score, new: NDArray[np.int64], best: NDArray[np.int64]) -> None:
    """Each game of one network is set against a game of the other."""
    games = min(len(new), len(best)) // 2 * 2
    for pair in (np.sign(new[:games] - best[:games]) + 1).reshape(-1, 2).tolist():
        score.pentanomial[sum(pair)] += 1
        for half_points in pair:
            score.add_game(half_points)


def race(setup: Setup, generation: Generation, recipe: Recipe, best: Path | None) -> Verdict:
    samples = min(SAMPLES_IN_FILE * setup.threads, SAMPLES_IN_GAME * recipe.match_games)

    def played(network: Path | None, heat: int) -> NDArray[np.int64]:
        folder = generation.match / (checksum(str(network))[:12] if network else "none")
        files = play_here(
            setup, network, folder, samples, recipe.match_nodes,
            FIRST_SEED + generation.number, heat * setup.threads,
        )
        paths = sorted(path for path, _ in files)
        return np.concatenate([merits(read_samples(path).records) for path in paths])

    score, sprt = Score(), Sprt(0, recipe.match_elo)
    for heat in count():
        add_pairs(score, played(generation.network, heat), played(best, heat))
        llr = sprt.llr(score.pentanomial)
        if sprt.verdict(llr) or score.games >= recipe.match_games:
            break
    return Verdict.of(score, sprt.verdict(llr), llr)
