"""Writes a game by the rules that PDN 3.0 sets for writers."""

from collections.abc import Iterable, Iterator

from ..client import MATE, MAX_CENTIMEN
from .record import ADJUDICATIONS, GameRecord
from .settings import Limit, Settings

_LINE_WIDTH = 100
_GAME_TYPES = {"czech-federation": "29,W,8,8,A0,0"}
_TERMINATIONS = {
    "time": "time forfeit", "no-answer": "abandoned", "crash": "abandoned",
    "illegal-move": "rules infraction", "flood": "rules infraction", "not-utf8": "rules infraction",
    **dict.fromkeys(ADJUDICATIONS, "adjudication"),
}
# A brace would end a comment, and programs that read only tags look for them on every line.
_COMMENT_SAFE = str.maketrans("{}[]", "()()")


def game_text(record: GameRecord, settings: Settings, event: str) -> str:
    tags = "".join(
        f'[{name} "{_escaped(value)}"]\n' for name, value in _tags(record, settings, event) if value
    )
    return f"{tags}\n{_wrapped(_words(record))}\n\n"


def move_text(route: str, captures: str, ambiguous: bool) -> str:
    if not captures:
        return f"{route[:2]}-{route[2:]}"
    if not ambiguous:
        return f"{route[:2]}x{route[-2:]}"
    squares = [route[at:at + 2] for at in range(0, len(route), 2)]
    between = (
        _named_square(before, landing, after, captures)
        for before, landing, after in zip(squares, squares[1:], squares[2:])
    )
    return "x".join([squares[0], *between, squares[-1]])


def _named_square(before: str, landing: str, after: str, captures: str) -> str:
    """The landing where a capture turns; on a straight run, the square behind the piece."""
    step = _step(before, landing)
    if step != _step(landing, after):
        return landing
    square = _next(before, step)
    while square not in captures:
        square = _next(square, step)
    return _next(square, step)


def _step(start: str, end: str) -> tuple[int, ...]:
    return tuple((to > origin) - (to < origin) for origin, to in zip(start, end))


def _next(square: str, step: tuple[int, ...]) -> str:
    return "".join(chr(ord(letter) + by) for letter, by in zip(square, step))


def _tags(record: GameRecord, settings: Settings, event: str) -> list[tuple[str, str]]:
    limits = {player.name: player.limit for player in settings.players}
    white, black = limits[record.white], limits[record.black]
    # The standard's FEN has no room for the no-progress count.
    fen, _, quiet_plies = record.fen.partition(":H")
    return [
        ("Event", event),
        ("Site", "?"),
        ("Date", record.started[:10].replace("-", ".")),
        ("Round", str(record.game)),
        ("White", record.white),
        ("Black", record.black),
        ("Result", record.result),
        ("GameType", _GAME_TYPES.get(record.variant, "")),
        ("Variant", record.variant),
        ("FEN", "" if record.from_start else fen),
        ("NoProgressPlies", quiet_plies),
        ("WhiteType", "program"),
        ("BlackType", "program"),
        ("TimeControl", _time_control(white) if white == black else ""),
        ("WhiteLimit", str(white)),
        ("BlackLimit", str(black)),
        ("PlyCount", str(len(record.moves))),
        ("Termination", _TERMINATIONS.get(record.reason, "normal")),
        ("Reason", record.reason),
    ]


def _time_control(limit: Limit) -> str:
    """The standard's tag has whole seconds only, and no increment with a number of moves."""
    text = str(limit.tc or "")
    return "" if "." in text or ("/" in text and "+" in text) else text


def _words(record: GameRecord) -> Iterator[str]:
    first = int(record.fen.startswith("B"))
    for index, route in enumerate(record.moves):
        number, is_black = divmod(first + index, 2)
        label = f"{number + 1}. " if not is_black else "1... " if index == 0 else ""
        move = move_text(route, record.captures[index], index in record.ambiguous)
        yield f"{label}{move} {{{_comment(record, index)}}}"
    ending = f"{record.reason}: {record.detail}" if record.detail else record.reason
    yield f"{{{_one_line(ending).translate(_COMMENT_SAFE)}}} *"


def _comment(record: GameRecord, index: int) -> str:
    score, depth, milliseconds = record.scores[index], record.depths[index], record.times[index]
    if milliseconds is None:
        return "book"
    time = f"{milliseconds / 1000:.3f}s"
    if score is None:
        return time
    if abs(score) > MAX_CENTIMEN:
        value = f"{'+' if score > 0 else '-'}M{MATE - abs(score)}"
    else:
        value = f"{score / 100:+.2f}"
    return f"{value} {time}" if depth is None else f"{value}/{depth} {time}"


def _wrapped(words: Iterable[str]) -> str:
    lines = [""]
    for word in words:
        if lines[-1] and len(lines[-1]) + len(word) >= _LINE_WIDTH:
            lines.append(word)
        else:
            lines[-1] += f" {word}" if lines[-1] else word
    return "\n".join(lines)


def _one_line(text: str) -> str:
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace('"', '\\"')
