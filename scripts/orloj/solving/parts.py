"""The tasks of a proof, and the folder that keeps what each has found."""

import hashlib
import json
import subprocess
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from ..errors import Refusal
from ..files import write_whole
from ..tournament.journal import Journal

_FORMAT_VERSION = 1


@dataclass(frozen=True)
class Job:
    engine: str
    flags: list[str]  # For `orloj solve` and `orloj analyse` alike.
    nodes: int

    def position(self, fen: str, moves: str) -> str:
        """Its FEN, once the engine has accepted it and the flags."""
        command = [self.engine, "solve", *self.flags, "--json", "--nodes", "1"]
        done = subprocess.run(
            [*command, "--fen", fen, "--moves", moves], capture_output=True, errors="replace"
        )
        if done.returncode != 0:
            raise Refusal(done.stderr.removeprefix("orloj: ").partition("\n")[0])
        return str(json.loads(done.stdout)["fen"]).partition(":H")[0]


class Question(NamedTuple):
    """Does the attacker win this position?"""

    fen: str
    attacker: str

    @property
    def attacker_moves(self) -> bool:
        return self.fen[0].lower() == self.attacker[0]


@dataclass(frozen=True)
class Answer:
    wins: bool | None  # None if the task could not tell; then the rest is filled in.
    score: int  # For the attacker, in hundredths of a man.
    children: list[str]  # The positions after each move, best first.


class Parts:
    """What it holds is true whatever the root, so one folder can serve many."""

    def __init__(self, folder: Path, variant: str) -> None:
        self._folder = folder
        self._variant = variant
        self._journal = Journal(folder / "tasks.jsonl")
        self.answers = {
            question: answer for question, answer in self._journal.recover(self._from_json)
            if answer.wins is None or self.proof_path(question).exists()
        }

    def proof_path(self, question: Question) -> Path:
        name = hashlib.sha256(" ".join(question).encode()).hexdigest()[:24]
        return self._folder / f"{name}.proof"

    def add(self, question: Question, answer: Answer, proof: bytes) -> None:
        if proof:
            write_whole(self.proof_path(question), proof)
        head = {"version": _FORMAT_VERSION, "variant": self._variant}
        self._journal.append(json.dumps(head | question._asdict() | asdict(answer)))
        self.answers[question] = answer

    def _from_json(self, line: bytes) -> tuple[Question, Answer]:
        fields = json.loads(line)
        if fields["version"] > _FORMAT_VERSION:
            raise Refusal(f"{self._folder} was written by a later release")
        if fields["variant"] != self._variant:
            raise Refusal(f"{self._folder} holds proofs for {fields['variant']}")
        answer = Answer(fields["wins"], fields["score"], fields["children"])
        return Question(fields["fen"], fields["attacker"]), answer
