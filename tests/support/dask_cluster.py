"""A real Dask scheduler and two workers, all on the loopback interface."""

import json
import os
import subprocess
import sys
import time

import pytest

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
        while not (contact.exists() and contact.read_text().rstrip().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.01)
        yield json.loads(contact.read_text())["address"], workers
    finally:
        for process in (*workers, scheduler):
            process.kill()
            process.wait()
