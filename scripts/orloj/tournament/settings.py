"""What a tournament is: its players, limits, openings and ways to end a game early."""

from dataclasses import dataclass, field
from typing import Literal

from ..client import DEFAULT_TIMEOUT_SECONDS, Dialect
from ..paths import built_engine
from .statistics.sprt import Sprt


@dataclass(frozen=True)
class TimeControl:
    seconds: float
    increment: float = 0.0
    moves: int = 0  # The clock gains `seconds` again after so many moves; 0 for never.

    def __str__(self) -> str:
        period = f"{self.moves}/" if self.moves else ""
        increment = f"+{self.increment:.10g}" if self.increment else ""
        return f"{period}{self.seconds:.10g}{increment}"


@dataclass(frozen=True)
class Limit:
    """How long an engine thinks. Where several are set, the first one reached ends the search."""

    tc: TimeControl | None = None
    movetime: int | None = None  # Milliseconds.
    nodes: int | None = None
    depth: int | None = None

    @property
    def is_timed(self) -> bool:
        return bool(self.tc or self.movetime)

    def spoken_in(self, dialect: Dialect | None) -> "Limit":
        """What an engine can be told. UGI takes one limit at a time: the first that is set."""
        if dialect != "ugi":
            return self
        given = [(name, value) for name, value in vars(self).items() if value]
        return Limit(**dict(given[:1]))

    def __str__(self) -> str:
        return " ".join(f"{name}={value}" for name, value in vars(self).items() if value)


@dataclass(frozen=True)
class Player:
    cmd: str = field(default_factory=built_engine)
    name: str = ""  # Empty for the name that the engine gives itself.
    args: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    limit: Limit = Limit(TimeControl(1, 0.01))
    ponder: bool = False
    dialect: Dialect | None = None  # None to find out.
    variant: str = "czech"  # What it plays if it has no option to choose.
    # By path, for the files that make the engine what it is. Filled in before the first game.
    checksums: dict[str, str] = field(default_factory=dict)
    dir: str | None = None  # Its working directory, and where its relative paths start.

    @property
    def command(self) -> list[str]:
        return [self.cmd, *self.args]


@dataclass(frozen=True)
class RandomOpenings:
    """Exactly `plies` random plies, which `judge` scores within `imbalance` for either side."""

    plies: int = 10
    imbalance: tuple[int, int] = (50, 150)  # Hundredths of a man.
    nodes: int = 10_000
    judge: Player | None = None  # None for the referee's executable.


def default_openings(variant: str) -> RandomOpenings:
    """Neither so level that pairs are drawn, nor so lopsided that one side always wins."""
    return RandomOpenings(20, (150, 300)) if variant == "gothic" else RandomOpenings()


def sharp_openings(variant: str) -> RandomOpenings:
    """Near to real play, yet lopsided enough that strong engines do not draw every game."""
    if variant == "gothic":
        return RandomOpenings(16, (70, 150), 50_000)
    return RandomOpenings(6, (40, 130), 50_000)


@dataclass(frozen=True)
class OpeningFile:
    path: str
    order: Literal["sequential", "random"] = "sequential"
    plies: int | None = None  # At most so many of each opening's moves are played.
    encoding: str | None = None


@dataclass(frozen=True)
class DrawRule:
    """From move `movenumber`, both sides score within `score` for `movecount` moves each."""

    movenumber: int = 40
    movecount: int = 8
    score: int = 10


@dataclass(frozen=True)
class ResignRule:
    """Both sides agree for `movecount` moves each that one of them leads by `score` or more."""

    movecount: int = 3
    score: int = 600


@dataclass(frozen=True)
class Adjudication:
    draw: DrawRule | None = None
    resign: ResignRule | None = None
    maxmoves: int | None = None


# For the many games of training and tuning, where only the result counts. A small lead in Gothic
# Checkers takes hundreds of plies to tell, so a limit on length would hide most of a gain.
EARLY_ADJUDICATION = Adjudication(DrawRule(10, 8, 8), ResignRule(2, 300))


@dataclass(frozen=True)
class Settings:
    players: tuple[Player, ...]
    variant: str = "czech"
    games: int | None = 20  # For each pairing. None plays until the SPRT decides.
    format: Literal["round-robin", "gauntlet"] = "round-robin"
    openings: RandomOpenings | OpeningFile | None = None  # None for default_openings().
    seed: int = 1
    adjudication: Adjudication = Adjudication()
    sprt: Sprt | None = None
    timemargin: int = 200  # Milliseconds by which a clock or a movetime may be overstepped.
    timeout: float = DEFAULT_TIMEOUT_SECONDS  # For every answer that no clock bounds.
    referee: str = field(default_factory=built_engine)
    # None for the rule set's own draws, unless the run began in release 1.0, which had none.
    draw_rules: Literal["rule-set", "plain"] | None = None

    @property
    def opening_source(self) -> RandomOpenings | OpeningFile:
        return self.openings or default_openings(self.variant)
