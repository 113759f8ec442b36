"""Plays one game between two engines, under the referee."""

import time
from collections.abc import Callable
from datetime import datetime, timezone

from ..client import Answer, Client
from ..errors import Fault
from .adjudication import BLACK, WHITE, WIN_FOR, Adjudicator, Ending
from .clock import Clock, go_words
from .record import GameRecord
from .referee import Illegal, Ply, Referee
from .schedule import Fixture
from .settings import Settings

_LONGEST_MOVE_TEXT = 200
_NO_ANSWER = Answer("", "", None, None)


class Game:
    """`engine_of` gives the running engine of a player, by its place in the settings."""

    def __init__(
        self, settings: Settings, fixture: Fixture, referee: Referee,
        engine_of: Callable[[int], Client],
    ) -> None:
        self._settings = settings
        self._fixture = fixture
        self._referee = referee
        self._engine_of = engine_of
        self._seats = (fixture.white, fixture.black)
        self._players = [settings.players[seat] for seat in self._seats]
        white, black = (
            Clock(player.limit, settings.timemargin / 1000, settings.timeout)
            for player in self._players
        )
        self._clocks = (white, black)
        self._engines: list[Client] = []
        self._expected = ["", ""]  # The reply on which each side ponders.
        self._routes: list[str] = []
        self._plies: list[tuple[Ply, Answer, float | None]] = []
        self._side = WHITE  # Whose engine is being waited for, and so is to blame for a fault.
        self.faulty_players: list[int] = []

    def play(self) -> GameRecord:
        started = datetime.now(timezone.utc).isoformat(timespec="seconds")
        opening = self._fixture.opening
        fen = self._referee.set_position(opening.fen)
        for move in opening.moves:
            self._note(self._referee.play(move), _NO_ANSWER, None)
        try:
            self._seat_engines()
            self._side = (fen.startswith("B") + len(opening.moves)) % 2
            ending = self._play_out()
        except Fault as fault:
            self.faulty_players.append(self._seats[self._side])
            self._expected[self._side] = ""
            detail = f"{self._players[self._side].name} {fault}"
            ending = Ending(WIN_FOR[1 - self._side], fault.kind, detail)
        self._end_pondering()
        return self._record(started, fen, ending)

    def _seat_engines(self) -> None:
        for self._side in (WHITE, BLACK):
            self._engines.append(self._engine_of(self._seats[self._side]))
            self._engines[self._side].new_game()

    def _play_out(self) -> Ending:
        adjudicator = Adjudicator(self._settings.adjudication)
        while True:
            answer, seconds = self._think()
            ply = self._judge(answer.move[:_LONGEST_MOVE_TEXT])
            self._note(ply, answer, round(seconds * 1000, 1))
            if ply.result:
                return Ending(ply.result, self._referee.reason())
            if ending := adjudicator.after_move(self._side, answer.score):
                return ending
            if answer.ponder and self._players[self._side].ponder:
                self._ponder(answer.ponder[:_LONGEST_MOVE_TEXT])
            self._side = 1 - self._side

    def _think(self) -> tuple[Answer, float]:
        engine, clock = self._engines[self._side], self._clocks[self._side]
        expected, self._expected[self._side] = self._expected[self._side], ""
        if expected and expected == self._routes[-1]:
            commands = "ponderhit"
        else:
            if expected:
                engine.ask("stop", "bestmove")
            commands = self._search_commands("go", self._routes)
        allowance = clock.allowance()
        start = time.monotonic()
        try:
            answer = engine.search(commands, start + allowance)
        except Fault as fault:
            raise self._overstep(allowance) if fault.kind == "no-answer" else fault from None
        seconds = time.monotonic() - start
        if clock.limit.is_timed and seconds > allowance:
            raise self._overstep(allowance)
        clock.charge(seconds)
        return answer, seconds

    def _overstep(self, allowance: float) -> Fault:
        if self._clocks[self._side].limit.is_timed:
            had = f"{allowance * 1000:.0f} ms"
            return Fault("time", f"did not move within the {had} that it had, margin included")
        return Fault("no-answer", f"did not move within the --timeout of {allowance:g} s")

    def _search_commands(self, go: str, routes: list[str]) -> str:
        engine = self._engines[self._side]
        limits = go_words(self._clocks, self._side, engine.dialect)
        return engine.search_commands(self._fixture.opening.fen, routes, go + limits)

    def _judge(self, move: str) -> Ply:
        try:
            return self._referee.play(move)
        except Illegal as why:
            raise Fault("illegal-move", f"played {move}: {why}") from None

    def _ponder(self, reply: str) -> None:
        if route := self._referee.route_of(reply):
            commands = self._search_commands("go ponder", [*self._routes, route])
            deadline = time.monotonic() + self._settings.timeout
            self._engines[self._side].process.send(commands, deadline)
            self._expected[self._side] = route

    def _end_pondering(self) -> None:
        for engine, seat, expected in zip(self._engines, self._seats, self._expected):
            if expected:
                try:
                    engine.ask("stop", "bestmove")
                except Fault:
                    self.faulty_players.append(seat)

    def _note(self, ply: Ply, answer: Answer, milliseconds: float | None) -> None:
        self._routes.append(ply.route)
        self._plies.append((ply, answer, milliseconds))

    def _record(self, started: str, fen: str, ending: Ending) -> GameRecord:
        opening = self._fixture.opening
        plies = [ply for ply, _, _ in self._plies]
        return GameRecord(
            game=self._fixture.game,
            variant=self._settings.variant,
            white=self._players[WHITE].name,
            black=self._players[BLACK].name,
            result=ending.result,
            reason=ending.reason,
            detail=ending.detail,
            started=started,
            opening=opening.reached,
            opening_number=self._fixture.opening_number,
            opening_plies=len(opening.moves),
            fen=fen,
            from_start=opening.fen is None,
            moves=self._routes,
            scores=[answer.score for _, answer, _ in self._plies],
            depths=[answer.depth for _, answer, _ in self._plies],
            times=[milliseconds for _, _, milliseconds in self._plies],
            captures=[ply.captures for ply in plies],
            crownings=[index for index, ply in enumerate(plies) if ply.crowns],
            ambiguous=[index for index, ply in enumerate(plies) if ply.ambiguous],
        )
