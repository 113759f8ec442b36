"""games.pdn by the standard's rules for writers, and the report in a real browser."""

import html
import json
import re
import resource
import subprocess
from contextlib import closing
from functools import partial

import pytest

from orloj.tournament import pdn as tournament_pdn
from orloj.tournament.progress import Lines
from orloj.tournament.referee import Illegal
from orloj.tournament.runner import Tournament
from orloj.tournament.settings import Limit, Player, RandomOpenings, Settings
from support.browser import rendered

NAME = 'Věž "2" \\ </script><b>&amp;'


def test_the_referee_writes_a_game_with_its_tags_and_comments(referee):
    text = referee.pdn("W:Wa1:Bb2,d4", ["a1c3e5"], [("White", 'Věž "2"')], [["a}"], ["b", "c"]])
    assert text == (
        '[White "Věž \\"2\\""]\n[Result "1-0"]\n[Variant "czech"]\n[FEN "W:Wa1:Bb2,d4"]\n\n'
        "{a)} 1. a1xe5 {b} {c} *\n\n"
    )


@pytest.mark.parametrize("moves, tags, comments, cause", [
    (["a1b2"], [], [], "b2 is occupied"),
    ([], [("Two words", "")], [], "cannot be the name of a tag"),
    ([], [], [[], ["after no move"]], "at most 1 comments"),
    ([], [], ["no list"], "comments must be a list"),
])
def test_the_referee_says_why_it_cannot_write_a_game(referee, moves, tags, comments, cause):
    with pytest.raises(Illegal, match=cause):
        referee.pdn("W:Wa1:Bb2,d4", moves, tags, comments)


def test_under_an_older_referee_the_own_engine_writes_the_pdn(arena, monkeypatch, capsys):
    older = arena.folder / "older"
    older.write_text(f'#!/bin/sh\nsed -u "s/^query pdn/query what/" | "{arena.orloj}"\n')
    older.chmod(0o755)
    players = tuple(Player(arena.orloj, name=name, limit=Limit(depth=1)) for name in "AB")
    openings = RandomOpenings(imbalance=(0, 150), nodes=200)

    def run(own_engine, games):
        monkeypatch.setattr(tournament_pdn, "OWN_ENGINE", str(own_engine))
        settings = Settings(players, games=games, openings=openings, referee=str(older))
        with closing(Tournament(settings, arena.out, Lines())) as tournament:
            tournament.play()
        return "no games go into games.pdn" in capsys.readouterr().out

    assert run(arena.folder / "absent", 2)
    assert (len(arena.records()), arena.text("games.pdn")) == (2, "")
    assert not run(arena.orloj, 4)
    arena.assert_each_game_stands_once(4)
    assert run(older, 6)
    assert (len(arena.records()), arena.text("games.pdn").count("[Round ")) == (6, 4)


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


def play_federation_ending(arena, *flags, count=8):
    (arena.folder / "late.txt").write_text(f"W:WKa1:BKh6:H{count}\n")
    rules = ("--variant", "czech-federation", "--openings", "late.txt", "--maxmoves", 2)
    arena.run(*arena.real(), *arena.real(), *rules, "--depth", 1, *flags)
    return {record["reason"] for record in arena.records()}


def test_the_referee_applies_the_rule_sets_own_draws(arena):
    assert play_federation_ending(arena, "--games", 2) == {"few-pieces"}


def test_a_run_that_release_1_began_ends_under_plain_draws(arena):
    reasons = play_federation_ending(arena, "--games", 2, "--draw-rules", "plain", count=40)
    assert "few-pieces" not in reasons
    stored = json.loads((arena.out / "settings.json").read_text())
    del stored["settings"]["--draw-rules"]
    (arena.out / "settings.json").write_text(json.dumps(stored))
    assert play_federation_ending(arena, "--games", 4, count=40) == reasons
    assert len(arena.records()) == 4


@pytest.mark.parametrize("most_bytes", [3000, 12_000])
def test_a_full_disk_leaves_whole_games_and_names_no_report(arena, most_bytes):
    flags = ("--each", "option.Hash=1", "--games", 16, "--depth", 1)
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    output, errors = arena.start(*flags, preexec_fn=limit).communicate(timeout=60)
    assert re.fullmatch(r"tournament: cannot write .*(games.pdn|results.jsonl): .*\n", errors)
    assert "Report:" not in output and "No report was written" in output
    assert arena.text("games.pdn").endswith(" *\n\n") and arena.summary()
    assert 0 < len(arena.records()) < 16 and not list(arena.out.glob(".*.draft"))
    assert "Report:" in arena.run(*flags)
    arena.assert_each_game_stands_once(16)


def test_a_rewritten_file_keeps_its_link_and_permissions(arena):
    flags = ("--each", "option.Hash=1", "--depth", 1, "--maxmoves", 1, "--games")
    arena.run(*flags, 2)
    elsewhere = (arena.out / "games.pdn").rename(arena.folder / "elsewhere")
    elsewhere.chmod(0o600)
    (arena.out / "games.pdn").symlink_to(elsewhere)
    arena.run(*flags, 4)
    assert elsewhere.read_text().count("[Round ") == 4 and elsewhere.stat().st_mode & 0o77 == 0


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
