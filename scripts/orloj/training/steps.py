"""The steps of a generation after self-play: train, and match."""

import shutil
from functools import partial
from pathlib import Path

import numpy as np
import torch

from ..errors import Refusal
from ..files import write_whole
from ..tournament.folder import OtherSettings
from ..tournament.match import Match, play_match
from ..tournament.progress import for_standard_output
from ..tournament.settings import EARLY_ADJUDICATION, Limit, Player, Settings, sharp_openings
from ..tournament.statistics.sprt import Sprt
from .calibration import result_scale, win_curves, value_of_man
from .features import Board, piece_counts
from .fitting import Losses, evaluation_loss, examples_of, fit
from .model import MAX_PIECES, Model, even_buckets
from .network_file import encode_network, read_model
from .preparation import built_in_network
from .recipe import WIDTHS, Recipe
from .run_folder import Fit, Generation, Verdict
from .run_setup import Setup
from .samples import Records, read_folders
from .self_play import eval_file
from .targets import Floats, expected_points, men_of, prospects

FEWEST_SAMPLES = 5000


def first_model(records: Records, recipe: Recipe, best: Path | None) -> Model:
    """The best network so far if it can grow to the recipe's shape, else a random one."""
    board = Board.of(records)
    model = read_model(best, board) if best else None
    width = recipe.width or (model.width if model else WIDTHS[0])
    if model and model.width <= width and model.buckets == recipe.stages:
        return model.widened(width)
    most_pieces = int(piece_counts(records["own"] | records["enemy"]).max())
    return Model(board, width, even_buckets(recipe.stages, most_pieces))


def fit_evaluation(
    model: Model, records: Records, recipe: Recipe, seed: int
) -> tuple[Losses, Floats]:
    """Also gives the win curves."""
    scale = result_scale(records)
    targets = men_of(records), expected_points(records, scale, recipe.blend, recipe.decay)
    examples = examples_of(records, targets)
    losses = fit(model, examples, partial(evaluation_loss, scale), recipe, seed)
    factor = 1 / value_of_man(model, records)
    model.rescale(factor)
    return losses, win_curves(records, factor)


def fit_prospects(
    model: Model, records: Records, recipe: Recipe, seed: int
) -> tuple[Losses, Floats]:
    """Nothing reads a pressing network's win curves."""
    examples = examples_of(records, [prospects(records)])
    losses = fit(model, examples, torch.nn.functional.mse_loss, recipe, seed)
    return losses, np.ones((MAX_PIECES + 1, 2))


def train(setup: Setup, generations: list[Generation], recipe: Recipe, best: Path | None) -> Fit:
    """Writes the network of the last of `generations`."""
    folders = [each.samples for each in generations if any(each.samples.glob("*.samples"))]
    samples = read_folders(folders[-recipe.window :]) if folders else None
    if samples is None or len(samples.records) < FEWEST_SAMPLES:
        raise Refusal(f"training needs at least {FEWEST_SAMPLES} samples: give a larger --samples")
    records, seed = samples.records, generations[-1].number
    torch.manual_seed(seed)
    torch.set_num_threads(setup.threads)
    torch.set_flush_denormal(True)  # Arithmetic on the moments of idle weights is slow otherwise.
    if setup.presses and best is None:
        # What the evaluation has learnt to see serves pressing too, though its scores do not.
        model = first_model(records, recipe, built_in_network(setup.family))
        model.rescale(0.1)
    else:
        model = first_model(records, recipe, best)
    fitting = fit_prospects if setup.presses else fit_evaluation
    losses, curves = fitting(model, records, recipe, seed)
    write_whole(generations[-1].network, encode_network(model, setup.network_family, curves))
    torch.set_flush_denormal(False)
    return Fit(len(records), samples.draws / samples.games, losses.training, losses.validation)


def resumed_match(settings: Settings, folder: Path, threads: int) -> Match:
    try:
        return play_match(settings, folder, threads, for_standard_output())
    except OtherSettings:
        print("The engine or a network has changed, so the match begins again.", flush=True)
        shutil.rmtree(folder)
        return play_match(settings, folder, threads, for_standard_output())


def match(setup: Setup, generation: Generation, recipe: Recipe, best: Path | None) -> Verdict:
    limit = (
        Limit(movetime=recipe.match_movetime)
        if recipe.match_movetime
        else Limit(nodes=recipe.match_nodes)
    )
    players = tuple(
        Player(
            setup.engine,
            name,
            limit=limit,
            options={"EvalFile": eval_file(network), "TablebasePath": "<empty>", "Hash": "2"},
        )
        for name, network in (("new", generation.network), ("best", best))
    )
    settings = Settings(
        players,
        setup.variant,
        recipe.match_games + recipe.match_games % 2,
        openings=sharp_openings(setup.variant),
        seed=generation.number,
        adjudication=EARLY_ADJUDICATION,
        sprt=Sprt(0, recipe.match_elo),
        referee=setup.engine,
    )
    played = resumed_match(settings, generation.match, setup.threads)
    return Verdict.of(played.score, played.verdict, played.llr)
