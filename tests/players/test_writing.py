"""No command loses a game, or leaves a part of one, whatever else happens to its files."""

import os
import shlex
import signal
import subprocess
from contextlib import contextmanager

import pytest

from cli_runner import BLUNDER, OPENING

QUICK = ("--depth", 2, "--hash", 1, "--threads", 1)


@contextmanager
def playing(cli, *flags):
    """Gives a function that types moves and then a save, and returns the answer to that."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with cli.start("play", "--side", "both", *flags, **pipes) as game:
        def type_in(lines):
            game.stdin.write(lines.replace(";", "\n") + "\n")
            return next(line for line in game.stdout if line.startswith(("Saved", "Not saved")))

        yield type_in


def plies(cli, name):
    return [game["plies"] for game in cli.objects("check", name)]


def test_saving_keeps_the_games_that_were_added_and_the_link_and_permissions(cli):
    (cli.folder / "link").symlink_to("club.pdn")
    with playing(cli) as type_in:
        type_in("c3d4;save link")
        cli.write(BLUNDER + cli.read("club.pdn") + OPENING * 300)
        (cli.folder / "club.pdn").chmod(0o600)
        assert type_in("f6g5;b2c3;save").startswith("Saved in link.")
    assert plies(cli, "club.pdn") == [2, 3] + [6] * 300
    assert cli.read("club.pdn").endswith(OPENING * 300) and cli.files() == ["club.pdn", "link"]
    assert (cli.folder / "link").is_symlink() and (cli.folder / "link").stat().st_mode & 0o77 == 0


def test_a_saved_game_that_was_edited_meanwhile_is_left_alone(cli):
    cli.run("play", "--side", "both", typed="c3d4\nsave club.pdn\n")
    with playing(cli, "--pdn", "club.pdn") as type_in:
        type_in("save club.pdn/none")
        edited = cli.read("club.pdn").replace("c3-d4", "c3-d4 {mine}")
        cli.write(edited)
        assert "has been edited since" in type_in("f6g5;save club.pdn")
        assert type_in("save").startswith("Saved in orloj-game.pdn.")
    assert cli.read("club.pdn") == edited and plies(cli, "orloj-game.pdn") == [2]


def test_the_command_to_go_on_keeps_a_name_as_text(cli):
    name = "it's $(touch x) `a`.pdn"
    with playing(cli) as type_in:
        command = type_in(f"save {name}").partition("later: orloj ")[2]
    subprocess.run(["sh", "-c", f"{shlex.quote(cli.orloj)} {command}"], cwd=cli.folder, check=True,
                   stdin=subprocess.DEVNULL, capture_output=True)
    assert cli.files() == [name]


def test_a_full_disk_leaves_a_saved_game_as_it_was(cli):
    cli.run("play", "--side", "both", typed="c3d4\nsave club.pdn\n")
    saved = cli.read("club.pdn")
    done = cli.run("play", "--pdn", "club.pdn", typed="f6g5\nsave\n", most_bytes=100)
    assert "Not saved: cannot write club.pdn" in done.stdout and "brings it back" in done.stdout
    assert cli.read("club.pdn") == saved and cli.files() == ["club.pdn"]


def test_a_second_run_cannot_have_the_same_output(cli):
    name = cli.write('[FEN "W:Wc3:Bd4"] 1. c3xe5 *\n' + OPENING)
    flags = ("--movetime", 1_000_000, "--threads", 1, "--output", "out")
    with cli.start("annotate", name, *flags, stderr=subprocess.PIPE) as first:
        try:
            next(line for line in first.stderr if b"game 1 (" in line)
            for command in (["annotate", name, "--output"], ["annotate", name, "--html"],
                            ["analyse", "--svg"]):
                assert "by another run" in cli.run(*command, "out", *QUICK, status=1).stderr
        finally:
            first.send_signal(signal.SIGINT)
    assert plies(cli, "out") == [1] and cli.files() == ["club.pdn", "out"]


@pytest.mark.parametrize("command, stream", [
    ("annotate club.pdn --html out", "stdout"), ("analyse --svg out", "stdout"),
    ("annotate club.pdn --html - --output out", "stdout"),
    ("annotate club.pdn --output out", "stderr"),
])
def test_two_outputs_cannot_share_a_file(cli, command, stream):
    cli.write(OPENING)
    with open(cli.folder / "out", "wb") as file:
        assert cli.start(*command.split(), *QUICK, **{stream: file}).wait() == 2
    os.symlink("new", cli.folder / "link")
    cli.run("annotate", "club.pdn", "--html", "link", "--output", "new", status=2)
    assert cli.files() == ["club.pdn", "link", "out"] and "c3" not in cli.read("out")


def test_a_full_disk_leaves_whole_games_and_no_part_of_a_copy(cli):
    command = ("annotate", cli.write(OPENING * 9), *QUICK, "--output", "out")
    errors = cli.run(*command, status=1, most_bytes=1000).stderr
    written = plies(cli, "out")
    assert set(written) == {6} and cli.read("out").endswith("*\n\n")
    assert "cannot write out" in errors and f"stopped: {len(written)} game" in errors
    old = cli.read("out")
    assert "out is left as it is" in cli.run(*command, status=1, most_bytes=100).stderr
    cli.run("analyse", *QUICK, "--svg", "picture", status=1, most_bytes=100)
    assert cli.read("out") == old and cli.files() == ["club.pdn", "out"]


def test_a_full_disk_leaves_whole_games_on_standard_output_too(cli):
    command = ["prlimit", "--fsize=1000", cli.orloj, "annotate", cli.write(OPENING * 9), *QUICK]
    with open(cli.folder / "out", "wb") as file:
        done = subprocess.run(list(map(str, command)), cwd=cli.folder, stdout=file,
                              stderr=subprocess.PIPE)
    assert done.returncode == 1 and cli.read("out").endswith("*\n\n")


def test_what_annotate_writes_is_read_again(cli):
    tags = "".join(f'[T{number} "x"]\n' for number in range(1000))
    cli.run("annotate", cli.write(tags + OPENING.partition("\n")[2]), *QUICK, "--output", "out")
    assert plies(cli, "out") == [6] and "[%eval" in cli.read("out")
    name = cli.write("1. c3-d4 " + "$1 " * 999_998 + "*")
    done = cli.run("annotate", name, *QUICK, "--variant", "czech", "--output", "out", status=1)
    assert "could not be read again" in done.stderr and plies(cli, "out") == [1]


@pytest.mark.parametrize("flags", [("--hash", 1024), ("--option", "Hash=1024")])
def test_the_hash_tables_of_all_threads_must_fit_in_memory(cli, flags):
    done = cli.run("annotate", cli.write(OPENING), "--threads", 1024, *flags, status=1)
    assert "not enough memory for 1,024 threads with a hash table of 1,024 MB each" in done.stderr
