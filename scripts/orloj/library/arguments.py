"""Checks the types and ranges of users' arguments, so that an error names the one at fault."""

import operator
from typing import SupportsIndex, TypeVar

from .values import BadInput

T = TypeVar("T")


def of_type(name: str, value: T, kind: type) -> T:
    if not issubclass(type(value), kind):
        raise TypeError(f"{name} must be a {kind.__name__}, not {type(value).__name__}")
    return value


def text(name: str, value: str) -> str:
    try:
        of_type(name, value, str).encode()
    except UnicodeEncodeError as error:
        raise BadInput(f"{name} holds {value[error.start]!r}, which is no character") from None
    return value


def number(name: str, value: SupportsIndex, least: int, most: int) -> int:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    whole = operator.index(value)
    if not least <= whole <= most:
        raise BadInput(f"{name} must be from {least} to {most:,}", "out-of-range")
    return whole


def limit(name: str, value: int | None, most: int) -> int | None:
    return None if value is None else number(name, value, 1, most)
