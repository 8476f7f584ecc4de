"""The visible text of a book with page marks: paragraphs, made of runs."""

from collections.abc import Collection, Sequence
from enum import Flag, auto
from typing import NamedTuple

from propgen.books.book import Imprint
from propgen.books.lines import Role
from propgen.books.passages import PAGE_MARK, page_mark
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


class TextRun(NamedTuple):
    text: str  # with its page marks, and \n wherever a line ends
    part: Part = BODY
    look: Look = Look.PLAIN

    @property
    def has_ink(self) -> bool:
        return bool(printed(self.text).strip())


Paragraph = list[TextRun]


class MarkedText(NamedTuple):
    imprint: Imprint
    paragraphs: list[Paragraph]
    disputed: Collection[int] = ()  # pages that the file starts in two places
    missing: Sequence[str] = ()  # chapters that the file names, and does not hold
    guessed_encoding: str | None = None


def printed(text: str) -> str:
    return PAGE_MARK.sub("", text)


def marks_in(text: str) -> str:
    return "".join(map(page_mark, PAGE_MARK.findall(text)))


def wording(paragraph: Paragraph) -> str:
    return " ".join(printed("".join(run.text for run in paragraph)).split())


def page_number(label: str) -> int | None:
    return int(label) if label.isdecimal() and len(label) < 6 else None


def lacking(file: str, chapters: Sequence[str]) -> PropgenError:
    return PropgenError(
        "{file} is damaged: it lacks {chapters}, which it names as part of its text. Download or "
        "copy it again.",
        file=file,
        chapters=list(chapters[:3]),
    )
