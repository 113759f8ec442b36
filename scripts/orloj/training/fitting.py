"""Fits a model to samples by gradient descent."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import torch

from .features import Inputs
from .model import Model
from .samples import Records
from .targets import WIN_MEN, expected_points, men_of

BATCH = 2048
# Points say nothing about how far ahead a winning side is. A second, flatter curve of the score
# alone keeps a slope there, which leads the engine on to the end of the game.
FLAT_STRETCH = 5.0  # men
FLAT_WEIGHT = 0.3
# Where the model already sees a win whose distance is known, that is all there is left to learn.
# Elsewhere so much weight would pull drawn positions up toward the wins that look like them.
FLAT_WEIGHT_OF_WIN = 4.0
SEEN_WIN_MEN = 3.0
# Samples are held back from training in runs, so that few games lie on both sides.
RUN = 1000
ONE_RUN_HELD_IN = 50

EXAMPLE = np.dtype(
    [("own", "<u8"), ("enemy", "<u8"), ("kings", "<u8"), ("men", "<f4"), ("points", "<f4")]
)


@dataclass(frozen=True)
class Hyperparameters:
    epochs: float
    rate: float
    blend: float  # These two and `scale`: see expected_points.
    decay: float
    scale: float
    mirror: bool
    seed: int


@dataclass(frozen=True)
class Losses:
    training: float
    validation: float


def examples_of(records: Records, hyper: Hyperparameters) -> Records:
    """The positions with their targets. The records must be in the order of their games."""
    examples = np.empty(len(records), EXAMPLE)
    for field in "own", "enemy", "kings":
        examples[field] = records[field]
    examples["men"] = men_of(records)
    examples["points"] = expected_points(records, hyper.scale, hyper.blend, hyper.decay)
    return examples


def loss_of(model: Model, examples: Records, scale: float, mirrored: bool) -> torch.Tensor:
    device = model.first_weights.device
    inputs = model.board.inputs(examples, mirrored)
    guess = model(Inputs(inputs.bits.to(device), inputs.pieces, inputs.material.to(device)))
    men, points = (torch.from_numpy(examples[name].copy()).to(device) for name in ("men", "points"))
    flat_error = (guess / FLAT_STRETCH).sigmoid() - (men / FLAT_STRETCH).sigmoid()
    is_seen_win = (men.abs() > WIN_MEN) & (guess * men.sign() > SEEN_WIN_MEN)
    flat_weight = FLAT_WEIGHT + (FLAT_WEIGHT_OF_WIN - FLAT_WEIGHT) * is_seen_win
    error = (guess / scale).sigmoid() - points
    return torch.mean(error.square() + flat_weight * flat_error.square())


def split(examples: Records) -> tuple[Records, Records]:
    """Those to train on, and those held back."""
    held = np.arange(len(examples)) // RUN % ONE_RUN_HELD_IN == 0
    return examples[~held], examples[held]


def batches(examples: Records, seed: int) -> Iterator[Records]:
    """For ever, in a new order each time round."""
    random = np.random.default_rng(seed)
    # Taking rows of bytes is many times faster than taking records.
    rows = examples.view(np.uint8).reshape(len(examples), -1)
    while True:
        for indices in np.array_split(random.permutation(len(rows)), len(rows) // BATCH + 1):
            yield rows.take(indices, axis=0).view(examples.dtype)[:, 0]


def mean_loss(model: Model, examples: Records, scale: float) -> float:
    with torch.no_grad():
        parts = np.array_split(examples, len(examples) // BATCH + 1)
        return float(np.mean([float(loss_of(model, part, scale, False)) for part in parts]))


def fit(
    model: Model, records: Records, hyper: Hyperparameters, progress: Callable[[int, int], None]
) -> Losses:
    """Calls `progress` with the steps done and their total. The model ends on the CPU."""
    training, held = split(examples_of(records, hyper))
    steps = math.ceil(hyper.epochs * len(training) / BATCH)
    model.to("cuda" if torch.cuda.is_available() else "cpu")
    optimiser = torch.optim.AdamW(model.parameters(), hyper.rate, (0.9, 0.99), 1e-9, 0.01)
    for step, batch in zip(range(steps), batches(training, hyper.seed)):
        # The rate climbs over the first fiftieth of the steps, then falls evenly to nothing.
        optimiser.param_groups[0]["lr"] = hyper.rate * min(50 * (step + 1), steps - step) / steps
        optimiser.zero_grad(set_to_none=True)
        torch.autograd.backward(loss_of(model, batch, hyper.scale, hyper.mirror and step % 2 == 1))
        optimiser.step()
        model.keep_in_range()
        progress(step + 1, steps)
    model.to("cpu")
    return Losses(
        mean_loss(model, training[::ONE_RUN_HELD_IN], hyper.scale),
        mean_loss(model, held, hyper.scale),
    )
