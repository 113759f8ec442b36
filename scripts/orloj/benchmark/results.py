"""Measures one row on each engine in turn, and words the result."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..errors import Fault, Refusal
from .measurements import WrongAnswer
from .rows import Row


@dataclass
class Figure:
    samples: list[float] = field(default_factory=list)
    failure: str = ""  # Why there is no value. It reads on from the engine's name.

    @property
    def value(self) -> float | None:
        return None if self.failure or not self.samples else statistics.median(self.samples)


@dataclass
class Result:
    row: Row
    ours: Figure = field(default_factory=Figure)
    other: Figure = field(default_factory=Figure)

    @property
    def ratio(self) -> float | None:
        ours, other = self.ours.value, self.other.value
        return ours / other if self.row.is_rate and ours and other else None

    @property
    def met(self) -> bool | None:
        judged = self.ratio if self.row.is_rate else self.ours.value
        if judged is None:
            return None
        return judged <= self.row.target if self.row.is_cost else judged >= self.row.target


def measure(row: Row, engines: Sequence[str], rounds: int) -> Result:
    """The engines take turns, so that a change in the machine's load falls on both."""
    result = Result(row)
    for _ in range(rounds):
        for engine, figure in zip(engines, (result.ours, result.other)):
            if figure.failure:
                continue
            try:
                figure.samples.append(row.measure(engine))
            except (Fault, Refusal, WrongAnswer) as error:
                figure.failure = str(error)
    return result


def table_line(title: str, ours: str, other: str, ratio: str) -> str:
    return f"{title:<32}{ours:>20}{other:>20}{ratio:>7}".rstrip()


def _amount(row: Row, figure: Figure) -> str:
    if figure.value is None:
        return "-"
    if row.is_rate:
        return f"{figure.value / 1e6:.2f} M {row.unit}"
    if row.unit == "nodes":
        return f"{figure.value:,.0f} nodes"
    return f"{figure.value:.{1 if row.is_cost else 2}f} {row.unit}"


def as_text(result: Result) -> str:
    row = result.row
    return table_line(
        row.title, _amount(row, result.ours), _amount(row, result.other),
        "" if result.ratio is None else f"{result.ratio:.1f}",
    )


def as_json(result: Result) -> dict[str, object]:
    return {
        "what": result.row.title,
        "unit": result.row.unit,
        "engine": result.ours.value,
        "other": result.other.value,
        "ratio": result.ratio,
        "target": result.row.target,
        "met": result.met,
    }
