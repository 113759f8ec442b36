"""What is measured, and the target for each figure."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from . import combinations, measurements

GROUPS = ("perft", "search", "threads", "start", "stop", "memory", "huge", "combinations")

Unit = Literal["leaves/s", "nodes/s", "times", "ms", "MB", "nodes"]


@dataclass(frozen=True)
class Row:
    group: str
    title: str
    unit: Unit
    # A rate must be this many times the other engine's, a gain at least this, and a cost at most.
    target: float
    measure: Callable[[str], float]

    @property
    def is_rate(self) -> bool:
        return self.unit.endswith("/s")

    @property
    def is_cost(self) -> bool:
        return self.unit in ("ms", "MB", "nodes")


def all_rows(quick: bool) -> list[Row]:
    movetime = 100 if quick else 1000
    counts = (
        [("czech-federation", 7, 179_740), ("gothic", 4, 343_396)] if quick
        else [("czech-federation", 11, 84_967_210), ("gothic", 6, 291_892_948)]
    )
    games = ("czech", "gothic")
    return [
        *(Row("perft", f"perft {depth}, {variant}", "leaves/s", 16,
              partial(measurements.leaves_per_second, variant=variant, depth=depth, leaves=leaves))
          for variant, depth, leaves in counts),
        *(Row("search", f"search, {game}", "nodes/s", ratio,
              partial(measurements.nodes_per_second, variant=game, movetime=movetime))
          for game, ratio in zip(games, (2.5, 3))),
        *(Row("threads", f"two threads against one, {game}", "times", 1.8,
              partial(measurements.two_thread_gain, variant=game, movetime=movetime))
          for game in games),
        Row("start", "start to uciok", "ms", 50, measurements.start_milliseconds),
        Row("stop", "stop to bestmove", "ms", 5, measurements.stop_milliseconds),
        Row("memory", "peak memory beyond Hash", "MB", 32,
            partial(measurements.megabytes_beyond_hash, movetime=movetime)),
        Row("huge", "1,763 moves: listed", "ms", 5, measurements.huge_list_milliseconds),
        # On time means that the answer takes no longer than one to `stop` may.
        Row("huge", "1,763 moves: go movetime 50", "ms", 55, measurements.huge_search_milliseconds),
        *(Row("combinations", f"a combination found, {game}", "nodes", nodes,
              partial(combinations.typical_nodes, variant=game, most=5 if quick else None))
          for game, nodes in zip(games, (10_000, 20_000))),
    ]
