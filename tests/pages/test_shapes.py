"""The diagram of `analyse --svg` and XBoard's pieces, as an ordinary SVG viewer draws them."""

import io
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image

from orloj.paths import CHECKOUT

LIGHT, DARK = "efdfc0", "a97c55"
WHITE_MAN, WHITE_KING, BLACK_MAN, BLACK_KING = "fbf6ea", "b9821a", "35302e", "efc24f"


def drawn(file, zoom):
    png = subprocess.check_output(["rsvg-convert", "--zoom", str(zoom), file])
    return Image.open(io.BytesIO(png)).convert("RGB")


def test_a_diagram_shows_the_pieces_and_the_best_move(orloj, tmp_path):
    file = tmp_path / "best.svg"
    subprocess.run([orloj, "analyse", "--fen", "W:Wc1,a3,Kg1:Bd2,f4,a7,Kh8", "--depth", "2",
                    "--svg", file], check=True, capture_output=True)
    picture = drawn(file, zoom=2)

    def colour(square, right=0, down=-6):
        x, y = 86 + 100 * "abcdefgh".index(square[0]), 886 - 100 * int(square[1])
        return bytes(picture.getpixel((x + right, y + down)))

    assert [colour(square).hex() for square in ["a8", "b8", "a3", "g1", "a7", "h8"]] == [
        LIGHT, DARK, WHITE_MAN, WHITE_KING, BLACK_MAN, BLACK_KING,
    ]
    # The blue arrow's shaft, a wing of its head, and the red cross on a captured man.
    for red, _, blue in [colour("e3", down=0), colour("g5", -19, 2)]:
        assert blue > 2 * red
    assert colour("d2", 12, 12).hex() == "cf3528"
    assert any("c1xe3xg5" in text.text for text in ElementTree.parse(file).findall("{*}text"))


@pytest.mark.parametrize("name, colour", [
    ("WhiteKnight", WHITE_MAN), ("WhiteNightrider", WHITE_KING),
    ("BlackKnight", BLACK_MAN), ("BlackNightrider", BLACK_KING),
])
def test_xboard_has_the_same_pieces(name, colour):
    picture = drawn(CHECKOUT / "protocol/pages/shapes" / f"{name}.svg", zoom=1)
    assert bytes(picture.getpixel((50, 44))).hex() == colour
