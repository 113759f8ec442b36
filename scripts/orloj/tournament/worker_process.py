"""Starts a worker (worker.py) and talks to it, on this machine or inside a Dask worker.

This module travels to Dask's workers by value, so it imports nothing from the package.
"""

import contextlib
import subprocess
import sys

_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    "from orloj.tournament.worker import serve; serve()"
)


class WorkerProcess:
    def __init__(self, import_path: str) -> None:
        """`import_path` is a folder or a zip file that holds the package."""
        # In its own process group, so that Ctrl-C reaches only the runner, which then closes it.
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _START, import_path],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0,
        )
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout

    def fileno(self) -> int:
        """Readable once the game is over."""
        return self._output.fileno()

    def send(self, job: bytes) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._input.write(job)
            self._input.flush()

    def receive(self) -> bytes:
        """A whole line, unless the worker has died."""
        return self._output.readline()

    def close_input(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._input.close()

    def close(self) -> None:
        """Returns once the worker and its engines have gone."""
        self.close_input()
        self._output.read()
        self._output.close()
        self._process.wait()
