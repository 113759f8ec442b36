"""Where the checkout and the built engine are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
CHECKOUT = PACKAGE.parent.parent


def built_engine() -> str:
    return os.environ.get("ORLOJ") or str(CHECKOUT / "build" / "orloj")
