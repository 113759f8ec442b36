"""A tournament game's PDN tags and comments. An orloj process writes the PDN itself."""

from contextlib import ExitStack, closing

from ..client import MATE, MAX_CENTIMEN
from ..errors import Refusal
from ..paths import OWN_ENGINE
from .record import ADJUDICATIONS, GameRecord
from .referee import Illegal, Referee
from .settings import Limit, Settings

_TERMINATIONS = {
    "time": "time forfeit", "no-answer": "abandoned", "crash": "abandoned",
    "illegal-move": "rules infraction", "flood": "rules infraction", "not-utf8": "rules infraction",
    **dict.fromkeys(ADJUDICATIONS, "adjudication"),
}
# A brace would end a comment, and programs that read only tags look for them on every line.
_COMMENT_SAFE = str.maketrans("{}[]", "()()")


def find_writer(referee: Referee, variant: str, stack: ExitStack) -> Referee | None:
    """The referee or, if that cannot write PDN, the engine that came with this runner."""
    if referee.writes_pdn():
        return referee
    try:
        own = stack.enter_context(closing(Referee(OWN_ENGINE, variant)))
    except Refusal:
        return None
    return own if own.writes_pdn() else None


def game_text(writer: Referee, record: GameRecord, settings: Settings, event: str) -> str:
    tags = [(name, value) for name, value in _tags(record, settings, event) if value]
    comments: list[list[str]] = [[]]
    comments += ([_comment(record, index)] for index in range(len(record.moves)))
    ending = f"{record.reason}: {record.detail}" if record.detail else record.reason
    comments[-1].append(" ".join(ending.split()).translate(_COMMENT_SAFE))
    try:
        return writer.pdn(record.fen, record.moves, tags, comments)
    except Illegal as why:
        raise Refusal(f"game {record.game} cannot be written as PDN: {why}") from None


def _tags(record: GameRecord, settings: Settings, event: str) -> list[tuple[str, str]]:
    limits = {player.name: player.limit for player in settings.players}
    white, black = limits[record.white], limits[record.black]
    return [
        ("Event", event),
        ("Site", "?"),
        ("Date", record.started[:10].replace("-", ".")),
        ("Round", str(record.game)),
        ("White", record.white),
        ("Black", record.black),
        ("Result", record.result),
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
