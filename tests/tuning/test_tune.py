"""SPSA on a known function, and scripts/tune on a real engine."""

import json
import os
import random
import subprocess

import pytest

from orloj.paths import CHECKOUT
from orloj.tuning.spsa import Parameter, Spsa


def test_spsa_finds_the_best_values_of_a_noisy_game():
    best = [70, -20]
    spsa = Spsa([Parameter("A", 40, 10, 0, 100), Parameter("B", 10, 10, -50, 50)], 4000, 0.02, 1)
    luck = random.Random(1)
    for pair in range(1, 4001):
        first, second = (
            -sum((value - aim) ** 2 for value, aim in zip(values, best))
            for values in spsa.perturbed(pair)
        )
        spsa.update(pair, sum(luck.random() < 0.5 + (first - second) / 4000 for _ in "ab") * 2 - 2)
    assert spsa.values == pytest.approx(best, abs=7)


def test_values_stay_within_their_range():
    spsa = Spsa([Parameter("A", 1, 5, 0, 3)], 100, 1, 1)
    for pair in range(1, 101):
        (first,), (second,) = spsa.perturbed(pair)
        assert {first, second} == {0, 3}
        spsa.update(pair, 2 if first > second else -2)
    assert spsa.values == [3]


def tune(orloj, out, *flags):
    command = [CHECKOUT / "scripts/tune", "--out", out, "--nodes", "1500", "--concurrency", "1"]
    return subprocess.run(
        [*command, "--each", "option.Hash=1", *flags],
        env={**os.environ, "ORLOJ": orloj}, capture_output=True, text=True,
    )


def test_a_run_raises_the_level_and_resumes_after_a_torn_line(orloj, tmp_path):
    flags = "--param", "Level=3+-2", "--games", "60", "--rate", "0.1"
    done = tune(orloj, tmp_path, *flags)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.rpartition("option.Level=")[2]) >= 5

    journal = tmp_path / "pairs.jsonl"
    kept = journal.read_text().splitlines(keepends=True)[:27]
    journal.write_text("".join(kept) + '{"pair": 2')
    assert "after 54 games" in tune(orloj, tmp_path, *flags).stdout
    lines = journal.read_text().splitlines(keepends=True)
    assert lines[:27] == kept and [json.loads(line)["pair"] for line in lines] == [*range(1, 31)]

    refused = tune(orloj, tmp_path, *flags, "--seed", "2")
    assert refused.returncode == 1 and "--seed was 1, and is now 2" in refused.stderr


def test_a_parameter_starts_from_the_value_that_each_gives(orloj, tmp_path):
    flags = "option.Level=2", "--param", "level+-1", "--games", "2", "--rate", "0.0001"
    assert tune(orloj, tmp_path, *flags).stdout.endswith("option.Level=2\n")


@pytest.mark.parametrize("param, cause", [
    ("Nothing", "no numeric option 'Nothing' (it has: DrawPlies, Threads"),
    ("Ponder", "no numeric option 'Ponder'"),
    ("Level=11", "Level must start from 1 to 10"),
    ("Level+-0", "the step of Level must be above 0"),
    ("Level+-" + "9" * 400, "and at most 9"),
    ("Level=x", "--param takes NAME"),
])
def test_a_wrong_parameter_is_refused_before_anything_is_written(orloj, tmp_path, param, cause):
    refused = tune(orloj, tmp_path / "run", "--param", param)
    assert refused.returncode == 1 and cause in refused.stderr
    assert not (tmp_path / "run").exists()
