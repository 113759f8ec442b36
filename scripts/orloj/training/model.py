"""The network of engine/eval/nnue.hpp in floating point. Its output is in men."""

import torch

from .features import Board, Inputs

L1_UNITS = 16
L2_UNITS = 32
MAX_PIECES = 32
HIDDEN_CEILING = 4.0
# Within these, the engine's fixed-point sums hold every value.
MAX_FIRST_WEIGHT = 1.9
MAX_HIDDEN_WEIGHT = 4.0
MAX_L1_OUTPUT_WEIGHT = 6.0
MAX_L2_OUTPUT_WEIGHT = 1.5


def even_buckets(buckets: int, most_pieces: int) -> torch.Tensor:
    """For each number of pieces its bucket, in equal runs up to those of the start."""
    runs = [(pieces - 1) * buckets // most_pieces for pieces in range(MAX_PIECES + 1)]
    return torch.tensor(runs).clamp(0, buckets - 1)


class HiddenLayer(torch.nn.Module):
    """One for each bucket, side by side. Each unit also has a weight in the score."""

    def __init__(self, inputs: int, units: int, buckets: int, output_weight: float) -> None:
        super().__init__()
        self.units = units
        # All buckets begin alike, so that they want the same of the layer before.
        weights = torch.randn(inputs, units) / inputs**0.5
        self.weights = torch.nn.Parameter(weights.repeat(1, buckets))
        self.biases = torch.nn.Parameter(torch.full((units * buckets,), 0.3))
        signs = torch.tensor([output_weight, -output_weight])
        self.output_weights = torch.nn.Parameter(signs.repeat(buckets, units // 2))

    def forward(
        self, inputs: torch.Tensor, buckets: torch.Tensor
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """The units of each sample's own bucket, and their share of its score."""
        sums = torch.addmm(self.biases, inputs, self.weights).view(-1, self.units)
        rows = torch.arange(0, len(sums), len(self.output_weights), device=sums.device) + buckets
        units = torch.nn.functional.hardtanh(sums.index_select(0, rows), 0, HIDDEN_CEILING)
        return units, (units @ self.output_weights.T).gather(1, buckets[:, None])[:, 0]

    def keep_in_range(self, most_output_weight: float) -> None:
        self.weights.data.clamp_(-MAX_HIDDEN_WEIGHT, MAX_HIDDEN_WEIGHT)
        self.output_weights.data.clamp_(-most_output_weight, most_output_weight)


class Model(torch.nn.Module):
    def __init__(self, board: Board, width: int, bucket_by_pieces: torch.Tensor) -> None:
        super().__init__()
        self.board = board
        self.width = width
        self.bucket_by_pieces = bucket_by_pieces
        self.buckets = int(bucket_by_pieces.max()) + 1
        self.first_weights = torch.nn.Parameter(torch.randn(len(board.rows()), width) * 0.06)
        self.first_biases = torch.nn.Parameter(torch.full((width,), 0.25))
        self.l1 = HiddenLayer(width // 2, L1_UNITS, self.buckets, 0.3)
        self.l2 = HiddenLayer(L1_UNITS, L2_UNITS, self.buckets, 0.05)
        # For each bucket: the worth of a man, that of a king, and the output's bias.
        self.direct = torch.nn.Parameter(torch.tensor([0.8, 1.6, 0.0]).repeat(self.buckets, 1))

    def forward(self, inputs: Inputs) -> torch.Tensor:
        accumulator = torch.addmm(self.first_biases, inputs.bits, self.first_weights)
        left, right = torch.nn.functional.hardtanh(accumulator, 0, 1).chunk(2, dim=1)
        buckets = self.bucket_by_pieces[inputs.pieces].to(accumulator.device)
        units, l1_share = self.l1.forward(left * right, buckets)
        _, l2_share = self.l2.forward(units, buckets)
        direct = torch.addmm(self.direct[:, 2], inputs.material, self.direct[:, :2].T)
        return l1_share + l2_share + direct.gather(1, buckets[:, None])[:, 0]

    def widened(self, width: int) -> "Model":
        """Gives the same scores. Its new pairs of accumulator values count for nothing as yet."""
        wide = Model(self.board, width, self.bucket_by_pieces)
        half = self.width // 2
        kept = torch.cat([torch.arange(half), torch.arange(half) + width // 2])
        wide.first_weights.data[:, kept] = self.first_weights.data
        wide.first_biases.data[kept] = self.first_biases.data
        wide.l1.weights.data.zero_()[:half] = self.l1.weights.data
        wide.l1.biases, wide.l1.output_weights = self.l1.biases, self.l1.output_weights
        wide.l2, wide.direct = self.l2, self.direct
        return wide

    def keep_in_range(self) -> None:
        self.first_weights.data.clamp_(-MAX_FIRST_WEIGHT, MAX_FIRST_WEIGHT)
        self.first_biases.data.clamp_(-MAX_FIRST_WEIGHT, MAX_FIRST_WEIGHT)
        self.l1.keep_in_range(MAX_L1_OUTPUT_WEIGHT)
        self.l2.keep_in_range(MAX_L2_OUTPUT_WEIGHT)

    def rescale(self, factor: float) -> None:
        for weights in self.l1.output_weights, self.l2.output_weights, self.direct:
            weights.data *= factor
