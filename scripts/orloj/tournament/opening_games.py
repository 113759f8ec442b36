"""Reads openings from a PDN file, by asking an orloj process."""

import json
import subprocess
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..errors import Refusal
from ..paths import OWN_ENGINE
from .referee import Referee
from .settings import OpeningFile

_BAD_USAGE = 2


class BookGame(NamedTuple):
    place: str
    start: str
    moves: tuple[str, ...]


def games_in(
    data: bytes, source: OpeningFile, referee: Referee, say: Callable[[str], None]
) -> Iterator[BookGame]:
    """The main line of each game. Raises Refusal for the first that has a fault."""
    flags = ["--json", "--with-moves", "--variant", referee.variant]
    flags += ["--encoding", source.encoding] if source.encoding else []

    def named(message: str) -> str:
        return message.removeprefix("orloj: ").replace("standard input", source.path, 1)

    done = _check(referee.command, flags, data)
    if done.returncode == _BAD_USAGE and b"with-moves" in done.stderr:  # Release 1.0.
        done = _check(OWN_ENGINE, flags, data)
    notes = [named(line) for line in done.stderr.decode(errors="replace").splitlines()]
    if not done.stdout:
        raise Refusal(notes[0] if notes else f"{source.path} could not be read as PDN")
    for note in notes:
        say(note)
    for game in map(json.loads, done.stdout.splitlines()):
        if game["error"]:
            raise Refusal(named(game["error"]))
        for warning in game["warnings"]:
            say(f"Warning: {source.path}, {warning}")
        place = f"line {game['line']}, game {game['game']}"
        yield BookGame(place, game["start"], tuple(game["moves"]))
    if done.returncode:
        raise Refusal(f"{source.path} could not be read to its end")


def _check(orloj: str, flags: list[str], data: bytes) -> "subprocess.CompletedProcess[bytes]":
    try:
        return subprocess.run([orloj, "check", *flags, "-"], input=data, capture_output=True)
    except OSError as error:
        raise Refusal(f"cannot run {orloj}, to read PDN: {error.strerror}") from error
