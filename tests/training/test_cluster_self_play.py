"""Self-play on a Dask cluster."""

import pytest

from orloj.errors import Refusal
from orloj.paths import CHECKOUT
from orloj.training.recipe import Recipe
from orloj.training.run_folder import Generation
from orloj.training.run_setup import Setup
from orloj.training.self_play import play


def played(out, orloj, scheduler, tables=None):
    generation = Generation(out, 3, "czech")
    generation.folder.mkdir(parents=True, exist_ok=True)
    setup = Setup(orloj, "czech", "czech", 1, tables, scheduler)
    play(setup, generation, Recipe(45_000, nodes=1), CHECKOUT / "engine/eval/networks/czech.net")
    return sorted(generation.samples.glob("*.samples"))


def test_a_cluster_plays_the_files_of_a_local_run_and_only_those_missing(orloj, tmp_path, cluster):
    address, workers = cluster
    local = [(file.name, file.read_bytes()) for file in played(tmp_path / "local", orloj, None)]
    kept, torn, lost = played(tmp_path / "spread", orloj, address)
    written = kept.stat().st_mtime_ns
    torn.write_bytes(torn.read_bytes()[:-9])
    lost.unlink()
    workers[0].kill()
    files = played(tmp_path / "spread", orloj, address)
    assert [(file.name, file.read_bytes()) for file in files] == local
    assert kept.stat().st_mtime_ns == written

    with pytest.raises(Refusal, match="on the worker tcp://127.0.0.1.*is not a folder"):
        played(tmp_path / "failing", orloj, address, tables=str(tmp_path / "missing"))
