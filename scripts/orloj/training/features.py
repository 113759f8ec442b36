"""Turns samples into the network's inputs: a bit for each kind of piece on each square."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from .samples import Records

KINDS = 4  # own men, enemy men, own kings, enemy kings
DARK_SQUARES = np.uint64(0xAA55AA55AA55AA55)
BITS_IN_BYTE = np.array([bin(byte).count("1") for byte in range(256)], np.uint8)


def piece_counts(squares: NDArray[np.uint64]) -> NDArray[np.int64]:
    in_bytes = BITS_IN_BYTE[np.ascontiguousarray(squares).view(np.uint8)].view(np.uint64)
    # The product gathers the sum of all eight bytes in the highest.
    return (in_bytes * np.uint64(0x0101010101010101) >> np.uint64(56)).astype(np.int64)


@dataclass(frozen=True)
class Inputs:
    bits: torch.Tensor
    pieces: torch.Tensor
    material: torch.Tensor  # the lead in men, and in kings


@dataclass(frozen=True)
class Board:
    """Which squares a game uses. Two ranks of dark squares fold into one, which halves the work."""

    is_dark_only: bool

    @staticmethod
    def of(records: Records) -> "Board":
        used = np.bitwise_or.reduce(records["own"] | records["enemy"])
        return Board(not used & ~DARK_SQUARES)

    def rows(self) -> NDArray[np.int64]:
        """For each input, its row in a network file: 64 times its kind, plus its square."""
        if not self.is_dark_only:
            return np.arange(KINDS * 64)
        pair, file = np.divmod(np.arange(KINDS * 32), 8)
        return np.asarray(16 * pair + 8 * (file % 2) + file)

    def inputs(self, records: Records, mirrored: bool = False) -> Inputs:
        """Only a game on all squares has a mirror image; others ignore `mirrored`."""
        own, enemy, kings = records["own"], records["enemy"], records["kings"]
        planes = np.stack([own & ~kings, enemy & ~kings, own & kings, enemy & kings], axis=1)
        ranks = planes.view(np.uint8)
        if self.is_dark_only:
            ranks, mirrored = ranks[:, 0::2] | ranks[:, 1::2], False
        bits = np.unpackbits(ranks, axis=1, bitorder="big" if mirrored else "little")
        counts = torch.from_numpy(piece_counts(planes))
        return Inputs(
            torch.from_numpy(bits).float(),
            counts.sum(dim=1),
            (counts[:, 0::2] - counts[:, 1::2]).float(),
        )
