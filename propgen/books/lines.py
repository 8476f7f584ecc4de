"""What every reader produces: runs of characters, in lines that each play a role on the page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from propgen.books import wording


class Bounds(NamedTuple):
    """A rectangle on the upright page, measured from its top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def find_share_in(self, other: "Bounds") -> float:
        """How much of its area lies within the other, from 0 to 1."""
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.bottom, other.bottom) - max(self.top, other.top)
        return width * height / (self.width * self.height) if min(width, height) > 0 else 0


def enclose(boxes: Iterable[Bounds]) -> Bounds:
    """The smallest rectangle that holds them all."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


class Style(NamedTuple):
    size: float = 10
    bold: bool = False
    italic: bool = False
    mono: bool = False
    family: str = ""


class Role(Enum):
    BODY = "body text"
    TABLE = "table"  # counted, row by row
    HEADING = "heading"
    SPEAKER = "speaker's name"
    CAPTION = "caption"
    NOTE = "footnote"
    MARGIN = "margin"  # a running head, page number, footer or side note

    @property
    def is_counted(self) -> bool:
        return self in (Role.BODY, Role.TABLE)


class Token(NamedTuple):
    """A run of characters with no space in it. A scanned line not yet read has no text."""

    text: str
    box: Bounds = Bounds(0, 0, 0, 0)
    baseline: float = 0
    style: Style = Style()
    spaced: bool = True  # False if it may be the rest of the token before it
    legible: bool = True  # False if it is not even sure to be one word
    is_clear: bool = True  # False if a letter may be misread
    drop_cap: bool = False
    tag: Role | None = None  # what the file itself says that it is
    is_faint: bool = False  # printed so lightly that it may be overlooked
    is_tight: bool = False  # the space before it is so narrow that it may be overlooked
    is_misnamed: bool = False  # the file's letters for it are not those that the page shows
    is_aside: bool = False  # the picture of the page shows it out in a side margin

    @property
    def is_chapter_number(self) -> bool:
        """Whether it is a number that is set as a drop cap."""
        return self.drop_cap and wording.is_dropped_number(self.text)


@dataclass
class Line:
    """Tokens on one baseline, from left to right. Each measure is taken only once."""

    tokens: list[Token]
    role: Role = Role.BODY
    ends_block: bool = False  # white space follows it
    is_sure: bool = True  # False if it is a close call whether the line is counted
    is_beside: bool = False  # it was parted from the text's side

    @cached_property
    def text(self) -> str:
        return " ".join([token.text for token in self.tokens])

    @cached_property
    def box(self) -> Bounds:
        return enclose([token.box for token in self.tokens])

    @cached_property
    def styles(self) -> set[Style]:
        return {token.style for token in self.tokens}

    @cached_property
    def style(self) -> Style:
        """The style of most of its characters."""
        return self.tokens[0].style if len(self.styles) == 1 else find_usual_style(self.tokens)

    @cached_property
    def baseline(self) -> float:
        """That of its longest token, which is no raised mark."""
        lengths = [len(token.text) for token in self.tokens]
        return self.tokens[lengths.index(max(lengths))].baseline

    @property
    def lettering(self) -> set[Style]:
        """The styles of its words. Figures, signs and lone capitals often have another."""
        if len(self.styles) == 1:
            return self.styles
        words = [token for token in self.tokens if sum(map(str.isalpha, token.text)) > 1]
        return {token.style for token in words or self.tokens}

    @cached_property
    def gaps(self) -> list[float]:
        return [after.box.left - before.box.right for before, after in pairwise(self.tokens)]

    @cached_property
    def widest_gap(self) -> float:
        return max(self.gaps, default=0)

    def copy_as(self, role: Role) -> "Line":
        """A copy in this role, so that each reading of a page can give it one of its own."""
        line = Line(self.tokens)
        vars(line).update(vars(self), role=role)  # with all that has been measured so far
        return line

    def split_cells(self, gap: float) -> list[list[Token]]:
        """The tokens, parted wherever at least this much white lies between them."""
        if self.widest_gap < gap:
            return [self.tokens]
        starts = [place for place, white in enumerate(self.gaps, 1) if white >= gap]
        return [self.tokens[start:end] for start, end in pairwise([0, *starts, len(self.tokens)])]


class FilePage(NamedTuple):
    """One page of the file, turned upright."""

    width: float
    height: float
    tokens: list[Token]
    scanned: bool = False  # read by OCR, ours or another's, so sizes and places are rough
    figures: Sequence[Bounds] = ()  # the pictures on it, where they are known


def find_usual_style(tokens: Iterable[Token]) -> Style:
    """The style in which most of the characters are set."""
    characters: dict[Style, int] = {}
    for style, run in groupby(tokens, attrgetter("style")):
        characters[style] = characters.get(style, 0) + sum([len(token.text) for token in run])
    return max(characters, key=characters.__getitem__, default=Style())
