"""What holds for a whole training run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Setup:
    engine: str
    variant: str
    family: str
    threads: int
    tables: str | None
    scheduler: str | None = None
    presses: bool = False  # Trains a pressing network, in place of one that evaluates.

    @property
    def subject(self) -> str:
        """What the run's records say that it trains."""
        return f"pressing in {self.variant}" if self.presses else self.variant

    @property
    def network_family(self) -> str:
        return f"{self.family}-press" if self.presses else self.family

    @property
    def network_option(self) -> str:
        return "PressFile" if self.presses else "EvalFile"

    def game_flags(self, nodes: int) -> list[str]:
        """For `orloj selfplay`, on any machine."""
        tables = Path(self.tables).resolve() if self.tables else "<empty>"
        flags = ["--variant", self.variant, "--nodes", str(nodes)]
        return flags + ["--option", f"TablebasePath={tables}"] + ["--sparring"] * self.presses
