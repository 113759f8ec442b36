"""A real Dask scheduler and two workers, all on the loopback interface."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from arena import PATIENCE_SECONDS, wait_until

LOOPBACK = ["--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard"]


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and the workers, which cannot import the package."""
    contact = tmp_path / "scheduler.json"
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def start(program, *options):
        command = [sys.executable, "-m", f"distributed.cli.{program}", "--scheduler-file", contact]
        return subprocess.Popen([*command, *LOOPBACK, *options], cwd=tmp_path, env=environment)

    scheduler = start("dask_scheduler", "--port", "0")
    options = ["--nthreads", "1", "--no-nanny", "--local-directory", tmp_path]
    workers = [start("dask_worker", *options) for _ in range(2)]
    try:
        wait_until(lambda: contact.exists() and contact.read_text().rstrip().endswith("}"))
        yield json.loads(contact.read_text())["address"], workers
    finally:
        for process in (*workers, scheduler):
            process.kill()
            process.wait()


def parent_of(pid):
    return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[1])


def test_a_run_survives_a_killed_worker_and_a_killed_runner(arena, cluster):
    address, workers = cluster
    engines = [*arena.real(), *arena.mock("hang")]
    command = [*engines, "--depth", 1, "--maxmoves", 8, "--timeout", 600, "--scheduler", address]

    runner = arena.start(*command, "--games", 12)
    hung = arena.wait_for_mock_to_misbehave()
    (victim,) = (worker for worker in workers if worker.pid == parent_of(parent_of(hung)))
    victim.kill()
    _, errors = runner.communicate(timeout=PATIENCE_SECONDS)
    assert runner.returncode == 0, errors
    arena.assert_each_game_stands_once(12)
    assert arena.summary()["reasons"].keys() <= {"adjudicated-length", "no-moves"}

    (arena.notes / "misbehaved").unlink()
    runner = arena.start(*command, "--games", 14)
    arena.wait_for_mock_to_misbehave()
    runner.kill()
    wait_until(lambda: arena.running_mocks() == [])
