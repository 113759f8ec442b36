"""What the network is taught."""

import numpy as np
import pytest

from orloj.training.samples import RECORD
from orloj.training.targets import expected_points, men_of, prospects


def records_of(**columns):
    records = np.zeros(len(next(iter(columns.values()))), RECORD)
    for name, values in columns.items():
        records[name] = values
    return records


def test_a_better_score_is_always_worth_more_men():
    leads, tablebase_win, mates = [0, 50, 400, 800, 1500], 19990, [31900, 31970, 31999]
    scores = np.array([*leads, tablebase_win, *mates])
    men = men_of(records_of(score=scores))
    assert (np.diff(men) > 0).all() and men[1] == 0.5
    assert men_of(records_of(score=[10000]))[0] <= men[5]
    assert (men_of(records_of(score=-scores)) == -men).all()


def test_the_fade_toward_the_no_progress_limit_is_taken_out():
    men = men_of(records_of(score=[100, 75, 50], quiet_plies=[0, 40, 80]))
    assert men == pytest.approx([1, 1, 1])


def test_a_return_follows_its_own_game_from_the_side_to_move():
    # A level game that the first mover wins at last, with a capture on the way; then a draw.
    records = records_of(score=[0] * 4, result=[1, -1, -1, 0], plies_to_next=[1, 2, 0, 0])
    assert expected_points(records, 1, 1, 0.5) == pytest.approx([0.625, 0.25, 0, 0.5])
    assert expected_points(records, 1, 0.5, 1) == pytest.approx([0.75, 0.25, 0.25, 0.5])
    records["score"][1] = -32000
    assert expected_points(records, 1, 1, 0)[0] == pytest.approx(1, abs=1e-3)


def test_prospects_are_what_the_rest_of_the_game_adds_to_the_score():
    # A level game that is won at once, one that is drawn with a lead, and one that stays as it is.
    records = records_of(
        score=[0, 0, 200, 0, 0], result=[1, 1, 0, 0, 0], plies_to_next=[2, 0, 0, 2, 0]
    )
    assert prospects(records) == pytest.approx([4.75, 5, -5 * np.tanh(0.4), 0, 0])
