"""Runs the tournament command in a scratch folder, and reads what it leaves there."""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCRIPTS = HERE.parent.parent / "scripts"
PATIENCE_SECONDS = 60
CHEAP_OPENINGS = ["--imbalance", "150", "--opening-nodes", "200"]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Arena:
    def __init__(self, folder, orloj):
        self.folder = folder
        self.orloj = orloj
        self.out = folder / "run one"
        self.notes = folder / "mock notes"
        self.notes.mkdir()
        self.started = []

    def real(self, *keys):
        return ["--engine", f"cmd={self.orloj}", "option.Hash=1", *keys]

    def mock(self, behaviour, *keys):
        arguments = [str(HERE / "mock_engine.py"), behaviour, str(self.notes), self.orloj]
        return ["--engine", f"cmd={sys.executable}", f"args={shlex.join(arguments)}", *keys]

    def start(self, *arguments, **streams):
        openings = [] if "--openings" in arguments else CHEAP_OPENINGS
        command = [sys.executable, "-m", "orloj.tournament", "--out", self.out, *openings]
        process = subprocess.Popen(
            [*map(str, command), *map(str, arguments)], cwd=self.folder, text=True,
            env={**os.environ, "PYTHONPATH": str(SCRIPTS), "ORLOJ": self.orloj},
            start_new_session=True,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
        )
        self.started.append(process)
        return process

    def run(self, *arguments, status=0):
        """Returns standard output after a success, and standard error after a failure."""
        process = self.start(*arguments)
        output, errors = process.communicate(timeout=PATIENCE_SECONDS)
        assert process.returncode == status, output + errors
        assert "Traceback" not in errors
        return errors if status else output

    def close(self):
        for process in self.started:
            process.kill()
            process.wait()

    def text(self, name):
        path = self.out / name
        return path.read_text("utf-8") if path.exists() else ""

    def records(self):
        games = map(json.loads, self.text("results.jsonl").splitlines())
        return sorted(games, key=lambda record: record["game"])

    def summary(self):
        return json.loads(self.text("summary.json"))

    def assert_each_game_stands_once(self, games):
        numbers = list(range(1, games + 1))
        assert [record["game"] for record in self.records()] == numbers
        pdn = self.text("games.pdn")
        assert sorted(map(int, re.findall(r'^\[Round "(\d+)"\]$', pdn, re.M))) == numbers
        assert len(re.findall(r"}\s\*\n", pdn)) == games

    def mock_commands(self):
        return (self.notes / "commands").read_text().splitlines()

    def running_mocks(self):
        return [pid for pid in (self.notes / "pids").read_text().split() if is_running(pid)]

    def wait_for_mock_to_misbehave(self):
        """Returns its process id."""
        wait_until((self.notes / "misbehaved").is_symlink)
        return int(os.readlink(self.notes / "misbehaved"))
