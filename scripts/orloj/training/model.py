"""The network of engine/eval/nnue.hpp in floating point. Its output is in men."""

import torch

from .features import Board, Inputs

HIDDEN_UNITS = 16
MAX_PIECES = 32
HIDDEN_CEILING = 4.0
# Within these, the engine's fixed-point accumulator hold every value.
MAX_FIRST_WEIGHT = 1.9
MAX_HIDDEN_WEIGHT = 4.0
MAX_OUTPUT_WEIGHT = 6.0


def even_buckets(buckets: int, most_pieces: int) -> torch.Tensor:
    """For each number of pieces its bucket, in equal runs up to those of the start."""
    runs = [(pieces - 1) * buckets // most_pieces for pieces in range(MAX_PIECES + 1)]
    return torch.tensor(runs).clamp(0, buckets - 1)


class Model(torch.nn.Module):
    def __init__(self, board: Board, width: int, bucket_by_pieces: torch.Tensor) -> None:
        super().__init__()
        self.board = board
        self.width = width
        self.bucket_by_pieces = bucket_by_pieces
        self.buckets = int(bucket_by_pieces.max()) + 1
        self.first_weights = torch.nn.Parameter(torch.randn(len(board.rows()), width) * 0.06)
        self.first_biases = torch.nn.Parameter(torch.full((width,), 0.25))
        # All buckets begin alike, so that they want the same of the first layer.
        hidden = torch.randn(width // 2, HIDDEN_UNITS) * (2 / width) ** 0.5
        self.hidden_weights = torch.nn.Parameter(hidden.repeat(1, self.buckets))
        self.hidden_biases = torch.nn.Parameter(torch.full((HIDDEN_UNITS * self.buckets,), 0.3))
        signs = torch.tensor([0.3, -0.3])
        self.output_weights = torch.nn.Parameter(signs.repeat(self.buckets, HIDDEN_UNITS // 2))
        # For each bucket: the worth of a man, that of a king, and the output's bias.
        self.direct = torch.nn.Parameter(torch.tensor([0.8, 1.6, 0.0]).repeat(self.buckets, 1))

    def forward(self, inputs: Inputs) -> torch.Tensor:
        accumulator = torch.addmm(self.first_biases, inputs.bits, self.first_weights)
        left, right = torch.nn.functional.hardtanh(accumulator, 0, 1).chunk(2, dim=1)
        hidden = torch.addmm(self.hidden_biases, left * right, self.hidden_weights)
        hidden = torch.nn.functional.hardtanh(hidden, 0, HIDDEN_CEILING)
        outputs = torch.addmm(self.direct[:, 2], inputs.material, self.direct[:, :2].T)
        own_bucket = torch.eye(self.buckets, device=hidden.device)[:, :, None]
        outputs = outputs + hidden @ (own_bucket * self.output_weights).flatten(1).T
        buckets = self.bucket_by_pieces[inputs.pieces, None].to(outputs.device)
        return outputs.gather(1, buckets)[:, 0]

    def widened(self, width: int) -> "Model":
        """Gives the same scores. Its new pairs of accumulator values count for nothing as yet."""
        wide = Model(self.board, width, self.bucket_by_pieces)
        half = self.width // 2
        kept = torch.cat([torch.arange(half), torch.arange(half) + width // 2])
        wide.first_weights.data[:, kept] = self.first_weights.data
        wide.first_biases.data[kept] = self.first_biases.data
        wide.hidden_weights.data.zero_()[:half] = self.hidden_weights.data
        wide.hidden_biases, wide.output_weights = self.hidden_biases, self.output_weights
        wide.direct = self.direct
        return wide

    def keep_in_range(self) -> None:
        self.first_weights.data.clamp_(-MAX_FIRST_WEIGHT, MAX_FIRST_WEIGHT)
        self.first_biases.data.clamp_(-MAX_FIRST_WEIGHT, MAX_FIRST_WEIGHT)
        self.hidden_weights.data.clamp_(-MAX_HIDDEN_WEIGHT, MAX_HIDDEN_WEIGHT)
        self.output_weights.data.clamp_(-MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT)

    def rescale(self, factor: float) -> None:
        self.output_weights.data *= factor
        self.direct.data *= factor
