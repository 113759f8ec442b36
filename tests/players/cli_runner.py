"""Runs the commands for players in a folder of their own, away from the user's tables."""

import json
import os
import subprocess

# Only c3-d4 walks into the capture, and Black then wins at once.
BLUNDER = '[White "Sparta"]\n[Black "Slavia"]\n[FEN "W:Wc3:Be5"]\n1. c3-d4 e5xc3 0-1\n\n'
OPENING = '[Event "Šlágr"]\n1. c3-d4 f6-e5 2. d4xf6 g7xe5 3. g3-f4 e5xg3 1/2-1/2\n\n'
ILLEGAL = '[Event "Slip"]\n1. c3-d4 f6-e5 2. a3-b4 {hm} e5xc3 *\n\n'
HOSTILE = "</script><img src=x onerror=alert(1)>&amp;\x1b]0;x\x07"


class CliRunner:
    def __init__(self, orloj, folder):
        self.orloj = orloj
        self.folder = folder
        self.environment = {**os.environ, "HOME": str(folder), "XDG_DATA_HOME": str(folder)}

    def start(self, *arguments, **streams):
        command = [self.orloj, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, **streams)

    def run(self, *arguments, status=0, typed="", most_bytes=None):
        """With `most_bytes`, a file that would grow past them meets a full disk."""
        limit = ["prlimit", f"--fsize={most_bytes}", "--"] if most_bytes else []
        done = subprocess.run(
            [*limit, self.orloj, *map(str, arguments)], cwd=self.folder, env=self.environment,
            input=typed, capture_output=True, encoding="utf-8", timeout=120,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def objects(self, *arguments, **options):
        return list(map(json.loads, self.run(*arguments, "--json", **options).stdout.splitlines()))

    def write(self, text, name="club.pdn", encoding="utf-8"):
        (self.folder / name).write_text(text, encoding)
        return name

    def files(self):
        return sorted(file.name for file in self.folder.iterdir())

    def read(self, name):
        return (self.folder / name).read_text("utf-8")
