"""Gives scores their meaning: what a man is worth, and how scores turn into results."""

import numpy as np
import torch
from numpy.typing import NDArray

from .features import piece_counts
from .model import MAX_PIECES, Model
from .samples import Records

MOST_RECORDS = 200_000
LEVEL_SCORE = 40
# Beyond this a game's result is certain, and tells a fit nothing.
MOST_SCORE = 600


def thinned(records: Records) -> Records:
    return records[:: len(records) // MOST_RECORDS + 1]


def result_scale(records: Records) -> float:
    """The number of men by which a score is divided, for its logistic to best predict results."""
    records = thinned(records)
    men, results = records["score"] / 100, (records["result"] + 1) / 2
    scales = np.geomspace(0.2, 5, 60)
    errors = [np.mean((0.5 + np.tanh(men / scale / 2) / 2 - results) ** 2) for scale in scales]
    return float(scales[np.argmin(errors)])


def value_of_man(model: Model, records: Records) -> float:
    """The model's mean loss for a man taken at random from a level position of men alone."""
    records = thinned(records)
    records = records[(abs(records["score"]) <= LEVEL_SCORE) & (records["kings"] == 0)]
    squares = np.uint64(1) << np.random.default_rng(0).integers(
        64, size=len(records), dtype=np.uint64
    )
    hit = (records["own"] | records["enemy"]) & squares != 0
    before, squares = records[hit], squares[hit]
    after = before.copy()
    after["own"] &= ~squares
    after["enemy"] &= ~squares
    with torch.no_grad():
        change = model(model.board.inputs(after)) - model(model.board.inputs(before))
    return float(np.where(before["own"] & squares != 0, -change.numpy(), change.numpy()).mean())


def win_curves(records: Records, factor: float) -> NDArray[np.float64]:
    """By number of pieces, the midpoint and spread of a win's chance, for scores times `factor`.

    The logarithm of each is a cubic in the number of pieces, fitted by maximum likelihood.
    """
    records = thinned(records[abs(records["score"]) < MOST_SCORE])
    pieces = torch.from_numpy(piece_counts(records["own"] | records["enemy"]))
    scores = torch.from_numpy(records["score"] * factor)
    results = torch.from_numpy(records["result"].astype(np.int64)) + 1
    span = torch.arange(MAX_PIECES + 1).clamp(pieces.min(), pieces.max()) / pieces.max() * 2 - 1
    powers = torch.vander(span.double(), 4, increasing=True)
    terms = torch.zeros(4, 2, dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS([terms], max_iter=60, line_search_fn="strong_wolfe")

    def curves() -> torch.Tensor:
        return (powers @ terms).exp() * torch.tensor([80.0, 40.0])

    def log_loss() -> float:
        optimiser.zero_grad()
        midpoint, spread = curves()[pieces].T
        win, loss = ((scores - midpoint) / spread).sigmoid(), (
            (-scores - midpoint) / spread
        ).sigmoid()
        chances = torch.stack([loss, 1 - win - loss, win], dim=1).gather(1, results[:, None])
        value = -(chances + 1e-4).log().mean()
        torch.autograd.backward(value)
        return float(value)

    optimiser.step(log_loss)
    return np.asarray(curves().detach().clamp(1, 1000).numpy())
