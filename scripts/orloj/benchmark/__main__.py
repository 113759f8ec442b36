"""scripts/benchmark: from the command line to an exit status."""

import argparse
import json
import sys

from ..client import Client
from ..command import FAILED, exit_status
from ..errors import Fault, Refusal
from ..paths import built_engine
from . import combinations
from .results import as_json, as_text, measure, table_line
from .rows import GROUPS, all_rows


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/benchmark", allow_abbrev=False,
        description="Measures this engine and another in one run, through their pipes. Each "
        "figure is the median of its rounds. Run it on a quiet machine.",
        epilog="example: scripts/benchmark path/to/other-engine --only perft search",
    )
    parser.add_argument("other", nargs="?", help="another engine that speaks the UCI dialect")
    parser.add_argument("--engine", default=built_engine(), metavar="PATH",
                        help="the engine under test (default: $ORLOJ, or build/orloj)")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, metavar="GROUP",
                        help="some of: " + ", ".join(GROUPS))
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="(default: 3)")
    parser.add_argument("--quick", action="store_true", help="small work, and so rough figures")
    parser.add_argument("--combinations", action="store_true",
                        help="only list the nodes that each combination of the suite takes")
    parser.add_argument("--json", action="store_true",
                        help="print one JSON object a row, with its target and whether it is met")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    return arguments


def _name_of(engine: str) -> str:
    try:
        with Client([engine]) as client:
            return "".join(filter(str.isprintable, client.name or engine))
    except Fault as fault:
        raise Refusal(f"{engine} {fault}") from fault


def _list_combinations(engines: list[str], arguments: argparse.Namespace) -> int:
    for variant in ("czech", "gothic"):
        suite = combinations.suite_of(variant)[:5 if arguments.quick else None]
        counts = (combinations.nodes_taken(engine, variant, suite) for engine in engines)
        try:
            for combination, *nodes in zip(suite, *counts):
                fields = combination._asdict() | dict(zip(("engine", "other"), nodes))
                row = "\t".join(str(value or "-") for value in fields.values())
                print(json.dumps(fields) if arguments.json else row, flush=True)
        except Fault as fault:
            raise Refusal(f"an engine {fault}") from fault
    return 0


def _run(arguments: argparse.Namespace) -> int:
    engines = [arguments.engine] + ([arguments.other] if arguments.other else [])
    names = [_name_of(engine) for engine in engines]
    if arguments.combinations:
        return _list_combinations(engines, arguments)
    if not arguments.json:
        ours, other = (name[:19] for name in (*names, "")[:2])
        print(table_line("", ours, other, "ratio" if other else ""), flush=True)
    notes = []
    status = 0
    for row in all_rows(arguments.quick):
        if row.group not in arguments.only:
            continue
        result = measure(row, engines, arguments.rounds)
        print(json.dumps(as_json(result)) if arguments.json else as_text(result), flush=True)
        for name, figure in zip(names, (result.ours, result.other)):
            if figure.failure:
                notes.append(f"{row.title}: {name} {figure.failure}")
        if result.ours.failure:
            status = FAILED
    for note in notes:
        print(note, file=sys.stderr)
    return status


def main() -> int:
    arguments = _parse_arguments()
    return exit_status("benchmark", lambda: _run(arguments), resumes=False)


if __name__ == "__main__":
    sys.exit(main())
