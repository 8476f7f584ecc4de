"""Text in whatever encoding an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

import chardet

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OLD_ENCODINGS = ("cp1252", "cp1250", "cp1251", "cp1253", "mac-roman", "cp850")
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\3\4": "a zipped document", b"{\\rtf": "rich text (RTF)"}
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x19]")
_PADDING = "\0\x1a"  # what some old programs end a file with


class Text(NamedTuple):
    content: str  # composed (NFC), with \n line ends
    guessed_encoding: str | None = None  # set when the file is not Unicode, and may be misread


def read_text(path: Path, limit: int = limits.TYPED_FILE_BYTES) -> Text:
    return decode(read_bytes(path, limit), path.name)


def decode(data: bytes, file_name: str) -> Text:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise PropgenError(
                "{file_name} is {kind}, not plain text. Save it as plain text.",
                file_name=file_name,
                kind=kind,
            )
    encoding = _detect_encoding(data)
    content = data.decode(encoding or "ascii", "replace").rstrip(_PADDING).replace("\ufeff", "")
    if not encoding or _CONTROL_CHARACTER.search(content):
        raise PropgenError(
            "{file_name} is not a text file. Save it as plain text, in UTF-8.", file_name=file_name
        )
    content = unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", content))
    return Text(content, None if encoding in _UNICODE else encoding)


def decode_as_declared(data: bytes, declared: str) -> Text:
    """For a file that may name its own encoding. What is valid Unicode is taken to be so.

    Unlike `decode`, it leaves accents as they are, since links may count characters.
    """
    encoding, guessed = _detect_encoding(data) or "utf-8", None
    content = data.decode(encoding if encoding in _UNICODE else "utf-8", errors="replace")
    if content.count("\ufffd") > len(re.findall("[\x80-\ufffc]", content)):
        try:
            # Browsers read Latin-1 as Windows's superset of it, and files rely on that.
            declared = codecs.lookup(declared).name
            content = data.decode("cp1252" if declared == "iso8859-1" else declared)
        except (LookupError, ValueError):
            content, guessed = data.decode(encoding, errors="replace"), encoding
    return Text(re.sub(r"\r\n?", "\n", content.removeprefix("\ufeff")), guessed)


def _detect_encoding(data: bytes) -> str | None:
    """Which of our users' encodings these bytes are in, or None if they are not text."""
    return chardet.detect(
        data.rstrip(_PADDING.encode()),
        max_bytes=limits.TEXT_BYTES,  # a book's first accent may come late
        include_encodings=_UNICODE + _OLD_ENCODINGS,
        compat_names=False,
    )["encoding"]
