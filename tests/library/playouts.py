"""Prints how many plies of random games a second Python plays, in each rule set."""

import random
import time

import orloj

for variant in orloj.VARIANTS:
    plies, start = 0, time.perf_counter()
    while time.perf_counter() < start + 2:
        board = orloj.Board(variant)
        while board.result() == "*":
            board.push(random.choice(board.legal_moves))
            plies += 1
    print(f"{variant}: {plies / (time.perf_counter() - start):,.0f}")
