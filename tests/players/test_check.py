"""orloj check and orloj rules."""

import json

import pytest

from cli_runner import BLUNDER, HOSTILE, ILLEGAL, OPENING


def test_a_bad_game_or_file_hides_no_other(cli):
    done = cli.run("check", "missing.pdn", cli.write(OPENING + ILLEGAL + BLUNDER), status=1)
    fault, summary = done.stdout.splitlines()
    assert fault.startswith("club.pdn, line 5, game 2: move 2. a3-b4: ")
    assert fault.endswith("legal moves: d4xf6")
    assert summary.startswith("club.pdn: 3 games of ") and summary.endswith("1 with a fault")
    assert "missing.pdn" in done.stderr and done.stderr.count("read as czech-federation") == 1


def test_json_has_an_object_for_each_game(cli):
    sound, faulty = cli.objects("check", "-", typed=BLUNDER + ILLEGAL, status=1)
    expected = {"variant": "czech-federation", "plies": 2, "fen": "W:W:Bc3", "result": "0-1",
                "reason": "no-moves", "white": "Sparta", "error": None}
    assert {name: sound[name] for name in expected} == expected
    assert faulty["plies"] == 2 and "line 7, game 2: move 2. a3-b4" in faulty["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
def test_names_come_out_as_utf8(cli, encoding):
    name = cli.write('[White "Žlutý kůň"]\r\n1. c3-d4 f6-e5 2. d4×f6\r\n', encoding=encoding)
    [game] = cli.objects("check", name)
    assert (game["white"], game["plies"]) == ("Žlutý kůň", 3)


def test_an_encoding_can_be_named_and_a_guess_at_one_is_told(cli):
    text = '[Variant "czech"]\n[White "Šťastný"]\n[Black "Žák"]\n1. c3-d4 *\n'
    name = cli.write(text, encoding="iso-8859-2")
    for command in (["check", name], ["annotate", name, "--depth", 1],
                    ["analyse", "--pdn", name, "--depth", 1], ["play", "--pdn", name]):
        assert cli.run(*command).stderr.count("line 2: this is not Unicode, so it is read as") == 1
        assert "Unicode" not in cli.run(*command, "--encoding", "ISO-8859-2").stderr
    for encoding in "ISO-8859-2", "CP852", "UTF-16", "UTF-32LE":
        [game] = cli.objects("check", cli.write(text, encoding=encoding), "--encoding", encoding)
        assert game["white"] == "Šťastný"
    assert "from runes" in cli.run("check", name, "--encoding", "runes", status=2).stderr


def test_every_command_warns_of_a_result_that_it_does_not_understand(cli):
    name = cli.write('[Result "3:1"]\n1. c3-d4\n')
    for command in (["check", name], ["annotate", name, "--depth", 1],
                    ["analyse", "--pdn", name, "--depth", 1], ["play", "--pdn", name]):
        done = cli.run(*command)
        assert (done.stdout + done.stderr).count("which is not understood") == 1


def test_json_escapes_what_could_steer_a_terminal_and_can_list_the_moves(cli):
    player = "a\x7f\x9b2J\u202eb"
    done = cli.run("check", "--json", "--with-moves", "-", typed=BLUNDER.replace("Sparta", player))
    game = json.loads(done.stdout)
    assert done.stdout.isascii() and "\x7f" not in done.stdout and game["white"] == player
    assert (game["start"], game["moves"]) == ("W:Wc3:Be5", ["c3d4", "e5c3"])


def test_names_cannot_steer_the_terminal(cli):
    done = cli.run("check", cli.write(f'[White "{HOSTILE}"]\n{ILLEGAL}{OPENING}'), status=1)
    assert "<img" in done.stdout and "2 games" in done.stdout
    assert not {"\x1b", "\x07"} & set(done.stdout + done.stderr)


def test_another_games_file_is_named_once_and_a_binary_is_refused(cli):
    done = cli.run("check", cli.write("1. 32-28 19-23 *\n" * 3), status=1)
    assert done.stdout.count("International draughts, 10×10") == 1
    assert "binary" in cli.run("check", cli.orloj, status=1).stderr


def test_the_usual_rule_set_settles_only_a_tie(cli):
    cli.environment["ORLOJ_VARIANT"] = "czech"
    assert cli.objects("check", "-", typed=OPENING)[0]["variant"] == "czech"
    assert cli.objects("check", "-", typed="1. a2-a3")[0]["variant"] == "gothic"


@pytest.mark.parametrize("variant, phrase", [
    ("czech", "must go on capturing as one"),
    ("czech-federation", "but where it can go on"),
    ("gothic", "all eight directions"),
])
def test_the_rules_fit_a_screen(cli, variant, phrase):
    text = cli.run("rules", "--variant", variant).stdout
    assert len(text.splitlines()) <= 23 and max(map(len, text.splitlines())) < 80
    assert phrase in " ".join(text.split())
    assert cli.objects("rules", variant)[0]["family"] == variant.split("-")[0]
