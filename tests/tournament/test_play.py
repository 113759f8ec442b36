"""Whole runs: formats, limits, dialects, pondering, adjudication and the SPRT."""

import os
import pty
import subprocess
import termios
from collections import Counter
from contextlib import closing, suppress

import pytest
from arena import SCRIPTS

from orloj.tournament.match import play_match
from orloj.tournament.referee import Referee
from orloj.tournament.settings import Limit, Player, RandomOpenings, Settings


@pytest.mark.parametrize("variant", ["czech", "czech-federation", "gothic"])
def test_games_are_played_to_the_end_with_both_colours(arena, variant):
    engines = arena.real("name=deep", "depth=4") + arena.real("name=shallow")
    output = arena.run(*engines, "--variant", variant, "--games", 4, "--depth", 1)
    records = arena.records()
    assert [record["white"] for record in records] == ["deep", "shallow"] * 2
    openings = [record["opening"] for record in records]
    assert openings[0] == openings[1] != openings[2] == openings[3]
    with closing(Referee(arena.orloj, variant)) as referee:
        for record in records:
            referee.set_position(record["fen"], record["moves"][:-1])
            assert not referee.is_over()
            assert referee.play(record["moves"][-1]).result == record["result"]
            assert referee.reason() == record["reason"]
            assert len(record["moves"]) == len(record["scores"]) == len(record["times"])
    wins = sum(r["result"] == ("1-0" if r["white"] == "deep" else "0-1") for r in records)
    assert arena.summary()["matches"][0]["wins"] == wins
    assert f"4/4 games: +{wins} " in output and "\r" not in output


@pytest.mark.parametrize("form, meetings", [
    ("round-robin", ["AB", "AC", "BC"]), ("gauntlet", ["AB", "AC"]),
])
def test_formats(arena, form, meetings):
    engines = [word for name in "ABC" for word in arena.real(f"name={name}")]
    output = arena.run(*engines, "--format", form, "--games", 4, "--depth", 1, "--maxmoves", 2)
    played = Counter(record["white"] + record["black"] for record in arena.records())
    assert played == {names: 2 for pair in meetings for names in (pair, pair[::-1])}
    assert "vs 3" in output and output.count("+0 =4 -0") == 2 * len(meetings)


def test_a_ugi_engine_is_found_out_and_gets_its_own_words(arena):
    engines = arena.mock("ugi", "tc=2/60+0.5") + arena.real("nodes=50")
    arena.run(*engines, "--games", 2, "--maxmoves", 3)
    searches = [line for line in arena.mock_commands() if line.startswith("go")]
    assert searches[0] == "go p1time 60000 p2time 60000 p1inc 500 p2inc 500"
    words = [line.split()[0] for line in arena.mock_commands()]
    assert "uginewgame" in words
    assert {words[at + 1] for at, word in enumerate(words) if word == "position"} == {"isready"}
    assert arena.summary()["reasons"] == {"adjudicated-length": 2}


def test_a_ugi_engine_takes_one_limit_at_a_time(arena):
    engines = arena.mock("ugi", "proto=ugi") + arena.real()
    output = arena.run(*engines, "--depth", 1, "--nodes", 50, "--games", 2, "--maxmoves", 2)
    assert output.count("one limit at a time, so it gets only nodes=50.") == 1
    assert {line for line in arena.mock_commands() if line.startswith("go")} == {"go nodes 50"}
    assert len(arena.records()) == 2


def test_an_engine_is_found_and_run_in_its_own_folder(arena):
    home = arena.folder / "its home"
    home.mkdir()
    (home / "start").write_text(f'#!/bin/sh\necho >>started\nexec "{arena.orloj}"\n')
    (home / "start").chmod(0o755)
    rest = (*arena.real(), "--games", 2, "--depth", 1, "--maxmoves", 1)
    arena.run("--engine", "dir=its home", "cmd=./start", *rest)
    assert (home / "started").exists() and not (arena.folder / "started").exists()
    assert "no such folder" in arena.run("--engine", "dir=absent", *rest, status=1)


