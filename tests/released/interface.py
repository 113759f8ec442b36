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
from pathlib import Path

HERE = Path(__file__).resolve().parent
SCRIPTS = HERE.parent.parent / "scripts"
FIXTURES = HERE / "fixtures"

# Between them they print every field. {fixtures} and {scratch} are folders.
JSON_COMMANDS = [
    ("analyse", "--depth 2 --threads 1"),
    ("analyse", "--depth 4 --threads 1 --positions {scratch}/won.txt"),
    ("analyse", "--depth 4 --threads 1 --variant gothic --fen W:Wa3:Ba5,b5,c5,a6,b6,c6"),
    ("bench", "--depth 1"),
    ("check", "{fixtures}/annotated.pdn"),
    ("perft", "--depth 1 --divide"),
    ("rules", ""),
    ("selfplay", "--samples 10 --nodes 1 --threads 1 --out {scratch}/samples"),
    ("tablebase build", "--pieces 2 --path {scratch}/tables"),
    ("tablebase verify", "--path {scratch}/damaged"),
    ("tablebase stats", "--path {fixtures}/tables"),
    ("tablebase probe", "--path {fixtures}/tables --fen W:Wc3,a1:Bd4"),
]
TOURNAMENT = "--games 2 --depth 1 --imbalance 300 --opening-nodes 50 --sprt --each option.Hash=1"
# Their keys are data, and no names of fields.
MAPS = {"divide", "reasons", "rules"}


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
    for script in "benchmark", "tournament", "train", "tune", "xboard":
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


def facts(orloj):
    with tempfile.TemporaryDirectory() as scratch:
        return {
            *commands_and_flags(orloj), *script_flags(orloj), *options(orloj),
            *json_fields(orloj, Path(scratch)),
        }


def kept(all_facts):
    """Without the bare names of those fields whose kind is known."""
    return sorted(all_facts - {fact.partition(": ")[0] for fact in all_facts if ": " in fact})


if __name__ == "__main__":
    print(*kept(facts(os.path.abspath(sys.argv[1]))), sep="\n")
