"""orloj book, and the options that play from a book."""

import signal
import subprocess
import time

QUICK = ("--nodes", 50, "--hash", 1)


def test_an_interrupted_build_goes_on_and_a_line_can_be_deepened(cli):
    build = ("book", "build", "--output", "b", *QUICK)
    with cli.start(*build, "--positions", 4_000_000, stdout=subprocess.DEVNULL) as running:
        while not (cli.folder / "b").exists():
            time.sleep(0.01)
        time.sleep(0.2)
        running.send_signal(signal.SIGINT)
    [kept] = cli.objects(*build, "--positions", 1)
    assert running.returncode == 1 and kept["added"] == 0 and kept["positions"] > 0
    line = "g3h4 b6a5 h4g5 f6h4 a3b4 h6g5 b4c5 d6b4"
    assert cli.objects("book", "probe", "b", "--moves", line)[0]["moves"] == []
    cli.run(*build, "--positions", kept["positions"] + 12, "--moves", line)
    [found] = cli.objects("book", "probe", "b", "--moves", line)
    scores = [move["score"]["cp"] for move in found["moves"]]
    assert len(scores) > 1 and scores == sorted(scores, reverse=True)


def test_build_writes_over_nothing_but_a_book_of_its_game(cli):
    cli.run("book", "build", "--variant", "gothic", "--positions", 1, *QUICK)
    foreign = cli.run("book", "build", "--variant", "czech", "--output", "gothic.book", status=1)
    other = cli.run("book", "build", "--output", cli.write("1. c3-d4 *"), status=1)
    assert "is a book for gothic" in foreign.stderr and "is not an opening book" in other.stderr
    assert cli.read("club.pdn") == "1. c3-d4 *"


def test_a_damaged_or_foreign_book_is_refused_and_the_engine_plays_on(cli):
    cli.run("book", "build", "--variant", "gothic", "--positions", 1, *QUICK)
    (cli.folder / "cut").write_bytes((cli.folder / "gothic.book").read_bytes()[:-1])
    options = ["UCI_Variant value czech", "OwnBook value true", "BookFile value cut",
               "BookFile value gothic.book"]
    typed = "".join(f"setoption name {option}\n" for option in options) + "go depth 3\n"
    said = cli.run(typed=typed).stdout
    assert "cut is damaged" in said and "it is a book for gothic" in said
    assert "info string book move" in said and "\nbestmove " in said
    for name in "cut", "gothic.book":
        game = cli.run("play", "--side", "black", "--option", f"BookFile={name}")
        assert "the built-in book is used" in game.stderr and "Orloj plays 1. " in game.stdout


def test_play_varies_its_openings_unless_told_not_to_use_the_book(cli):
    def openings(*flags):
        games = (cli.run("play", "--side", "black", "--variant", "gothic", "--depth", 1, *flags)
                 for _ in range(12))
        return {game.stdout for game in games}

    assert len(openings()) > 1 and len(openings("--no-book")) == 1
