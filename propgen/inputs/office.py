"""Tells what a zip archive is by the files inside it, to give advice that fits."""

from collections.abc import Collection

from propgen.errors import PropgenError
from propgen.messages import Message

_WORD_PROCESSORS = {"word/document.xml": "a Word document", "content.xml": "an OpenDocument file"}


def explain_not_a_book(file: str, members: Collection[str]) -> PropgenError:
    """The error for a zip archive that was given as a book, and is no EPUB."""
    if kind := name_document_kind(members):
        return PropgenError(
            "{file} is {kind}, not an EPUB. To read its pages as they print, save it as a PDF. To "
            "set it afresh with {propgen book typeset}, save it as plain text (.txt).",
            file=file,
            kind=kind,
        )
    return PropgenError(
        "{file} is a zip archive, but not an EPUB. If it holds a book or photos of one, unpack it "
        "and give the book or the folder.",
        file=file,
    )


def name_document_kind(members: Collection[str]) -> str:
    """Such as "a Word document", or nothing if the archive is no word processor's file."""
    if any(name.startswith("Index/") and name.endswith(".iwa") for name in members):
        return Message("a Pages or Numbers file")
    return next((Message(kind) for name, kind in _WORD_PROCESSORS.items() if name in members), "")
