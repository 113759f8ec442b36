"""Reads the sample files that `orloj selfplay` writes. docs/formats.md gives the format."""

import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import Refusal

MAGIC = b"ORLOJSMP"
VERSION = 2
SAMPLES_IN_FILE = 20_000  # As `orloj selfplay` has it.
HEADER = struct.Struct("<8sI32sIII")
RECORD = np.dtype(
    [
        ("own", "<u8"),
        ("enemy", "<u8"),
        ("kings", "<u8"),
        ("score", "<i2"),
        ("result", "i1"),
        ("quiet_plies", "u1"),
        ("plies_to_next", "u1"),  # Version 1 lacks it, and reads as 0.
    ]
)

Records = NDArray[Any]


class Damaged(Refusal):
    """A file that self-play may write again."""


@dataclass(frozen=True)
class Samples:
    records: Records
    games: int
    draws: int


def read_samples(file: Path) -> Samples:
    data = file.read_bytes()
    if not data.startswith(MAGIC):
        raise Refusal(f"{file} is not a file of Orloj samples")
    damaged = Damaged(f"{file} is truncated or damaged: remove it, and it will be played again")
    if len(data) < HEADER.size + 4 or zlib.crc32(data[:-4]) != int.from_bytes(data[-4:], "little"):
        raise damaged
    _, version, _, size, games, draws = HEADER.unpack_from(data)
    if not 1 <= version <= VERSION:
        raise Refusal(f"{file} has format version {version}, and this Orloj reads up to {VERSION}")
    stored = RECORD.itemsize - (version == 1)
    try:
        body = zlib.decompressobj().decompress(data[HEADER.size : -4], size * stored + 1)
        columns = np.frombuffer(body, np.uint8).reshape(stored, size)
    except (zlib.error, ValueError) as error:
        raise damaged from error
    rows = np.zeros((size, RECORD.itemsize), np.uint8)
    rows[:, :stored] = columns.T
    return Samples(rows.view(RECORD).reshape(size), games, draws)


def read_folders(folders: Iterable[Path]) -> Samples:
    """All the samples of the folders, in order, so that those of one game stay together."""
    parts = [read_samples(file) for folder in folders for file in sorted(folder.glob("*.samples"))]
    return Samples(
        np.concatenate([part.records for part in parts]),
        sum(part.games for part in parts),
        sum(part.draws for part in parts),
    )
