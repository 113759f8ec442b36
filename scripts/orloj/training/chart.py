"""Draws a run's loss and Elo by generation."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from .run_folder import Fit, Verdict


def draw_chart(path: Path, variant: str, results: list[tuple[Fit, Verdict]]) -> None:
    numbers = range(1, len(results) + 1)
    figure = Figure(figsize=(10, 4), layout="tight")
    figure.suptitle(f"Training for {variant}")
    loss, strength = figure.subplots(1, 2)
    loss.plot(numbers, [fit.training_loss for fit, _ in results], "o-", label="training")
    loss.plot(numbers, [fit.validation_loss for fit, _ in results], "o-", label="held back")
    loss.set(title="Loss, each on its own samples")
    loss.legend()

    best = 0.0
    for number, (_, verdict) in zip(numbers, results):
        strength.errorbar(
            number,
            best + verdict.elo,
            [[verdict.elo - verdict.low], [verdict.high - verdict.elo]],
            fmt="o",
            capsize=3,
            color="tab:green" if verdict.promoted else "tab:gray",
        )
        best += verdict.elo * verdict.promoted
    strength.set(title="Elo over the start, matches chained (green: promoted)")
    for axes in (loss, strength):
        axes.set(xlabel="generation")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.grid(alpha=0.3)
    figure.savefig(path)
