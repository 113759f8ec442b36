"""Tries an installed Python package against the program. Usage: python -I trial.py ORLOJ"""

import json
import subprocess
import sys

import orloj


def said(*words):
    return json.loads(subprocess.check_output([sys.argv[1], *words, "--json"]))


assert orloj.__file__.startswith(sys.prefix), orloj.__file__
assert len(orloj.VARIANTS) == 3
for variant in orloj.VARIANTS:
    best = orloj.Engine(threads=1).analyse(orloj.Board(variant), depth=10).best_move
    assert best == said("analyse", "--variant", variant, "--depth=10", "--threads=1")["bestmove"]
    print(variant, best)
assert orloj.bench()[0] == said("bench")["nodes"]
