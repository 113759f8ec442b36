"""orloj diagram."""

import struct
import xml.etree.ElementTree as xml

import pytest

from cli_runner import HOSTILE

SVG = "{http://www.w3.org/2000/svg}"


def drawn(cli, *flags):
    picture = xml.fromstring(cli.run("diagram", "--fen", "W:WKa1:Bh8", *flags).stdout)
    pieces = [(use.get("x"), use.get("y")) for use in picture.iterfind(f"{SVG}use[@class='piece']")]
    arrows = [line.get("points").split() for line in picture.iter(f"{SVG}polyline")]
    return pieces, arrows, [text.text for text in picture.iterfind(f"{SVG}text[@font-size]")]


def test_it_draws_only_what_is_asked_for(cli):
    assert drawn(cli) == ([("50", "750"), ("750", "50")], [], [])
    pieces, arrows, texts = drawn(cli, "--flip", "--arrow", "a1-c3, h8xe5xg3", "--caption", HOSTILE)
    assert pieces == [("750", "50"), ("50", "750")]
    assert arrows == [["750,50", "550,250"], ["50,750", "350,450", "150,250"]]
    assert " ".join(texts).startswith("</script><img src=x")


def test_a_long_caption_takes_several_lines(cli):
    caption = "Bílý táhne a vyhraje. " * 8
    lines = drawn(cli, "--caption", caption)[2]
    assert len(lines) > 2 and " ".join(lines) == caption.strip()


def test_a_png_is_one_by_its_ending_and_replaces_its_like(cli):
    for _ in range(2):
        cli.run("diagram", "--output", "d.PNG", "--width", 300, "--black-and-white")
    said = cli.run("analyse", "--depth", 1, "--svg", "a.png").stderr
    assert cli.files() == ["a.png", "d.PNG"] and "written as a PNG" in said
    start = (cli.folder / "d.PNG").read_bytes()[:24]
    assert start.startswith(b"\x89PNG") and struct.unpack(">II", start[16:]) == (300, 300)
    assert (cli.folder / "a.png").read_bytes().startswith(b"\x89PNG")


def test_without_the_program_for_png_it_says_so_and_loses_nothing(cli):
    cli.environment["PATH"] = ""
    done = cli.run("diagram", "--output", cli.write("mine", "d.png"), status=1)
    assert "rsvg-convert" in done.stderr and cli.read("d.png") == "mine"


@pytest.mark.parametrize("flags, cause", [
    (["--output", "d.jpg"], ".svg or .png"),
    (["--arrow", "a1"], "--arrow: "),
    (["--arrow", "a1-a1"], "stays on its square"),
    (["--caption", "x" * 301], "at most 300"),
])
def test_a_bad_request_is_refused(cli, flags, cause):
    assert cause in cli.run("diagram", *flags, status=2).stderr and cli.files() == []