def test_pondering_meets_hits_and_misses(arena):
    engines = arena.mock("sound") + arena.real("depth=3")
    arena.run(*engines, "--ponder", "--tc", 60, "--games", 4, "--maxmoves", 12)
    commands = Counter(" ".join(line.split()[:2]) for line in arena.mock_commands())
    assert commands["ponderhit"] > 0 and commands["stop"] > 0
    assert commands["go ponder"] == commands["ponderhit"] + commands["stop"]
    assert arena.summary()["reasons"].keys() <= {"adjudicated-length", "no-moves"}


@pytest.mark.parametrize("moods, rule, results, reason, plies", [
    (("optimist", "pessimist"), "--resign movecount=2", ["1-0", "0-1"], "adjudicated-win", 4),
    (("optimist", "optimist"), "--resign movecount=2", ["1/2-1/2"] * 2, "adjudicated-length", 10),
    (("sound", "sound"), "--draw movenumber=3 movecount=2", ["1/2-1/2"] * 2, "adjudicated-draw", 6),
])
def test_adjudication(arena, moods, rule, results, reason, plies):
    engines = arena.mock(moods[0]) + arena.mock(moods[1])
    arena.run(*engines, *rule.split(), "--maxmoves", 5, "--games", 2, "--depth", 1)
    records = arena.records()
    assert [record["result"] for record in records] == results
    assert {(r["reason"], len(r["moves"]) - r["opening_plies"]) for r in records} == {
        (reason, plies)
    }
    assert arena.text("games.pdn").count('[Termination "adjudication"]') == 2


@pytest.mark.parametrize("moods, verdict, pairs", [
    (("optimist", "pessimist"), "H1", 12), (("sound", "sound"), "H0", 9),
])
def test_the_sprt_stops_a_one_sided_or_all_drawn_match_for_good(arena, moods, verdict, pairs):
    command = [
        *arena.mock(moods[0]), *arena.mock(moods[1]), "--depth", 1, "--concurrency", 3,
        "--resign", "movecount=1", "--maxmoves", 1, "--sprt", "elo0=0", "elo1=100",
    ]
    assert f"{verdict} accepted after" in arena.run(*command)
    games, sprt = arena.summary()["games"], arena.summary()["sprt"]
    assert games % 2 == 0 and sprt["pairs"] == pairs
    arena.run(*command)
    arena.assert_each_game_stands_once(games)
    assert arena.summary()["sprt"] == sprt


def test_a_terminal_gets_a_bar(arena):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    process = arena.start("--games", 2, "--depth", 1, "--maxmoves", 2, stdout=terminal)
    os.close(terminal)
    shown = b""
    with suppress(OSError), open(screen, "rb", buffering=0) as output:
        while chunk := output.read(4096):
            shown += chunk
    assert process.wait() == 0
    assert b"\r2/2 |" in shown and b"left, +0 =2 -0" in shown


def test_the_script_with_no_engine_plays_the_built_one_against_itself(arena):
    command = [SCRIPTS / "tournament", "--games", "2", "--depth", "1"]
    environment = {**os.environ, "ORLOJ": arena.orloj}
    subprocess.run(command, cwd=arena.folder, env=environment, check=True, capture_output=True)
    (arena.out,) = (arena.folder / "runs").iterdir()
    first = arena.records()[0]
    assert first["black"] == first["white"] + " #2"


def test_other_scripts_can_play_a_match_and_extend_it(arena):
    players = tuple(Player(arena.orloj, f"depth {n}", limit=Limit(depth=n)) for n in (6, 1))
    openings = RandomOpenings(imbalance=(0, 40), nodes=200)
    for games in (2, 6):
        settings = Settings(players, games=games, openings=openings, referee=arena.orloj)
        match = play_match(settings, arena.out)
        arena.assert_each_game_stands_once(games)
    assert (match.score.pairs, match.faults, match.verdict) == (3, 0, None)
    assert match.score.estimate.elo > 0
