"""Text in whatever encoding an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Likeliest first: a later one must read better to win.
_OLD_ENCODINGS = ("cp1252", "cp1250", "cp1251", "cp1253", "mac_roman", "cp850")
_NOT_TEXT = {b"%PDF": "a PDF", b"PK\3\4": "a zipped document", b"{\\rtf": "rich text (RTF)"}
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x19]")
_ORDINARY_SIGNS = "\xa0\xad‘’“”„«»–—…°§£€×·•"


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
    guessed = None
    try:
        content = data.decode(_unicode_encoding(data))
    except UnicodeDecodeError:
        guessed = _likeliest_encoding(data)
        content = data.decode(guessed, errors="replace")
    content = content.rstrip("\0\x1a").replace("\ufeff", "")
    if _CONTROL_CHARACTER.search(content):
        raise PropgenError(
            "{file_name} is not a text file. Save it as plain text, in UTF-8.", file_name=file_name
        )
    return Text(unicodedata.normalize("NFC", re.sub(r"\r+\n|\r", "\n", content)), guessed)


def decode_as_declared(data: bytes, declared: str) -> Text:
    """For a file that may name its own encoding. What is valid Unicode is taken to be so.

    Unlike `decode`, it leaves accents as they are, since links may count characters.
    """
    encoding, guessed = _unicode_encoding(data), None
    content = data.decode(encoding, errors="replace")
    damaged = content.count("\ufffd")
    if encoding == "utf-8" and damaged > len(re.findall("[\x80-\ufffc]", content)):
        try:
            # Browsers read Latin-1 as Windows's superset of it, and files rely on that.
            encoding = codecs.lookup(declared).name
            content = data.decode("cp1252" if encoding == "iso8859-1" else encoding)
        except (LookupError, ValueError):
            guessed = _likeliest_encoding(data)
            content = data.decode(guessed, errors="replace")
    return Text(re.sub(r"\r\n?", "\n", content.removeprefix("\ufeff")), guessed)


def _likeliest_encoding(data: bytes) -> str:
    return min(_OLD_ENCODINGS, key=lambda encoding: _oddness(data, encoding))


def _unicode_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) > len(data[:2000]) / 10:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _oddness(data: bytes, encoding: str) -> float:
    """How unlike writing this reading is. Statistical detectors need more text than a word list."""
    words = re.findall(rb"[A-Za-z]?[\x80-\xff]+[A-Za-z]?", data[:200_000])
    return sum(_word_oddness(word.decode(encoding, errors="replace")) for word in words)


def _word_oddness(word: str) -> float:
    oddness = sum(1.0 for sign in word if not (sign.isalpha() or sign in _ORDINARY_SIGNS))
    if len(word) == 3 and word[::2].isascii() and word[1] in "‘“”„«»°§£€×·•":
        oddness += 1  # a sign inside a word
    for first, second in pairwise(word):
        if first.isalpha() and second.isalpha():
            oddness += first.islower() and second.isupper()
            oddness += _script(first) != _script(second)
            both_accented = not (first.isascii() or second.isascii()) and _script(first) == "LATIN"
            oddness += 0.4 * both_accented
    return oddness


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
