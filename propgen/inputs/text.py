"""Text in whatever encoding an editor or a spreadsheet saved it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from propgen import limits, resources
from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes
from propgen.messages import Message

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OLD_ENCODINGS = ("cp1252", "cp1250", "cp1251", "cp1253", "mac-roman", "cp850")
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\3\4": "a zipped document", b"{\\rtf": "rich text (RTF)"}
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x19]")
_END_OF_FILE = b"\x1a"  # as old programs for DOS mark it


class Text(NamedTuple):
    content: str  # composed (NFC), with \n line ends
    guessed_encoding: str | None = None  # set when the file is not Unicode, and may be misread


def read_text(path: Path, limit: int = limits.TYPED_FILE_BYTES) -> Text:
    if path.is_relative_to(resources.TEMPLATES):  # ours are UTF-8, and chardet is slow to start
        return Text(path.read_text("utf-8"))
    return decode_text(read_bytes(path, limit), path.name)


def warn_of_encoding(file: str, guessed: str | None, words: Iterable[str]) -> Iterator[Message]:
    """Warn that a file's encoding was guessed, if the guess matters to any of these words."""
    if guessed and not all(map(str.isascii, words)):
        yield Message(
            "{file} is not Unicode, and was read as {guessed_encoding}. Check the accented "
            "words; if they are wrong, save it as UTF-8.",
            file=file,
            guessed_encoding=guessed,
        )


def decode_text(data: bytes, file_name: str) -> Text:
    """Read bytes as text in the likeliest encoding, and refuse a file that is not text."""
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise PropgenError(
                "{file_name} is {kind}, not plain text. Save it as plain text.",
                file_name=file_name,
                kind=kind,
            )
    import chardet  # slow to load, and most commands read only our own files

    data = data.removesuffix(_END_OF_FILE)
    encoding = chardet.detect(
        data,
        max_bytes=limits.TEXT_BYTES,  # a book's first accent may come late
        include_encodings=_UNICODE + _OLD_ENCODINGS,
        compat_names=False,
    )["encoding"]
    content = data.decode(encoding or "ascii", "replace").rstrip("\0").replace("\ufeff", "")
    if not encoding or _CONTROL_CHARACTER.search(content):
        raise PropgenError(
            "{file_name} is not a text file. Save it as plain text, in UTF-8.", file_name=file_name
        )
    content = unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", content))
    return Text(content, None if encoding in _UNICODE else encoding)
