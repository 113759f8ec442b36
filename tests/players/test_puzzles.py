"""orloj puzzles, and its worksheet."""

import pytest

from cli_runner import HOSTILE, ILLEGAL, OPENING
from support.browser import printed, rendered

SHOT = "W:Wc1,g1,d2,h2,c3,e3,a5:Be5,f6,h6,a7,e7,b8,h8"
MISSED = f'[White "{HOSTILE}"]\n[Black "Slavia"]\n[FEN "{SHOT}"]\n1. g1-f2 b8-c7 *\n\n'
QUICK = ("--nodes", 200_000, "--hash", 1)


def test_a_missed_combination_is_found_once_and_a_faulty_game_is_skipped(cli):
    name = cli.write(OPENING + ILLEGAL + MISSED + MISSED)
    [puzzle] = cli.objects("puzzles", name, *QUICK)
    assert (puzzle["fen"], puzzle["game"], puzzle["goal"]) == (SHOT, 3, "win")
    assert puzzle["solution"] == ["a5b6", "a7c5", "e3d4", "c5e3", "d2f4d6f8"]
    assert "game 2: move 2. a3-b4" in cli.run("puzzles", name, *QUICK, "--html", "p.html").stderr
    page = rendered(cli.folder / "p.html")
    assert "&lt;img src=x" in page and "<img" not in page


def test_a_solution_that_ends_on_a_sacrifice_is_continued_to_its_point(cli):
    name = cli.write('[FEN "W:We1,g1,h2,a3,g3,f4:BKc1,h6,a7,e7,g7,b8,f8"] *')
    [puzzle] = cli.objects("puzzles", name, *QUICK)
    assert (puzzle["solution"] + puzzle["continuation"])[:3] == ["g3h4", "c1g5", "h4f6d8"]


def test_with_tables_a_puzzle_is_proved(cli):
    cli.run("tablebase", "build", "--pieces", 4)
    name = cli.write('[Variant "czech"] [FEN "B:Wa5,f6:BKa3,e5,c7"] *')
    [puzzle] = cli.objects("puzzles", name)
    assert (puzzle["solution"][0], puzzle["proved"]) == ("a3f8", True)


@pytest.mark.parametrize("fen", [
    "W:Wc1,g1,d2,Kh4,a5:BKe1,a3,g7",
    "B:Wa1,c1,g3,b4,d4,a5:Ba3,e3,b6,c7,b8,d8",  # a3-b2 wins too
    "W:Wc1,e1,g1,d2,a3,e5,h6:Bh2,a5,g5,c7,g7,b8,f8",  # d2-c3 wins too
    "W:Wf2,h2,a3,e5,d6:Bd2,h4,c5,g5,h6,d8",  # e5-f6 only loses later than the others
])
def test_a_position_that_hides_a_slow_win_is_no_puzzle(cli, fen):
    name = cli.write(f'[Variant "czech-federation"] [FEN "{fen}"] *')
    assert cli.objects("puzzles", name) == []


def test_self_play_gives_the_same_on_any_number_of_threads(cli):
    one, two = (cli.objects("puzzles", "--self-play", "--count", 2, "--nodes", 20_000, "--hash", 1,
                            "--threads", threads) for threads in (1, 2))
    assert one == two and len(one) == 2


@pytest.mark.parametrize("variant", ["czech", "czech-federation", "gothic"])
def test_the_built_in_ones_are_distinct_and_of_every_grade(cli, variant):
    puzzles = cli.objects("puzzles", "--variant", variant)
    assert len({puzzle["fen"] for puzzle in puzzles}) == 200
    assert {puzzle["difficulty"] for puzzle in puzzles} == {1, 2, 3, 4, 5}
    assert len({cli.run("puzzles", "--count", 120, "--seed", seed).stdout for seed in (0, 1)}) == 2
    assert all(len(puzzle["solution"]) % 2 == 1 for puzzle in puzzles)


def test_a_worksheet_has_twelve_to_a_sheet_and_the_solutions_on_the_last(cli):
    flags = ("--language", "cs", "--title", "<b>Kroužek")
    cli.run("puzzles", "--count", 24, "--html", "p.html", *flags)
    first, second, last = printed(cli.folder / "p.html")
    assert "<b>Kroužek" in first and "12. " in first and "13. " in second
    assert "Řešení" in last and "!" in last and "!" not in first + second
