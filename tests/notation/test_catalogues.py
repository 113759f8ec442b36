"""Each language of the board has words for every message code, and uses only its arguments."""

import re
from pathlib import Path

import pytest

PROTOCOL = Path(__file__).resolve().parents[2] / "protocol"
LANGUAGES = [
    path.stem for path in (PROTOCOL / "web/page/text").glob("??.js") if path.stem != "en"
]


def arguments_by_code(entries):
    assert len(entries) == len(dict(entries)), "a code stands twice"
    return {code: set(re.findall(r"<(\w+)", wording)) for code, wording in entries}


def english():
    source = (PROTOCOL / "notation/message_codes.hpp").read_text()
    entries = re.findall(r'constexpr Code \w+\{"([\w-]+)",(.*?)"\};', source, re.DOTALL)
    assert len(entries) == source.count("constexpr") > 0
    return arguments_by_code(entries)


def translation(language):
    source = (PROTOCOL / f"web/page/text/messages_{language}.js").read_text()
    entries = re.findall(r"""^  "?([\w-]+)"?:\s+(["'].+),$""", source, re.MULTILINE)
    return arguments_by_code(entries)


def test_czech_is_among_the_languages():
    assert "cs" in LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_code_and_no_other(language):
    assert translation(language).keys() == english().keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_uses_only_the_arguments_of_a_code(language):
    known = english()
    for code, used in translation(language).items():
        assert used <= known[code], code


def test_what_the_board_calls_throws_nothing_without_a_code():
    folders = ("notation", "pdn", "api")
    sources = [path for name in folders for path in (PROTOCOL / name).rglob("*pp")]
    assert sources
    in_english = re.compile(r'throw (BadInput|std::runtime_error)\(\s*("|fmt::|in_quotes)')
    assert [path.name for path in sources if in_english.search(path.read_text())] == []
