"""Plays one game between two engines, under the referee."""

import time
from collections.abc import Callable
from datetime import datetime, timezone

from ..client import BestMove, Client
from ..errors import Fault
from .adjudication import BLACK, WHITE, WIN_FOR, Adjudicator, GameOutcome
from .clock import Clock, go_limits
from .record import GameRecord
from .referee import Illegal, Ply, Referee
from .schedule import ScheduledGame
from .settings import Settings

_MAX_MOVE_TEXT = 200
_BOOK_MOVE = BestMove("", "", None, None)


class Game:
    """`engine_of` gives the running engine of a player, by its place in the settings."""

    def __init__(
        self, settings: Settings, scheduled: ScheduledGame, referee: Referee,
        engine_of: Callable[[int], Client],
    ) -> None:
        self._settings = settings
        self._scheduled = scheduled
        self._referee = referee
        self._engine_of = engine_of
        self._player_indices = (scheduled.white, scheduled.black)
        self._players = [settings.players[player] for player in self._player_indices]
        white, black = (
            Clock(player.limit, settings.timemargin / 1000, settings.timeout)
            for player in self._players
        )
        self._clocks = (white, black)
        self._engines: list[Client] = []
        self._ponder_moves = ["", ""]  # The reply on which each side ponders.
        self._routes: list[str] = []
        self._plies: list[tuple[Ply, BestMove, float | None]] = []
        self._side = WHITE  # Whose engine is being waited for, and so is to blame for a fault.
        self.faulty_players: list[int] = []

    def play(self) -> GameRecord:
        started = datetime.now(timezone.utc).isoformat(timespec="seconds")
        opening = self._scheduled.opening
        fen = self._referee.set_position(opening.fen)
        for move in opening.moves:
            self._add_ply(self._referee.play(move), _BOOK_MOVE, None)
        try:
            self._start_engines()
            self._side = (fen.startswith("B") + len(opening.moves)) % 2
            outcome = self._play_out()
        except Fault as fault:
            self.faulty_players.append(self._player_indices[self._side])
            self._ponder_moves[self._side] = ""
            detail = f"{self._players[self._side].name} {fault}"
            outcome = GameOutcome(WIN_FOR[1 - self._side], fault.kind, detail)
        self._end_pondering()
        return self._record(started, fen, outcome)

    def _start_engines(self) -> None:
        for self._side in (WHITE, BLACK):
            self._engines.append(self._engine_of(self._player_indices[self._side]))
            self._engines[self._side].set_options(self._scheduled.options[self._side])
            self._engines[self._side].new_game()

    def _play_out(self) -> GameOutcome:
        adjudicator = Adjudicator(self._settings.adjudication)
        while True:
            best, seconds = self._think()
            ply = self._play_move(best.move[:_MAX_MOVE_TEXT])
            self._add_ply(ply, best, round(seconds * 1000, 1))
            if ply.result:
                return GameOutcome(ply.result, self._referee.reason())
            if outcome := adjudicator.after_move(self._side, best.score):
                return outcome
            if best.ponder and self._players[self._side].ponder:
                self._ponder(best.ponder[:_MAX_MOVE_TEXT])
            self._side = 1 - self._side

    def _think(self) -> tuple[BestMove, float]:
        engine, clock = self._engines[self._side], self._clocks[self._side]
        ponder_move, self._ponder_moves[self._side] = self._ponder_moves[self._side], ""
        if ponder_move and ponder_move == self._routes[-1]:
            commands = "ponderhit"
        else:
            if ponder_move:
                engine.ask("stop", "bestmove")
            commands = self._search_commands("go", self._routes)
        allowance = clock.allowance()
        start = time.monotonic()
        try:
            best = engine.search(commands, start + allowance)
        except Fault as fault:
            raise self._timeout_fault(allowance) if fault.kind == "no-answer" else fault from None
        seconds = time.monotonic() - start
        if clock.limit.is_timed and seconds > allowance:
            raise self._timeout_fault(allowance)
        clock.charge(seconds)
        return best, seconds

    def _timeout_fault(self, allowance: float) -> Fault:
        if self._clocks[self._side].limit.is_timed:
            had = f"{allowance * 1000:.0f} ms"
            return Fault("time", f"did not move within the {had} that it had, margin included")
        return Fault("no-answer", f"did not move within the --timeout of {allowance:g} s")

    def _search_commands(self, go: str, routes: list[str]) -> str:
        engine = self._engines[self._side]
        limits = go_limits(self._clocks, self._side, engine.dialect)
        return engine.search_commands(self._scheduled.opening.fen, routes, go + limits)

    def _play_move(self, move: str) -> Ply:
        try:
            return self._referee.play(move)
        except Illegal as why:
            raise Fault("illegal-move", f"played {move}: {why}") from None

    def _ponder(self, reply: str) -> None:
        if route := self._referee.route_of(reply):
            commands = self._search_commands("go ponder", [*self._routes, route])
            deadline = time.monotonic() + self._settings.timeout
            self._engines[self._side].process.send(commands, deadline)
            self._ponder_moves[self._side] = route

    def _end_pondering(self) -> None:
        sides = zip(self._engines, self._player_indices, self._ponder_moves)
        for engine, player, ponder_move in sides:
            if ponder_move:
                try:
                    engine.ask("stop", "bestmove")
                except Fault:
                    self.faulty_players.append(player)

    def _add_ply(self, ply: Ply, best: BestMove, milliseconds: float | None) -> None:
        self._routes.append(ply.route)
        self._plies.append((ply, best, milliseconds))

    def _record(self, started: str, fen: str, outcome: GameOutcome) -> GameRecord:
        opening = self._scheduled.opening
        plies = [ply for ply, _, _ in self._plies]
        return GameRecord(
            game=self._scheduled.game,
            variant=self._settings.variant,
            white=self._players[WHITE].name,
            black=self._players[BLACK].name,
            result=outcome.result,
            reason=outcome.reason,
            detail=outcome.detail,
            started=started,
            opening=opening.reached,
            opening_number=self._scheduled.opening_number,
            opening_plies=len(opening.moves),
            fen=fen,
            from_start=opening.fen is None,
            moves=self._routes,
            scores=[best.score for _, best, _ in self._plies],
            depths=[best.depth for _, best, _ in self._plies],
            times=[milliseconds for _, _, milliseconds in self._plies],
            captures=[ply.captures for ply in plies],
            crownings=[index for index, ply in enumerate(plies) if ply.crowns],
            ambiguous=[index for index, ply in enumerate(plies) if ply.ambiguous],
        )
