"""orloj play."""

import os
import pty
import re
import shlex
import signal
import subprocess
import time

import pytest

from cli_runner import OPENING


def play(cli, typed, *flags):
    # The book chooses at random, and typed moves must stay legal.
    return cli.run("play", "--no-book", "--depth", 2, *flags, typed=typed.replace(";", "\n")).stdout


def test_a_refused_move_says_why_and_changes_nothing(cli):
    text = play(cli, "c3d4;F6-E5;a3-b4;jump;moves;hint", "--side", "both")
    assert 'You cannot play "a3-b4": ' in text and "type help" in text
    assert "\nd4xf6\nHint: d4xf6 (" in text and "\x1b" not in text


@pytest.mark.parametrize("fen, typed, ending", [
    ("W:Wc3:Be5", "c3d4", "Black wins: White has no pieces left (0-1)"),
    ("W:WKa1:BKh6:H79", "a1b2", "Draw: 40 moves each without"),
    ("W:Wc3:Be5", "resign", "Black wins: White resigns (0-1)"),
])
def test_it_says_why_a_game_ended(cli, fen, typed, ending):
    text = play(cli, f"{typed};b2c3", "--fen", fen)
    assert text.count(ending) == 2 and "The game is over" in text


def test_undo_takes_back_the_reply_too(cli):
    text = play(cli, "undo;c3d4;undo;board", "--fen", "W:Wc3:Be5")
    assert "no move to take back" in text and text.endswith("\nW:Wc3:Be5\n")


def test_black_has_its_own_side_at_the_bottom_until_the_board_is_flipped(cli):
    text = play(cli, "flip", "--side", "black", "--variant", "gothic")
    assert text.index("Orloj plays 1. ") < text.index("h  g  f") < text.index("a  b  c")


def test_a_saved_game_goes_on_with_its_rules_side_and_level(cli):
    play(cli, "a7-a6;save", "--variant", "gothic", "--side", "black", "--level", 3)
    text = play(cli, "h7-h6;resign;save", "--pdn", "orloj-game.pdn")
    assert "Gothic" in text and "You play Black against level 3" in text
    [game] = cli.objects("check", "orloj-game.pdn")
    assert (game["plies"], game["result"], game["white"]) == (5, "1-0", "Orloj, level 3")


def test_saving_replaces_no_other_file(cli):
    name = cli.write(OPENING)
    text = play(cli, f"save {name};save no/such.pdn;save", "--pdn", name, "--move", 3)
    assert text.count("Not saved") == 2 and cli.read(name) == OPENING
    assert cli.objects("check", "orloj-game.pdn")[0]["plies"] == 4


def test_leaving_unsaved_prints_the_way_back(cli):
    *_, fen, _, command = play(cli, "f6-g5;board", "--fen", "B:Wa1,c1:Bf6,h8").splitlines()
    assert fen in cli.run(*shlex.split(command)[1:], typed="board\n").stdout


def test_ctrl_c_at_the_prompt_prints_the_way_back(cli):
    keyboard, terminal = pty.openpty()
    with cli.start("play", "--side", "both", stdin=terminal, stdout=subprocess.PIPE) as game:
        os.write(keyboard, b"c3d4\n")
        shown = b""
        while not shown.endswith(b"\n1... "):
            shown += game.stdout.read1() or pytest.fail("it ended unasked")
        game.send_signal(signal.SIGINT)
        assert game.stdout.read().endswith(b' --moves "1. c3-d4"\n')
    os.close(keyboard)
    os.close(terminal)
    assert game.returncode == -signal.SIGINT


def test_a_low_level_varies_its_games(cli):
    openings = {play(cli, "", "--side", "black", "--level", 1) for _ in range(20)}
    assert len(openings) > 2


@pytest.mark.parametrize("no_colour", ["", "1"])
def test_a_terminal_gets_colour_unless_asked_not_to(cli, no_colour):
    cli.environment.update(NO_COLOR=no_colour, TERM="xterm")
    screen, terminal = pty.openpty()
    with cli.start("play", stdin=subprocess.DEVNULL, stdout=terminal):
        shown = b""
        while b"to move" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert (b"\x1b[" in shown) == (not no_colour)


def test_the_engine_does_not_repeat_against_a_player_who_only_waits(cli):
    # In the corner the steps stay legal for longest, wherever the engine comes forward.
    typed = "a2-a3\n" + "a1-a2\n" + "b1-a1\na1-b1\n" * 12
    flags = "--variant", "gothic", "--nodes", 5000, "--no-book"
    output = cli.run("play", *flags, typed=typed).stdout
    assert output.count("Orloj plays") >= 15 and "repetition" not in output


@pytest.mark.parametrize("fen, answer", [
    ("W:Wa1,c1,e1,g1:Bb8,d8", "Draw by agreement (1/2-1/2)"),
    ("W:Wa1,c1:Bb8,d8,f8,h8", "Orloj declines"),
    ("startpos", "Orloj declines"),
])
def test_the_engine_takes_a_draw_only_when_it_has_nothing_to_play_for(cli, fen, answer):
    assert answer in play(cli, "draw", "--fen", fen)


@pytest.mark.parametrize("style, answer", [("press", "Orloj declines"), ("solid", "by agreement")])
def test_a_long_wait_among_many_men_is_no_reason_for_a_draw_when_it_presses(cli, style, answer):
    fen = "W:Wa1,b1,c1,d1,e1,f1,g1,h1:Ba8,b8,c8,d8,e8,f8,g8,h8:H20"
    assert answer in play(cli, "draw", "--variant", "gothic", "--fen", fen, "--style", style)


def test_the_engine_offers_a_dead_draw_and_an_offer_lapses_with_a_move(cli):
    text = play(cli, "a1b2;draw;save", "--fen", "W:WKa1:BKh6:H30")
    assert text.index("Orloj offers a draw") < text.index("Draw by agreement")
    assert cli.objects("check", "orloj-game.pdn")[0]["result"] == "1/2-1/2"
    assert "by agreement" in play(cli, "draw;c3d4;draw", "--side", "both")
    assert "by agreement" not in play(cli, "draw;c3d4;f6g5;b2c3;draw", "--side", "both")


def test_the_clocks_gain_their_increment_go_back_and_are_saved(cli):
    text = play(cli, "c3d4;f6g5;b2c3;undo;save", "--side", "both", "--clock", "60+600")
    assert "White 79:5" in text or "White 80:00" in text
    again = play(cli, "", "--pdn", "orloj-game.pdn")
    assert re.search(r"Clock: White (69:\d\d|70:00), Black (69:\d\d|70:00)", again)
    assert "as in 5+3" in cli.run("play", "--clock", "5:00", status=2).stderr


def test_a_move_after_the_flag_has_fallen_is_not_played(cli):
    flags = ("--side", "both", "--clock", "0.001")
    with cli.start("play", *flags, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"c3d4\n")
        game.stdin.flush()
        while b"Black to move" not in game.stdout.readline():
            pass
        time.sleep(0.1)
        said = game.communicate(b"f6g5\n")[0].decode()
    assert "White wins: Black has run out of time (1-0)" in said and "Black plays" not in said
