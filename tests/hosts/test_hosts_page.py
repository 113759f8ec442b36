"""Runs the program and the exchange that docs/hosts.md shows."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).resolve().parents[2] / "docs" / "hosts.md"


def block(language):
    return re.search(f"```{language}\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]


def run(command, typed):
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)


def run_host(orloj, variant, typed=""):
    return run([sys.executable, "-c", block("python"), orloj, variant], typed)


def test_the_host_is_as_short_as_the_page_says():
    assert len(block("python").splitlines()) <= 30


@pytest.mark.parametrize(
    "variant, wrong, right", [("czech", "c3-b2", "c3-d4"), ("gothic", "d2-d1", "d2-d3")]
)
def test_the_host_refuses_a_move_and_plays_a_game_to_its_end(orloj, variant, wrong, right):
    done = run_host(orloj, variant, f"{wrong}\n{right}\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{wrong}: illegal, " in done.stdout
    assert f"{right}: legal, " in done.stdout
    ending = r"Result: (p[12]win no-moves|draw (repetition|no-progress))"
    assert re.fullmatch(ending, done.stdout.splitlines()[-1])


def test_the_host_passes_on_the_engines_error(orloj):
    done = run_host(orloj, "chess")
    assert done.returncode == 1
    assert "gothic" in done.stderr


def test_the_exchange_is_what_the_engine_says(orloj):
    lines = block("text").splitlines()
    # `quit` would cut short a search that was piped in before it.
    commands = [line[2:] for line in lines if line.startswith("> ") and line != "> quit"]
    answers = "".join(line + "\n" for line in lines if not line.startswith("> "))
    pattern = ".*".join(map(re.escape, answers.split("…")))
    output = run([orloj], "\n".join(commands)).stdout
    assert re.fullmatch(pattern, output, re.DOTALL), output
