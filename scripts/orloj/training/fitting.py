"""Fits a model to samples by gradient descent."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from tqdm import trange

from .features import Inputs
from .model import Model
from .recipe import Recipe
from .samples import Records
from .targets import WIN_MEN, Floats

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

POSITION_FIELDS = "own", "enemy", "kings"

# The mean loss of a batch, given the model's guesses and then each target, in men or points.
Loss = Callable[..., torch.Tensor]


@dataclass(frozen=True)
class Losses:
    training: float
    validation: float


def examples_of(records: Records, targets: Sequence[Floats]) -> Records:
    fields = [(field, "<u8") for field in POSITION_FIELDS]
    examples = np.empty(len(records), [*fields, ("targets", "<f4", (len(targets),))])
    for field in POSITION_FIELDS:
        examples[field] = records[field]
    examples["targets"] = np.stack(targets, axis=1)
    return examples


def evaluation_loss(
    scale: float, guess: torch.Tensor, men: torch.Tensor, points: torch.Tensor
) -> torch.Tensor:
    flat_error = (guess / FLAT_STRETCH).sigmoid() - (men / FLAT_STRETCH).sigmoid()
    is_seen_win = (men.abs() > WIN_MEN) & (guess * men.sign() > SEEN_WIN_MEN)
    flat_weight = FLAT_WEIGHT + (FLAT_WEIGHT_OF_WIN - FLAT_WEIGHT) * is_seen_win
    error = (guess / scale).sigmoid() - points
    return torch.mean(error.square() + flat_weight * flat_error.square())


def loss_of(model: Model, examples: Records, loss: Loss, mirrored: bool) -> torch.Tensor:
    device = model.first_weights.device
    inputs = model.board.inputs(examples, mirrored)
    guess = model(Inputs(inputs.bits.to(device), inputs.pieces, inputs.material.to(device)))
    return loss(guess, *torch.from_numpy(examples["targets"].T.copy()).to(device))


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


def mean_loss(model: Model, examples: Records, loss: Loss) -> float:
    with torch.no_grad():
        parts = np.array_split(examples, len(examples) // BATCH + 1)
        return float(np.mean([float(loss_of(model, part, loss, False)) for part in parts]))


def fit(model: Model, examples: Records, loss: Loss, recipe: Recipe, seed: int) -> Losses:
    """The model ends on the CPU."""
    training, held = split(examples)
    steps = math.ceil(recipe.epochs * len(training) / BATCH)
    model.to("cuda" if torch.cuda.is_available() else "cpu")
    optimiser = torch.optim.AdamW(model.parameters(), recipe.rate, (0.9, 0.99), 1e-9, 0.01)
    bar = trange(steps, desc="Training", unit=" steps", leave=False, disable=None)
    for step, batch in zip(bar, batches(training, seed)):
        # The rate climbs over the first fiftieth of the steps, then falls evenly to nothing.
        optimiser.param_groups[0]["lr"] = recipe.rate * min(50 * (step + 1), steps - step) / steps
        optimiser.zero_grad(set_to_none=True)
        torch.autograd.backward(loss_of(model, batch, loss, bool(recipe.mirror) and step % 2 == 1))
        optimiser.step()
        model.keep_in_range()
    model.to("cpu")
    return Losses(mean_loss(model, training[::ONE_RUN_HELD_IN], loss), mean_loss(model, held, loss))
