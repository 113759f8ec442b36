"""Reading files as people save them, and writing files that never stand half done."""

import codecs
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from .errors import Refusal

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of its first character.
    if 0 in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1250"
    return "utf-8"


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Refusal(f"cannot read {path}: {error.strerror}") from error


def lines_of(data: bytes) -> list[str]:
    """The lines of a text in UTF-8, UTF-16, UTF-32 or Windows-1250, with any line ending."""
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(_encoding_of(data), "replace")
    # Files joined end to end have byte-order marks in the middle; DOS ends a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def checksum(path: str) -> str:
    try:
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise Refusal(f"cannot read {path}: {error.strerror}") from error


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names the file in a failure, such as a full disk."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from error


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    draft = path.with_name(f".{path.name}.draft")
    with writing(path):
        try:
            yield draft
            with draft.open("rb") as written:
                os.fsync(written.fileno())
            with suppress(OSError):
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A file to write, which takes the place of `path`, or of what it links to, once complete."""
    target = path.resolve() if path.is_symlink() else path
    with _draft_of(target) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        yield file


def write_whole(path: Path, data: bytes) -> None:
    with _draft_of(path) as draft:
        draft.write_bytes(data)


def append_whole(path: Path, text: str) -> None:
    """If the text does not fit on the disk, none of it is left there."""
    with writing(path), path.open("ab", buffering=0) as file:
        size, data = file.tell(), text.encode()
        try:
            while data:
                data = data[file.write(data):]
        except OSError:
            file.truncate(size)
            raise
