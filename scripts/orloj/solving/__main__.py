"""scripts/solve: from the command line to an exit status."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from ..command import exit_status
from ..errors import needing_dask
from ..folder_lock import locked
from ..paths import built_engine
from ..tournament.arguments import typed
from ..tournament.keywords import positive
from .parts import Job, Parts


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "scripts/solve", allow_abbrev=False,
        description="Proves a position in many tasks, and joins their proofs into one. A position "
        "that a task cannot finish is split into those after its moves. "
        "The same command again goes on from the finished tasks.",
    )
    add = parser.add_argument
    add("--variant", default=os.environ.get("ORLOJ_VARIANT") or "czech", metavar="NAME",
        help="the rule set (default: %(default)s)")
    add("--fen", default="startpos", help="the position (default: the start)")
    add("--moves", default="", help="moves to play first")
    add("--proof", required=True, metavar="FILE", help="where the joined proof goes")
    add("--out", metavar="FOLDER", help="for the tasks' results (default: FILE.parts)")
    add("--nodes", type=typed(positive), default=20_000_000, metavar="N",
        help="what a task may search before it is split (default: %(default)s)")
    add("--hash", type=typed(positive), default=1024, metavar="MB",
        help="the most memory for each task's table (default: %(default)s)")
    add("--option", action="append", default=[], metavar="NAME=VALUE",
        help="an engine option, such as TablebasePath, which must be right on every worker")
    add("--concurrency", type=typed(positive), metavar="N",
        help="tasks at a time on this machine (default: all cores)")
    add("--scheduler", metavar="ADDRESS", help="work on this Dask cluster instead")
    return parser


def _run(arguments: argparse.Namespace) -> int:
    flags = ["--variant", arguments.variant, "--hash", str(arguments.hash)]
    flags += [word for option in arguments.option for word in ("--option", option)]
    job = Job(os.path.abspath(built_engine()), flags, arguments.nodes)
    root = job.position(arguments.fen, arguments.moves)
    folder = Path(arguments.out or f"{arguments.proof}.parts").expanduser()
    with needing_dask():
        from .cluster import scheduler_of, solve_on_cluster
    with locked(folder):
        parts = Parts(folder, arguments.variant)
        with scheduler_of(arguments.scheduler, arguments.concurrency) as address:
            lemmas = solve_on_cluster(address, job, parts, root, lambda t: print(t, flush=True))
        print(f"Joining {len(lemmas)} proofs.", flush=True)
        command = [job.engine, "solve", *flags, "--fen", root, "--proof", arguments.proof]
        return subprocess.call([*command, *(f"--lemma={lemma}" for lemma in lemmas)])


def main() -> int:
    arguments = make_parser().parse_args()
    return exit_status("solve", lambda: _run(arguments))


if __name__ == "__main__":
    sys.exit(main())
