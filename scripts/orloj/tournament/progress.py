"""Shows a run as it goes: a bar in a terminal, plain lines in a pipe, or nothing."""

import sys
import time
from datetime import timedelta

from ..errors import printable
from .record import FAULTS, GameRecord
from .schedule import total_games
from .summary import running_text
from .tally import Tally

_LINE_SECONDS = 2.0


class Progress:
    """Shows nothing."""

    def say(self, message: str) -> None:
        """Something that the user should know."""

    def begin(self, tally: Tally) -> None:
        """The tally holds the games of earlier runs."""

    def game_over(self, record: GameRecord, tally: Tally) -> None:
        if record.reason in FAULTS:
            self.say(f"Game {record.game} forfeited ({record.reason}): {record.detail}")

    def close(self) -> None:
        """No more games will end."""


class Lines(Progress):
    """A line for a game, but for those that end hard on the last line's heels."""

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._earlier_games = 0
        self._next_line = 0.0

    def say(self, message: str) -> None:
        print(printable(message), flush=True)

    def begin(self, tally: Tally) -> None:
        self._began, self._earlier_games = time.monotonic(), tally.games

    def game_over(self, record: GameRecord, tally: Tally) -> None:
        super().game_over(record, tally)
        now, total = time.monotonic(), total_games(tally.settings)
        if now < self._next_line and tally.games != total:
            return
        self._next_line = now + _LINE_SECONDS
        if total is None:
            self.say(f"{tally.games} games: {running_text(tally)}")
            return
        pace = (now - self._began) / (tally.games - self._earlier_games)
        left = timedelta(seconds=round(pace * max(total - tally.games, 0)))
        self.say(f"{tally.games}/{total} games: {running_text(tally)}, {left} left")


class Bar(Progress):
    def __init__(self) -> None:
        from tqdm import tqdm  # Only a terminal needs it.

        self._tqdm = tqdm
        self._bar: "tqdm[None] | None" = None

    def say(self, message: str) -> None:
        self._tqdm.write(printable(message), file=sys.stdout)

    def begin(self, tally: Tally) -> None:
        total = total_games(tally.settings)
        layout = "{n}/{total} |{bar}| {remaining} left" if total else "{n} games in {elapsed}"
        self._bar = self._tqdm(
            total=total and max(total, tally.games), initial=tally.games, file=sys.stdout,
            bar_format=layout + "{postfix}", dynamic_ncols=True, smoothing=0, miniters=1,
        )

    def game_over(self, record: GameRecord, tally: Tally) -> None:
        super().game_over(record, tally)
        assert self._bar is not None
        self._bar.set_postfix_str(running_text(tally), refresh=False)
        self._bar.update()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()


def for_standard_output() -> Progress:
    return Bar() if sys.stdout.isatty() else Lines()
