"""Whatever was released still works. A line may be added to interface.txt, but never taken out."""

import re

import interface
import pytest

PINNED = (interface.HERE / "interface.txt").read_text().splitlines()


@pytest.fixture(scope="module")
def facts(orloj):
    return interface.facts(orloj)


def test_nothing_released_is_gone(facts):
    assert [fact for fact in PINNED if fact not in facts] == []


def test_every_flag_option_and_field_is_pinned(facts):
    names = {fact.partition(": ")[0] for fact in PINNED}
    assert sorted(fact for fact in facts if fact.partition(": ")[0] not in names) == []


@pytest.mark.parametrize("commands, answer", [
    ("uci", "uciok"),
    ("ugi", "ugiok"),
    ("ucinewgame\nuginewgame\ndebug off\nstop\nponderhit\nisready", "readyok"),
    ("position startpos moves c3d4\nmoves f6e5\nquery moves", "response d4f6"),
    ("position fen W:Wc3:Bd4\nquery routes", "response c3e5"),
    ("position fen W:Wc3:Bd4\nquery move c3xe5", "response legal c3e5 captures d4 crowns false"),
    ("position fen w:wKc3:bh6:H2\nquery fen", "response W:WKc3:Bh6:H2"),
    ("query p1turn", "response true"),
    ("query gameover", "response false"),
    ("position fen B:Wc3:B\nquery result", "response p1win"),
    ("position fen B:Wc3:B\nquery reason", "response no-moves"),
    ("go perft 2", "Nodes searched: 49"),
    ("eval", r".* cp -?\d+.*"),
    ("d", ".*W:Wa1,c1,.*"),
    ("help", "  query WHAT .*"),
    ("go wtime 9 btime 9 winc 1 binc 1 movestogo 9 searchmoves a3b4", "bestmove a3b4.*"),
    ("go p1time 9 p2time 9 p1inc 1 p2inc 1 movetime 9 nodes 9 mate 9", "bestmove .*"),
    ("go infinite\nstop\ngo ponder depth 1\nponderhit", "bestmove .*"),
    ("setoption name UCI_ShowWDL value true\ngo depth 1",
     r"info depth 1 seldepth \d+ multipv 1 score cp -?\d+ wdl \d+ \d+ \d+ nodes \d+ nps \d+ "
     r"hashfull \d+ tbhits 0 time \d+ pv \w+.*"),
    ("xboard\nprotover 2\nping 7", "pong 7"),
])
def test_a_host_gets_its_answer(orloj, commands, answer):
    output = interface.output_of(orloj, orloj, given=commands + "\n")
    assert re.search(f"^{answer}$", output, re.MULTILINE) and "string error" not in output
