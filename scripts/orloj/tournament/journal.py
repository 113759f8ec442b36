"""A file that grows by whole lines, and gets over a last line that a kill has torn."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from ..errors import Refusal

Entry = TypeVar("Entry")


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = path.open("ab")

    def close(self) -> None:
        self._file.close()

    def append(self, line: str) -> None:
        self._file.write(f"{line}\n".encode())
        self._file.flush()

    def recover(self, parse: Callable[[bytes], Entry]) -> Iterator[Entry]:
        """Yields every entry, and mends the end of the file. `parse` raises ValueError.

        Damage anywhere but in the last line is not a kill's doing, and is refused.
        """
        with self.path.open("rb") as file:
            for number, line in enumerate(file, 1):
                if line.isspace():
                    continue
                try:
                    entry = parse(line)
                except ValueError as error:
                    start = file.tell() - len(line)
                    if any(not later.isspace() for later in file):
                        raise Refusal(f"{self.path}, line {number} is damaged: {error}") from None
                    self._file.truncate(start)
                    return
                if not line.endswith(b"\n"):
                    self.append("")
                yield entry
