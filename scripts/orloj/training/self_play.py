"""A generation's first step: has the engine play the samples that its folder lacks."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from ..errors import Refusal, needing_dask
from .recipe import Recipe
from .run_folder import Generation


@dataclass(frozen=True)
class Setup:
    engine: str
    variant: str
    family: str
    threads: int
    tables: str | None
    scheduler: str | None = None


def eval_file(network: Path | None) -> str:
    return str(network.resolve()) if network else "<none>"


def play(setup: Setup, generation: Generation, recipe: Recipe, best: Path | None) -> None:
    tables = Path(setup.tables).resolve() if setup.tables else "<empty>"
    flags = ["--variant", setup.variant, "--nodes", str(recipe.nodes)]
    flags += ["--option", f"TablebasePath={tables}"]
    with tqdm(
        desc="Self-play", total=recipe.samples, unit=" samples", unit_scale=True, leave=False,
        disable=None,
    ) as bar:

        def count(samples: int) -> None:
            bar.update(min(samples, recipe.samples - bar.n))

        if setup.scheduler:
            with needing_dask():
                from .cluster import play_on_cluster
            return play_on_cluster(
                setup.scheduler, setup.engine, flags, best, generation, recipe.samples, count
            )
        flags += ["--out", str(generation.samples), "--samples", str(recipe.samples)]
        flags += ["--seed", str(generation.number), "--threads", str(setup.threads)]
        command = [setup.engine, "selfplay", "--json", *flags]
        command += ["--option", f"EvalFile={eval_file(best)}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                for line in process.stdout or ():
                    count(json.loads(line)["samples"])
            except BaseException:
                process.kill()
                raise
    if process.returncode != 0:
        raise Refusal("self-play failed")
