"""A text or an EPUB as words to be set in type afresh."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from propgen.books.formats.sniff import Format, format_of
from propgen.books.opening import running_text
from propgen.books.passages import ITALIC_MARK, PAGE_MARK, Kind, Passage
from propgen.books.spelling import SOFT_HYPHEN
from propgen.errors import PropgenError, blaming

_NOTE_MARK = re.compile(r"(?<=\S)\[\d{1,3}\]")
_SPLIT_WORD = re.compile(rf"(?<=[^\W\d_]){SOFT_HYPHEN} |(?<=[^\W\d_]-) (?=[^\W\d_])")


@dataclass(frozen=True)
class Manuscript:
    """Headings, prose, verse and scene breaks only. Italics stand between _underscores_."""

    title: str
    author: str
    passages: list[Passage]


def read_manuscript(path: Path) -> Manuscript:
    with blaming("text"):
        found = format_of(path)
        if found not in (Format.EPUB, Format.TEXT):
            raise PropgenError(
                f"{path.name} is {found.value}, whose pages are set already. Give a text file or "
                "an EPUB, or use it as it is with `propgen book crib`."
            )
        text = running_text(path, found)
    passages = [clean for passage in text.passages for clean in _cleaned(passage)]
    return Manuscript(text.imprint.title, text.imprint.author, passages)


def _cleaned(passage: Passage) -> Iterator[Passage]:
    lines = tuple(filter(None, map(_plain, passage.lines)))
    if passage.kind is Kind.BREAK:
        yield Passage(Kind.BREAK, ())
    elif lines and passage.kind in (Kind.VERSE, Kind.TABLE):
        yield Passage(Kind.VERSE, lines)
    elif lines and passage.kind in (Kind.HEADING, Kind.PROSE):
        yield Passage(passage.kind, (_SPLIT_WORD.sub("", " ".join(lines)),))


def _plain(line: str) -> str:
    line = _NOTE_MARK.sub("", PAGE_MARK.sub("", line))
    return " ".join(line.replace(ITALIC_MARK * 2, "").replace(ITALIC_MARK, "_").split())
