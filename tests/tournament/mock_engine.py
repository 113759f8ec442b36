"""An engine that plays the first legal move, and misbehaves as its first argument says.

    mock_engine.py BEHAVIOUR FOLDER ORLOJ

It asks ORLOJ for the legal moves. In FOLDER it notes its process ids and the commands that it
gets. A fault comes once in a run, at the third move, so that the later games show the restart.
"""

import os
import signal
import subprocess
import sys
import time

BEHAVIOUR, FOLDER, ORLOJ = sys.argv[1:]
DIALECT = "ugi" if BEHAVIOUR == "ugi" else "uci"
OPTIONS = """\
option name UCI_Variant type combo default czech var czech var czech-federation
option name Hash type spin default 1 min 1 max 64
option name Ponder type check default false"""


def say(text):
    os.write(1, text.encode() + b"\n")


def note(name, text):
    with open(os.path.join(FOLDER, name), "a") as file:
        file.write(f"{text}\n")


def is_first_time():
    try:
        os.symlink(str(os.getpid()), os.path.join(FOLDER, "misbehaved"))
    except FileExistsError:
        return False
    return True


def misbehave():
    if BEHAVIOUR == "hang":
        time.sleep(600)
    elif BEHAVIOUR == "die":
        sys.exit("out of cheese")
    elif BEHAVIOUR == "illegal":
        say('bestmove a1h8}[White"')
    elif BEHAVIOUR == "slow":
        time.sleep(5)
    elif BEHAVIOUR == "not-utf8":
        os.write(1, b"info string \xff\xfe\n")
    while BEHAVIOUR == "flood":
        say("info string " + "chatter " * 1000)
    while BEHAVIOUR == "endless-line":
        os.write(1, b"x" * 8000)


class Engine:
    def __init__(self):
        pipe = subprocess.PIPE
        self.rules = subprocess.Popen([ORLOJ], stdin=pipe, stdout=pipe, text=True, bufsize=1)
        self.searches = 0
        note("pids", f"{os.getpid()} {self.rules.pid}")

    def first_move(self, after=""):
        self.rules.stdin.write(f"moves {after}\nquery moves\n" if after else "query moves\n")
        return min(self.rules.stdout.readline().split()[1:], default="")

    def move(self):
        self.searches += 1
        if self.searches == 3 and is_first_time():
            misbehave()
        move = self.first_move()
        reply = self.first_move(after=move)
        score = {"optimist": 900, "pessimist": -900}.get(BEHAVIOUR, 0)
        say(f"info depth 1 score cp {score} pv {move}\ninfo string score cp 77")
        say(f"bestmove {move} ponder {reply}" if reply else f"bestmove {move}")

    def obey(self, line):
        command = line.split()[0]
        if command == DIALECT and BEHAVIOUR != "mute":
            say(f"id name Mock\n{OPTIONS}\n{DIALECT}ok")
        elif command == "isready":
            say("readyok")
        elif command == "position" or "UCI_Variant" in line:
            self.rules.stdin.write(line)
        elif command in ("go", "ponderhit", "stop") and not line.startswith("go ponder"):
            self.move()
        elif command == "quit" and BEHAVIOUR != "stubborn":
            os._exit(0)


if BEHAVIOUR in ("stubborn", "hang"):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
engine = Engine()
for received in sys.stdin:
    note("commands", received.strip())
    engine.obey(received)
if BEHAVIOUR == "stubborn":
    time.sleep(600)
