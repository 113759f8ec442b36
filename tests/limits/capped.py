"""Runs the engine under a cap on memory and on processor time, and makes inputs of any size."""

import subprocess

MB = 1 << 20
# Far more than any test needs. Work that grew with the square of its input would need more.
CAPS = ["prlimit", f"--data={320 * MB}", "--cpu=10", "--core=0", "--"]
KINGS = "W:WKa1:BKh2"
SHUFFLE = ["a1b2", "h2g1", "b2a1", "g1h2"]
KINGS_IN_XBOARD = "xboard\nnew\nforce\nsetboard 8/8/8/8/8/8/7d/D7 w - - 0 1\n"


def run_capped(orloj, *words, text=""):
    """The exit status, and all that it wrote."""
    done = subprocess.run(
        [*CAPS, orloj, *map(str, words)], input=text.encode(), env={"HOME": "/nonexistent"},
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=300,
    )
    return done.returncode, done.stdout.decode()


def shuffle(plies):
    return [SHUFFLE[ply % 4] for ply in range(plies)]


def long_game(plies):
    return f'[Variant "czech"]\n[FEN "{KINGS}"]\n\n' + "\n".join(shuffle(plies)) + " *\n\n"


def long_position(plies):
    return f"position fen {KINGS} moves {' '.join(shuffle(plies))}\n"
