"""games.pdn by the standard's rules for writers, and the report in a real browser."""

import html
import json
import re
import subprocess

import pytest

from orloj.tournament.pdn import move_text
from support.browser import rendered

NAME = 'Věž "2" \\ </script><b>&amp;'


@pytest.mark.parametrize("fen, route, text", [
    (None, "c3d4", "c3-d4"),
    ("W:Wa1:Bb2,d4", "a1c3e5", "a1xe5"),
    ("W:Wc1:Bb2,d2,b4,d4", "c1a3c5", "c1xa3xc5"),
    ("W:WKa1:Bb2,f6", "a1d4g7", "a1xg7"),
])
def test_a_capture_is_short_unless_that_is_ambiguous(referee, fen, route, text):
    referee.set_position(fen)
    ply = referee.play(route)
    assert move_text(ply.route, ply.captures, ply.ambiguous) == text


def test_a_straight_run_names_the_square_behind_the_captured_piece():
    assert move_text("a1d4f6h4", "b2,e5,g5", ambiguous=True) == "a1xc3xf6xh4"


@pytest.mark.parametrize("variant, game_type", [
    ("czech", False), ("czech-federation", True), ("gothic", False),
])
def test_the_engine_reads_the_pdn_back_whole(arena, variant, game_type):
    engines = arena.real(f"name={NAME}") + arena.real("depth=3")
    arena.run(*engines, "--variant", variant, "--games", 6, "--depth", 1)
    pdn = arena.text("games.pdn")
    assert '[White "Věž \\"2\\" \\\\ </script><b>&amp;"]' in pdn
    assert f'[Variant "{variant}"]' in pdn
    assert ('[GameType "29,W,8,8,A0,0"]' in pdn) == game_type
    command = [arena.orloj, "check", "--json", arena.out / "games.pdn"]
    lines = subprocess.run(command, check=True, capture_output=True).stdout.splitlines()
    read = [(game["variant"], game["plies"], game["error"]) for game in map(json.loads, lines)]
    assert read == [(variant, len(record["moves"]), None) for record in arena.records()]


def test_a_draw_by_no_progress_is_one_in_the_pdn_too(arena):
    (arena.folder / "late.txt").write_text("W:WKa1:BKh6:H79\n")
    arena.run(*arena.real(), *arena.real(), "--openings", "late.txt", "--games", 2, "--depth", 1)
    command = [arena.orloj, "check", "--json", arena.out / "games.pdn"]
    lines = subprocess.run(command, check=True, capture_output=True).stdout.splitlines()
    assert [json.loads(line)["reason"] for line in lines] == ["no-progress"] * 2


def content_of(page, element):
    return html.unescape(re.search(rf'id="{element}"[^>]*>([^<]*)<', page)[1])


def test_the_report_shows_names_as_text_and_replays_a_game_of_a_later_batch(arena):
    # The opening holds a capture by a man that is crowned on its way and goes on as a king.
    (arena.folder / "book").write_text("W:Wa1,b6:Bc7,f6,h8,b8 moves b6d8g5\n")
    engines = arena.real(f"name={NAME}") + arena.real("name=other")
    arena.run(*engines, "--openings", "book", "--games", 104, "--depth", 1, "--maxmoves", 1)
    assert not re.search(r'(src|href)="(?!data:|#)', arena.text("report.html"))
    page = rendered(arena.out / "report.html", "#game-103")
    assert content_of(page, "title") == f"{NAME} vs other"
    assert content_of(page, "game-heading") == "Game 103: ½–½"
    assert content_of(page, "fen") == "B:Wa1,Kg5:Bb8,h8"
    assert page.count('class="piece ') == 4 and 'class="curve"' in page
