"""A file that grows by whole lines, and gets over a last line that a kill has torn."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from ..errors import Refusal
from ..files import append_whole

Entry = TypeVar("Entry")


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        append_whole(path, "")

    def append(self, line: str) -> None:
        append_whole(self.path, f"{line}\n")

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
                    os.truncate(self.path, start)
                    return
                if not line.endswith(b"\n"):
                    self.append("")
                yield entry
