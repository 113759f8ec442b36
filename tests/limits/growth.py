"""A benchmark: no job may cost much more than in proportion to its size.

It takes the processor time of each kind of job at a size and at ten times that size, and exits with
status 1 if one grows by more than its limit.
Usage: /usr/bin/python3 tests/limits/growth.py ENGINE
"""

import os
import resource
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from capped import KINGS, KINGS_IN_XBOARD, long_game, long_position, shuffle

# Linear work grows 10 times, and quadratic work 100 times. This is their geometric mean.
MAX_GROWTH = 32
# Work on each position of a game must not depend on how long the game has been.
MAX_GROWTH_ALONG_A_GAME = 12
ALONG_A_GAME = ("plies of a game, searched after each", "plies of a game to annotate")

SCRIPTS = Path(__file__).resolve().parent.parent.parent / "scripts"
GAME = '[White "A"]\n[Variant "czech"]\n\n1. c3-d4 f6-e5 {a} (1... b6-a5) 2. d4xf6 g7xe5 *\n\n'
CHECK = ("check", "--variant", "czech", "-")
ANNOTATE = ("annotate", "-", "--threads", "1", "--nodes", "50", "--hash", "1")

# Each has a size, the engine's arguments, and what makes the input of a size.
JOBS = {
    "plies of one position command": (20_000, (), lambda n: long_position(n) + "go depth 5\n"),
    "plies of a game, asked about after each": (10_000, (), lambda n: (
        f"position fen {KINGS}\n"
        + "".join(f"moves {move}\nquery result\n" for move in shuffle(n)))),
    "plies of a game before 500 searches": (
        10_000, (), lambda n: long_position(n) + "go nodes 20\n" * 500),
    "plies of a game, searched after each": (10_000, (), lambda n: (
        f"position fen {KINGS}\n"
        + "".join(f"moves {move}\ngo nodes 20\n" for move in shuffle(n)))),
    "plies of a game, analysed in XBoard after each": (
        5000, (), lambda n: KINGS_IN_XBOARD + "analyze\n" + "\n".join(shuffle(n))),
    "plies sent by XBoard": (10_000, (), lambda n: KINGS_IN_XBOARD + "\n".join(shuffle(n))),
    "plies of a game to check": (20_000, CHECK, long_game),
    "plies of a game to annotate": (2000, ANNOTATE, long_game),
    "games of a file to check": (5000, CHECK, lambda n: GAME * n),
    "games on one line": (4000, CHECK, lambda n: GAME.replace("\n", " ") * n),
    "games of a file to annotate": (100, ANNOTATE, lambda n: GAME * n),
    "remarks on a line that is padded with as many spaces": (
        10_000, CHECK, lambda n: " " * n + "1. c3-d4 " + "$1 " * n + " " * n),
    "quotes in a tag, and spaces after it": (
        6000, CHECK, lambda n: '[Event "' + '" ' * n + '"]' + " " * 10 * n + "\n1. c3-d4"),
    "variations of one move": (10_000, CHECK, lambda n: "1. c3-d4 " + "(a3-b4) " * n),
    "comments that are never closed": (5000, CHECK, lambda n: "1. c3-d4 {\n\n" * n),
}


def processor_seconds(command, text="", env=None):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    done = subprocess.run(command, input=text.encode(), capture_output=True, env=env)
    assert done.returncode in (0, 1) and done.stdout, done.stderr
    return used() - before


def tournament_seconds(orloj, games):
    with tempfile.TemporaryDirectory() as out:
        flags = "--depth 1 --maxmoves 4 --imbalance 300 --opening-nodes 50 --each option.Hash=1"
        return processor_seconds(
            [SCRIPTS / "tournament", *flags.split(), "--games", str(games), "--out", out],
            env={**os.environ, "ORLOJ": orloj},
        )


def engine_seconds(command, make_input, size):
    return processor_seconds(command, make_input(size))


def check_growth(jobs):
    """Takes the (name, size, seconds of a size) of each job. Returns the exit status."""
    status = 0
    for name, size, seconds in jobs:
        small, large = seconds(size), seconds(10 * size)
        print(f"{small:6.2f} s {large:6.2f} s {large / small:5.1f} times  {size:,} {name}")
        most = MAX_GROWTH_ALONG_A_GAME if name in ALONG_A_GAME else MAX_GROWTH
        if large > most * small:
            print(f"FAILED: that is over {most} times")
            status = 1
        sys.stdout.flush()
    return status


def all_jobs(orloj):
    for name, (size, words, make_input) in JOBS.items():
        yield name, size, partial(engine_seconds, [orloj, *words], make_input)
    yield "games of a tournament", 400, partial(tournament_seconds, orloj)


if __name__ == "__main__":
    sys.exit(check_growth(all_jobs(os.path.abspath(sys.argv[1]))))
