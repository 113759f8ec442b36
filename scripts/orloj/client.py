"""The host's side of UCI and UGI: handshake, options, searches."""

import re
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from .errors import Fault, Refusal
from .process import Process

Dialect = Literal["uci", "ugi"]

# A forced win in N moves is scored MATE - N, and a forced loss the negative of that.
MATE = 100_000
MAX_CENTIMEN = 90_000

VARIANT_OPTIONS = ("uci_variant", "ugi_variant")

DEFAULT_TIMEOUT_SECONDS = 20.0
_UCI_TIMEOUT_SECONDS = 1.0

_OPTION = re.compile(r"^option\s+name\s+(.+?)\s+type\s+(\w+)(.*)$", re.MULTILINE)
_RANGE = re.compile(r"\bmin\s+(-?\d+)\s+max\s+(-?\d+)")
_NAME = re.compile(r"^id\s+name\s+(.*\S)", re.MULTILINE)
_ERROR = re.compile(r"^info string error:?\s*(.*)", re.MULTILINE)
_SCORE = re.compile(r"\sscore\s+(cp|mate)\s+([-+]?\d{1,12})")
_DEPTH = re.compile(r"\sdepth\s+(\d{1,6})")
_NOT_MAIN_PV = re.compile(r"^info\s+string|\smultipv\s+(?!1\b)")


@dataclass(frozen=True)
class Option:
    name: str
    kind: str
    details: str

    @property
    def choices(self) -> list[str]:
        return [choice.strip() for choice in re.split(r"\svar\s", self.details)[1:]]

    @property
    def default(self) -> str:
        found = re.search(r"\bdefault\s+(\S+)", self.details)
        return found[1] if found else ""

    @property
    def range(self) -> tuple[int, int] | None:
        bounds = _RANGE.search(self.details) if self.kind == "spin" else None
        return (int(bounds[1]), int(bounds[2])) if bounds else None

    def check_value(self, value: str) -> str:
        """What the value should have been, or nothing if it is fine."""
        if self.kind == "check" and value.lower() not in ("true", "false"):
            return "true or false"
        if self.kind == "combo" and value.lower() not in map(str.lower, self.choices):
            return "one of " + ", ".join(self.choices)
        if self.kind == "spin":
            if not re.fullmatch(r"[-+]?\d+", value):
                return "a whole number"
            if self.range and not self.range[0] <= int(value) <= self.range[1]:
                return "from {} to {}".format(*self.range)
        return ""


class BestMove(NamedTuple):
    move: str
    ponder: str
    score: int | None  # In hundredths of a man, for the side to move.
    depth: int | None


def error_in(output: str) -> str:
    """The first error message in an engine's output, if any."""
    found = _ERROR.search(output)
    return found[1] if found else ""


def position_command(fen: str | None, moves: Sequence[str]) -> str:
    start = f"position fen {fen}" if fen else "position startpos"
    return f"{start} moves {' '.join(moves)}" if moves else start


def detect_dialect(command: Sequence[str], timeout: float, folder: str | None = None) -> Dialect:
    """UCI, unless the engine answers only to UGI."""
    process = Process(command, folder)
    deadline = time.monotonic() + timeout
    try:
        process.send("uci", deadline)
        try:
            process.read_through("uciok", time.monotonic() + _UCI_TIMEOUT_SECONDS)
            return "uci"
        except Fault as fault:
            if fault.kind != "no-answer":
                raise
        process.send("ugi", deadline)
        while time.monotonic() < deadline:
            word = process.read_through("u", deadline)[1].strip()
            if word in ("uciok", "ugiok"):
                return "uci" if word == "uciok" else "ugi"
    except Fault as fault:
        if fault.kind != "no-answer":
            raise
    finally:
        process.close()
    raise Fault("no-answer", f"answered neither 'uci' nor 'ugi' within {timeout:g} s")


