"""Prints the processor time of each kind of job at a size, and at ten times that size.

Usage: /usr/bin/python3 tests/limits/growth.py ENGINE
"""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from capped import KINGS, KINGS_IN_XBOARD, long_game, long_position, shuffle

SCRIPTS = Path(__file__).resolve().parent.parent.parent / "scripts"
GAME = '[White "A"]\n[Variant "czech"]\n\n1. c3-d4 f6-e5 {a} (1... b6-a5) 2. d4xf6 g7xe5 *\n\n'
CHECK = ("check", "--variant", "czech", "-")
ANNOTATE = ("annotate", "-", "--threads", "1", "--nodes", "50", "--hash", "1")

# Each has a size, the engine's arguments, and what makes the input of a size.
JOBS = {
    "plies of one position command": (20_000, (), lambda n: long_position(n) + "go depth 5\n"),
    "plies of a game, asked and searched after each": (2000, (), lambda n: (
        f"position fen {KINGS}\n"
        + "".join(f"moves {move}\nquery result\ngo nodes 20\n" for move in shuffle(n)))),
    "plies sent by XBoard": (10_000, (), lambda n: KINGS_IN_XBOARD + "\n".join(shuffle(n))),
    "plies of a game to check": (20_000, CHECK, long_game),
    "plies of a game to annotate": (500, ANNOTATE, long_game),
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


def show(name, size, seconds):
    small, large = seconds(size), seconds(10 * size)
    print(f"{small:6.2f} s {large:6.2f} s {large / small:5.1f} times  {size:,} {name}", flush=True)


if __name__ == "__main__":
    orloj = os.path.abspath(sys.argv[1])
    for name, (size, words, make) in JOBS.items():
        show(name, size, lambda n: processor_seconds([orloj, *words], make(n)))
    show("games of a tournament", 400, lambda n: tournament_seconds(orloj, n))
