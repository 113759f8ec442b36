"""Writes report.html: the page, its script and every game in one file.

Games go in as compressed batches, of which the page unpacks only the one that it shows. So writing
needs little memory, and a report of any length opens at once.
"""

import base64
import functools
import gzip
import itertools
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from ...client import MATE, MAX_CENTIMEN
from ...paths import CHECKOUT, INSTALLED
from ..identity import Identity
from ..record import FAULTS, GameRecord
from ..tally import Tally
from ..summary import cross_table, finite, match_figures, standings_table

_HERE = Path(__file__).parent
_BATCH_GAMES = 100
# A wheel has none, since pip would need esbuild to bundle it.
HAS_SCRIPT = (_HERE / "report.js").exists()


def write_report(
    file: TextIO, title: str, tally: Tally, identity: Identity, records: Iterator[GameRecord]
) -> None:
    before, after = (_HERE / "report.html").read_text("utf-8").split("<!-- content -->")
    file.write(before.replace("<!-- style -->", f"<style>\n{_bundle('report.css')}</style>"))
    file.write(_data("overview", _overview(title, tally, identity)))
    while batch := list(itertools.islice(records, _BATCH_GAMES)):
        file.write(_data("batch", _batch(batch, tally.names)))
    file.write(f'<script type="module">\n{_bundle("report.js")}</script>{after}')


@functools.cache
def _bundle(name: str) -> str:
    """A script or a style sheet, with all that it imports."""
    if INSTALLED:
        return (_HERE / name).read_text("utf-8")
    # A checkout may have no build, or one that is older than this file.
    flags = (CHECKOUT / "protocol/pages/esbuild.flags").read_text("utf-8").split()
    command = ["esbuild", *flags, str(_HERE / name)]
    return subprocess.check_output(command, cwd=CHECKOUT, encoding="utf-8")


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
