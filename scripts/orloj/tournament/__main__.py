"""scripts/tournament: from the command line to an exit status."""

import argparse
import io
import os
import signal
import sys
from contextlib import closing

from ..errors import Refusal
from .arguments import make_parser, settings_from
from .progress import Progress, for_standard_output
from .runner import Tournament, check_shape
from .settings import Settings
from .summary import final_text

_FAILED, _INTERRUPTED = 1, 130


def _run(settings: Settings, arguments: argparse.Namespace) -> None:
    progress = Progress() if arguments.quiet else for_standard_output()
    with closing(Tournament(settings, arguments.out, progress)) as tournament:
        try:
            tournament.play(arguments.concurrency, arguments.scheduler)
        finally:
            if tournament.tally.games:
                print(f"\n{final_text(tournament.tally)}\n")
                print(f"Report: {tournament.folder.report_path}", flush=True)


def main() -> int:
    parser = make_parser()
    arguments = parser.parse_args()
    try:
        settings = settings_from(arguments)
        check_shape(settings)
    except (ValueError, Refusal) as error:
        parser.error(str(error))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    try:
        _run(settings, arguments)
    except KeyboardInterrupt:
        print("Interrupted. The same command goes on from here.", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # Nobody reads the output any more; Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _FAILED
    except (Refusal, OSError) as error:
        print(f"tournament: {error}", file=sys.stderr)
        return _FAILED
    return 0


if __name__ == "__main__":
    sys.exit(main())
