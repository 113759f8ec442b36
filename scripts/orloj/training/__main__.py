"""scripts/train: from the command line to an exit status."""

import argparse
import dataclasses
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..command import exit_status
from ..errors import Refusal
from ..folder_lock import locked
from ..paths import built_engine
from .preparation import rule_set, start_of, try_option
from .recipe import WIDTHS, Recipe
from .run_setup import Setup


def within(kind: type, least: float, most: float) -> Callable[[str], Any]:
    def number(text: str) -> float:
        try:
            value: float = kind(text)
        except ValueError:
            wanted = "a whole number, in digits" if kind is int else "a number, such as 0.5"
            raise argparse.ArgumentTypeError(f"'{text}' is not {wanted}") from None
        if not least <= value <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least:.10g} to {most:.10g}")
        return value

    return number


def home_expanded(path: str) -> str:
    """A shell leaves the ~ of --out=~/run as it is."""
    return os.path.expanduser(path)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "scripts/train",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        description="Trains networks by generations: play, train, quantise, match, promote. "
        "The same command again goes on where it stopped. See docs/training.md.",
    )
    parser.add_argument(
        "--variant", default=os.environ.get("ORLOJ_VARIANT") or "czech", help="the rule set"
    )
    parser.add_argument(
        "--press", action="store_true", help="train the network that guides pressing, by sparring"
    )
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=home_expanded,
        default="runs/train-VARIANT",
        help="the run's folder",
    )
    parser.add_argument(
        "--generations",
        metavar="N",
        type=within(int, 1, 999),
        default=10,
        help="how many in all, those already done included",
    )
    parser.add_argument(
        "--patience",
        metavar="N",
        type=within(int, 1, 999),
        default=2,
        help="stop after so many in a row that are not promoted",
    )
    parser.add_argument(
        "--start",
        metavar="FROM",
        type=home_expanded,
        default="default",
        help="the first best network: default (the built-in one), none, or a file",
    )
    parser.add_argument(
        "--tables",
        metavar="DIR",
        type=home_expanded,
        help="endgame tables for self-play to learn from",
    )
    parser.add_argument(
        "--threads",
        metavar="N",
        type=within(int, 1, 1024),
        default=len(os.sched_getaffinity(0)),
        help="cores to use",
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="play the self-play games on this Dask cluster"
    )
    group = parser.add_argument_group("the recipe of each new generation")
    for field in dataclasses.fields(Recipe):
        group.add_argument(
            f"--{field.name.replace('_', '-')}",
            metavar="N",
            default=field.default,
            help=field.metadata["help"],
            type=within(type(field.default), field.metadata["least"], field.metadata["most"]),
            choices=(0, *WIDTHS) if field.name == "width" else None,
        )
    return parser


def train(arguments: argparse.Namespace) -> None:
    if arguments.press and arguments.match_movetime:
        raise Refusal("--match-movetime does not go with --press: sparring is limited by nodes")
    engine = built_engine()
    variant, family = rule_set(engine, arguments.variant)
    if arguments.tables:
        try_option(engine, variant, "--tables", f"TablebasePath={arguments.tables}")
    setup = Setup(
        engine, variant, family, arguments.threads, arguments.tables, arguments.scheduler,
        arguments.press,
    )
    usual = f"runs/train-{variant}" + "-press" * arguments.press
    out = Path(arguments.out.replace("runs/train-VARIANT", usual))
    recipe = Recipe(
        **{field.name: getattr(arguments, field.name) for field in dataclasses.fields(Recipe)}
    )
    with locked(out):
        start = start_of(setup, out, arguments.start)
        # PyTorch takes seconds to load, and its linear algebra reads this as it does.
        os.environ["OPENBLAS_NUM_THREADS"] = str(arguments.threads)
        try:
            from .loop import run
        except ModuleNotFoundError as error:
            raise Refusal(f"{sys.executable} lacks the package {error.name}") from error
        run(setup, out, start, recipe, arguments.generations, arguments.patience)


def main() -> int:
    arguments = make_parser().parse_args()
    return exit_status("train", lambda: train(arguments))


if __name__ == "__main__":
    sys.exit(main())
