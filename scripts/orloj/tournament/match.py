"""The entry point for other scripts: a resumable match of two engines, and its figures.

    limit = Limit(nodes=3000)
    new = Player(name="new", options={"EvalFile": "new.net"}, limit=limit)
    old = Player(name="old", limit=limit)
    match = play_match(Settings((new, old), variant="gothic", games=400), Path("runs/gate"))
    if match.score.estimate.los > 0.95: ...
"""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ..errors import Refusal
from .progress import Progress
from .runner import Tournament
from .settings import Settings
from .statistics.sprt import Verdict
from .tally import Score


@dataclass(frozen=True)
class Match:
    score: Score  # From the side of the first engine.
    verdict: Verdict | None  # Of the SPRT, if there is one and it has decided.
    llr: float
    faults: int  # Games that either engine forfeited.


def play_match(
    settings: Settings, out: Path, concurrency: int = 1, progress: Progress | None = None
) -> Match:
    """Plays what `out` does not hold yet. Silent, unless given progress.for_standard_output()."""
    if len(settings.players) != 2:
        raise Refusal(f"a match has two engines, not {len(settings.players)}")
    with closing(Tournament(settings, out, progress or Progress())) as tournament:
        tournament.play(concurrency)
    tally = tournament.tally
    return Match(tally.totals[0], tally.verdict, tally.llr, sum(tally.faults))
