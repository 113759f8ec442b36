"""The two ways in which things go wrong: a run cannot go on, or an engine misbehaves."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

FaultKind = Literal["time", "no-answer", "crash", "illegal-move", "flood", "not-utf8"]


class Refusal(Exception):
    """Stops a run. The message is for the user, and names the cause."""


class Fault(Exception):
    """An engine misbehaved. The message reads on from the engine's name."""

    def __init__(self, kind: FaultKind, message: str) -> None:
        super().__init__(message)
        self.kind = kind


def printable(text: str) -> str:
    """Lines that cannot steer a terminal, whatever a file or an engine has put into them."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


@contextmanager
def needing_dask() -> Iterator[None]:
    """Goes round an import of the code for clusters, which most users never install Dask for."""
    try:
        yield
    except ImportError as error:
        raise Refusal(f"--scheduler needs Dask (python3-distributed): {error}") from error