class Client:
    """A running engine. Its methods raise Fault when it misbehaves; close it then."""

    def __init__(
        self, command: Sequence[str], dialect: Dialect = "uci",
        timeout: float = DEFAULT_TIMEOUT_SECONDS, folder: str | None = None,
    ) -> None:
        self.dialect = dialect
        self.timeout = timeout
        self.process = Process(command, folder)
        try:
            self.shake_hands()
        except BaseException:
            self.process.close()
            raise
        # Only now, because an author's name in an old code page harms nobody.
        self.process.require_utf8()

    def shake_hands(self) -> None:
        handshake = self.ask(self.dialect, self.dialect + "ok")[0]
        name = _NAME.search(handshake)
        self.name = name[1] if name else ""
        self.options = {found[0].lower(): Option(*found) for found in _OPTION.findall(handshake)}

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.process.close("quit")

    def ask(self, commands: str, word: str) -> tuple[str, str]:
        """Sends commands. Returns the output before the line that begins with `word`, and it."""
        deadline = time.monotonic() + self.timeout
        self.process.send(commands, deadline)
        return self.process.read_through(word, deadline)

    def set_options(self, options: Iterable[tuple[str, str]]) -> None:
        """Raises Refusal for an option or a value that the engine does not take."""
        for name, value in options:
            option = self.options.get(name.lower())
            if option is None:
                offered = ", ".join(known.name for known in self.options.values()) or "none"
                raise Refusal(f"has no option '{name}' (it offers: {offered})")
            if expected := option.check_value(value):
                raise Refusal(f"needs {option.name} to be {expected}, not '{value}'")
            setting = "" if option.kind == "button" else f" value {value}"
            output = self.ask(f"setoption name {option.name}{setting}\nisready", "readyok")[0]
            if error := error_in(output):
                raise Refusal(f"refuses {option.name}={value}: {error}")

    def set_variant(self, variant: str, assumed: str = "czech") -> None:
        """`assumed` is the rule set of an engine that has no option to choose one."""
        option = next(filter(None, map(self.options.get, VARIANT_OPTIONS)), None)
        offered = (option.choices or [variant]) if option else [assumed]
        if variant not in offered:
            listed = ", ".join(offered) if option else f"no UCI_Variant option, so {assumed} only"
            raise Refusal(f"does not offer the rule set '{variant}' (it has {listed})")
        if option:
            self.set_options([(option.name, variant)])

    def set_draw_rules(self, rules: str) -> None:
        """An engine without the option knows only the plain ones."""
        if "drawrules" in self.options:
            self.set_options([("DrawRules", rules)])

    def new_game(self) -> None:
        self.ask(f"{self.dialect}newgame\nisready", "readyok")

    def search_commands(self, fen: str | None, moves: Sequence[str], go: str) -> str:
        """What to give search(). UGI promises an `isready` after a position, so that goes now."""
        position = position_command(fen, moves)
        if self.dialect == "uci":
            return f"{position}\n{go}"
        self.ask(f"{position}\nisready", "readyok")
        return go

    def search(self, commands: str, deadline: float) -> BestMove:
        """Sends commands that lead to a `bestmove`, and waits for it."""
        self.process.send(commands, deadline)
        output, line = self.process.read_through("bestmove", deadline)
        words = line.split()
        move = words[1] if len(words) > 1 else "(none)"
        ponder = words[3] if len(words) > 3 and words[2] == "ponder" else ""
        return BestMove(move, ponder, *self._last_score(output))

    def _last_score(self, output: str) -> tuple[int | None, int | None]:
        """The score and depth of the main line, read from the end: only the last one counts."""
        end = len(output)
        while (at := output.rfind("score", 0, end)) >= 0:
            end = output.rfind("\n", 0, at) + 1
            line = output[end:output.find("\n", at)]
            if (score := _SCORE.search(line)) and not _NOT_MAIN_PV.search(line):
                depth = _DEPTH.search(line)
                return self._score(score[1], int(score[2])), int(depth[1]) if depth else None
        return None, None

    def _score(self, unit: str, value: int) -> int:
        if unit == "cp":
            return max(-MAX_CENTIMEN, min(value, MAX_CENTIMEN))
        moves = abs(value) if self.dialect == "uci" else (abs(value) + 1) // 2
        score = max(MATE - moves, MAX_CENTIMEN + 1)
        return score if value > 0 else -score
