"""scripts/tablebases, on a real Dask cluster."""

import os
import subprocess

from orloj.paths import CHECKOUT


def start(orloj, folder, *flags):
    return subprocess.Popen(
        [CHECKOUT / "scripts/tablebases", "--path", folder, *flags],
        env={**os.environ, "ORLOJ": orloj}, text=True,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_a_cluster_builds_the_files_of_one_machine_though_a_worker_dies(orloj, tmp_path, cluster):
    address, workers = cluster
    local, spread = tmp_path / "local", tmp_path / "spread"
    subprocess.run([orloj, "tablebase", "build", "--pieces", "4", "--path", local], check=True)
    flags = ("--pieces", "4", "--threads", "1", "--scheduler", address)
    with start(orloj, spread, *flags) as run:
        for line in run.stdout:
            if "(10 of 23)" in line:
                workers[0].kill()
    assert run.returncode == 0 and workers[0].poll() is not None
    assert files_in(spread) == files_in(local)

    (spread / "czech-1m1k-1m0k.wdl").unlink()
    assert "Built 1m1k-1m0k (1 of 1)." in start(orloj, spread, *flags).communicate()[0]
    assert files_in(spread) == files_in(local)

    (tmp_path / "file").touch()
    failed = start(orloj, tmp_path / "file/below", *flags)
    assert "0m1k-0m1k failed on the worker tcp://127.0.0.1" in failed.communicate()[0]
    assert failed.returncode == 1


def test_without_a_scheduler_it_shows_even_a_plan_too_large_for_this_machine(orloj, tmp_path):
    run = start(orloj, tmp_path / "new", "--variant", "gothic", "--pieces", "8")
    assert "Tables to build: 210. Expect" in run.communicate()[0]
    assert run.returncode == 0 and not (tmp_path / "new").exists()
    assert "--pieces must be" in start(orloj, tmp_path, "--pieces", "9").communicate()[0]
