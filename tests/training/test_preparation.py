"""What scripts/train settles or refuses before it loads PyTorch."""

import os
import subprocess
import sys

import pytest

from orloj.errors import Refusal
from orloj.paths import CHECKOUT
from orloj.training.preparation import rule_set, start_of
from orloj.training.recipe import Recipe
from orloj.training.run_folder import Fit, Generation
from orloj.training.run_setup import Setup

NETWORKS = CHECKOUT / "engine/eval/networks"


@pytest.mark.parametrize(
    "flags, status, cause",
    [
        (["--width", "200"], 2, "128, 256, 512"),
        (["--blend", "2"], 2, "from 0 to 1"),
        (["--samples", "2e6"], 2, "'2e6' is not a whole number"),
        (["--variant", "chess"], 1, "gothic"),
        (["--start", "absent.net"], 1, "absent.net as a network: No such file"),
        (["--start", "empty"], 1, "--start: cannot use"),
        (["--start", NETWORKS / "gothic.net"], 1, "a network for gothic"),
        (["--tables=~/absent"], 1, '/absent" is not a folder'),
        (["--out=~/empty"], 1, "empty as the folder"),
    ],
)
def test_bad_flags_are_refused_with_their_cause(orloj, tmp_path, flags, status, cause):
    (tmp_path / "empty").touch()
    refused = subprocess.run(
        [CHECKOUT / "scripts/train", "--variant", "czech", *flags],
        env={**os.environ, "ORLOJ": orloj, "ORLOJ_PYTHON": sys.executable, "HOME": str(tmp_path)},
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert refused.returncode == status and cause in refused.stderr
    assert not list(tmp_path.rglob("start.net"))


def test_a_rule_set_gets_the_engines_spelling(orloj):
    assert rule_set(orloj, "Czech-Federation") == ("czech-federation", "czech")


@pytest.mark.parametrize(
    "engine, cause",
    [
        ("true", "does not answer 'rules'"),
        ("false", "does not answer"),
        ("./absent", "cannot run"),
    ],
)
def test_another_program_is_not_taken_for_the_engine(engine, cause):
    with pytest.raises(Refusal, match=cause):
        rule_set(engine, "czech")


def test_a_run_keeps_the_network_that_it_began_with(orloj, tmp_path, capsys):
    czech = Setup(orloj, "czech", "czech", 1, None)
    copy = start_of(czech, tmp_path, "default")
    first = Generation(tmp_path, 1, "czech")
    first.record(Recipe())
    with pytest.raises(Refusal, match="trains czech, not gothic"):
        start_of(Setup(orloj, "gothic", "gothic", 1, None), tmp_path, "default")
    first.record(Fit(5000, 0.5, 0.1, 0.1))
    for start, is_remarked in ((str(NETWORKS / "czech.net"), False), ("none", True)):
        assert start_of(czech, tmp_path, start) == copy
        assert ("only for a new run" in capsys.readouterr().out) == is_remarked
    assert copy.read_bytes() == (NETWORKS / "czech.net").read_bytes()
    copy.unlink()
    with pytest.raises(Refusal, match="start.net is missing"):
        start_of(czech, tmp_path, "default")


def test_a_record_that_lacks_a_field_is_named(tmp_path):
    generation = Generation(tmp_path, 1, "czech")
    generation.folder.mkdir()
    (generation.folder / "fit.json").write_text('{"version": 1, "variant": "czech"}')
    with pytest.raises(Refusal, match="fit.json is damaged"):
        generation.fit()
