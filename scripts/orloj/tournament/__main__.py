"""scripts/tournament: from the command line to an exit status."""

import argparse
import sys
from contextlib import closing

from ..command import exit_status
from ..errors import Refusal, printable
from .arguments import make_parser, settings_from
from .progress import Progress, for_standard_output
from .report.page import HAS_SCRIPT
from .runner import Tournament, check_shape
from .settings import Settings
from .summary import final_text


def _run(settings: Settings, arguments: argparse.Namespace) -> None:
    progress = Progress() if arguments.quiet else for_standard_output()
    with closing(Tournament(settings, arguments.out, progress)) as tournament:
        try:
            tournament.play(arguments.concurrency, arguments.scheduler)
        finally:
            if tournament.tally.games:
                print(printable(f"\n{final_text(tournament.tally)}\n"))
                print(_about_report(tournament), flush=True)


def _about_report(tournament: Tournament) -> str:
    if not HAS_SCRIPT:
        return "The report needs the program's orloj-tournament; summary.json has the figures."
    if not tournament.has_current_report:
        return "No report was written."
    return f"Report: {tournament.folder.report_path}"


def main() -> int:
    parser = make_parser()
    arguments = parser.parse_args()
    try:
        settings = settings_from(arguments)
        check_shape(settings)
    except (ValueError, Refusal) as error:
        parser.error(str(error))
    return exit_status("tournament", lambda: _run(settings, arguments))


if __name__ == "__main__":
    sys.exit(main())
