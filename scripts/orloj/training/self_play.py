"""A generation's first step: has the engine play the samples that its folder lacks."""

import json
import subprocess
from collections.abc import Generator
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from ..errors import Refusal, needing_dask
from .recipe import Recipe
from .run_folder import Generation
from .run_setup import Setup


def eval_file(network: Path | None) -> str:
    return str(network.resolve()) if network else "<none>"


def play_here(
    setup: Setup, network: Path | None, folder: Path, samples: int, nodes: int, seed: int,
    first_file: int = 0,
) -> Generator[tuple[Path, int], None, None]:
    """Each file as it is done, with the number of its samples."""
    command = [setup.engine, "selfplay", "--json", *setup.game_flags(nodes)]
    command += ["--out", str(folder), "--samples", str(samples), "--first-file", str(first_file)]
    command += ["--seed", str(seed), "--threads", str(setup.threads)]
    command += ["--option", f"{setup.network_option}={eval_file(network)}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            for done in map(json.loads, process.stdout or ()):
                yield folder / done["file"], done["samples"]
        except BaseException:
            process.kill()
            raise
    if process.returncode != 0:
        raise Refusal("self-play failed")


def play(setup: Setup, generation: Generation, recipe: Recipe, best: Path | None) -> None:
    with tqdm(
        desc="Self-play", total=recipe.samples, unit=" samples", unit_scale=True, leave=False,
        disable=None,
    ) as bar:

        def count(samples: int) -> None:
            bar.update(min(samples, recipe.samples - bar.n))

        if setup.scheduler:
            with needing_dask():
                from .cluster import play_on_cluster
            return play_on_cluster(setup.scheduler, setup, generation, recipe, best, count)
        files = play_here(
            setup, best, generation.samples, recipe.samples, recipe.nodes, generation.number
        )
        with closing(files):
            for _, samples in files:
                count(samples)
