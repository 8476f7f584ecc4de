"""Tells what a book's file is by what it holds, since names can be wrong."""

import re
from enum import Enum
from pathlib import Path

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.files import check_file

HEAD_BYTES = 1024
SHORTEST_BOOK = 2000  # bytes
PHOTO_SUFFIXES = {
    ".jpg", ".jpeg", ".jfif", ".png", ".heic", ".heif", ".avif", ".tif", ".tiff", ".webp", ".bmp",
    ".gif", ".jp2", ".pbm", ".pgm", ".ppm",
}  # fmt: skip

_PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|II[*+]\0|MM\0[*+]|....(ftyp|jP  )|RIFF....WEBP|GIF8[79]a|BM....\0{4}"
    rb"|P[456]\s+(#|\d+\s+\d+\s)",
    re.DOTALL,
)
_WAYS_IN = "Give a PDF, an EPUB, a text file or a folder of photos."


class FileKind(Enum):
    PDF = "a PDF"
    EPUB = "an EPUB"
    TEXT = "a text file"
    PHOTOS = "a folder"


def identify_file(path: Path) -> FileKind:
    if path.is_dir():
        return FileKind.PHOTOS
    head = _read_head(path)
    if head.startswith(b"PK\x03\x04"):
        return FileKind.EPUB
    if b"%PDF-" in head:
        return FileKind.PDF
    if _PICTURE.match(head):
        raise make_one_picture_error(path.name)
    if head.lstrip().lower().startswith((b"<!doctype html", b"<html")):
        raise PropgenError(
            "{file} is a web page, perhaps from a download that failed. {ways_in}",
            file=path.name,
            ways_in=_WAYS_IN,
        )
    if _is_binary(head):
        raise PropgenError(
            "{file} is damaged, or is no kind of book that is known. {ways_in}",
            file=path.name,
            ways_in=_WAYS_IN,
        )
    if path.suffix.lower() in (".pdf", ".epub") and path.stat().st_size < SHORTEST_BOOK:
        raise PropgenError(
            "{file} is not a PDF or an EPUB, but a few lines of text. Download it again.",
            file=path.name,
        )
    return FileKind.TEXT


def is_picture(path: Path) -> bool:
    return path.is_file() and bool(_PICTURE.match(_read_head(path)))


def is_heic(path: Path) -> bool:
    head = _read_head(path)
    return head[4:8] == b"ftyp" and b"avi" not in head[8:32]  # AVIF has the same container


def make_one_picture_error(file: str, option: str | None = None) -> PropgenError:
    """The error for one picture, given where a book is needed."""
    return PropgenError(
        "{file} is one picture. Put a photo of each page in a folder, and give that. To try "
        "just this one, use {propgen book words}.",
        file=file,
        option=option,
    )


def _read_head(path: Path) -> bytes:
    check_file(path, limits.BOOK_BYTES)
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def _is_binary(head: bytes) -> bool:
    """Whether it has more control characters than a text would. UTF-16 is half zeros."""
    is_utf16 = head.startswith((b"\xff\xfe", b"\xfe\xff")) or 0.4 < head.count(0) / len(head) < 0.6
    return not is_utf16 and sum(byte < 9 or 13 < byte < 26 for byte in head) > len(head) / 50
