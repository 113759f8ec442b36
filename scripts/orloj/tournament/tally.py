"""The running count of a tournament. It keeps a byte for each game, and no game."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from .record import FAULTS, GameRecord
from .schedule import pairings, partner
from .settings import Settings
from .statistics.elo import Estimate, estimate
from .statistics.ratings import Rating, ratings
from .statistics.sprt import Verdict

_MAX_CURVE_POINTS = 400


@dataclass
class Score:
    """From the side of one engine."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    pentanomial: list[int] = field(default_factory=lambda: [0] * 5)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def pairs(self) -> int:
        return sum(self.pentanomial)

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def share(self) -> float:
        return self.points / self.games if self.games else 0.5

    @property
    def draw_rate(self) -> float:
        return self.draws / self.games if self.games else 0.0

    @property
    def estimate(self) -> Estimate:
        return estimate(self.pentanomial)

    def add_game(self, half_points: int) -> None:
        self.wins += half_points == 2
        self.draws += half_points == 1
        self.losses += half_points == 0

    def __str__(self) -> str:
        return f"+{self.wins} ={self.draws} -{self.losses}"


class Standing(NamedTuple):
    player: int
    name: str
    rating: Rating
    score: Score
    faults: int


class CurvePoint(NamedTuple):
    pairs: int
    estimate: Estimate
    llr: float


class Tally:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.names = [player.name for player in settings.players]
        self.games = 0
        self.reasons: Counter[str] = Counter()
        self.results: Counter[str] = Counter()
        self.faults = [0] * len(self.names)
        self.totals = [Score() for _ in self.names]
        self._pairings = pairings(settings)
        # By (player, opponent), both ways round.
        self.scores = {key: Score() for a, b in self._pairings for key in ((a, b), (b, a))}
        # These three stand still once the SPRT has decided.
        self.llr = 0.0
        self.tested_pairs = 0
        self.verdict: Verdict | None = None
        self._white_half_points = bytearray()  # By game, plus one; zero if not played.
        self._curves: dict[int, list[CurvePoint]] = {player: [] for player in self.charted}

    @property
    def is_match(self) -> bool:
        return len(self.names) == 2

    @property
    def charted(self) -> range:
        """The players whose progress is worth a curve: in a match, one mirrors the other."""
        return range(1 if self.is_match else len(self.names))

    @property
    def last_game(self) -> int:
        """The highest number of a finished game."""
        return max(len(self._white_half_points) - 1, 0)

    def has(self, game: int) -> bool:
        return game < len(self._white_half_points) and self._white_half_points[game] > 0

    def add(self, record: GameRecord) -> None:
        """Raises ValueError for a game that is counted already, or is not of this tournament."""
        white, black = self._players_of(record)
        points = record.white_half_points
        missing = record.game + 1 - len(self._white_half_points)
        self._white_half_points.extend(bytes(max(missing, 0)))
        self._white_half_points[record.game] = points + 1
        self.games += 1
        self.reasons[record.reason] += 1
        self.results[record.result] += 1
        if record.reason in FAULTS:
            self.faults[black if points else white] += 1
        self._add_for(white, black, points, self._partner_half_points(record.game, as_white=False))
        self._add_for(black, white, 2 - points, self._partner_half_points(record.game, True))
        if self.has(partner(record.game)):
            self._test()
            self._chart(white)
            self._chart(black)

    def standings(self) -> list[Standing]:
        results = {key: self.scores[key].pentanomial for key in self._pairings}
        rows = zip(self.names, ratings(len(self.names), results), self.totals, self.faults)
        standings = [Standing(player, *row) for player, row in enumerate(rows)]
        return sorted(standings, key=lambda standing: -round(standing.rating.elo, 6))

    def curve(self, player: int) -> list[CurvePoint]:
        """The player's Elo against its opponents, as it went."""
        points, now = self._curves[player], self._point(player)
        return points if not points or points[-1].pairs == now.pairs else [*points, now]

    def _players_of(self, record: GameRecord) -> tuple[int, int]:
        if self.has(record.game):
            raise ValueError(f"game {record.game} stands twice")
        first, second = self._pairings[(record.game - 1) // 2 % len(self._pairings)]
        white, black = (first, second) if record.game % 2 else (second, first)
        if (record.white, record.black) != (self.names[white], self.names[black]):
            raise ValueError(f"game {record.game} has other players than the schedule gives it")
        return white, black

    def _partner_half_points(self, game: int, as_white: bool) -> int | None:
        if not self.has(partner(game)):
            return None
        for_white = self._white_half_points[partner(game)] - 1
        return for_white if as_white else 2 - for_white

    def _add_for(self, player: int, opponent: int, half_points: int, earlier: int | None) -> None:
        for score in (self.scores[player, opponent], self.totals[player]):
            score.add_game(half_points)
            if earlier is not None:
                score.pentanomial[half_points + earlier] += 1

    def _test(self) -> None:
        if self.settings.sprt and not self.verdict:
            self.llr = self.settings.sprt.llr(self.totals[0].pentanomial)
            self.tested_pairs = self.totals[0].pairs
            self.verdict = self.settings.sprt.verdict(self.llr)

    def _point(self, player: int) -> CurvePoint:
        return CurvePoint(self.totals[player].pairs, self.totals[player].estimate, self.llr)

    def _chart(self, player: int) -> None:
        """Points are evenly spaced; when there are too many, every other one goes."""
        points = self._curves.get(player)
        if points is None or (points and self.totals[player].pairs % points[0].pairs):
            return
        points.append(self._point(player))
        if len(points) >= _MAX_CURVE_POINTS:
            del points[::2]
