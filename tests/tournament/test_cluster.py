"""A tournament on a Dask cluster."""

from pathlib import Path

from arena import PATIENCE_SECONDS, wait_until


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
