"""The visible text of a book with page markers: paragraphs, made of runs."""

from collections.abc import Collection, Iterable, Sequence
from enum import Flag, auto
from typing import NamedTuple

from propgen.books.book import Imprint
from propgen.books.lines import Role
from propgen.errors import PropgenError


class Look(Flag):
    PLAIN = 0
    ITALIC = auto()
    BOLD = auto()
    SMALL_CAPITALS = auto()
    LARGE = auto()
    CENTRED = auto()
    QUOTED = auto()  # set off from the text, as a block quote or an epigraph is
    LISTED = auto()  # verse, or an item of a list
    INITIAL = auto()  # a drop cap
    PICTURED = auto()  # known only from a picture's description


class Part(NamedTuple):
    """What some words are on the page."""

    role: Role
    is_sure: bool = True  # False if it is a close call whether they are counted


BODY, HEADING = Part(Role.BODY), Part(Role.HEADING)
MAYBE_BODY = Part(Role.BODY, is_sure=False)


class PageBreak(NamedTuple):
    """The place where a printed page begins."""

    label: str = ""  # such as "25" or "xii"; nothing, if what follows is on no known page
    source: str = ""  # which of an EPUB's markers, ids or lists of pages says so

    @property
    def number(self) -> int | None:
        return int(self.label) if self.label.isdecimal() and len(self.label) < 6 else None


class TextRun(NamedTuple):
    """Some text that is all set alike, or else a page break, which has no text."""

    text: str = ""  # with \n wherever a line ends
    part: Part = BODY
    look: Look = Look.PLAIN
    page_break: PageBreak | None = None

    @property
    def has_ink(self) -> bool:
        return bool(self.text.strip())


Paragraph = list[TextRun]


class MarkedText(NamedTuple):
    imprint: Imprint
    paragraphs: list[Paragraph]
    disputed: Collection[int] = ()  # pages that the file starts in two places
    missing: Sequence[str] = ()  # chapters that the file names, and does not hold
    guessed_encoding: str | None = None


def join_text(runs: Iterable[TextRun]) -> str:
    return "".join(run.text for run in runs)


def has_page_break(runs: Iterable[TextRun]) -> bool:
    return any(run.page_break for run in runs)


def make_lack_error(file: str, chapters: Sequence[str]) -> PropgenError:
    """The error for a book that lacks some of its chapters."""
    return PropgenError(
        "{file} is damaged: it lacks {chapters}, which it names as part of its text. Download or "
        "copy it again.",
        file=file,
        chapters=list(chapters[:3]),
    )
