"""What must stay the same for a run to be resumed, under the names that the user knows."""

import hashlib
import json
from collections.abc import Sequence

from .schedule import Opening
from .settings import Player, RandomOpenings, Settings

Identity = dict[str, str]

_UNSET = "not set"


def identity_of(settings: Settings, file_openings: Sequence[Opening]) -> Identity:
    """Leaves out the number of games, where files lie, and how the work is spread."""
    rules = settings.adjudication
    facts = {
        "--variant": settings.variant,
        "the number of engines": len(settings.players),
        "--format": settings.format,
        "--seed": settings.seed,
        "--sprt": _keywords(settings.sprt),
        "--draw": _keywords(rules.draw),
        "--resign": _keywords(rules.resign),
        "--maxmoves": rules.maxmoves,
        "--timemargin": settings.timemargin,
        **_opening_facts(settings, file_openings),
    }
    for number, player in enumerate(settings.players, 1):
        facts |= _player_facts(f"engine {number}", player)
    return {name: str(value) for name, value in facts.items() if value not in (None, "")}


def digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()


def differences(stored: Identity, wanted: Identity) -> list[str]:
    return [
        f"{name} was {stored.get(name, _UNSET)}, and is now {wanted.get(name, _UNSET)}"
        for name in stored | wanted
        if stored.get(name) != wanted.get(name)
    ]


def _keywords(rule: object) -> str:
    values = vars(rule).items() if rule else ()
    return " ".join(f"{k}={v}" if isinstance(v, str) else f"{k}={v:.10g}" for k, v in values)


def _opening_facts(settings: Settings, file_openings: Sequence[Opening]) -> dict[str, object]:
    source = settings.opening_source
    if not isinstance(source, RandomOpenings):
        positions = digest([opening.reached for opening in file_openings])[:16]
        return {"--openings": f"a file of {len(file_openings)} with checksum {positions}"}
    facts: dict[str, object] = {
        "--opening-plies": source.plies,
        "--imbalance": "{}-{}".format(*source.imbalance),
        "--opening-nodes": source.nodes,
    }
    return facts | (_player_facts("--opening-judge", source.judge) if source.judge else {})


def _player_facts(who: str, player: Player) -> dict[str, object]:
    def content(text: str) -> str:
        checksum = player.checksums.get(text)
        return f"a file with SHA-256 {checksum[:16]}" if checksum else text

    return {
        f"{who}: name": player.name,
        f"{who}: binary": content(player.cmd),
        f"{who}: args": " ".join(map(content, player.args)),
        f"{who}: dir": player.dir,
        f"{who}: limit": player.limit,
        f"{who}: ponder": player.ponder or None,
        **{f"{who}: option.{k.lower()}": content(v) for k, v in player.options.items()},
    }
