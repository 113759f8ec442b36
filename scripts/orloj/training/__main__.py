"""scripts/train: from the command line to an exit status."""

import argparse
import dataclasses
import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..errors import Refusal
from ..paths import CHECKOUT, built_engine
from .recipe import WIDTHS, Recipe
from .run_folder import locked

FAILED, INTERRUPTED = 1, 130


def within(kind: type, least: float, most: float) -> Callable[[str], Any]:
    def number(text: str) -> float:
        value: float = kind(text)
        if not least <= value <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least:.10g} to {most:.10g}")
        return value

    return number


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
        "--out", metavar="DIR", default="runs/train-VARIANT", help="the run's folder"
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
        default="default",
        help="the first best network: default (the built-in one), none, or a file",
    )
    parser.add_argument(
        "--tables", metavar="DIR", help="endgame tables for self-play to learn from"
    )
    parser.add_argument(
        "--threads",
        metavar="N",
        type=within(int, 1, 1024),
        default=len(os.sched_getaffinity(0)),
        help="cores to use",
    )
    group = parser.add_argument_group("the recipe of each new generation")
    for field in dataclasses.fields(Recipe):
        group.add_argument(
            f"--{field.name.replace('_', '-')}",
            metavar="N",
            default=field.default,
            help=field.metadata["help"],
            type=within(type(field.default), field.metadata["least"], field.metadata["most"]),
            choices=WIDTHS if field.name == "width" else None,
        )
    return parser


def family_of(engine: str, variant: str) -> str:
    """Rule sets of one family share a network."""
    answer = subprocess.run(
        [engine, "rules", "--json", "--variant", variant], capture_output=True, text=True
    )
    if answer.returncode != 0:
        raise Refusal(answer.stderr.strip().removeprefix("orloj: ").splitlines()[0])
    return str(json.loads(answer.stdout)["family"])


def start_of(out: Path, start: str, family: str) -> Path | None:
    """A run keeps a copy of the network that it began with. An empty one stands for none."""
    copy = out / "start.net"
    if not (out / "generation-001" / "fit.json").exists():
        source = (
            CHECKOUT / "engine/eval/networks" / f"{family}.net"
            if start == "default"
            else Path(start)
        )
        copy.write_bytes(b"" if start == "none" else source.read_bytes())
    return copy if copy.stat().st_size else None


def train(arguments: argparse.Namespace) -> None:
    family = family_of(built_engine(), arguments.variant)
    out = Path(arguments.out.replace("runs/train-VARIANT", f"runs/train-{arguments.variant}"))
    recipe = Recipe(
        **{field.name: getattr(arguments, field.name) for field in dataclasses.fields(Recipe)}
    )
    # PyTorch takes seconds to load, and its linear algebra reads this as it does.
    os.environ["OPENBLAS_NUM_THREADS"] = str(arguments.threads)
    from .loop import run
    from .steps import Setup

    with locked(out):
        run(
            Setup(built_engine(), arguments.variant, family, arguments.threads, arguments.tables),
            out,
            start_of(out, arguments.start, family),
            recipe,
            arguments.generations,
            arguments.patience,
        )


def main() -> int:
    arguments = make_parser().parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        train(arguments)
    except KeyboardInterrupt:
        print("Interrupted. The same command goes on from here.", file=sys.stderr)
        return INTERRUPTED
    except (Refusal, OSError) as error:
        print(f"train: {error}", file=sys.stderr)
        return FAILED
    return 0


if __name__ == "__main__":
    sys.exit(main())
