"""Asks an orloj process about the rules. Nothing else in this package knows any."""

import json
import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..client import Client, error_in, position_command
from ..errors import Fault, Refusal

Result = Literal["1-0", "0-1", "1/2-1/2"]

_RESULTS: dict[str, Result] = {"p1win": "1-0", "p2win": "0-1", "draw": "1/2-1/2"}
_SQUARE_LETTERS = 2
_PLAIN_DRAW_PLIES = 80


class Illegal(Exception):
    """The referee refused a move or a position. The message says why."""


class Ply(NamedTuple):
    route: str
    captures: str  # Squares with commas between them; empty for a step.
    crowns: bool
    ambiguous: bool  # Another legal move has the same start and end.
    result: Result | None  # If this move ended the game.


class Referee:
    def __init__(self, command: str, variant: str) -> None:
        self.command = command
        self.variant = variant
        try:
            self._client = Client([command])
        except (Fault, Refusal) as error:
            raise Refusal(f"the referee {command}: {error}") from error
        try:
            self._client.set_variant(variant)
            if "hash" in self._client.options:
                self._client.set_options([("Hash", "1")])
            if "response illegal" not in self._client.ask("query move a1a1\nisready", "readyok")[0]:
                raise Refusal("does not answer 'query move', as orloj does")
        except (Fault, Refusal) as error:
            self.close()
            raise Refusal(f"the referee {command} {error}") from error

    def close(self) -> None:
        self._client.close()

    def has_own_draws(self) -> bool:
        """Whether the rule set draws a game before the plain limit does."""
        self.set_position(f"{self.set_position(None)}:H{_PLAIN_DRAW_PLIES - 1}")
        return self.is_over()

    def set_draw_rules(self, rules: str) -> None:
        self._client.set_draw_rules(rules)

    def set_position(self, fen: str | None, moves: Sequence[str] = ()) -> str:
        """Returns the canonical FEN after the moves. No FEN means the start."""
        error, (answer,) = self._ask(f"{position_command(fen, moves)}\nquery fen", 1)
        if error or answer.startswith("error"):
            raise Illegal(error or answer)
        return answer

    def legal_moves(self, after: str = "") -> list[str]:
        """The legal moves, once the legal move `after` has been played."""
        return self._ask(f"moves {after}\nquery moves" if after else "query moves", 1)[1][0].split()

    def route_of(self, move: str) -> str | None:
        """The full route of a legal move, which is not played."""
        words = self._query(f"move {move}").split()
        return words[1] if words[0] == "legal" else None

    def play(self, move: str) -> Ply:
        """Plays a move. After Illegal there is no position until the next set_position."""
        commands = f"query move {move}\nmoves {move}\nquery result"
        # Only a move that names a square between its start and end can need that square.
        if len(move) > 2 * _SQUARE_LETTERS:
            legal, legality, result = self._ask("query moves\n" + commands, 3)[1]
        else:
            legal, (legality, result) = "", self._ask(commands, 2)[1]
        if not legality.startswith("legal"):
            raise Illegal(legality.removeprefix("illegal").strip())
        _, route, _, captures, _, crowns = legality.split()[:6]
        start, end = route[:_SQUARE_LETTERS], route[-_SQUARE_LETTERS:]
        alike = [other for other in legal.split() if other[:2] == start and other[-2:] == end]
        captured = "" if captures == "none" else captures
        return Ply(route, captured, crowns == "true", len(alike) > 1, _RESULTS.get(result))

    def writes_pdn(self) -> bool:
        """Release 1.0 does not."""
        try:
            return "response {" in self._client.ask("query pdn\nisready", "readyok")[0]
        except Fault as fault:
            raise Refusal(f"the referee {fault}") from fault

    def pdn(
        self, fen: str, moves: Sequence[str], tags: Sequence[tuple[str, str]],
        comments: Sequence[Sequence[str]],
    ) -> str:
        """The game as PDN. `comments` has those before the first move, then those after each."""
        request = json.dumps({"tags": tags, "comments": comments})
        error, (answer,) = self._ask(f"{position_command(fen, moves)}\nquery pdn {request}", 1)
        if answer.startswith("error"):
            raise Illegal(error or answer)
        return str(json.loads(answer)["pdn"])

    def is_over(self) -> bool:
        return self._query("gameover") == "true"

    def reason(self) -> str:
        return self._query("reason")

    def _query(self, question: str) -> str:
        return self._ask(f"query {question}", 1)[1][0]

    def _ask(self, commands: str, count: int) -> tuple[str, list[str]]:
        """One round trip. Returns the referee's first error message, and `count` responses."""
        process = self._client.process
        deadline = time.monotonic() + self._client.timeout
        try:
            process.send(commands, deadline)
            replies = [process.read_through("response", deadline) for _ in range(count)]
        except Fault as fault:
            raise Refusal(f"the referee {fault}") from fault
        before = replies[0][0]
        return before and error_in(before), [line[len("response "):] for _, line in replies]
