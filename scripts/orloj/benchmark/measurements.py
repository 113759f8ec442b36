"""Each function starts an engine, and takes one measurement through its pipes, as a host would."""

import re
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..client import Client
from ..errors import Fault, Refusal

_LONG_TIMEOUT_SECONDS = 600.0
_SHORT_TIMEOUT_SECONDS = 2.0
_HASH_MEGABYTES = 64
_LATENCY_SAMPLES = 7

_HUGE_POSITION = "position fen W:WKe3:Bb2,d2,e2,f2,b3,d3,b4,c4,d4,e4,f4,d5,f5,d6,e6,f6"
_HUGE_MOVE_COUNT = 1763

# The start and a middlegame, in the canonical form that any engine reads.
_SEARCHED = {
    "czech": ["startpos", "fen W:Wc1,e1,g1,d2,a3,c3,e3,g3,h4:Ba5,c5,d6,f6,h6,e7,b8,d8,f8"],
    "gothic": [
        "startpos",
        "fen B:Wb1,d1,e1,g1,b2,c2,f2,g2,c3,d3,e3,h3:Ba6,d6,e6,f6,b7,c7,f7,g7,b8,d8,e8,g8",
    ],
}

_NODES = re.compile(r"\snodes\s+(\d+)")
_TIME = re.compile(r"\stime\s+(\d+)")


class WrongAnswer(Exception):
    """A fast answer is worth nothing if it is wrong."""


@contextmanager
def ready_engine(engine: str, variant: str, *options: tuple[str, str]) -> Iterator[Client]:
    with Client([engine]) as client:
        client.set_variant(variant)
        client.set_options(options)
        if "tablebasepath" in client.options:
            client.set_options([("TablebasePath", "<empty>")])
        client.new_game()
        client.timeout = _LONG_TIMEOUT_SECONDS
        yield client


def _timed(client: Client, commands: str, word: str) -> tuple[float, str]:
    """The milliseconds until the line that begins with `word`, and that line."""
    start = time.perf_counter()
    line = client.ask(commands, word)[1]
    return 1000 * (time.perf_counter() - start), line


def leaves_per_second(engine: str, variant: str, depth: int, leaves: int) -> float:
    with ready_engine(engine, variant) as client:
        # An engine with no perft would keep the real count waiting for ten minutes.
        client.timeout = _SHORT_TIMEOUT_SECONDS
        client.ask("position startpos\ngo perft 1", "Nodes searched")
        client.timeout = _LONG_TIMEOUT_SECONDS
        milliseconds, line = _timed(client, f"go perft {depth}", "Nodes searched")
    if line.split()[-1] != str(leaves):
        raise WrongAnswer(f"counts {line.split()[-1]} leaves, not {leaves}")
    return 1000 * leaves / milliseconds


def _last_progress(output: str) -> tuple[int, int]:
    """The nodes and milliseconds of the last info line that has both. Not all engines give nps."""
    for line in reversed(output.splitlines()):
        if (nodes := _NODES.search(line)) and (spent := _TIME.search(line)):
            return int(nodes[1]), int(spent[1])
    raise Refusal("gives no info line with nodes and time")


def nodes_per_second(engine: str, variant: str, movetime: int, threads: int = 1) -> float:
    options = [("Threads", str(threads))] if threads > 1 else []
    with ready_engine(engine, variant, *options) as client:
        searches = [
            _last_progress(client.ask(f"position {setup}\ngo movetime {movetime}", "bestmove")[0])
            for setup in _SEARCHED[variant]
        ]
    nodes, milliseconds = map(sum, zip(*searches))
    return 1000 * float(nodes) / max(float(milliseconds), 1)


def two_thread_gain(engine: str, variant: str, movetime: int) -> float:
    two = nodes_per_second(engine, variant, movetime, threads=2)
    return two / max(nodes_per_second(engine, variant, movetime), 1)


def start_milliseconds(engine: str) -> float:
    samples = []
    for _ in range(_LATENCY_SAMPLES):
        start = time.perf_counter()
        with Client([engine]):
            samples.append(1000 * (time.perf_counter() - start))
    return statistics.median(samples)


def stop_milliseconds(engine: str) -> float:
    samples = []
    with ready_engine(engine, "gothic") as client:
        client.timeout = _SHORT_TIMEOUT_SECONDS
        for sample in range(_LATENCY_SAMPLES):
            try:
                output = client.ask("position startpos\ngo infinite\nisready", "readyok")[0]
            except Fault as fault:
                if fault.kind == "no-answer":
                    raise Refusal("does not listen while it searches") from fault
                raise
            if "bestmove" in output or "error" in output:
                raise Refusal("has no go infinite")
            # Unequal waits catch the search at different points.
            time.sleep(0.02 + 0.007 * sample)
            samples.append(_timed(client, "stop", "bestmove")[0])
    return statistics.median(samples)


def megabytes_beyond_hash(engine: str, movetime: int) -> float:
    """The peak resident size after searching both games, which touches all of the hash."""
    if sys.platform != "linux":
        raise Refusal("can have its memory measured only on Linux")
    with ready_engine(engine, "czech", ("Hash", str(_HASH_MEGABYTES))) as client:
        for variant in _SEARCHED:
            client.set_variant(variant)
            client.ask(f"position startpos\ngo movetime {movetime}", "bestmove")
        client.ask(f"{_HUGE_POSITION}\ngo movetime 50", "bestmove")
        status = Path(f"/proc/{client.process.pid}/status").read_text()
    kilobytes = int(status.partition("VmHWM:")[2].split()[0])
    return kilobytes / 1024 - _HASH_MEGABYTES


def huge_list_milliseconds(engine: str) -> float:
    with ready_engine(engine, "gothic") as client:
        client.timeout = _SHORT_TIMEOUT_SECONDS
        client.ask(f"{_HUGE_POSITION}\nisready", "readyok")
        samples = [_timed(client, "query moves", "response") for _ in range(_LATENCY_SAMPLES)]
    listed = len(samples[0][1].split()) - 1
    if listed != _HUGE_MOVE_COUNT:
        raise WrongAnswer(f"lists {listed} moves, not {_HUGE_MOVE_COUNT}")
    return statistics.median(milliseconds for milliseconds, _ in samples)


def huge_search_milliseconds(engine: str) -> float:
    with ready_engine(engine, "gothic") as client:
        client.ask(f"{_HUGE_POSITION}\nisready", "readyok")
        return _timed(client, "go movetime 50", "bestmove")[0]
