"""Reads openings from a file: games in PDN, or on each line a FEN, a list of moves or both."""

import random
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ..errors import Refusal
from ..files import lines_of, read_bytes
from .opening_games import BookGame, games_in
from .referee import Illegal, Referee
from .schedule import Opening
from .settings import OpeningFile

_LONGEST_LINE = 10_000
_LONGEST_QUOTE = 60

# Word processors put these in place of what was typed.
_TYPOGRAPHY = str.maketrans("‐‑‒–—−“”„‘’⁄", "------\"\"\"''/", "\u200b")
_COMMENT = re.compile(r"\{[^}]*\}|(#|%|//).*")
_FEN = re.compile(r"""(?i)(?:position\s+)?\[?(?:fen\b)?[\s"']*([WB]\s*:.*?)(?:\bmoves\b(.*))?$""")
_TAG = re.compile(r'\[\s*\w+\s*"')
# A later move's number starts a line, or moves follow a FEN tag or a line that has move numbers.
_GAME_OF_SEVERAL_LINES = re.compile(
    r'(?im)^(?!0?1\b)\d+[.)]|^\[FEN.*\]\n(?!\[FEN|[WB]\s*:)|^\d+\..*\n[a-h][-x:a-h1-8]'
)
_START = re.compile(r"(?i)^(position\s+)?(startpos\b\s*)?(moves\b)?")
_NOT_A_MOVE = re.compile(r"""(?<![\w:×-])\d+\s*\.+|\.+|[,;!?*"']""")
_RESULT = re.compile(r"(?<!\S)(1-0|0-1|1/2-1/2|2-0|0-2|1-1)\s*$")
_SPACED_SEPARATOR = re.compile(r"(?<=\d)\s*([-xX:×])\s*(?=[a-hA-H]?\d)")


def read_openings(
    source: OpeningFile, referee: Referee, seed: int, say: Callable[[str], None] = lambda _: None
) -> list[Opening]:
    """Every opening is checked now, so that a bad one stops the run before its first game."""
    data = read_bytes(Path(source.path))
    lines = _lines(data, source)
    openings = None
    if not _is_surely_pdn(lines, source):
        try:
            openings = list(_one_to_a_line(lines, source, referee))
        except Refusal:
            if not _is_named_pdn(source):
                raise
    if openings is None:
        openings = list(_from_games(games_in(data, source, referee, say), source, referee))
    if not openings:
        raise Refusal(f"{source.path} holds no openings")
    if source.order == "random":
        random.Random(seed).shuffle(openings)
    return openings


def _lines(data: bytes, source: OpeningFile) -> list[str]:
    try:
        encoding = source.encoding
        return lines_of(data.decode(encoding, "replace").encode() if encoding else data)
    except LookupError:
        raise Refusal(f"--encoding: there is no encoding '{source.encoding}'") from None


def _is_named_pdn(source: OpeningFile) -> bool:
    return source.path.lower().endswith((".pdn", ".pgn"))


def _is_surely_pdn(lines: list[str], source: OpeningFile) -> bool:
    """Whether it starts with a game's tags or, by its name and its games, cannot be a list."""
    text = "\n".join(filter(None, (_COMMENT.sub("", line).strip() for line in lines)))
    if _TAG.match(text) and not _FEN.match(text.partition("\n")[0]):
        return True
    return _is_named_pdn(source) and bool(_GAME_OF_SEVERAL_LINES.search(text))


def _from_games(
    games: Iterable[BookGame], source: OpeningFile, referee: Referee
) -> Iterator[Opening]:
    start = referee.set_position(None)
    for game in games:
        try:
            fen = None if game.start == start else game.start
            yield _opening(fen, game.moves[:source.plies], referee)
        except Illegal as why:
            hint = "; --opening-plies N takes only its first moves" if game.moves else ""
            raise Refusal(f"{source.path}, {game.place}: {why}{hint}") from None


def _one_to_a_line(lines: list[str], source: OpeningFile, referee: Referee) -> Iterator[Opening]:
    for number, line in enumerate(lines, 1):
        try:
            if opening := _read_line(line, source.plies, referee):
                yield opening
        except Illegal as why:
            quote = line.strip()[:_LONGEST_QUOTE]
            raise Refusal(f"{source.path}, line {number} ({quote!r}): {why}") from None


def _read_line(line: str, plies: int | None, referee: Referee) -> Opening | None:
    if len(line) > _LONGEST_LINE:
        raise Illegal(f"a line may have at most {_LONGEST_LINE} characters")
    text = unicodedata.normalize("NFKC", line).translate(_TYPOGRAPHY)
    text = " ".join(_COMMENT.sub(" ", text).split())
    if not text.strip(",; "):
        return None
    if not text.isprintable():
        raise Illegal("this is not text")
    if found := _FEN.match(text):
        fen: str | None = referee.set_position(found[1].rstrip("\"'].,; "))
        moves = _split_moves(found[2] or "")
    elif _TAG.match(text):
        raise Illegal("this is a PDN tag: give each opening as one line, or name the file *.pdn")
    else:
        fen, moves = None, _split_moves(_START.sub("", text))
        if not moves and "startpos" not in text.lower():
            raise Illegal("there is neither a FEN nor a move")
    return _opening(fen, moves[:plies], referee)


def _opening(fen: str | None, moves: tuple[str, ...], referee: Referee) -> Opening:
    reached = referee.set_position(fen, moves)
    if referee.is_over():
        raise Illegal("the game is already over")
    return Opening(fen, moves, reached)


def _split_moves(text: str) -> tuple[str, ...]:
    text = _RESULT.sub("", _NOT_A_MOVE.sub(" ", text))
    return tuple(_SPACED_SEPARATOR.sub(r"\1", text).split())
