"""However a run is stopped, the same command finishes it, and every game stands once."""

import os
import shutil
import signal

import pytest
from arena import wait_until

QUICK = ["--depth", 1, "--maxmoves", 10]


def moves_of(arena):
    return [record["moves"] for record in arena.records()]


@pytest.mark.parametrize("stop, status", [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_run_leaves_no_engine_and_resumes(arena, stop, status):
    command = [*arena.real(), *arena.mock("hang"), *QUICK, "--games", 8, "--concurrency", 2]
    process = arena.start(*command, "--timeout", 600)
    arena.wait_for_mock_to_misbehave()
    wait_until(lambda: arena.text("results.jsonl").count("\n") == 7)
    assert f"another runner (process {process.pid} " in arena.run(*command, status=1)
    os.killpg(process.pid, stop)
    assert process.wait() == status
    wait_until(lambda: arena.running_mocks() == [])

    assert "after 7 games" in arena.run(*command)
    arena.assert_each_game_stands_once(8)
    assert arena.summary()["reasons"].keys() <= {"adjudicated-length", "no-moves"}


def test_torn_files_are_mended_and_a_longer_run_is_the_same_as_an_unbroken_one(arena):
    arena.run(*QUICK, "--games", 10)
    unbroken = moves_of(arena)
    shutil.rmtree(arena.out)

    arena.run(*QUICK, "--games", 6)
    for name, lost in (("results.jsonl", 40), ("games.pdn", 2000), ("openings.jsonl", 9)):
        os.truncate(arena.out / name, (arena.out / name).stat().st_size - lost)
    assert "after 5 games" in arena.run(*QUICK, "--games", 10)
    arena.assert_each_game_stands_once(10)
    assert moves_of(arena) == unbroken


def test_a_finished_run_is_left_as_it_is(arena):
    arena.run(*QUICK, "--games", 4)
    before = [arena.text(name) for name in ("results.jsonl", "games.pdn", "report.html")]
    arena.run(*QUICK, "--games", 2)
    assert [arena.text(name) for name in ("results.jsonl", "games.pdn", "report.html")] == before


def test_other_settings_and_a_changed_binary_are_refused_by_name(arena):
    wrapper = arena.folder / "my engine"
    wrapper.write_text(f'#!/bin/sh\nexec "{arena.orloj}"\n')
    wrapper.chmod(0o755)
    command = [*arena.real(), "--engine", f"cmd={wrapper}", *QUICK, "--games", 2]
    arena.run(*command)
    before = arena.text("results.jsonl")

    errors = arena.run(*command, "--seed", 2, "--depth", 2, "--each", "option.Hash=2", status=1)
    assert "--seed was 1, and is now 2" in errors
    assert "engine 1: limit was depth=1, and is now depth=2" in errors
    assert "engine 2: option.hash was not set, and is now 2" in errors
    wrapper.write_text(wrapper.read_text() + "# rebuilt\n")
    assert "engine 2: binary was" in arena.run(*command, status=1)
    assert arena.text("results.jsonl") == before


@pytest.mark.parametrize("damage, words", [
    (lambda lines: ["{}\n", *lines], "line 1 is damaged"),
    (lambda lines: [*lines, lines[0]], "game 1 stands twice"),
    (lambda lines: [lines[0], lines[1].replace('"version":1', '"version":2')], "later release"),
])
def test_damage_that_no_kill_can_do_is_refused_and_kept(arena, damage, words):
    arena.run(*QUICK, "--games", 2)
    damaged = "".join(damage(arena.text("results.jsonl").splitlines(keepends=True)))
    (arena.out / "results.jsonl").write_text(damaged)
    assert words in arena.run(*QUICK, "--games", 4, status=1)
    assert arena.text("results.jsonl") == damaged


def test_somebody_elses_games_are_not_overwritten(arena):
    arena.out.mkdir()
    (arena.out / "games.pdn").write_text("1. c3-d4 *")
    assert "no settings.json" in arena.run(*QUICK, status=1)
    assert arena.text("games.pdn") == "1. c3-d4 *"


@pytest.mark.parametrize("name", ["report.html", "summary.json"])
def test_a_file_that_is_not_the_runs_own_is_kept(arena, name):
    arena.out.mkdir()
    (arena.out / name).write_text("mine")
    assert f"{name} would be overwritten" in arena.run(*QUICK, status=1)
    assert arena.text(name) == "mine"


def test_the_games_are_kept_when_the_results_are_gone(arena):
    arena.run(*QUICK, "--games", 2)
    games = arena.text("games.pdn")
    (arena.out / "results.jsonl").unlink()
    assert "results.jsonl is missing" in arena.run(*QUICK, "--games", 2, status=1)
    assert arena.text("games.pdn") == games
