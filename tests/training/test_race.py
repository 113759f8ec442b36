"""The match between two pressing networks."""

import shutil

import numpy as np

from orloj.paths import CHECKOUT
from orloj.tournament.tally import Score
from orloj.training.race import add_pairs, merits, race
from orloj.training.recipe import Recipe
from orloj.training.run_folder import Generation
from orloj.training.run_setup import Setup
from orloj.training.samples import RECORD


def test_a_quick_win_beats_a_slow_one_and_that_a_draw_and_that_a_loss():
    records = np.zeros(8, RECORD)
    records["plies_to_next"] = [2, 0, 200, 200, 0, 2, 0, 0]
    records["result"] = [1, 1, 1, 1, 1, 0, 0, -1]
    games = merits(records)
    assert len(games) == 4 and (np.diff(games) < 0).all()
    score = Score()
    add_pairs(score, games, games[[1, 1, 0, 2, 0]])
    assert str(score) == "+1 =1 -2" and score.pentanomial == [1, 0, 0, 1, 0]


def test_a_network_only_ties_with_itself(orloj, tmp_path):
    network = CHECKOUT / "engine/eval/networks/gothic-press.net"
    generation = Generation(tmp_path, 1, "gothic")
    generation.folder.mkdir()
    shutil.copy(network, generation.network)
    setup = Setup(orloj, "gothic", "gothic", 1, None, presses=True)
    verdict = race(setup, generation, Recipe(match_games=6, match_nodes=100), network)
    assert verdict.score.startswith("+0 =") and verdict.score.endswith(" -0")
    assert verdict.elo == 0 and not verdict.promoted
