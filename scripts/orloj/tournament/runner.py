"""Runs a tournament: checks it, takes up what its folder holds, and plays what is missing."""

import itertools
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ..errors import Refusal, needing_dask
from ..files import replacing
from ..paths import OWN_ENGINE
from . import pdn, players
from .folder import Folder, stored_identity
from .identity import Identity, digest, identity_of
from .opening_file import read_openings
from .opening_generator import generate_openings
from .pool import LocalPool, Pool
from .progress import Progress
from .referee import Referee
from .report.page import HAS_SCRIPT, write_report
from .schedule import ScheduledGame, Opening, scheduled_games, partner
from .settings import OpeningFile, Player, RandomOpenings, Settings
from .summary import summary_content
from .tally import Tally

# A long run rewrites its report at most this often, and for at most this share of its time.
_REPORT_SECONDS = 60.0
_REPORT_SHARE = 0.005


class Tournament:
    """Raises Refusal for whatever stops the run. Everything played until then is kept."""

    def __init__(self, settings: Settings, out: Path | None, progress: Progress) -> None:
        """Without `out`, the folder is named after the settings."""
        check_shape(settings)
        self._progress = progress
        self._openings_error: Refusal | None = None  # Raised once the running games have ended.
        with ExitStack() as stack:
            referee = players.locate(settings.referee)
            self._referee = stack.enter_context(closing(Referee(referee, settings.variant)))
            self._settings = _with_checked_engines(replace(settings, referee=referee))
            _warn_of_dropped_limits(self._settings, progress)
            has_own_draws = self._referee.has_own_draws()
            self._referee.set_draw_rules("plain")
            self._book = self._read_book()
            self._identity: Identity = identity_of(self._settings, self._book)
            if has_own_draws:
                self._settle_draw_rules(out)
            out = out or self._usual_folder()
            pdn_writer = pdn.find_writer(self._referee, settings.variant, stack)
            if pdn_writer is None:
                progress.say(
                    f"Warning: neither the referee nor {OWN_ENGINE} answers 'query pdn', so no "
                    "games go into games.pdn until this run is resumed with one that does."
                )
            self.folder = Folder(out, self._settings, self._identity, pdn_writer, stack)
            self.tally = Tally(self._settings)
            self.folder.recover(self.tally.add)
            self._stack = stack.pop_all()
        self._next_report = time.monotonic() + _REPORT_SECONDS
        self._reported_games: int | None = None

    @property
    def has_current_report(self) -> bool:
        return self._reported_games == self.tally.games

    def close(self) -> None:
        self._stack.close()

    def play(self, concurrency: int = 1, scheduler: str | None = None) -> None:
        """Plays the missing games. The report is written however that ends."""
        if self.tally.games:
            self._progress.say(f"Resuming {self.folder.path} after {self.tally.games} games.")
        try:
            with closing(self._pool(concurrency, scheduler)) as pool, closing(self._progress):
                self._progress.begin(self.tally)
                self._play_missing(pool)
            if self._openings_error and not self.tally.verdict:
                raise self._openings_error
        except BaseException:
            # A full disk stops the report too, but the first failure is the one to tell.
            with suppress(Refusal):
                self._write_reports()
            raise
        self._write_reports()

    def _usual_folder(self) -> Path:
        return Path("runs", f"{self._settings.variant}-{digest(self._identity)[:8]}")

    def _settle_draw_rules(self, out: Path | None) -> None:
        """A run whose identity does not name them began in release 1.0, under the plain ones."""
        wanted = self._settings.draw_rules
        if wanted != "rule-set" and stored_identity(out or self._usual_folder()) == self._identity:
            self._settings = replace(self._settings, draw_rules="plain")
        else:
            self._identity["--draw-rules"] = wanted or "rule-set"
        if self._settings.draw_rules != "plain":
            self._referee.set_draw_rules("rule-set")
            if isinstance(source := self._settings.opening_source, OpeningFile):
                # Again, to refuse an opening that these draws have ended.
                read_openings(source, self._referee, self._settings.seed, lambda _: None)

    def _play_missing(self, pool: Pool) -> None:
        waiting = self._missing_games()
        running: set[int] = set()
        # Fetched ahead, so that no worker waits while an opening is generated.
        upcoming = next(waiting, None)
        while upcoming or running:
            while upcoming and len(running) < pool.capacity():
                if self._is_wanted(upcoming.game, running):
                    pool.submit(upcoming)
                    running.add(upcoming.game)
                upcoming = next(waiting, None)
            if running and (record := pool.next_record()):
                running.remove(record.game)
                with _signals_deferred():
                    self.folder.add(record, self.tally.add)
                self._progress.game_over(record, self.tally)
                if time.monotonic() > self._next_report:
                    self._write_reports()

    def _missing_games(self) -> Iterator[ScheduledGame]:
        tally = self.tally
        try:
            for scheduled in scheduled_games(self._settings, self._openings()):
                if tally.verdict and scheduled.game % 2 and scheduled.game > tally.last_game:
                    return
                if not tally.has(scheduled.game):
                    yield scheduled
        except Refusal as refusal:
            self._openings_error = refusal

    def _is_wanted(self, game: int, running: set[int]) -> bool:
        """After the SPRT's verdict, only pairs that have begun are played out."""
        other = partner(game)
        return not self.tally.verdict or self.tally.has(other) or other in running

    def _read_book(self) -> list[Opening]:
        source, games = self._settings.opening_source, self._settings.games
        if not isinstance(source, OpeningFile):
            return []
        book = read_openings(source, self._referee, self._settings.seed, self._progress.say)
        if (distinct := len({opening.reached for opening in book})) < len(book):
            self._progress.say(
                f"Warning: {source.path} has {len(book)} openings, but only {distinct} "
                "distinct. Repeated games make the intervals too narrow."
            )
        if games is None or games > 2 * len(book):
            self._progress.say(
                f"Warning: {source.path} lasts for {2 * len(book)} games and then starts again. "
                "Repeated games make the intervals too narrow."
            )
        return book

    def _openings(self) -> Iterator[Opening]:
        recipe = self._settings.opening_source
        if isinstance(recipe, OpeningFile):
            return itertools.cycle(self._book)
        recipe = replace(recipe, judge=recipe.judge or default_judge(self._settings))
        path = self.folder.openings_path
        return generate_openings(self._settings, recipe, self._referee, path, self._stack)

    def _pool(self, concurrency: int, scheduler: str | None) -> Pool:
        if scheduler is None:
            self._warn_of_oversubscription(concurrency)
        return open_pool(self._settings, concurrency, scheduler, self._progress.say)

    def _warn_of_oversubscription(self, concurrency: int) -> None:
        entrants, cores = self._settings.players, _usable_cores()
        thinking = concurrency * max(map(_threads, entrants))
        thinking *= 2 if any(player.ponder for player in entrants) else 1
        if thinking > cores and any(player.limit.is_timed for player in entrants):
            self._progress.say(f"Warning: {thinking} threads will think at once on {cores} cores.")

    def _write_reports(self) -> None:
        start = time.monotonic()
        with replacing(self.folder.summary_path) as file:
            json.dump(summary_content(self.tally), file, indent=2)
        if HAS_SCRIPT:
            records = self.folder.records()
            with replacing(self.folder.report_path) as file:
                write_report(file, self.folder.name, self.tally, self._identity, records)
        self._reported_games = self.tally.games
        now = time.monotonic()
        self._next_report = now + max(_REPORT_SECONDS, (now - start) / _REPORT_SHARE)


