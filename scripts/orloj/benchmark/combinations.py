"""How many nodes an engine takes to find each combination of combinations.tsv."""

import re
import statistics
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from ..client import Client
from .measurements import ready_engine

MOST_NODES = 2_000_000
# The move counts as found only once the engine sees that it wins something.
_WINNING_SCORE = 100
_INFO = re.compile(r"\sscore (cp|mate) (-?\d+)\s.*\bnodes (\d+)\s.*\bpv (\w+)")


class Combination(NamedTuple):
    variant: str
    fen: str
    solution: str


def suite_of(variant: str) -> list[Combination]:
    lines = Path(__file__).with_suffix(".tsv").read_text().splitlines()
    return [Combination(*line.split("\t")) for line in lines if line.startswith(f"{variant}\t")]


def nodes_taken(engine: str, variant: str, suite: Sequence[Combination]) -> Iterator[int | None]:
    """None for one that is not found within MOST_NODES."""
    with ready_engine(engine, variant) as client:
        for combination in suite:
            yield _nodes_to_find(client, combination)


def typical_nodes(engine: str, variant: str, most: int | None) -> float:
    """The geometric mean over the first `most`. One that is missed counts as twice the limit."""
    counts = nodes_taken(engine, variant, suite_of(variant)[:most])
    return statistics.geometric_mean(nodes or 2 * MOST_NODES for nodes in counts)


def _nodes_to_find(client: Client, combination: Combination) -> int | None:
    client.new_game()
    deadline = time.monotonic() + client.timeout
    client.process.send(f"position fen {combination.fen}\ngo nodes {MOST_NODES}", deadline)
    while not (line := client.process.read_through("", deadline)[1]).startswith("bestmove"):
        info = _INFO.search(line)
        if info and info[4] == combination.solution:
            if int(info[2]) >= (_WINNING_SCORE if info[1] == "cp" else 1):
                client.ask("stop", "bestmove")
                return int(info[3])
    return None
