"""The lines that may start at a word, and how good each would look."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from propgen.books.passages import Kind
from propgen.props.book.typesetting.galley import Galley, GalleyParagraph

SPACE = 0.24  # lengths here are in ems
# No word is hyphenated, as a split word can confuse a count. Lines are filled instead by
# changing the width and spacing of their letters a little, which spares the spaces.
LETTER_STRETCH = 0.022
LETTER_SPACING = 0.008
_LETTER_GIVE = LETTER_STRETCH + 2 * LETTER_SPACING  # a letter is about half an em wide
_SPACE_GROWS, _SPACE_SHRINKS = 0.11, 0.04
_TIGHTEST, _LOOSEST = -1.2, 2.5
_INDENT, _VERSE_INDENT, _TURNOVER_INDENT = 1.2, 1.2, 2.8
_SHORTEST_LAST_LINE, _STUB_COST = 2.2, 150


class SetLine(NamedTuple):
    start: int
    end: int  # one past its last word
    indent: float
    strain: float | None  # -1 is as tight as is seemly and 1 as loose; None is not justified
    cost: float


class LineBreaker:
    def __init__(self, galley: Galley, measure: float) -> None:
        self.galley, self.measure = galley, measure
        width_of = cache(lambda word: word.width + SPACE * word.spaced)
        self._edges = [0.0, *accumulate(map(width_of, galley.words))]
        self._spaces = [0, *accumulate(word.spaced for word in galley.words)]
        self.lines_from = cache(lambda start: tuple(self._lines_from(start)))

    def width(self, start: int, end: int) -> float:
        return self._edges[end] - self._edges[start] - SPACE * self.galley.words[start].spaced

    def lengths(self, start: int, end: int) -> list[tuple[int, float]]:
        """For each paragraph of these words: the empty lines above it, and its length."""
        paragraphs = dict.fromkeys(self.galley.paragraph_of[start:end])
        return [
            (each.gap, _indent(each, each.start) + self.width(each.start, each.end))
            for each in paragraphs
        ]

    def _lines_from(self, start: int) -> Iterator[SetLine]:
        """Fullest first. There is always one, however bad."""
        paragraph = self.galley.paragraph_of[start]
        indent = _indent(paragraph, start)
        room = self.measure - indent
        fullest = self._fullest(start, paragraph.end, room)
        if paragraph.kind is not Kind.PROSE:
            yield SetLine(start, fullest, indent, None, 0)
            return
        if fullest < paragraph.end:
            strain = self._strain(start, fullest + 1, room)
            if strain >= _TIGHTEST:
                yield SetLine(start, fullest + 1, indent, strain, _ugliness(strain))
        for end in range(fullest, start, -1):
            if end == paragraph.end:
                is_stub = start > paragraph.start and self.width(start, end) < _SHORTEST_LAST_LINE
                yield SetLine(start, end, indent, None, _STUB_COST * is_stub)
            elif (strain := self._strain(start, end, room)) <= _LOOSEST or end == fullest:
                yield SetLine(start, end, indent, strain, _ugliness(strain))
            else:
                return

    def _fullest(self, start: int, last: int, room: float) -> int:
        edge = self._edges[start] + SPACE * self.galley.words[start].spaced + room
        return max(start + 1, bisect_right(self._edges, edge, start, last + 1) - 1)

    def _strain(self, start: int, end: int, room: float) -> float:
        width = self.width(start, end)
        spaces = self._spaces[end] - self._spaces[start + 1]
        give = _SPACE_GROWS if width < room else _SPACE_SHRINKS
        return (room - width) / (_LETTER_GIVE * room + give * spaces)


def lines_in(lengths: Iterable[tuple[int, float]], measure: float) -> int:
    """About how many lines paragraphs of these `lengths` take."""
    return sum(gap + max(1, math.ceil(length / measure)) for gap, length in lengths)


def _indent(paragraph: GalleyParagraph, start: int) -> float:
    if paragraph.kind is Kind.VERSE:
        return _VERSE_INDENT if start == paragraph.start else _TURNOVER_INDENT
    return _INDENT if paragraph.indented and start == paragraph.start else 0


def _ugliness(strain: float) -> float:
    """After Knuth and Plass: many slightly loose lines are better than one gappy one."""
    return 100 * min(abs(strain), 5) ** 4
