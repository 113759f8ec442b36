"""Plays the pairs of games of an SPSA run, and keeps each in the run's folder as it ends."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from pathlib import Path

from ..errors import Refusal
from ..files import replacing
from ..folder_lock import locked
from ..tournament.identity import Identity, differences, identity_of
from ..tournament.journal import Journal
from ..tournament.opening_generator import generate_openings
from ..tournament.pool import Pool
from ..tournament.record import FAULTS
from ..tournament.referee import Referee
from ..tournament.runner import default_judge, open_pool
from ..tournament.schedule import Opening, ScheduledGame
from ..tournament.settings import RandomOpenings, Settings
from .spsa import Parameter, Spsa

FORMAT_VERSION = 1
_REPORTS = 20


def tune(
    settings: Settings, parameters: Sequence[Parameter], rate: float, out: Path, concurrency: int,
    scheduler: str | None, say: Callable[[str], None],
) -> list[float]:
    """Plays what `out` does not hold yet, and gives the parameters' values at the end."""
    recipe = settings.opening_source
    assert settings.games and isinstance(recipe, RandomOpenings)
    pairs = settings.games // 2
    spsa = Spsa(parameters, pairs, rate, settings.seed)
    with ExitStack() as stack:
        stack.enter_context(locked(out))
        own = {f"--param {each.name}": str(asdict(each)) for each in parameters}
        own |= {"--games": str(settings.games), "--rate": str(rate)}
        _claim(out / "tuning.json", identity_of(settings, []) | own)
        journal = Journal(out / "pairs.jsonl")
        done: set[int] = set()
        for pair, lead in journal.recover(_pair_from_json):
            spsa.update(pair, lead)
            done.add(pair)
        if done:
            say(f"Resuming {out} after {2 * len(done)} games.")

        referee = stack.enter_context(closing(Referee(settings.referee, settings.variant)))
        recipe = replace(recipe, judge=default_judge(settings))
        openings = generate_openings(settings, recipe, referee, out / "openings.jsonl", stack)
        numbered = (each for each in zip(range(1, pairs + 1), openings) if each[0] not in done)
        pool = stack.enter_context(closing(open_pool(settings, concurrency, scheduler, say)))
        for pair, lead in _played(pool, _games(spsa, numbered)):
            spsa.update(pair, lead)
            values = {each.name: round(value, 2) for each, value in zip(parameters, spsa.values)}
            journal.append(json.dumps({"pair": pair, "lead": lead, "values": values}))
            done.add(pair)
            if len(done) % max(pairs // _REPORTS, 1) == 0:
                listed = " ".join(f"{name}={value:.1f}" for name, value in values.items())
                say(f"{2 * len(done)} of {2 * pairs} games: {listed}")
    return spsa.values


def _games(spsa: Spsa, openings: Iterator[tuple[int, Opening]]) -> Iterator[ScheduledGame]:
    """Each pair takes the values as they stand when its turn comes."""
    names = [parameter.name for parameter in spsa.parameters]
    for pair, opening in openings:
        first, second = (list(zip(names, map(str, values))) for values in spsa.perturbed(pair))
        yield ScheduledGame(2 * pair - 1, 0, 1, pair, opening, (first, second))
        yield ScheduledGame(2 * pair, 1, 0, pair, opening, (second, first))


def _played(pool: Pool, games: Iterator[ScheduledGame]) -> Iterator[tuple[int, int]]:
    """Each pair as it ends, with the first engine's wins less its losses."""
    running = 0
    halves: dict[int, int] = {}
    while True:
        while running < pool.capacity() and (game := next(games, None)):
            pool.submit(game)
            running += 1
        if not running:
            return
        if (record := pool.next_record()) is None:
            continue
        running -= 1
        if record.reason in FAULTS:
            raise Refusal(f"game {record.game} was forfeited: {record.detail}")
        pair = record.opening_number
        lead = (record.white_half_points - 1) * (1 if record.game % 2 else -1)
        if pair in halves:
            yield pair, halves.pop(pair) + lead
        else:
            halves[pair] = lead


def _claim(path: Path, identity: Identity) -> None:
    if not path.exists():
        with replacing(path) as file:
            json.dump({"version": FORMAT_VERSION, "settings": identity}, file, indent=2)
    try:
        stored = json.loads(path.read_bytes())
        if (version := stored["version"]) != FORMAT_VERSION:
            raise Refusal(f"{path} has format version {version}; this Orloj reads {FORMAT_VERSION}")
        changes = differences(dict(stored["settings"]), identity)
    except (ValueError, TypeError, KeyError) as error:
        raise Refusal(f"{path} is damaged") from error
    if changes:
        raise Refusal(f"{path.parent} holds another run ({changes[0]}): name a new one with --out")


def _pair_from_json(line: bytes) -> tuple[int, int]:
    content = json.loads(line)
    try:
        return int(content["pair"]), int(content["lead"])
    except (KeyError, TypeError) as error:
        raise ValueError(f"a field is missing or wrong: {error}") from error
