"""Writes report.html: the page, its script and every game in one file.

Games go in as compressed batches, of which the page unpacks only the one that it shows. So writing
needs little memory, and a report of any length opens at once.
"""

import base64
import gzip
import itertools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from ...client import MATE, MAX_CENTIMEN
from ...paths import CHECKOUT
from ..identity import Identity
from ..record import FAULTS, GameRecord
from ..statistics.tally import Tally
from ..summary import cross_table, finite, match_figures, standings_table

_HERE = Path(__file__).parent
_DRAWING = CHECKOUT / "protocol" / "web" / "page" / "drawing"
_STYLES = [_DRAWING / "board.css", _HERE / "report.css"]
_DRAWING_SCRIPTS = [_DRAWING / f"{name}.js" for name in ("board", "elements", "stepper")]
# They are joined in this order without their imports and exports, so they share one scope.
_SCRIPTS = [
    _HERE / f"{name}.js" for name in ("elements", "games", "chart", "replay", "list", "report")
]
_BATCH_GAMES = 100


def write_report(
    file: TextIO, title: str, tally: Tally, identity: Identity, records: Iterator[GameRecord]
) -> None:
    before, after = (_HERE / "report.html").read_text("utf-8").split("<!-- content -->")
    file.write(before.replace("<!-- style -->", f"<style>\n{_joined(_STYLES)}</style>"))
    file.write(_data("overview", _overview(title, tally, identity)))
    while batch := list(itertools.islice(records, _BATCH_GAMES)):
        file.write(_data("batch", _batch(batch, tally.names)))
    # The block keeps the page's names apart from the drawing's own.
    script = f"{_joined(_DRAWING_SCRIPTS)}{{\n{_joined(_SCRIPTS)}}}\n"
    file.write(f'<script type="module">\n{script}</script>{after}')


def _joined(paths: list[Path]) -> str:
    lines = (line for path in paths for line in path.read_text("utf-8").splitlines(keepends=True))
    return "".join(line.removeprefix("export ") for line in lines if not line.startswith("import "))


def _data(kind: str, content: object) -> str:
    # With no "<" in it, nothing that a user wrote can end the element.
    text = json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" class="{kind}">{text}</script>\n'


def _overview(title: str, tally: Tally, identity: Identity) -> dict[str, object]:
    sprt = tally.settings.sprt
    return {
        "title": title,
        "variant": tally.settings.variant,
        "names": tally.names,
        "limits": [str(player.limit) for player in tally.settings.players],
        "figures": match_figures(tally) if tally.is_match else [],
        "standings": standings_table(tally),
        "crossTable": [] if tally.is_match else cross_table(tally),
        "reasons": tally.reasons.most_common(),
        "results": tally.results.most_common(),
        "faults": FAULTS,
        "curves": [_curve(tally, player) for player in tally.charted],
        "bounds": sprt.bounds if sprt else None,
        "settings": list(identity.items()),
        "mate": MATE,
        "maxCentimen": MAX_CENTIMEN,
    }


def _curve(tally: Tally, player: int) -> list[dict[str, float | None]]:
    return [
        {"games": 2 * pairs, "elo": finite(estimate.elo), "low": finite(estimate.low),
         "high": finite(estimate.high), "llr": llr}
        for pairs, estimate, llr in tally.curve(player)
    ]


def _batch(records: list[GameRecord], names: list[str]) -> dict[str, object]:
    rows = [
        [r.game, names.index(r.white), names.index(r.black), r.result, r.reason, len(r.moves)]
        for r in records
    ]
    games = [
        {"fen": r.fen, "moves": r.moves, "captures": r.captures, "crownings": r.crownings,
         "scores": r.scores, "depths": r.depths, "times": r.times, "detail": r.detail}
        for r in records
    ]
    packed = gzip.compress(json.dumps(games, separators=(",", ":")).encode(), 4, mtime=0)
    return {"rows": rows, "packed": base64.b64encode(packed).decode()}
