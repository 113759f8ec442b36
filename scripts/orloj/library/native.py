"""Finds the compiled part: in an installed package, or else in the checkout's build."""

import sys

from ..paths import CHECKOUT, INSTALLED

if not INSTALLED:
    sys.modules["orloj"].__path__.append(str(CHECKOUT / "build" / "python"))

try:
    import orloj._native as native
except ImportError as error:
    raise ImportError(
        f"the compiled part of orloj cannot be loaded ({error}): install the package with pip, as "
        "docs/python.md says"
    ) from error

__all__ = ["native"]
