"""What a Dask worker does for one question.

This module travels to Dask's workers by value, so it imports nothing from the package.
"""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from distributed import get_worker

_SPLITTING_NODES = 100_000
_MATE_SCORE = 30_000


def try_question(
    engine: str, flags: list[str], fen: str, attacker: str, nodes: int
) -> tuple[bool | None, int, list[str], bytes] | str:
    """An Answer's fields and the proof, or else what went wrong."""

    def run(command: str, *own: object) -> Any:
        words = [engine, command, *flags, "--json", "--threads", "1", "--fen", fen, *map(str, own)]
        return json.loads(subprocess.run(
            words, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=True
        ).stdout)

    worker = get_worker()
    try:
        with tempfile.TemporaryDirectory(dir=worker.local_directory) as folder:
            proof = Path(folder, "proof")
            found = run("solve", "--whether-wins", attacker, "--nodes", nodes, "--proof", proof)
            if proof.exists():
                return found["claims"][attacker] == "wins", 0, [], proof.read_bytes()
        lines = run("analyse", "--multipv", 4096, "--nodes", _SPLITTING_NODES)["lines"]
        best = lines[0]["score"]
        score = best.get("cp", _MATE_SCORE if best.get("mate", 0) > 0 else -_MATE_SCORE)
        after = [run("solve", "--moves", line["pv"][0], "--nodes", 1)["fen"] for line in lines]
        sign = 1 if fen[0].lower() == attacker[0] else -1
        return None, sign * score, [each.partition(":H")[0] for each in after], b""
    except subprocess.CalledProcessError as error:
        return f"on the worker {worker.address}: {error.stderr.strip() or 'it was killed'}"
    except OSError as error:
        return f"on the worker {worker.address}: {error}"
