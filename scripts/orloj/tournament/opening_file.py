"""Reads openings from a file: a FEN, a list of moves, or a FEN and then moves, on each line."""

import random
import re
import unicodedata
from pathlib import Path

from ..errors import Refusal
from ..files import read_lines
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
_START = re.compile(r"(?i)^(position\s+)?(startpos\b\s*)?(moves\b)?")
_NOT_A_MOVE = re.compile(r"""(?<![\w:×-])\d+\s*\.+|\.+|[,;!?*"']""")
_RESULT = re.compile(r"(?<!\S)(1-0|0-1|1/2-1/2|2-0|0-2|1-1)\s*$")
_SPACED_SEPARATOR = re.compile(r"(?<=\d)\s*([-xX:×])\s*(?=[a-hA-H]?\d)")


def read_openings(source: OpeningFile, referee: Referee, seed: int) -> list[Opening]:
    """Every line is checked now, so that a bad one stops the run before its first game."""
    openings = []
    for number, line in enumerate(read_lines(Path(source.path)), 1):
        try:
            if opening := _read_line(line, referee):
                openings.append(opening)
        except Illegal as why:
            quote = line.strip()[:_LONGEST_QUOTE]
            raise Refusal(f"{source.path}, line {number} ({quote!r}): {why}") from None
    if not openings:
        raise Refusal(f"{source.path} holds no openings")
    if source.order == "random":
        random.Random(seed).shuffle(openings)
    return openings


def _read_line(line: str, referee: Referee) -> Opening | None:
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
        raise Illegal("this is a PDN tag: give each opening as one line, a FEN or a list of moves")
    else:
        fen, moves = None, _split_moves(_START.sub("", text))
        if not moves and "startpos" not in text.lower():
            raise Illegal("there is neither a FEN nor a move")
    reached = referee.set_position(fen, moves)
    if referee.is_over():
        raise Illegal("the game is already over")
    return Opening(fen, moves, reached)


def _split_moves(text: str) -> tuple[str, ...]:
    text = _RESULT.sub("", _NOT_A_MOVE.sub(" ", text))
    return tuple(_SPACED_SEPARATOR.sub(r"\1", text).split())
