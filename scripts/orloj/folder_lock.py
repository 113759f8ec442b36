"""Keeps a second runner out of a run's folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import Refusal
from .files import writing


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be. The lock ends with this process, however that ends."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = (folder / ".lock").open("a+b", buffering=0)
    except OSError as error:
        raise Refusal(f"cannot use {folder} as the folder: {error.strerror}") from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.seek(0)
            holder = lock.readall().decode(errors="replace")
            raise Refusal(f"{folder} is in use by another runner ({holder})") from None
        with writing(folder / ".lock"):
            lock.truncate(0)
            lock.write(f"process {os.getpid()} on {os.uname().nodename}".encode())
        yield
