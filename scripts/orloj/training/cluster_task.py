"""What a Dask worker does for one file of samples.

This module travels to Dask's workers by value, so it imports nothing from the package.
"""

import hashlib
import subprocess
import tempfile
from pathlib import Path

from distributed import get_worker


def play_file(
    engine: str, checksum: str, flags: list[str], option: str, network: bytes
) -> bytes | str:
    """The file's bytes, or else what went wrong. An empty network stands for none."""
    worker = get_worker()
    try:
        if hashlib.sha256(Path(engine).read_bytes()).hexdigest() != checksum:
            return f"on the worker {worker.address}: {engine} differs from the runner's"
        with tempfile.TemporaryDirectory(dir=worker.local_directory) as folder:
            file = Path(folder, "best.net")
            file.write_bytes(network)
            own = ["--out", folder, "--option", f"{option}={file if network else '<none>'}"]
            done = subprocess.run(
                [engine, "selfplay", "--threads", "1", *flags, *own],
                stdin=subprocess.DEVNULL, capture_output=True, errors="replace",
            )
            if done.returncode != 0:
                return f"on the worker {worker.address}: {done.stderr.strip() or 'it was killed'}"
            return next(Path(folder).glob("*.samples")).read_bytes()
    except OSError as error:
        return f"on the worker {worker.address}: {error}"
