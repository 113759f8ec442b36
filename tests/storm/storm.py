"""Sends an engine commands in a seeded random order and timing, and checks every answer."""

import os
import random
import re
import subprocess
import threading
import time
from collections import Counter, deque
from dataclasses import dataclass
from pathlib import Path

from orloj.client import Client, position_command

TABLEBASES = Path(__file__).resolve().parent.parent / "released" / "fixtures" / "tables"
VARIANTS = ("czech", "czech-federation", "gothic")
TIMEOUT_SECONDS = 120
NO_MOVE = {"(none)"}

LIMITS = (
    "depth 1", "depth 3", "depth 0", "nodes 1", "nodes 300", "movetime 1", "movetime -5",
    "wtime 20 btime 20 winc 1 binc 1", "p1time 5 p2time 5 movestogo 1", "mate 2 nodes 200",
    "depth 2 sideways", "nodes 12000",
)
OPTIONS = {
    "Threads": range(1, 9), "Hash": (1, 2, 0), "MultiPV": (1, 1, 3), "Level": (10, 10, 10, 3),
    "Contempt": (0, 30), "DrawPlies": (0, 4, 80), "UCI_ShowWDL": ("true", "false"),
    "Clear Hash": ("",), "TablebasePath": (TABLEBASES, TABLEBASES, "<empty>"),
    "EvalFile": ("<default>", "<none>", TABLEBASES),
}
# None of these changes the game.
NEUTRAL = ("uci", "ugi", "d", "eval", "help", "query result", "query routes", "go perft 2", "",
           "nonsense ž", "setoption", "debug off")


@dataclass
class Search:
    command: str
    answers: set[str]
    released_by: set[str]  # The commands of which one must come before its answer, if any.


def random_game(referee, rng):
    """The moves, and the legal moves before each and at the end."""
    moves, legal = [], []
    while True:
        answer = referee.ask(position_command(None, moves) + "\nquery moves", "response")[1]
        legal.append(answer.split()[1:])
        if not legal[-1] or len(moves) == 150:
            return moves, legal
        moves.append(rng.choice(legal[-1]))