def open_pool(
    settings: Settings, concurrency: int, scheduler: str | None, say: Callable[[str], None]
) -> Pool:
    if scheduler is None:
        return LocalPool(settings, concurrency)
    with needing_dask():
        from .cluster import ClusterPool
    return ClusterPool(settings, scheduler, say)


def check_shape(settings: Settings) -> None:
    if len(settings.players) < 2:
        raise Refusal("a tournament needs two engines or more")
    if settings.sprt and len(settings.players) > 2:
        raise Refusal(f"--sprt compares two engines, not {len(settings.players)}")
    if settings.games is None and not settings.sprt:
        raise Refusal("without an SPRT, a number of games is needed")
    if settings.games is not None and (settings.games < 2 or settings.games % 2):
        raise Refusal("--games must be even: each opening is played with both colours")


def _warn_of_dropped_limits(settings: Settings, progress: Progress) -> None:
    for player in settings.players:
        if (limit := player.limit.spoken_in(player.dialect)) != player.limit:
            progress.say(
                f"Warning: engine {player.name} speaks UGI, which takes one limit at a time, "
                f"so it gets only {limit}."
            )


def _with_checked_engines(settings: Settings) -> Settings:
    variant, timeout, openings = settings.variant, settings.timeout, settings.openings
    if isinstance(openings, RandomOpenings) and openings.judge:
        openings = replace(openings, judge=players.checked(openings.judge, variant, timeout))
    checked = players.checked_players(settings.players, variant, timeout)
    return replace(settings, players=checked, openings=openings)


def _usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _threads(player: Player) -> int:
    asked = {name.lower(): value for name, value in player.options.items()}.get("threads", "")
    return int(asked) if asked.isdecimal() else 1


def default_judge(settings: Settings) -> Player:
    # The transposition table is cleared for every candidate, so a small one is faster.
    return Player(settings.referee, options={"Hash": "1"})


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Puts off Ctrl-C and SIGTERM, so that a game goes into every file or into none."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda caught, _: held.append(caught))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in held:
            signal.raise_signal(caught)
