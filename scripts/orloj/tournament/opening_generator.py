"""Makes distinct openings from a seed: random plies, kept if an engine's score is in a window."""

import json
import random
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from ..client import MAX_CENTIMEN, Client
from ..errors import Fault, Refusal
from . import players
from .journal import Journal
from .referee import Referee
from .schedule import Opening
from .settings import RandomOpenings, Settings

_FORMAT_VERSION = 1
_MAX_MISSES_IN_A_ROW = 5000
# Most candidates are far outside the window, and a search this much smaller shows it.
_PREFILTER_DIVISOR = 16


def generate_openings(
    settings: Settings, recipe: RandomOpenings, referee: Referee, path: Path, stack: ExitStack
) -> Iterator[Opening]:
    """Those stored at `path`, then new ones, which are stored there too.

    So a resumed game has the same opening as its partner, even under a referee built since.
    """
    journal = Journal(path)
    seen: set[int] = set()
    attempt = 0
    for attempt, opening in journal.recover(_from_json):
        seen.add(_key(opening))
        yield opening
    assert recipe.judge
    try:
        judge = stack.enter_context(
            players.start(recipe.judge, settings.variant, settings.timeout, settings.draw_rules)
        )
        misses = 0
        while misses < _MAX_MISSES_IN_A_ROW:
            attempt, misses = attempt + 1, misses + 1
            rng = random.Random(f"{settings.seed}/{attempt}")
            candidate = _random_opening(referee, recipe.plies, rng)
            if candidate and _key(candidate) not in seen and _fits(candidate, judge, recipe):
                seen.add(_key(candidate))
                journal.append(_to_json(attempt, candidate, settings.variant))
                misses = 0
                yield candidate
    except Fault as fault:
        raise Refusal(f"the judge of openings, {recipe.judge.cmd}, {fault}") from fault
    least, most = recipe.imbalance
    raise Refusal(
        f"found only {len(seen)} distinct openings of {recipe.plies} plies that score {least} to "
        f"{most}: use more --opening-plies or a wider --imbalance"
    )


def _random_opening(referee: Referee, plies: int, rng: random.Random) -> Opening | None:
    """None unless the walk ends where there is a choice: a forced move is no new opening."""
    referee.set_position(None)
    moves: list[str] = []
    choices = referee.legal_moves()
    while choices and len(moves) < plies:
        moves.append(sorted(choices)[int(rng.random() * len(choices))])
        choices = referee.legal_moves(after=moves[-1])
    if len(choices) < 2 or referee.is_over():
        return None
    return Opening(None, tuple(moves), referee.set_position(None, moves))


def _fits(opening: Opening, judge: Client, recipe: RandomOpenings) -> bool:
    least, most = recipe.imbalance
    slack = (most - least) // 4 + 10
    judge.new_game()
    rough = _imbalance(opening, judge, max(recipe.nodes // _PREFILTER_DIVISOR, 1))
    if rough is not None and not least - slack <= rough <= most + slack:
        return False
    imbalance = _imbalance(opening, judge, recipe.nodes)
    return imbalance is not None and least <= imbalance <= min(most, MAX_CENTIMEN)


def _imbalance(opening: Opening, judge: Client, nodes: int) -> int | None:
    commands = judge.search_commands(None, opening.moves, f"go nodes {nodes}")
    score = judge.search(commands, time.monotonic() + judge.timeout).score
    return None if score is None else abs(score)


def _key(opening: Opening) -> int:
    """The same for the same pieces and side to move, whatever the no-progress count."""
    return hash(opening.reached.partition(":H")[0])


def _to_json(attempt: int, opening: Opening, variant: str) -> str:
    return json.dumps({
        "version": _FORMAT_VERSION, "variant": variant, "attempt": attempt,
        "moves": opening.moves, "reached": opening.reached,
    })


def _from_json(line: bytes) -> tuple[int, Opening]:
    content = json.loads(line)
    try:
        return content["attempt"], Opening(None, tuple(content["moves"]), content["reached"])
    except (KeyError, TypeError) as error:
        raise ValueError(f"a field is missing or wrong: {error}") from error
