"""orloj solve, orloj proof verify and scripts/solve, as users run them."""

import json
import os
import signal
import subprocess
import time

import pytest

from orloj.paths import CHECKOUT

DRAW = "W:Wc3,e3,g3:Bd6,f6,h6"
WIN = "W:Wc3,e3,g3,a1:Bd6,f6"
TOO_HARD = "W:Wa1,c1,e1,g1,b2,d2:Bb8,d8,f8,h8,e7,g7"


@pytest.fixture(scope="module")
def tables(orloj, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    build = "tablebase build --pieces 4 --distances progress --path".split()
    subprocess.run([orloj, *build, folder], check=True, capture_output=True)
    return ("--option", f"TablebasePath={folder}")


@pytest.fixture
def run(orloj, tables, tmp_path):
    def running(*words, given=None):
        command = [orloj, *words, *tables]
        return subprocess.run(command, input=given, cwd=tmp_path, capture_output=True, text=True)

    return running


def test_a_proof_is_written_and_verified(run, tmp_path):
    solved = json.loads(run("solve", "--fen", DRAW, "--proof", "p", "--json").stdout)
    assert (solved["value"], solved["outcome"], solved["fen"]) == ("draw", "draw", DRAW)
    checked = json.loads(run("proof", "verify", "p", "--json").stdout)
    assert [checked[name] for name in ("ok", "variant", "fen", "value", "error")] == [
        True, "czech", DRAW, "draw", None
    ]
    assert "White wins" in run("solve", "--fen", WIN, "--proof", "p").stdout
    assert "The proof holds" in run("proof", "verify", "p").stdout


def test_a_whole_proof_is_not_replaced_by_half_of_one(run):
    run("solve", "--fen", DRAW, "--proof", "p")
    assert "is kept" in run("solve", "--fen", DRAW, "--proof", "p", "--whether-wins=white").stderr
    assert "a draw" in run("proof", "verify", "p").stdout
    assert run("solve", "--fen", WIN, "--proof", "./q", "--checkpoint", "q").returncode == 2


def test_the_lack_of_tables_is_named(run):
    done = run("solve", "--variant", "czech-federation", "--fen", "W:Wg1,a3:Ba5")
    assert "White wins" in done.stdout and "no tables for czech-federation" in done.stderr


@pytest.mark.parametrize("harm, cause", [
    (lambda sound: sound[:-1], "checksum"),
    (lambda sound: b"", "is cut short"),
    (lambda sound: b"[Event]" + sound, "is not a proof"),
    (lambda sound: sound[:8] + b"\x09" + sound[9:], "later release"),
])
def test_a_damaged_proof_is_refused_with_the_cause(run, tmp_path, harm, cause):
    run("solve", "--fen", WIN, "--proof", "p")
    (tmp_path / "p").write_bytes(harm((tmp_path / "p").read_bytes()))
    done = run("proof", "verify", "p", "--json")
    assert done.returncode == 1 and cause in json.loads(done.stdout)["error"]


def test_an_oversized_proof_is_refused_unread(run, tmp_path):
    with (tmp_path / "p").open("wb") as file:
        file.write(b"ORLOJPF\n")
        file.truncate(1 << 36)
    assert "the limit is 1024 MB" in run("proof", "verify", "p").stderr


@pytest.mark.parametrize("flag", ["--proof", "--checkpoint"])
def test_no_other_file_is_written_over(run, tmp_path, flag):
    (tmp_path / "club.pdn").write_text("1. c3-d4 *")
    assert run("solve", "--fen", WIN, flag, "club.pdn").returncode != 0
    assert (tmp_path / "club.pdn").read_text() == "1. c3-d4 *"


def test_each_position_of_a_list_is_solved_and_a_limit_leaves_no_guess(run):
    lines = f"{WIN}\nnonsense\n{TOO_HARD}\n"
    done = run("solve", "--positions", "-", "--nodes", "100000", "--json", given=lines)
    found = [(each["line"], each["value"]) for each in map(json.loads, done.stdout.splitlines())]
    assert found == [(1, "win"), (3, None)] and "line 2" in done.stderr


def test_a_composer_learns_of_every_move(run):
    solved = json.loads(run("solve", "--fen", "W:Wg1,g3:Bb8", "--all", "--json").stdout)
    winning = [each["move"] for each in solved["moves"] if each["value"] == "win"]
    assert solved["unique"] == (len(winning) == 1) and solved["bestmove"] in winning
    assert len(solved["moves"]) == 4


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_work_that_is_cut_short_can_be_taken_up(orloj, tables, run, tmp_path, ending):
    flags = ["solve", "--fen", TOO_HARD, "--checkpoint", "work", "--threads", "1"]
    with subprocess.Popen([orloj, *flags, *tables], cwd=tmp_path, stdout=subprocess.PIPE) as solver:
        while not (tmp_path / "work").exists():
            assert solver.poll() is None
            time.sleep(0.05)
        solver.send_signal(ending)
        assert (b"Proved so far" in solver.stdout.read()) == (ending == signal.SIGINT)
    saved = (tmp_path / "work").stat().st_size
    assert run(*flags, "--nodes", "1").returncode == 0
    assert (tmp_path / "work").stat().st_size > saved * 0.9 > 1000


def test_annotation_is_exact_before_the_tables_begin(run):
    game = f'[Variant "czech"] [FEN "{WIN}"] 1. c3-b4 f6-e5 *'
    annotated = run("annotate", "-", "--depth", "2", given=game).stdout
    assert "proved: White wins" in " ".join(annotated.split())
    assert run("annotate", "-", "--depth", "2", given=annotated).stdout == annotated


def start_script(orloj, folder, *flags):
    return subprocess.Popen(
        [CHECKOUT / "scripts/solve", "--proof", "p", "--hash", "8", *flags], cwd=folder, text=True,
        env={**os.environ, "ORLOJ": orloj}, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )


def test_tasks_join_into_one_proof_though_a_worker_dies(orloj, tables, run, tmp_path, cluster):
    address, workers = cluster
    flags = ("--fen", DRAW, "--nodes", "2000", *tables)
    with start_script(orloj, tmp_path, *flags, "--scheduler", address) as script:
        output = ""
        for line in script.stdout:
            output += line
            if "split" in line:
                workers[0].kill()
    assert script.returncode == 0 and "split" in output, output
    assert json.loads(run("proof", "verify", "p", "--json").stdout)["value"] == "draw"
    again = start_script(orloj, tmp_path, *flags).communicate()[0]
    assert "Does" not in again and "Proved: a draw" in again


def test_by_default_the_tasks_run_on_this_machine(orloj, tables, run, tmp_path):
    output = start_script(orloj, tmp_path, "--fen", WIN, "--nodes", "300", *tables).communicate()[0]
    assert json.loads(run("proof", "verify", "p", "--json").stdout)["value"] == "win", output
