"""The examples in the documentation."""

import re

from orloj.paths import CHECKOUT


def examples(page, language):
    text = (CHECKOUT / "docs" / page).read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
