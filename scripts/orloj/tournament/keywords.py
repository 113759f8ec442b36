"""Reads the values of the command line: numbers, time controls and lists of KEY=VALUE.

Every function raises ValueError with a message for the user.
"""

import math
import re
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from .settings import Limit, Player, TimeControl

Reader = Callable[[str], Any]

_SECONDS = r"(\d+\.?\d*|\.\d+)"
_TIME_CONTROL = re.compile(rf"(?:(\d+)/)?(?:(\d+):)?{_SECONDS}(?:\+{_SECONDS})?")
_OPTION_PREFIX = "option."


def whole(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,18}", text):
        raise ValueError(f"'{text}' is not a whole number")
    return int(text)


def positive(text: str) -> int:
    if whole(text) == 0:
        raise ValueError("it must be 1 or more")
    return int(text)


def real(text: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise ValueError(f"'{text}' is not a number")


def seconds(text: str) -> float:
    if real(text) <= 0:
        raise ValueError("it must be above 0")
    return float(text)


def time_control(text: str) -> TimeControl:
    found = _TIME_CONTROL.fullmatch(text)
    if not found:
        raise ValueError(f"'{text}' is not a time control, such as 2+0.02, 1:30 or 40/60")
    moves, minutes, base, increment = (float(part or 0) for part in found.groups())
    if minutes + base == 0:
        raise ValueError("a clock must start with some time on it")
    return TimeControl(60 * minutes + base, increment, int(moves))


def window(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(?:([0-9]+)-)?([0-9]+)", text)
    if not found or int(found[1] or 0) > int(found[2]):
        raise ValueError(f"'{text}' is neither MOST nor LEAST-MOST, such as 40 or 50-150")
    return int(found[1] or 0), int(found[2])


def _one_of(values: Mapping[str, object]) -> Reader:
    def read(text: str) -> object:
        if text.lower() not in values:
            raise ValueError(f"it must be {' or '.join(values)}")
        return values[text.lower()]

    return read


def keywords(words: Sequence[str], readers: Mapping[str, Reader]) -> dict[str, Any]:
    """Where a key is given twice, the last one counts."""
    values = {}
    for word in words:
        key, equals, text = word.partition("=")
        if not equals:
            raise ValueError(f"'{word}' is not KEY=VALUE (put quotes round a value with spaces)")
        if key not in readers:
            raise ValueError(f"there is no key '{key}'; there are {', '.join(readers)}")
        try:
            values[key] = readers[key](text)
        except ValueError as error:
            raise ValueError(f"{word}: {error}") from None
    return values


_LIMIT_KEYS: dict[str, Reader] = {
    "tc": time_control, "movetime": positive, "nodes": positive, "depth": positive,
}
_ENGINE_KEYS: dict[str, Reader] = {
    "cmd": str,
    "dir": str,
    "name": str,
    "args": lambda text: tuple(shlex.split(text)),
    **_LIMIT_KEYS,
    "ponder": _one_of({"true": True, "false": False}),
    "proto": _one_of({"uci": "uci", "ugi": "ugi"}),
    "variant": str,
    _OPTION_PREFIX + "NAME": str,
}


def player(words: Sequence[str], base: Player) -> Player:
    """`base`, changed by the words. A limit among them takes the place of base's whole limit."""
    options = dict(base.options)
    others = []
    for word in words:
        if word.startswith(_OPTION_PREFIX):
            if "\n" in word or "\r" in word:
                raise ValueError(f"{word!r} has a line break")
            name, _, value = word.removeprefix(_OPTION_PREFIX).partition("=")
            options = {k: v for k, v in options.items() if k.lower() != name.lower()}
            options[name] = value
        else:
            others.append("ponder=true" if word == "ponder" else word)
    values = keywords(others, _ENGINE_KEYS)
    if limits := {key: values.pop(key) for key in _LIMIT_KEYS if key in values}:
        values["limit"] = limit(**limits)
    values["dialect"] = values.pop("proto", base.dialect)
    return replace(base, options=options, **values)


def limit(**limits: Any) -> Limit:
    if limits.get("tc") and limits.get("movetime"):
        raise ValueError("give either a time control or a movetime, not both")
    return Limit(**limits)
