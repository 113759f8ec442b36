"""Uses an engine as a new user would, and fails at the first thing that does not work.

It needs nothing but Python, so .ci/release can run it on a bare system, or on an emulated engine.
Usage: trial.py ENGINE TOURNAMENT-LAUNCHER, in an empty folder.
"""

import json
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

RULE_SETS = ["czech", "czech-federation", "gothic"]
# No single code page of Windows holds this name, and its last sign takes two units of UTF-16.
FOLDER = Path("Žďár šachy шашки ⛂ 🏆")
SECONDS = 300


def run(*command, given=b"", status=0):
    done = subprocess.run(command, input=given, capture_output=True, timeout=SECONDS)
    assert done.returncode == status, (command, done.returncode, done.stdout, done.stderr)
    return (done.stderr if status else done.stdout).decode()


def answer(*command, given=b""):
    return json.loads(run(*command, "--json", given=given).splitlines()[-1])


def analyse(engine):
    for name in RULE_SETS:
        found = answer(engine, "analyse", "--variant", name, "--depth", "8", "--threads", "2")
        assert (found["variant"], found["depth"]) == (name, 8) and found["bestmove"], found


def speak_uci(engine):
    log = FOLDER / "záznam.log"
    with subprocess.Popen([engine], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        def ask(lines, until):
            process.stdin.write(lines.encode())
            process.stdin.flush()
            assert any(line.startswith(until) for line in process.stdout), lines

        ask("uci\r\n", b"uciok")
        ask(f"setoption name Debug Log File value {log}\nisready\n", b"readyok")
        ask("position startpos moves c3-d4\ngo infinite\n", b"info depth 5")
        ask("stop\n", b"bestmove")
        ask("go infinite\n", b"info depth 5")
        process.stdin.close()
        assert process.wait(SECONDS) == 0
    assert "bestmove" in log.read_text("utf-8")


def read_and_write_games(engine):
    game = '[White "Dvořák Ě"]\r\n1. c3-d4 f6-g5 *\r\n'
    # In UTF-16 the Ě holds the byte that ends a text stream on Windows.
    assert answer(engine, "check", "-", given=game.encode("utf-16"))["white"] == "Dvořák Ě"
    source, page = FOLDER / "přebor.pdn", FOLDER / "přebor.html"
    source.write_bytes(game.encode("cp1250"))
    run(engine, "annotate", source, "--depth", "4", "--html", page)
    assert "Dvořák" in page.read_text("utf-8")
    assert "chybí.pdn" in run(engine, "check", FOLDER / "chybí.pdn", status=1)


def use_tablebases(engine):
    tables = ["--path", FOLDER / "koncovky", "--pieces", "3"]
    assert answer(engine, "tablebase", "build", *tables)["built"] > 1
    damaged = max(path for path in tables[1].rglob("*") if path.is_file())
    whole = damaged.read_bytes()
    damaged.write_bytes(whole[:-1] + bytes([whole[-1] ^ 1]))
    assert answer(engine, "tablebase", "build", *tables)["built"] == 1
    assert damaged.read_bytes() == whole
    assert answer(engine, "tablebase", "verify", *tables)["ok"]
    found = answer(engine, "tablebase", "probe", *tables[:2], "--fen", "W:Wc3,a1:Bd4")
    assert (found["value"], found["plies_to_end"]) == ("win", 1), found


def serve_board(engine):
    command = [engine, "board", "--no-browser", "--port"]
    with subprocess.Popen([*command, "0"], stdout=subprocess.PIPE, text=True) as process:
        try:
            address, port = re.search(r"http://127\.0\.0\.1:(\d+)/|$",
                                      process.stdout.readline()).group(0, 1)
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert b"<title>Orloj</title>" in fetch(address).read()
            question = json.dumps({"tab": "trial", "variant": "gothic", "movetime": 200})
            assert b'"steps"' in fetch(address + "api/search", question.encode()).read()
            assert f"port {port} is in use" in run(*command, port, status=1)
        finally:
            process.terminate()


def play_tournament(launcher):
    out = FOLDER / "turnaj"
    run(launcher, "--games", "2", "--nodes", "500", "--opening-nodes", "500", "--timeout", "120",
        "--out", out)
    assert (out / "games.pdn").read_text("utf-8").count("[Result ") == 2
    assert "<svg" in (out / "report.html").read_text("utf-8")


if __name__ == "__main__":
    FOLDER.mkdir()
    for use in [analyse, speak_uci, read_and_write_games, use_tablebases, serve_board]:
        use(sys.argv[1])
        print(f"{use.__name__}: ok", flush=True)
    play_tournament(sys.argv[2])
    print("play_tournament: ok")
