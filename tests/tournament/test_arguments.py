"""The command line's values, and the clock that a time control makes."""

import pytest

from orloj.paths import CHECKOUT
from orloj.tournament.arguments import make_parser, settings_from
from orloj.tournament.clock import Clock, go_limits
from orloj.tournament.keywords import time_control
from orloj.tournament.players import checked
from orloj.tournament.settings import Limit, RandomOpenings, TimeControl


def settings(*words):
    return settings_from(make_parser().parse_args(words))


@pytest.mark.parametrize("text, expected", [
    ("2+0.02", TimeControl(2, 0.02)), (".5", TimeControl(0.5)),
    ("40/1:30+1", TimeControl(90, 1, 40)),
])
def test_time_controls(text, expected):
    assert time_control(text) == expected


def test_an_engines_own_keys_win_over_the_shared_ones():
    first, second = settings(
        "--engine", "name=a=b", "nodes=9", "option.hash=2", "args=-x 'two words'", "--engine",
        "--each", "option.Hash=8", "option.Move Overhead=5", "--tc", "1",
    ).players
    assert (first.name, first.args, first.limit) == ("a=b", ("-x", "two words"), Limit(nodes=9))
    assert first.options == {"hash": "2", "Move Overhead": "5"}
    assert (second.limit, second.options["Hash"]) == (Limit(TimeControl(1)), "8")


def test_openings_take_what_is_not_given_from_their_rule_sets_default():
    assert settings().openings == RandomOpenings(10, (50, 150))
    gothic = settings("--variant", "gothic", "--imbalance", "40")
    assert gothic.openings == RandomOpenings(20, (0, 40))


def test_sharp_openings_are_each_games_own_and_can_be_adjusted():
    assert settings("--sharp").openings == RandomOpenings(6, (40, 130), 50_000)
    gothic = settings("--variant", "gothic", "--sharp", "--opening-nodes", "900")
    assert gothic.openings == RandomOpenings(16, (70, 150), 900)


@pytest.mark.parametrize("line, words", [
    ("--games 3", "must be even"),
    ("--tc 2,5", "'2,5' is not a time control"),
    ("--tc 1 --movetime 5", "not both"),
    ("--engine cmd=a", "two engines or more"),
    ("--engine comand=a", "there is no key 'comand'"),
    ("--engine nodes=many", "nodes=many: 'many' is not a whole number"),
    ("--sprt elo0=5 elo1=0", "elo0 must be less than elo1"),
    ("--engine --engine --engine --sprt", "compares two engines, not 3"),
    ("--opening-judge depth=9", "set by --opening-nodes"),
    ("--imbalance 90-10", "LEAST-MOST"),
    ("--openings book --opening-nodes 6", "does not go with"),
    ("--openings book --sharp", "does not go with"),
])
def test_bad_usage_is_named(arena, line, words):
    assert words in arena.run(*line.split(), status=2)


def test_a_rule_set_is_read_in_any_letter_case(monkeypatch):
    assert settings("--variant", "Gothic") == settings("--variant", "gothic")
    monkeypatch.setenv("ORLOJ_VARIANT", "GOTHIC")
    assert settings().variant == "gothic"


def test_a_tilde_that_the_shell_left_is_the_home_folder(orloj, monkeypatch):
    home = CHECKOUT / "engine/eval/networks"
    monkeypatch.setenv("HOME", str(home))
    assert make_parser().parse_args(["--out=~/run"]).out == home / "run"
    asked = settings("--openings=~/book", "--each", f"cmd={orloj}", "option.EvalFile=~/czech.net")
    assert asked.openings.path == str(home / "book")
    assert str(home / "czech.net") in checked(asked.players[0], "czech", 60).checksums


def test_a_clock_gains_its_increment_and_each_new_period():
    white = Clock(Limit(TimeControl(10, 1, moves=2)), margin=0, timeout=5)
    black = Clock(Limit(TimeControl(3)), margin=0, timeout=5)
    white.charge(4)
    assert go_limits((white, black), 0, "uci") == (
        " wtime 7000 winc 1000 btime 3000 binc 0 movestogo 1"
    )
    white.charge(2)
    assert white.allowance() == 16


def test_the_margin_is_given_once_in_a_game():
    clock = Clock(Limit(TimeControl(1)), margin=0.5, timeout=5)
    clock.charge(1.25)
    assert clock.allowance() == 0.25
    assert go_limits((clock, clock), 0, "uci").startswith(" wtime 1 ")
