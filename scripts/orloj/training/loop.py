"""Runs one generation after another, each taking up the best network so far."""

from pathlib import Path

from ..files import write_whole
from . import steps
from .chart import draw_chart
from .race import race
from .recipe import Recipe
from .run_folder import Fit, Generation, Verdict
from .run_setup import Setup
from .self_play import play


def finish(
    setup: Setup, generations: list[Generation], asked: Recipe, best: Path | None
) -> tuple[Fit, Verdict]:
    """Does whichever steps of the last generation are not yet done."""
    generation = generations[-1]
    fit, verdict = generation.fit(), generation.verdict()
    if fit and verdict:
        return fit, verdict
    # Until its network is trained, a generation follows the flags as they are now.
    recipe = (generation.recipe() if fit else None) or asked
    if not fit:
        generation.record(recipe)
        if recipe.samples:
            print(f"Generation {generation.number}: playing {recipe.samples:,} samples", flush=True)
            play(setup, generation, recipe, best)
        print(f"Generation {generation.number}: training", flush=True)
        fit = steps.train(setup, generations, recipe, best)
        generation.record(fit)
    print(f"Generation {generation.number}: match against the best so far", flush=True)
    verdict = (race if setup.presses else steps.match)(setup, generation, recipe, best)
    generation.record(verdict)
    return fit, verdict


def summary(fit: Fit, verdict: Verdict) -> str:
    return (
        f"loss {fit.validation_loss:.5f} on {fit.samples:,} samples; {verdict.score}, "
        f"{verdict.elo:+.0f} Elo ({verdict.low:+.0f} to {verdict.high:+.0f}); "
        f"{'promoted' if verdict.promoted else 'not promoted'}"
    )


def run(
    setup: Setup, out: Path, start: Path | None, recipe: Recipe, most: int, patience: int
) -> None:
    """Ends after generation `most`, or after `patience` in a row that were not promoted.

    Generations that are done always count, so that best.net never goes back to an older network.
    """
    best, failures = start, 0
    generations: list[Generation] = []
    results: list[tuple[Fit, Verdict]] = []
    while True:
        generation = Generation(out, len(generations) + 1, setup.subject)
        is_new = generation.verdict() is None
        if is_new and generation.number > most:
            break
        if is_new and failures >= patience:
            print(f"Stopping: {failures} in a row did not pay. A larger --patience goes on.")
            break
        generations.append(generation)
        fit, verdict = finish(setup, generations, recipe, best)
        results.append((fit, verdict))
        print(f"Generation {generation.number}: {summary(fit, verdict)}", flush=True)
        best, failures = (generation.network, 0) if verdict.promoted else (best, failures + 1)
        if is_new:
            draw_chart(out / "progress.png", setup.subject, results)
        if verdict.promoted and is_new:
            write_whole(out / "best.net", generation.network.read_bytes())
    # Again, because a kill may have come between a verdict and these two files.
    draw_chart(out / "progress.png", setup.subject, results)
    if best and best != start:
        write_whole(out / "best.net", best.read_bytes())
        option = setup.network_option
        print(f"The best network is {out / 'best.net'}: try it with the option {option}.")
    else:
        print("No generation beat the network that the run began with.")
