"""Czech Draughts and Gothic Checkers for Python, and the code behind the commands in scripts/.

    import orloj
    board = orloj.Board("gothic")
    board.push(orloj.Engine().analyse(board, nodes=100_000).best_move)

See docs/python.md. The compiled part is loaded when one of these names is first used.
"""

import importlib
from typing import TYPE_CHECKING

__all__ = [
    "VARIANTS", "Analysis", "BadInput", "Board", "Engine", "Game", "IllegalMove", "Line", "Move",
    "Probe", "Solution", "bench", "read_games", "write_games",
]

if TYPE_CHECKING:
    from .library.board import VARIANTS, Board
    from .library.engine import Engine, bench
    from .library.games import Game, read_games, write_games
    from .library.values import Analysis, BadInput, IllegalMove, Line, Move, Probe, Solution

    __version__: str
else:

    def __getattr__(name):
        if name == "__version__":
            return importlib.import_module(".library.native", __name__).native.VERSION
        for part in ("values", "board", "engine", "games") if name in __all__ else ():
            found = vars(importlib.import_module(f".library.{part}", __name__))
            if name in found:
                return globals().setdefault(name, found[name])
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