class Storm:
    """It knows what is legal from a second process, which it asks only before the storm."""

    def __init__(self, orloj, seed):
        self.rng = random.Random(seed)
        self.games = {}
        with Client([orloj], timeout=TIMEOUT_SECONDS) as referee:
            for variant in VARIANTS:
                referee.set_variant(variant)
                self.games[variant] = [random_game(referee, self.rng) for _ in range(8)]
        self.variant = VARIANTS[0]
        self.set_start()
        self.sent = Counter()
        self.ready = 0
        self.needs_stop = False
        self.owed = deque()
        self.faults = []
        self.changed = threading.Condition()
        self.process = subprocess.Popen(
            [orloj], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            env={**os.environ, "XDG_DATA_HOME": "/nonexistent"},
        )
        self.listener = threading.Thread(target=self.listen)
        self.listener.start()
        self.wait_for_answers()
        self.threads_without_helpers = self.status("Threads")

    def close(self):
        self.process.kill()
        self.listener.join()
        self.process.communicate()

    def listen(self):
        for line in self.process.stdout:
            if line.startswith((b"bestmove", b"readyok")):
                with self.changed:
                    self.check_answer(line.decode().split())
                    self.changed.notify()
        with self.changed:
            self.faults.append("the engine ended")
            self.changed.notify()

    def check_answer(self, words):
        if words == ["readyok"]:
            self.ready += 1
        elif not self.owed:
            self.faults.append(f"{words} answers no search")
        elif (search := self.owed.popleft()).released_by or words[1] not in search.answers:
            self.faults.append(f"{words} is early or illegal for {search}")

    def send(self, command):
        name = command.split(" ")[0]
        self.sent[name] += 1
        with self.changed:
            for search in self.owed:
                if name in search.released_by:
                    search.released_by = set()
        data = (command + self.rng.choice(("\n", "\n", "\r\n"))).encode()
        cut = self.rng.randrange(len(data)) if self.rng.random() < 0.03 else len(data)
        for part in data[:cut], data[cut:]:
            self.process.stdin.write(part)
            if self.rng.random() < 0.5:
                self.process.stdin.flush()
                if self.rng.random() < 0.2:
                    time.sleep(self.rng.expovariate(4000))

    def wait_for_answers(self):
        """Waits for every answer. Searches with a limit must end with no help."""
        if self.needs_stop:
            self.stop()
        self.send("isready")
        self.process.stdin.flush()
        with self.changed:
            in_time = self.changed.wait_for(
                lambda: self.faults or (not self.owed and self.ready == self.sent["isready"]),
                TIMEOUT_SECONDS,
            )
            assert not self.faults
            assert in_time, f"it hangs, and owes {list(self.owed)}"

    def stop(self):
        self.needs_stop = False
        self.send("stop")

    def set_start(self):
        self.game, self.ply = self.rng.choice(self.games[self.variant]), 0

    def go(self):
        legal = set(self.game[1][self.ply]) if self.game else set()
        words, released_by = self.rng.choices(
            (("", ()), ("infinite", ("stop",)), ("ponder", ("stop", "ponderhit"))), (6, 1, 2)
        )[0]
        command = f"go {words} {self.rng.choice(LIMITS)}"
        if legal and self.rng.random() < 0.1:
            legal = set(self.rng.choices(sorted(legal), k=2))
            command += " searchmoves " + " ".join(sorted(legal))
        self.search(Search(command, legal or NO_MOVE, set(released_by)))

    def search(self, search):
        self.needs_stop |= bool(search.released_by)
        self.sent["searches"] += 1
        with self.changed:
            self.owed.append(search)
        self.send(search.command)

    def set_position(self):
        self.set_start()
        moves = self.game[0]
        # Leans to the end, where the tables are.
        self.ply = min(self.rng.randrange(len(moves) + 20), len(moves) - self.rng.randrange(6))
        self.send(position_command(None, moves[:self.ply]))

    def add_move(self):
        if self.game and self.ply < len(self.game[0]):
            self.send(f"moves {self.game[0][self.ply]}")
            self.ply += 1

    def lose_position(self):
        self.game = None
        self.send(self.rng.choice(("position fen W:Wz9:B", "moves a1a1", "position")))

    def new_game(self):
        self.set_start()
        self.send("ucinewgame")

    def set_variant(self):
        self.variant = self.rng.choice(VARIANTS)
        self.set_start()
        self.send(f"setoption name UCI_Variant value {self.variant}")

    def set_option(self):
        name = self.rng.choice(["Threads"] * 4 + list(OPTIONS))
        self.send(f"setoption name {name} value {self.rng.choice(OPTIONS[name])}")

    def commands(self):
        return self.sent.total() - self.sent["searches"]

    def send_random_commands(self, commands):
        weights = {
            self.go: 25, self.set_position: 15, self.add_move: 8, self.lose_position: 1,
            self.new_game: 1, self.set_variant: 1, self.set_option: 8, self.stop: 10,
            self.wait_for_answers: 8, lambda: self.send("ponderhit"): 8,
            lambda: self.send("isready"): 5,
            lambda: self.send(self.rng.choice(NEUTRAL)): 8,
        }
        end = self.commands() + commands
        while self.commands() < end:
            self.rng.choices(list(weights), weights.values())[0]()
        self.wait_for_answers()

    def status(self, field):
        text = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"{field}:\s*(\d+)", text)[1])

    def resident_megabytes(self):
        """With the options that take memory always the same, and every helper thread started."""
        for setting in ("Threads value 8", "Level value 10", "Hash value 2",
                        "TablebasePath value <empty>"):
            self.send(f"setoption name {setting}")
        self.new_game()
        self.wait_for_answers()
        self.search(Search("go infinite", set(self.game[1][0]), {"stop"}))
        self.process.stdin.flush()
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while self.status("Threads") < self.threads_without_helpers + 7:
            assert time.monotonic() < deadline, "the helper threads do not start"
            time.sleep(0.005)
        self.wait_for_answers()
        return self.status("VmRSS") / 1024

    def finish(self):
        """Ends the input in mid-search, and returns the exit status."""
        self.go()
        with self.changed:
            for search in self.owed:
                search.released_by = set()
        self.process.stdin.close()
        self.process.stdin = None
        status = self.process.wait(TIMEOUT_SECONDS)
        self.listener.join()
        assert not self.owed and self.faults == ["the engine ended"]
        return status
