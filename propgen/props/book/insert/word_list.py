"""A list of words, in a column for each book, with columns of numbers or filler beside them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from propgen.paper.fonts import Type
from propgen.paper.pen import Align

PITCH = 1.13  # the least height of a line, in ems


@dataclass(frozen=True)
class SideColumn:
    heading: str
    type: Type
    align: Align = "right"
    set_apart: bool = False  # by a rule from the columns before it


@dataclass(frozen=True)
class WordCell:
    word: str  # with none, a line to write on
    aside: str = ""  # after the word if there is room, or else under it; never left out
    before: str = ""  # small, on either side of the word
    after: str = ""
    is_faint: bool = False  # a remark in place of a word
    may_wrap: bool = False  # at its spaces, as a faint remark may too


@dataclass(frozen=True)
class WordRow:
    left: Sequence[str]
    cells: Sequence[WordCell]
    right: Sequence[str] = ()


@dataclass(frozen=True)
class WordList:
    rows: Sequence[WordRow]
    type: Type
    aside_type: Type
    left: Sequence[SideColumn] = ()
    right: Sequence[SideColumn] = ()
    headings: Sequence[str] = ()  # of the words' columns; with none, no column has a heading
    ruled: bool = False  # like a notebook; otherwise every other row is tinted
    pitch: float = PITCH

    def split(self, count: int) -> list["WordList"]:
        """Split the list into so many runs of about one length, or fewer if rows are too few."""
        length = ceil(len(self.rows) / count)
        starts = range(0, len(self.rows), length)
        return [replace(self, rows=self.rows[start : start + length]) for start in starts]
