"""How each command in scripts/ ends: its exit status, and its error message."""

import io
import os
import signal
import sys
from collections.abc import Callable

from .errors import Refusal, printable

FAILED, INTERRUPTED = 1, 130


def exit_status(name: str, work: Callable[[], int | None], resumes: bool = True) -> int:
    """Does the work, which SIGTERM ends as Ctrl-C does. It may return a status of its own."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        return work() or 0
    except KeyboardInterrupt:
        if resumes:
            print("Interrupted. The same command goes on from here.", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # Nobody reads the output any more; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except (Refusal, OSError) as error:
        print(f"{name}: {printable(str(error))}", file=sys.stderr)
        return FAILED
