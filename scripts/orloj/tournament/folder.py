"""A run's folder. results.jsonl is the truth: games.pdn and the report are made from it."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

from ..errors import Refusal
from ..files import append_whole, replacing
from ..folder_lock import locked
from . import pdn
from .identity import Identity, differences
from .journal import Journal
from .record import GameRecord
from .referee import Referee
from .settings import Settings

_FORMAT_VERSION = 1


class OtherSettings(Refusal):
    """The folder holds games that were played under other settings, or by other binaries."""


class Folder:
    """Takes the folder for this runner alone, until `stack` closes.

    Without a `pdn_writer`, games.pdn is left as it is.
    """

    def __init__(
        self, path: Path, settings: Settings, identity: Identity, pdn_writer: Referee | None,
        stack: ExitStack,
    ) -> None:
        self.path = path
        self.name = "".join(c if c.isprintable() else "?" for c in path.resolve().name)
        self.openings_path = path / "openings.jsonl"
        self.report_path = path / "report.html"
        self.summary_path = path / "summary.json"
        self._results_path = path / "results.jsonl"
        self._pdn_path = path / "games.pdn"
        self._settings = settings
        self._pdn_writer = pdn_writer
        stack.enter_context(locked(path))
        self._claim(identity)
        self._results = Journal(self._results_path)

    def recover(self, count: Callable[[GameRecord], None]) -> None:
        """Mends both files, and hands each game to `count`, which may raise ValueError."""
        for record in self.records():
            try:
                count(record)
            except ValueError as error:
                raise Refusal(f"{self._results_path}: {error}") from error
        if writer := self._pdn_writer:
            with replacing(self._pdn_path) as games:
                for record in self.records():
                    games.write(pdn.game_text(writer, record, self._settings, self.name))

    def add(self, record: GameRecord, count: Callable[[GameRecord], None]) -> None:
        """The game counts once it is in results.jsonl, even if games.pdn has no room for it."""
        self._results.append(record.to_json())
        count(record)
        if writer := self._pdn_writer:
            append_whole(self._pdn_path, pdn.game_text(writer, record, self._settings, self.name))

    def records(self) -> Iterator[GameRecord]:
        return self._results.recover(GameRecord.from_json)

    def _claim(self, identity: Identity) -> None:
        path = self.path / "settings.json"
        has_games = any(_has_content(file) for file in (self._results_path, self._pdn_path))
        if not path.exists():
            if has_games or self.openings_path.exists():
                raise Refusal(f"{self.path} holds games but no settings.json: choose another --out")
            for foreign in (self.report_path, self.summary_path):
                if foreign.exists():
                    raise Refusal(f"{foreign} would be overwritten: choose another --out")
        elif has_games and not self._results_path.exists():
            raise Refusal(
                f"{self._results_path} is missing: put it back to resume the run, "
                f"or remove {self._pdn_path.name} too to begin again"
            )
        elif not (changes := differences(_read_identity(path), identity)):
            return
        elif has_games:
            listed = "".join(f"\n  {change}" for change in changes)
            raise OtherSettings(
                f"{self.path} holds a run with other settings:{listed}\n"
                "Go back to those to resume it, or choose another --out."
            )
        self.openings_path.unlink(missing_ok=True)
        with replacing(path) as file:
            json.dump({"version": _FORMAT_VERSION, "settings": identity}, file, indent=2)


def stored_identity(folder: Path) -> Identity | None:
    path = folder / "settings.json"
    return _read_identity(path) if os.path.exists(path) else None


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _read_identity(path: Path) -> Identity:
    try:
        content = json.loads(path.read_bytes())
        if content["version"] > _FORMAT_VERSION:
            raise Refusal(f"{path} has format version {content['version']}, from a later release")
        return dict(content["settings"])
    except (ValueError, KeyError, TypeError) as error:
        raise Refusal(f"{path} is damaged, or is not a tournament's: {error}") from error
