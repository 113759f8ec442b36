"""Fits a model to samples by gradient descent."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch

from .features import Inputs
from .model import Model
from .samples import Records

BATCH = 2048
# Results say nothing about how far ahead a winning side is. A second, flatter curve of the score
# alone keeps a slope there, which leads the engine on to the end of the game.
FLAT_STRETCH = 5
FLAT_WEIGHT = 0.3
# Where the distance to the end is known, it is all that there is to learn.
FLAT_WEIGHT_OF_WIN = 4.0
# A win seen to the end counts as this many men, less a little for each ply still to go.
WIN_MEN = 8.0
WIN_MEN_PER_PLY = 0.12
WIN_AT_ONCE = 32000
LEAST_TABLEBASE_WIN = 19000
TABLEBASE_WIN_MEN = 3.0
# Samples are held back from training in runs, so that few games lie on both sides.
RUN = 1000
ONE_RUN_HELD_IN = 50


@dataclass(frozen=True)
class Hyperparameters:
    epochs: float
    rate: float
    blend: float  # the share of the game's result in a sample's target; the rest is its score
    scale: float  # see result_scale
    mirror: bool
    seed: int


@dataclass(frozen=True)
class Losses:
    training: float
    validation: float


def men_of(scores: torch.Tensor) -> torch.Tensor:
    size = scores.abs()
    won = (WIN_MEN - WIN_MEN_PER_PLY * (WIN_AT_ONCE - size)).clamp(min=TABLEBASE_WIN_MEN)
    return scores.sign() * torch.where(
        size >= LEAST_TABLEBASE_WIN, won, (size / 100).clamp(max=WIN_MEN)
    )


def loss_of(model: Model, records: Records, hyper: Hyperparameters, mirrored: bool) -> torch.Tensor:
    device = model.first_weights.device
    inputs = model.board.inputs(records, mirrored)
    guess = (
        model(Inputs(inputs.bits.to(device), inputs.pieces, inputs.material.to(device)))
        / hyper.scale
    )
    score = men_of(torch.from_numpy(records["score"].astype(np.float32))).to(device) / hyper.scale
    result = torch.from_numpy((records["result"].astype(np.float32) + 1) / 2).to(device)
    target = torch.lerp(score.sigmoid(), result, hyper.blend)
    flat_error = (guess / FLAT_STRETCH).sigmoid() - (score / FLAT_STRETCH).sigmoid()
    is_won = torch.from_numpy(abs(records["score"]) >= LEAST_TABLEBASE_WIN).to(device)
    flat_weight = FLAT_WEIGHT + (FLAT_WEIGHT_OF_WIN - FLAT_WEIGHT) * is_won
    return torch.mean((guess.sigmoid() - target).square() + flat_weight * flat_error.square())


def split(records: Records) -> tuple[Records, Records]:
    """Those to train on, and those held back."""
    held = np.arange(len(records)) // RUN % ONE_RUN_HELD_IN == 0
    return records[~held], records[held]


def batches(records: Records, seed: int) -> Iterator[Records]:
    """For ever, in a new order each time round."""
    random = np.random.default_rng(seed)
    # Taking rows of bytes is many times faster than taking records.
    rows = records.view(np.uint8).reshape(len(records), -1)
    while True:
        for indices in np.array_split(random.permutation(len(rows)), len(rows) // BATCH + 1):
            yield rows.take(indices, axis=0).view(records.dtype)[:, 0]


def mean_loss(model: Model, records: Records, hyper: Hyperparameters) -> float:
    with torch.no_grad():
        parts = np.array_split(records, len(records) // BATCH + 1)
        return float(np.mean([float(loss_of(model, part, hyper, False)) for part in parts]))


def fit(
    model: Model, records: Records, hyper: Hyperparameters, progress: Callable[[int, int], None]
) -> Losses:
    """Calls `progress` with the steps done and their total. The model ends on the CPU."""
    training, held = split(records)
    steps = math.ceil(hyper.epochs * len(training) / BATCH)
    model.to("cuda" if torch.cuda.is_available() else "cpu")
    optimiser = torch.optim.AdamW(model.parameters(), hyper.rate, (0.9, 0.99), 1e-9, 0.01)
    for step, batch in zip(range(steps), batches(training, hyper.seed)):
        # The rate climbs over the first fiftieth of the steps, then falls evenly to nothing.
        optimiser.param_groups[0]["lr"] = hyper.rate * min(50 * (step + 1), steps - step) / steps
        optimiser.zero_grad(set_to_none=True)
        torch.autograd.backward(loss_of(model, batch, hyper, hyper.mirror and step % 2 == 1))
        optimiser.step()
        model.keep_in_range()
        progress(step + 1, steps)
    model.to("cpu")
    return Losses(
        mean_loss(model, training[::ONE_RUN_HELD_IN], hyper), mean_loss(model, held, hyper)
    )
