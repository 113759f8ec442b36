"""scripts/benchmark, for what it reports. How fast anything is, is not tested."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from orloj.benchmark.combinations import suite_of
from orloj.benchmark.results import Figure, Result
from orloj.benchmark.rows import all_rows
from orloj.paths import CHECKOUT
from orloj.tournament.referee import Referee

# It searches a million nodes a second, gives no nps, has no Threads, and miscounts its perft.
PLAIN_ENGINE = """
import sys
ANSWERS = {
    "uci": "id name Plain\\noption name UCI_Variant type combo default czech "
           "var czech var czech-federation var gothic\\nuciok",
    "isready": "readyok",
    "go perft": "Nodes searched: 1",
    "go movetime": "info depth 1 nodes 5 time 1\\ninfo depth 2 nodes 80000 time 80\\nbestmove a3b4",
}
for line in sys.stdin:
    if line == "quit\\n":
        break
    print(ANSWERS.get(" ".join(line.split()[:2]), ""), flush=True)
"""


@pytest.fixture
def plain_engine(tmp_path):
    path = tmp_path / "plain engine"
    path.write_text(f"#!{sys.executable}{PLAIN_ENGINE}")
    path.chmod(0o755)
    return str(path)


def benchmark(*arguments):
    command = [CHECKOUT / "scripts" / "benchmark", "--quick", "--rounds", "1", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


def test_measures_every_row(orloj):
    run = benchmark("--engine", orloj, "--json")
    assert run.returncode == 0, run.stderr
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert [row["what"] for row in rows] == [row.title for row in all_rows(quick=True)]
    assert all(row["engine"] is not None and row["other"] is None for row in rows)


def test_takes_another_engines_rate_from_its_nodes_and_time(orloj, plain_engine):
    run = benchmark(plain_engine, "--engine", orloj, "--json", "--only", "search")
    row = json.loads(run.stdout.splitlines()[0])
    assert row["other"] == 1_000_000
    assert row["ratio"] == pytest.approx(row["engine"] / 1_000_000)


def test_says_why_a_figure_is_missing(orloj, plain_engine):
    run = benchmark(plain_engine, "--engine", orloj, "--only", "perft", "threads")
    assert run.returncode == 0
    assert "Plain counts 1 leaves, not 179740" in run.stderr
    assert "Plain has no option 'Threads'" in run.stderr
    assert benchmark("--engine", plain_engine, "--only", "perft").returncode == 1


def test_the_table_holds_figures_and_only_json_judges_them(plain_engine):
    arguments = [plain_engine, "--engine", plain_engine, "--only", "search"]
    heading, czech, _ = benchmark(*arguments).stdout.splitlines()
    assert heading.split() == ["Plain", "Plain", "ratio"]
    assert czech.split() == "search, czech 1.00 M nodes/s 1.00 M nodes/s 1.0".split()
    row = json.loads(benchmark(*arguments, "--json").stdout.splitlines()[0])
    assert (row["target"], row["met"]) == (2.5, False)


def test_lists_the_nodes_that_each_combination_takes(orloj):
    run = benchmark("--engine", orloj, "--combinations", "--json")
    rows = [json.loads(line) for line in run.stdout.splitlines()]
    assert [row["variant"] for row in rows] == ["czech"] * 5 + ["gothic"] * 5
    assert sum(row["engine"] is not None for row in rows) >= 8


@pytest.mark.parametrize("variant", ["czech", "gothic"])
def test_each_combination_begins_with_a_sacrifice(orloj, variant):
    suite = suite_of(variant)
    assert len({combination.fen for combination in suite}) >= 150
    with closing(Referee(orloj, variant)) as referee:
        for combination in suite:
            referee.set_position(combination.fen)
            assert not referee.play(combination.solution).captures
            assert referee.play(referee.legal_moves()[0]).captures


def test_a_wrong_path_is_refused_before_anything_is_measured(orloj):
    run = benchmark("/nonexistent/engine", "--engine", orloj)
    assert (run.returncode, run.stdout) == (1, "")
    assert "cannot run /nonexistent/engine" in run.stderr


@pytest.mark.parametrize("group, ours, other, met", [
    ("search", [9, 1, 6], [2], True),
    ("search", [4.9], [2], False),
    ("search", [5], [], None),
    ("threads", [1.7], [], False),
    ("stop", [4], [1], True),
    ("stop", [6], [9], False),
])
def test_judges_the_median_against_the_target(group, ours, other, met):
    row = next(row for row in all_rows(quick=True) if row.group == group)
    assert Result(row, Figure(ours), Figure(other)).met is met
