"""A tournament's figures, as text for people and as summary.json for programs."""

import math
from collections.abc import Sequence

from .statistics.elo import Estimate
from .tally import Tally

_FORMAT_VERSION = 1

Rows = list[list[str]]  # The first row is the heading.


def elo_text(estimate: Estimate) -> str:
    if math.isfinite(estimate.margin):
        return f"{estimate.elo:+.1f} +/- {estimate.margin:.1f}"
    return f"{estimate.elo:+.1f} ({_interval(estimate)})"


def running_text(tally: Tally) -> str:
    """The state of play in a few words."""
    if not tally.is_match:
        leader = max(range(len(tally.names)), key=lambda player: tally.totals[player].share)
        return f"{tally.names[leader]} leads with {tally.totals[leader].share:.1%}"
    score = tally.totals[0]
    text = f"{score}, Elo {elo_text(score.estimate)}" if score.pairs else str(score)
    return f"{text}, LLR {tally.llr:+.2f}" if tally.settings.sprt else text


def match_figures(tally: Tally) -> list[tuple[str, str]]:
    """From the side of the first engine."""
    score = tally.totals[0]
    estimate = score.estimate
    figures = [
        ("Games", f"{score.games}: {score} ({score.share:.1%})"),
        ("Elo", elo_text(estimate)),
        ("95% interval", _interval(estimate)),
        ("Normalised Elo", "-" if estimate.normalized is None else f"{estimate.normalized:+.1f}"),
        ("Likelihood of superiority", f"{estimate.los:.1%}"),
        ("Draws", f"{score.draw_rate:.1%}"),
        ("Pairs with 0 to 2 points", ", ".join(map(str, score.pentanomial))),
    ]
    if sprt := tally.settings.sprt:
        verdict = f"{tally.verdict} accepted" if tally.verdict else "undecided"
        lower, upper = sprt.bounds
        figures += [
            ("LLR", f"{tally.llr:+.2f} ({lower:+.2f}, {upper:+.2f})"),
            (f"SPRT [{sprt.elo0:g}, {sprt.elo1:g}] {sprt.model}",
             f"{verdict} after {tally.tested_pairs} pairs"),
        ]
    return figures


def standings_table(tally: Tally) -> Rows:
    return [["#", "Engine", "Rating", "+/-", "Games", "Points", "Score", "Draws", "Faults"]] + [
        [
            str(rank), row.name, f"{row.rating.elo:+.1f}", f"{row.rating.margin:.1f}",
            str(row.score.games), f"{row.score.points:.1f}", f"{row.score.share:.1%}",
            f"{row.score.draw_rate:.1%}", str(row.faults),
        ]
        for rank, row in enumerate(tally.standings(), 1)
    ]


def cross_table(tally: Tally) -> Rows:
    order = [row.player for row in tally.standings()]
    return [["#", "Engine", *(f"vs {rank}" for rank in range(1, len(order) + 1))]] + [
        [str(rank), tally.names[player], *(str(tally.scores.get((player, o), ".")) for o in order)]
        for rank, player in enumerate(order, 1)
    ]


def final_text(tally: Tally) -> str:
    endings = ", ".join(f"{reason} {count}" for reason, count in tally.reasons.most_common())
    if tally.is_match:
        figures = [*match_figures(tally), ("Endings", endings or "-")]
        width = max(len(label) for label, _ in figures)
        lines = [f"  {label:{width}}  {value}" for label, value in figures]
        return "\n".join([f"{' vs '.join(tally.names)} ({tally.settings.variant})", *lines])
    return "\n\n".join([
        f"{tally.games} games of {tally.settings.variant}",
        _aligned(standings_table(tally)), _aligned(cross_table(tally)), f"Endings: {endings}",
    ])


def summary_content(tally: Tally) -> dict[str, object]:
    """JSON has no infinity: an unbounded figure is null."""
    content: dict[str, object] = {
        "version": _FORMAT_VERSION,
        "variant": tally.settings.variant,
        "games": tally.games,
        "reasons": tally.reasons,
        "standings": [
            {"name": row.name, "rating": row.rating.elo, "margin": row.rating.margin,
             "games": row.score.games, "points": row.score.points, "faults": row.faults}
            for row in tally.standings()
        ],
        "matches": [
            {"first": tally.names[first], "second": tally.names[second], **vars(score),
             "draw_rate": score.draw_rate,
             **{name: finite(value) for name, value in vars(score.estimate).items()}}
            for (first, second), score in tally.scores.items() if first < second
        ],
    }
    if sprt := tally.settings.sprt:
        content["sprt"] = vars(sprt) | {
            "bounds": sprt.bounds, "llr": tally.llr, "pairs": tally.tested_pairs,
            "verdict": tally.verdict,
        }
    return content


def finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None


def _interval(estimate: Estimate) -> str:
    return f"{estimate.low:+.1f} to {estimate.high:+.1f}"


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    """Names, in the second column, go to the left; figures go to the right."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if column == 1 else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths))
        )
        for row in rows
    )
