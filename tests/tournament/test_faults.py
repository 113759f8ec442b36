"""Engines that misbehave lose that game only; a bad set-up stops the run before its first."""

import pytest

SHORT = ["--games", 2, "--maxmoves", 6]


@pytest.mark.parametrize("behaviour, limit, reason, words", [
    ("hang", "depth=1", "no-answer", "--timeout of 2 s"),
    ("hang", "movetime=800", "time", "1000 ms"),
    ("slow", "tc=1", "time", "did not move within"),
    ("die", "depth=1", "crash", "exited with status 1: out of cheese"),
    ("illegal", "depth=1", "illegal-move", "played a1h8"),
    ("flood", "depth=1", "flood", "over 2 MB"),
    ("endless-line", "depth=1", "flood", "over 2 MB"),
    ("not-utf8", "depth=1", "not-utf8", "ff fe"),
])
def test_a_fault_loses_one_game_and_the_engine_is_restarted(arena, behaviour, limit, reason, words):
    engines = arena.real("depth=1") + arena.mock(behaviour, limit, "proto=uci")
    timeout = 2 if reason == "no-answer" else 30
    output = arena.run(*engines, *SHORT, "--timeout", timeout)
    lost, later = arena.records()
    assert (lost["black"], lost["result"], lost["reason"]) == ("Mock", "1-0", reason)
    assert words in lost["detail"] and words in output
    assert later["reason"] == "adjudicated-length"
    assert [row["faults"] for row in arena.summary()["standings"] if row["name"] == "Mock"] == [1]
    arena.assert_each_game_stands_once(2)
    assert arena.text("games.pdn").count("[White") == 2 * 3  # White, WhiteType and WhiteLimit.
    assert arena.running_mocks() == []


def test_an_engine_that_ignores_quit_is_ended(arena):
    arena.run(*arena.real(), *arena.mock("stubborn"), *SHORT, "--depth", 1)
    assert "quit" in arena.mock_commands()
    assert arena.running_mocks() == []


@pytest.mark.parametrize("keys, options, words", [
    (["cmd=no such/engine"], [], "no such/engine: there is no such file"),
    (["cmd=."], [], "not an executable file"),
    (["cmd=/bin/false"], [], "exited with status 1"),
    (["option.Hush=1"], [], "no option 'Hush' (it offers: UCI_Variant, Hash, Ponder)"),
    (["option.Hash=65"], [], "needs Hash to be from 1 to 64, not '65'"),
    (["name=A"], [], "two engines are named 'A'"),
    (["name=two\nlines"], [], "control character"),
    ([], ["--variant", "gothic"], "does not offer the rule set 'gothic'"),
    ([], ["--variant", "turkish"], "'turkish' (it has czech, czech-federation, gothic)"),
    ([], ["--each", "option.uci_variant=gothic"], "use --variant gothic"),
    ([], ["--each", "option.EvalFile=absent.net"], "refuses EvalFile=absent.net"),
])
def test_a_bad_set_up_stops_the_run_before_it_writes_anything(arena, keys, options, words):
    engines = arena.real("name=A") + arena.mock("sound", *keys)
    assert words in arena.run(*engines, *options, status=1)
    assert not arena.out.exists()


def test_a_program_that_never_greets_is_refused(arena):
    errors = arena.run(*arena.mock("mute"), *arena.real(), "--timeout", 1, status=1)
    assert "answered neither 'uci' nor 'ugi'" in errors
    assert arena.running_mocks() == []


def test_a_referee_that_cannot_judge_a_move_is_refused(arena):
    referee = arena.folder / "referee"
    referee.write_text(f'#!/bin/sh\nsed -u "s/^query move /query what /" | "{arena.orloj}"\n')
    referee.chmod(0o755)
    assert "does not answer 'query move'" in arena.run("--referee", referee, status=1)


def test_more_threads_than_cores_get_a_warning(arena):
    command = "--movetime 1 --maxmoves 1 --games 2 --concurrency 5000 --each option.Threads=2"
    assert "Warning: 10000 threads will think at once" in arena.run(*command.split())
