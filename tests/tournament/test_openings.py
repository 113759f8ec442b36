"""Openings from a file as people save it, and generated ones."""

import itertools
import time
from contextlib import ExitStack

import pytest

from orloj.client import Client, position_command
from orloj.errors import Refusal
from orloj.tournament.opening_file import read_openings
from orloj.tournament.opening_generator import generate_openings
from orloj.tournament.settings import OpeningFile, Player, RandomOpenings, Settings

BOOK = "# Zahájení\n1. c3-d4 f6-g5\n\nB:Wa1,Kc3:Bb8,Kd8\n"
ENDING = "B:Wa1,Kc3:Bb8,Kd8"


def reached(tmp_path, referee, content):
    path = tmp_path / "book.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return [opening.reached for opening in read_openings(OpeningFile(str(path)), referee, 1)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\n\n"])
def test_a_file_is_read_however_it_was_saved(tmp_path, referee, encoding, ending):
    expected = [referee.set_position(None, ["c3d4", "f6g5"]), ENDING]
    assert reached(tmp_path, referee, BOOK.replace("\n", ending).encode(encoding)) == expected


@pytest.mark.parametrize("line", [
    "c3d4 f6e5 d4f6", "1.c3-d4 f6-e5 2.d4xf6 *", "1. C3 – D4\u00a01... F6 - E5 2. D4 × F6! 1-0",
    "position startpos moves c3d4 f6e5 d4f6", "22-18, 11-15, 18:11 {numbers}",
    "W:W21-32:B1-12 moves c3d4 f6e5 d4f6 # from a FEN", "1. 22-18 11-15 2. 18x11.",
])
def test_moves_as_people_type_them(tmp_path, referee, line):
    expected = referee.set_position(None, ["c3d4", "f6e5", "d4f6"])
    assert reached(tmp_path, referee, line) == [expected]


@pytest.mark.parametrize("line", ['[FEN "B:Wa1,Kc3:Bb8,Kd8"]', "“b: bKd8, b8 : wKc3, a1.”"])
def test_positions_as_people_type_them(tmp_path, referee, line):
    assert reached(tmp_path, referee, line) == [ENDING]


@pytest.mark.parametrize("line, words", [
    ("c3-d4 d4-e5", "d4"), ("W:Wa2:Bb8", "a2"), ("B:Wa3:B", "already over"),
    ("My openings", "My"), ("12.", "neither a FEN nor a move"), ("c3d4 " * 3000, "at most 10000"),
    ('[Event "Club night"]', "a PDN tag"),
], ids=range(7))
def test_a_bad_line_is_named(tmp_path, referee, line, words):
    with pytest.raises(Refusal, match=rf"book.txt, line 5 \(.*\): .*{words}"):
        reached(tmp_path, referee, BOOK + line)


def test_a_run_plays_the_files_openings_in_turn(arena):
    (arena.folder / "my book").write_text(BOOK)
    output = arena.run("--openings", "my book", "--games", 6, "--depth", 1, "--maxmoves", 1)
    assert "lasts for 4 games and then starts again" in output
    assert [record["opening"] == ENDING for record in arena.records()] == [0, 0, 1, 1, 0, 0]
    assert f'[FEN "{ENDING}"]' in arena.text("games.pdn") and "\n1... " in arena.text("games.pdn")


GAMES = """Club openings
[Event "First"]
1. cd4 f6-g5 {and} (1... f6-e5)
2. b2-c3 *

[FEN "B:Wa1,Kc3:Bb8,Kd8"]
1... b8-a7 *
"""


@pytest.mark.parametrize("name, text", [
    ("book.PDN", GAMES), ("book", GAMES.partition("\n")[2]),
    ("book.pdn", '1. c3-d4 f6-g5\n2. b2-c3\n\n[FEN "B:Wa1,Kc3:Bb8,Kd8"]\nb8-a7'),
    ("list.pdn", "c3d4 f6g5 b2c3\nB:Wa1,Kc3:Bb8,Kd8 moves b8a7"),
], ids=range(4))
def test_each_game_of_a_pdn_file_is_an_opening(tmp_path, referee, name, text):
    (tmp_path / name).write_text(text, "utf-16")
    for plies, first in (None, ("c3d4", "f6g5", "b2c3")), (1, ("c3d4",)):
        openings = read_openings(OpeningFile(str(tmp_path / name), plies=plies), referee, 1)
        assert [(each.fen, each.moves) for each in openings] == [(None, first), (ENDING, ("b8a7",))]


@pytest.mark.parametrize("game, words", [
    ("1. c3-c4", r"line 10, game 3: move 1\. c3-c4"),
    ('[FEN "W:Wc3:Bd4"] 1. c3xe5', "game 3: the game is already over; --opening-plies"),
])
def test_a_bad_game_is_named(tmp_path, referee, game, words):
    (tmp_path / "book.pdn").write_text(f'{GAMES}\n[Round "3"]\n{game}')
    with pytest.raises(Refusal, match=f"book.pdn, .*{words}"):
        read_openings(OpeningFile(str(tmp_path / "book.pdn")), referee, 1)


def test_a_run_plays_the_first_moves_of_games(arena):
    (arena.folder / "book.pdn").write_text(GAMES.replace("First", "Šťastný"), "iso-8859-2")
    flags = "--openings book.pdn --opening-plies 2 --games 2 --depth 1 --maxmoves 1".split()
    assert "book.pdn, line 2: this is not Unicode" in arena.run(*flags)
    assert "Unicode" not in arena.run(*flags, "--encoding", "ISO-8859-2")
    assert [record["opening_plies"] for record in arena.records()] == [2, 2]


def test_a_position_that_stands_twice_gets_a_warning(arena):
    (arena.folder / "book").write_text(BOOK + "c3d4 f6g5")
    output = arena.run("--openings", "book", "--games", 2, "--depth", 1, "--maxmoves", 1)
    assert "has 3 openings, but only 2 distinct" in output


def generated(path, referee, orloj, count, seed=1, **recipe):
    recipe = RandomOpenings(nodes=300, judge=Player(orloj, options={"Hash": "1"}), **recipe)
    with ExitStack() as stack:
        source = generate_openings(Settings((), seed=seed), recipe, referee, path, stack)
        return list(itertools.islice(source, count))


def test_generated_openings_are_distinct_and_within_the_window(tmp_path, referee, orloj):
    openings = generated(tmp_path / "a", referee, orloj, 25, plies=6, imbalance=(30, 160))
    assert len({opening.reached for opening in openings}) == 25
    with Client([orloj]) as judge:
        judge.set_options([("Hash", "1")])
        for opening in openings:
            assert len(opening.moves) == 6
            judge.new_game()
            commands = position_command(None, opening.moves) + "\ngo nodes 300"
            assert 30 <= abs(judge.search(commands, time.monotonic() + 60).score) <= 160


def test_the_seed_decides_the_openings(tmp_path, referee, orloj):
    first, again, other = (
        generated(tmp_path / name, referee, orloj, 5, seed, imbalance=(0, 200))
        for name, seed in (("a", 1), ("b", 1), ("c", 2))
    )
    assert first == again != other


def test_running_out_of_openings_is_said_once_those_found_are_played(arena):
    command = "--opening-plies 1 --imbalance 1000 --games 16 --depth 1 --maxmoves 1"
    assert "found only 7 distinct openings of 1 plies" in arena.run(*command.split(), status=1)
    arena.assert_each_game_stands_once(14)
