"""Where the checkout, or its installed copy, and the engine are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
CHECKOUT = PACKAGE.parent.parent
# An installed copy has a link to its engine in place of the sources.
INSTALLED = not (CHECKOUT / "CMakeLists.txt").exists()
TOURNAMENT_COMMAND = "orloj-tournament" if INSTALLED else "scripts/tournament"
OWN_ENGINE = str((CHECKOUT / "orloj").resolve() if INSTALLED else CHECKOUT / "build" / "orloj")


def built_engine() -> str:
    return os.environ.get("ORLOJ") or OWN_ENGINE
