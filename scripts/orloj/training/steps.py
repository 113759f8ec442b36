"""The steps of a generation after self-play: train, and match."""

import shutil
from pathlib import Path

import torch
from tqdm import tqdm

from ..errors import Refusal
from ..files import write_whole
from ..tournament.folder import OtherSettings
from ..tournament.match import Match, play_match
from ..tournament.progress import for_standard_output
from ..tournament.settings import EARLY_ADJUDICATION, Limit, Player, Settings, sharp_openings
from ..tournament.statistics.sprt import Sprt
from .calibration import result_scale, win_curves, value_of_man
from .features import Board, piece_counts
from .fitting import Hyperparameters, fit
from .model import Model, even_buckets
from .network_file import encode_network, read_model
from .recipe import WIDTHS, Recipe
from .run_folder import Fit, Generation, Verdict
from .samples import Records, read_folders
from .self_play import Setup, eval_file

FEWEST_SAMPLES = 5000
# Stands for the unbounded Elo of a match that one side swept, which JSON cannot hold.
MOST_ELO = 1000.0


def first_model(records: Records, recipe: Recipe, best: Path | None) -> Model:
    """The best network so far if it can grow to the recipe's shape, else a random one."""
    board = Board.of(records)
    model = read_model(best, board) if best else None
    width = recipe.width or (model.width if model else WIDTHS[0])
    if model and model.width <= width and model.buckets == recipe.stages:
        return model.widened(width)
    most_pieces = int(piece_counts(records["own"] | records["enemy"]).max())
    return Model(board, width, even_buckets(recipe.stages, most_pieces))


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
    model = first_model(records, recipe, best)
    hyper = Hyperparameters(
        recipe.epochs, recipe.rate, recipe.blend, recipe.decay, result_scale(records),
        bool(recipe.mirror), seed,
    )
    with tqdm(desc="Training", unit=" steps", leave=False, disable=None) as bar:

        def show(done: int, steps: int) -> None:
            bar.total = steps
            bar.update(done - bar.n)

        losses = fit(model, records, hyper, show)
    factor = 1 / value_of_man(model, records)
    model.rescale(factor)
    write_whole(
        generations[-1].network, encode_network(model, setup.family, win_curves(records, factor))
    )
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
    estimate = played.score.estimate
    elo, low, high = (
        max(-MOST_ELO, min(value, MOST_ELO))
        for value in (estimate.elo, estimate.low, estimate.high)
    )
    return Verdict(str(played.score), elo, low, high, played.verdict == "H1", played.llr)
