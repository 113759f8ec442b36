"""scripts/tablebases: from the command line to an exit status."""

import argparse
import os
import sys

from ..command import exit_status
from ..errors import needing_dask
from ..paths import built_engine
from .plan import Job, plan_of, plan_text


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "scripts/tablebases", allow_abbrev=False,
        description="Builds endgame tables on the workers of a Dask cluster, one material a task. "
        "They need the folder and the engine at the same paths as here. "
        "The same command again goes on from the finished tables.",
    )
    add = parser.add_argument
    add("--variant", default=os.environ.get("ORLOJ_VARIANT") or "czech", metavar="NAME",
        help="the rule set (default: %(default)s)")
    add("--pieces", required=True, metavar="N", help="N or fewer, both sides together")
    add("--distances", choices=["all", "progress", "none"], default="all",
        help="as for orloj tablebase build (default: %(default)s)")
    add("--path", required=True, metavar="DIR", help="the folder that all workers share")
    add("--threads", metavar="N", help="for each task (default: all cores of its machine)")
    add("--scheduler", metavar="ADDRESS", help="the Dask cluster; without it, only show the plan")
    return parser


def _run(arguments: argparse.Namespace) -> None:
    folder = os.path.abspath(os.path.expanduser(arguments.path))
    job = Job(os.path.abspath(built_engine()), arguments.variant, folder, arguments.threads)
    tables = plan_of(job, arguments.pieces, arguments.distances)
    print(plan_text(tables), flush=True)
    if tables and arguments.scheduler:
        with needing_dask():
            from .cluster import build_on_cluster
        build_on_cluster(arguments.scheduler, job, tables, lambda text: print(text, flush=True))


def main() -> int:
    arguments = make_parser().parse_args()
    return exit_status("tablebases", lambda: _run(arguments))


if __name__ == "__main__":
    sys.exit(main())
