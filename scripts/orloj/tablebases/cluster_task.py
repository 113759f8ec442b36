"""What a Dask worker does for one table.

This module travels to Dask's workers by value, so it imports nothing from the package.
"""

import subprocess

from distributed import get_worker


def build_table(command: list[str]) -> str:
    """Empty if all went well, and else what went wrong."""
    address = get_worker().address
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
        )
    except OSError as error:
        return f"on the worker {address}: {error}"
    if done.returncode == 0:
        return ""
    cause = done.stderr.strip().rpartition("\n")[2] if done.returncode > 0 else "it was killed"
    return f"on the worker {address}: {cause}"
