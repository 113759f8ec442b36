"""One side's time in one game, and the `go` command that tells an engine about it."""

from ..client import Dialect
from .settings import Limit


class Clock:
    """All times are in seconds."""

    def __init__(self, limit: Limit, margin: float, timeout: float) -> None:
        self.limit = limit
        self._margin = margin
        self._timeout = timeout
        # Goes below zero within the margin, so that the margin is given once, not at each move.
        self._left = limit.tc.seconds if limit.tc else 0.0
        self._moves_made = 0

    def allowance(self) -> float:
        """The longest that the next move may take."""
        if self.limit.tc:
            return self._left + self._margin
        if self.limit.movetime:
            return self.limit.movetime / 1000 + self._margin
        return self._timeout

    def charge(self, seconds: float) -> None:
        if tc := self.limit.tc:
            self._moves_made += 1
            self._left += tc.increment - seconds
            if tc.moves and self._moves_made % tc.moves == 0:
                self._left += tc.seconds

    def time_and_increment(self) -> tuple[int, int]:
        """In milliseconds."""
        assert self.limit.tc
        # Some engines take a time of zero for no limit.
        return max(int(self._left * 1000), 1), round(self.limit.tc.increment * 1000)

    def moves_to_go(self) -> str:
        moves = self.limit.tc.moves if self.limit.tc else 0
        return f" movestogo {moves - self._moves_made % moves}" if moves else ""


def go_limits(clocks: tuple[Clock, Clock], side: int, dialect: Dialect) -> str:
    """What follows `go`. White's clock comes first. An opponent with no clock is shown ours."""
    own = clocks[side]
    fixed = _fixed_limits(own.limit.spoken_in(dialect))
    if not own.limit.tc:
        return fixed
    (white, white_gain), (black, black_gain) = (
        (clock if clock.limit.tc else own).time_and_increment() for clock in clocks
    )
    if dialect == "ugi":
        return f" p1time {white} p2time {black} p1inc {white_gain} p2inc {black_gain}"
    times = f" wtime {white} winc {white_gain} btime {black} binc {black_gain}"
    return times + own.moves_to_go() + fixed


def _fixed_limits(limit: Limit) -> str:
    fixed = {"movetime": limit.movetime, "nodes": limit.nodes, "depth": limit.depth}
    return "".join(f" {name} {value}" for name, value in fixed.items() if value)
