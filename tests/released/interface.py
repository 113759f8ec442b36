"""Lists all that a program may rely on, a fact a line, by asking and running the product.

Usage: /usr/bin/python3 tests/released/interface.py ENGINE >tests/released/interface.txt
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCRIPTS = HERE.parent.parent / "scripts"
FIXTURES = HERE / "fixtures"

# Between them they print every field. {fixtures} and {scratch} are folders.
JSON_COMMANDS = [
    ("analyse", "--depth 2 --threads 1"),
    ("analyse", "--depth 4 --threads 1 --positions {scratch}/won.txt"),
    ("analyse", "--depth 4 --threads 1 --variant gothic --fen W:Wa3:Ba5,b5,c5,a6,b6,c6"),
    ("annotate", "{scratch}/club.pdn --depth 4"),
    ("book build", "--positions 1 --nodes 9 --output {scratch}/book"),
    ("book probe", "{fixtures}/version-1.book"),
    ("explore", "{scratch}/club.pdn --player Sparta --option BookFile={fixtures}/version-1.book"),
    ("puzzles", "{scratch}/club.pdn --nodes 200000"),
    ("bench", "--depth 1"),
    ("check", "{fixtures}/annotated.pdn --with-moves"),
    ("perft", "--depth 1 --divide"),
    ("rules", ""),
    ("selfplay", "--samples 10 --nodes 1 --threads 1 --out {scratch}/samples"),
    ("solve", "--fen W:Wc3,e3:Bd6 --all --proof {scratch}/proof"),
    ("solve", "--positions {scratch}/won.txt"),
    ("proof verify", "{scratch}/proof"),
    ("proof verify", "{scratch}/won.txt"),
    ("tablebase build", "--pieces 2 --path {scratch}/tables"),
    ("tablebase verify", "--path {scratch}/damaged"),
    ("tablebase stats", "--path {fixtures}/tables"),
    ("tablebase probe", "--path {fixtures}/tables --fen W:Wc3,a1:Bd4"),
]
CLUB = "".join(
    f'[White "{white}"] [Black "{black}"] 1. a3-b4 b6-c5 2. b4-a5 d6-e5 3. b2-a3 h6-g5 1-0\n'
    for white, black in [("Sparta", "Sparta B"), ("Sparta B", "Sparta")]
) + '[FEN "W:Wc3:Be5"] 1. c3-d4 e5xc3 0-1'
# Between them they send and get every field of the board's routes.
ENDING = {"tab": "a", "variant": "czech", "fen": "W:Wa1,c3:Bb6", "moves": ["c3b4", "b6a5", "a1b2"]}
ANNOTATED = '% Title\n[Event "A"]\n1. c3-d4! $14 {[%eval +0.1]} ({Or} 1. a3-b4) 1... f6-e5 2. a3-b4'
HTTP_REQUESTS = [
    ("about", {}),
    ("position", {"variant": "czech", "moves": ["c3d4"], "play": "f6e5"}),
    ("position", {"variant": "gothic", "along": "e3",
                  "fen": "W:WKe3:Bb2,d2,e2,f2,b3,d3,b4,c4,d4,e4,f4,d5,f5,d6,e6,f6"}),
    ("search", {**ENDING, "lines": 2, "level": 10, "left": 999, "increment": 9}),
    ("search", {**ENDING, "fen": "W:WKc1,a3:Bc5", "moves": [], "lines": 5, "movetime": 9}),
    ("search", {"tab": "a", "variant": "czech", "movetime": 9}),
    ("review", ENDING),
    ("solve", {**ENDING, "moves": [], "movetime": 9999}),
    ("draw", ENDING),
    ("diagram", {"variant": "czech", "fen": "W:Wa1:Bh8", "caption": "A", "arrows": ["a1b2"],
                 "flipped": True, "monochrome": True}),
    ("explorer/load?collection=a&variant=czech", CLUB + "\n1. c3-c4 *"),
    ("explorer", {"collection": "a", "variant": "czech", "moves": [], "player": "Sparta",
                  "side": "white", "fen": "W:W21-32:B1-12"}),
    ("explorer/game", {"collection": "a", "index": 0}),
    ("explorer/player", {"tab": "a", "collection": "a", "variant": "czech", "player": "Sparta"}),
    ("puzzles", {"variant": "gothic"}),
    ("puzzles/find?tab=a&variant=czech", CLUB + "\n1. c3-c4 *"),
    ("puzzles/worksheet", {"language": "cs", "puzzles": [
        {"variant": "czech", "fen": "W:Wa1:Bh8", "solution": ["a1b2"]}]}),
    ("review/page", {"tab": "a", "variant": "czech", "fen": "W:Wc3:Be5", "tags": [], "result": "*",
                     "nodes": [{}, {"route": "c3d4"}], "plies": 1, "language": "en"}),
    ("pdn/list?variant=czech", ANNOTATED),
    ("pdn/list", "W:Wa1:Bh8"),
    ("pdn/read?variant=czech&game=1", ANNOTATED),
    ("pdn/read?game=1", '[PlyCount "9"] 1. c3-d4 *'),
    ("pdn/write", {"variant": "czech", "fen": "W:Wa1:Bh8", "tags": [["Event", "A"]], "result": "*",
                   "nodes": [{}, {"route": "a1b2"}], "plies": 1}),
]
TOURNAMENT = "--games 2 --depth 1 --imbalance 300 --opening-nodes 50 --sprt --each option.Hash=1"
# Their keys are data, and no names of fields.
MAPS = {"args", "divide", "reasons", "rules"}


def output_of(orloj, *command, given=""):
    environment = {**os.environ, "ORLOJ": orloj, "XDG_DATA_HOME": "/nonexistent"}
    done = subprocess.run(command, input=given, capture_output=True, text=True, env=environment)
    assert done.stdout, (command, done.stderr)
    return done.stdout


def flags_in(help_text):
    return re.findall(r"^  (?:-h, )?(--[\w-]+)", help_text, re.MULTILINE)


def commands_and_flags(orloj, *words):
    text = output_of(orloj, orloj, *words, "--help")
    for flag in flags_in(text):
        yield " ".join(("flag orloj", *words, flag))
    listed = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    for command in re.findall(r"^  (\w+)", listed, re.MULTILINE):
        yield from commands_and_flags(orloj, *words, command)


def script_flags(orloj):
    for script in "benchmark", "solve", "tablebases", "tournament", "train", "tune", "xboard":
        for flag in flags_in(output_of(orloj, SCRIPTS / script, "--help")):
            yield f"flag scripts/{script} {flag}"


def options(orloj):
    text = output_of(orloj, orloj, given="uci\n")
    for name, kind, rest in re.findall(r"^option name (.*) type (\w+)(.*)", text, re.MULTILINE):
        yield f"option {name}: {kind}"
        for choice in re.findall(r" var (\S+)", rest):
            yield f"option {name}: {choice}"


def fields_of(value, path):
    if isinstance(value, list):
        yield path + "[]"
        for item in value:
            yield from fields_of(item, path + "[]")
    elif isinstance(value, dict):
        if path.rpartition(".")[2] in MAPS:
            yield f"{path}: map"
            return
        for name, item in value.items():
            yield from fields_of(item, f"{path}.{name}")
    else:
        kinds = {bool: "boolean", int: "number", float: "number", str: "text"}
        yield path if value is None else f"{path}: {kinds[type(value)]}"


def fields_in(lines, source):
    for line in lines.splitlines():
        for fact in fields_of(json.loads(line), f"json {source} "):
            # A field that is null says nothing about its kind.
            yield from {fact, fact.partition(": ")[0]}


def json_fields(orloj, scratch):
    (scratch / "won.txt").write_text("W:Wc3:Bd4\n")
    (scratch / "club.pdn").write_text(CLUB)
    damaged = shutil.copytree(FIXTURES / "tables", scratch / "damaged")
    (damaged / "czech-2m0k-1m0k.dtz").write_bytes(b"")
    for command, flags in JSON_COMMANDS:
        words = [word.format(fixtures=FIXTURES, scratch=scratch) for word in flags.split()]
        yield from fields_in(output_of(orloj, orloj, *command.split(), *words, "--json"), command)
    benchmark = output_of(orloj, SCRIPTS / "benchmark", *"--only start --rounds 1 --json".split())
    yield from fields_in(benchmark, "scripts/benchmark")
    run = scratch / "run"
    output_of(orloj, SCRIPTS / "tournament", *TOURNAMENT.split(), "--out", run)
    yield from fields_in((run / "results.jsonl").read_text(), "results.jsonl")
    yield from fields_in((run / "summary.json").read_text().replace("\n", ""), "summary.json")


def http_fields(orloj):
    tables = f"TablebasePath={FIXTURES / 'tables'}"
    command = [orloj, "board", "--no-browser", "--port", "0", "--threads", "1", "--option", tables]
    client = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http:\S+", server.stdout.readline())[0]
            for target, body in HTTP_REQUESTS:
                route, _, query = target.partition("?")
                text = body if isinstance(body, str) else json.dumps(body)
                with client.open(f"{address}api/{target}", text.encode()) as answer:
                    yield from fields_in(answer.read().decode(), f"/api/{route}")
                names = re.findall(r"(\w+)=", query) if isinstance(body, str) else body
                yield from (f"request /api/{route} {name}" for name in names)
        finally:
            server.terminate()


def facts(orloj):
    with tempfile.TemporaryDirectory() as scratch:
        return {
            *commands_and_flags(orloj), *script_flags(orloj), *options(orloj),
            *json_fields(orloj, Path(scratch)), *http_fields(orloj),
        }


def kept(all_facts):
    """Without the bare names of those fields whose kind is known."""
    return sorted(all_facts - {fact.partition(": ")[0] for fact in all_facts if ": " in fact})


if __name__ == "__main__":
    print(*kept(facts(os.path.abspath(sys.argv[1]))), sep="\n")
