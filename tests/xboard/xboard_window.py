"""A real XBoard on a virtual screen: starts it, clicks on it, and reads its board's pixels."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "xboard"
TIMEOUT_SECONDS = 60
SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]

LIGHT, DARK = (0xEF, 0xDF, 0xC0), (0xA9, 0x7C, 0x55)
# The colour in the middle of each picture, or of a mark on an empty square.
PIECES = {
    (0xFB, 0xF6, 0xEA): "M",
    (0xB9, 0x82, 0x1A): "D",
    (0x35, 0x30, 0x2E): "m",
    (0xEF, 0xC2, 0x4F): "d",
}
MARKS = {(255, 255, 0): "yellow", (0, 255, 255): "cyan", (0, 0, 255): "blue", (255, 0, 0): "red"}


def eventually(look, wanted=bool):
    """What `look` returns once `wanted` accepts it, or the last of it if that takes too long."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not wanted(seen := look()) and time.monotonic() < deadline:
        time.sleep(0.03)
    return seen


def pieces(text):
    """ "Mc3 de5" as {"c3": "M", "e5": "d"}, in XBoard's letters: M a man, D a king, White large."""
    return {word[1:]: word[0] for word in text.split()}


def fen_of(board, turn="w"):
    ranks = ("".join(board.get(file + rank, "1") for file in "abcdefgh") for rank in "87654321")
    return re.sub("1+", lambda run: str(len(run[0])), "/".join(ranks)) + f" {turn} - - 0 1"


def area_of(image, colour):
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    red, green, blue = difference.split()
    largest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return largest.point(lambda value: 255 * (value == 0)).getbbox()


class XboardWindow:
    def __init__(self, display, folder, engine, variant, flags):
        self.display = display
        self.folder = folder
        self.environment = {**os.environ, "DISPLAY": display, "HOME": str(folder), "ORLOJ": engine}
        self.environment.update(XDG_DATA_HOME=str(folder), LC_ALL="C.UTF-8", NO_AT_BRIDGE="1")
        quiet = ["-soundProgram", "", "-animateMoving", "false", "-defaultHashSize", "4"]
        self.process = subprocess.Popen(
            [SCRIPT, "--variant", variant, "-debug", "-depth", "2", *quiet, *flags],
            cwd=folder,
            env=self.environment,
            start_new_session=True,
        )
        self.area = None

    def close(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def exchange(self):
        """The lines between XBoard and its engines, such as ">first go" and "<second move c3d4"."""
        log = self.folder / "xboard.debug"
        text = log.read_text(errors="replace") if log.exists() else ""
        lines = re.findall(r"^\d+ ([<>](?:first|second)) ?: (.*)$", text, re.MULTILINE)
        # XBoard writes the word and the move separately.
        return [f"{who} " + re.sub(r"\d+ >\w+ ?: ", "", line) for who, line in lines]

    def count(self, pattern):
        return sum(bool(re.match(pattern, line)) for line in self.exchange())

    def wait_for_line(self, pattern, times=1):
        seen = eventually(lambda: self.count(pattern), lambda count: count >= times)
        assert seen >= times, f"no {pattern} in {self.exchange()}"

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.display).convert("RGB")

    def centre(self, square):
        left, top, right, bottom = self.area
        file, rank = "abcdefgh".index(square[0]), int(square[1]) - 1
        x = left + (right - left) * (file + 0.5) / 8
        return round(x), round(bottom - (bottom - top) * (rank + 0.5) / 8)

    def read(self, colours, offset):
        image = self.screenshot()
        self.area = area_of(image, DARK)
        if not self.area:
            return None
        centres = {square: self.centre(square) for square in SQUARES}
        seen = {square: image.getpixel((x, y + offset)) for square, (x, y) in centres.items()}
        return {square: colours[colour] for square, colour in seen.items() if colour in colours}

    def shows(self, text):
        board = pieces(text) if isinstance(text, str) else text
        seen = eventually(lambda: self.read(PIECES, -4), lambda seen: seen == board)
        self.screenshot().save(self.folder / "board.png", compress_level=1)
        assert seen == board, self.exchange()

    def shows_marks(self, **marks):
        assert eventually(lambda: self.read(MARKS, 0), lambda seen: seen == marks) == marks

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        subprocess.run(command, env=self.environment, check=True, timeout=TIMEOUT_SECONDS)

    def click(self, square):
        self.xdotool("mousemove", *self.centre(square), "click", 1)

    def enter(self, squares):
        """Clicks on each square, as soon as the engine has marked it."""
        *lifted, last = squares.split()
        for square in lifted:
            marked = self.count("<first highlight")
            self.click(square)
            self.wait_for_line("<first highlight", marked + 1)
        self.click(last)

    def press(self, key):
        """With no window manager, keys go to the window under the pointer."""
        self.xdotool("mousemove", *self.centre("a1"), "key", key)

    def move_aside(self, title):
        self.xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowmove", 560, 0)

    def type_move(self, text):
        self.press(text[0])
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Type a move", "windowfocus")
        self.xdotool("type", text[1:])
        self.xdotool("key", "Return")
