"""The tables that a folder lacks, as the engine lists them, and what they will cost."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import Refusal


@dataclass(frozen=True)
class Job:
    engine: str
    variant: str
    folder: str
    threads: str | None

    def command(self, *flags: str) -> list[str]:
        threads = ["--threads", self.threads] if self.threads else []
        where = ["--variant", self.variant, "--path", self.folder]
        return [self.engine, "tablebase", "build", "--json", *where, *threads, *flags]


@dataclass(frozen=True)
class Table:
    material: str
    distances: str
    needs: frozenset[str]  # Those of the plan that must be built before it.
    hours: float  # Of one core.
    memory: int
    disk: int


def plan_of(job: Job, pieces: str, distances: str) -> list[Table]:
    """Each table comes after those that it needs."""
    command = job.command("--pieces", pieces, "--distances", distances, "--dry-run")
    # A plan that this machine has no room for is printed all the same.
    done = subprocess.run(command, capture_output=True, errors="replace")
    if not done.stdout:
        raise Refusal(done.stderr.strip().removeprefix("orloj: ").splitlines()[0])
    return [
        Table(
            table["material"], table["distances"], frozenset(table["needs"]),
            table["expected_time"] / 3_600_000, table["expected_memory_bytes"],
            table["expected_disk_bytes"],
        )
        for table in json.loads(done.stdout)["tables"]
    ]


def hours_from(tables: Sequence[Table]) -> dict[str, float]:
    """By material, the longest chain of tables that begins with it, each needing the one before."""
    hours: dict[str, float] = {}
    for table in reversed(tables):
        later = (hours[other.material] for other in tables if table.material in other.needs)
        hours[table.material] = table.hours + max(later, default=0)
    return hours


def plan_text(tables: Sequence[Table]) -> str:
    if not tables:
        return "Nothing to build: every table is there, and sound."
    largest = max(tables, key=lambda table: table.memory)
    return (
        f"Tables to build: {len(tables)}. Expect {sum(t.hours for t in tables):.2f} core-hours, "
        f"{max(hours_from(tables).values()):.2f} of them one after another, "
        f"and {sum(t.disk for t in tables) / 2**30:.2f} GB of disk. "
        f"{largest.material} takes the most memory, {largest.memory / 2**30:.2f} GB."
    )
