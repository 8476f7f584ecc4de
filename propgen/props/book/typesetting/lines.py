"""The lines that may start at a place in the galley, and how good each would look."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from propgen.books.passages import PassageKind
from propgen.props.book.typesetting.galley import (
    Galley,
    GalleyParagraph,
    GalleyWord,
    measure_in_ems,
)
from propgen.props.book.typesetting.terms import CLASSIC, Terms

SPACE = 0.24  # lengths here are in ems
# Lines are filled partly by changing the width and spacing of their letters, to spare the spaces.
LETTER_STRETCH = 0.022
LETTER_SPACING = 0.008
_LETTER_GIVE = LETTER_STRETCH + 2 * LETTER_SPACING  # a letter is about half an em wide
_SPACE_GROWS, _SPACE_SHRINKS = 0.11, 0.04
_TIGHTEST, _LOOSEST = -1.2, 2.5  # the strains that the search tries
_INDENT, _VERSE_INDENT, _TURNOVER_INDENT = 1.2, 1.2, 2.8
_SHORTEST_LAST_LINE, _STUB_COST = 2.2, 150
_REMEMBERED = 5000  # places, which is some pages; the search never goes back further
_SPLIT_COST = 50
_SECOND_SPLIT_COST = 900  # on the line after another
_HALF_WORD_COST = 25_000  # a last line that has only the end of a word


class SetLine(NamedTuple):
    start: int
    end: int  # one past its last piece
    indent: float
    strain: float | None  # from -1, as tight as looks good, to 1, as loose; None if not justified
    cost: float


class LineBreaker:
    def __init__(self, galley: Galley, measure: float, terms: Terms = CLASSIC) -> None:
        self.galley, self.measure, self.terms = galley, measure, terms
        self._hyphen = measure_in_ems("-", "serif")
        width_of = cache(lambda word: word.width + _space_before(word))
        # At each place: the width of all the pieces before it, and how many spaces they have.
        self._edges = [0.0, *accumulate(map(width_of, galley.pieces))]
        self._spaces = [0, *accumulate(1 if word.is_spaced else 0 for word in galley.pieces)]
        self.list_lines = lru_cache(_REMEMBERED)(lambda start: tuple(self._find_lines(start)))

    def measure_width(self, start: int, end: int) -> float:
        width = self._edges[end] - self._edges[start] - _space_before(self.galley.pieces[start])
        return width + self._hyphen if self.galley.splits.get(end) else width

    def measure_paragraphs(self, start: int, end: int) -> list[tuple[int, float]]:
        """Return the empty lines above each paragraph of these words, and its length."""
        paragraphs = dict.fromkeys(self.galley.paragraph_of[start:end])
        return [
            (each.gap, _choose_indent(each, each.start) + self.measure_width(each.start, each.end))
            for each in paragraphs
        ]

    def _find_lines(self, start: int) -> Iterator[SetLine]:
        """Yield the lines that may start here, fullest first. One always ends on a whole word."""
        paragraph = self.galley.paragraph_of[start]
        indent = _choose_indent(paragraph, start)
        room = self.measure - indent
        fullest = self._find_fullest_end(start, paragraph.end, room)
        if paragraph.kind is not PassageKind.PROSE:
            yield SetLine(start, fullest, indent, None, 0)
            return
        has_whole_word = False
        for end in range(min(fullest + self.terms.squeezed_in, paragraph.end), start, -1):
            if end == fullest == paragraph.end:
                yield SetLine(start, end, indent, None, self._cost_last_line(start, paragraph))
                has_whole_word = True
                continue
            strain = self._measure_strain(start, end, room)
            if strain > _LOOSEST and has_whole_word:
                return
            if strain >= _TIGHTEST or end <= fullest:
                yield SetLine(start, end, indent, strain, self._cost_line(start, end, strain))
                if end <= fullest and end not in self.galley.splits:
                    has_whole_word = True

    def _cost_line(self, start: int, end: int, strain: float) -> float:
        # After Knuth and Plass: many slightly loose lines are better than one gappy one.
        cost = 100 * min(abs(strain), 5) ** 4
        cost += self.terms.unevenness_cost * self._measure_gaps(start, end, strain) ** 2
        if end not in self.galley.splits:
            return cost
        return cost + (_SECOND_SPLIT_COST if start in self.galley.splits else _SPLIT_COST)

    def _measure_gaps(self, start: int, end: int, strain: float) -> float:
        """Return how much wider than usual the word spaces are, once the letters have given."""
        give = _SPACE_GROWS if strain > 0 else _SPACE_SHRINKS
        spaces = max(1, self._spaces[end] - self._spaces[start + 1])
        return give * strain + max(0, strain - 1) * _LETTER_GIVE * self.measure / spaces

    def _cost_last_line(self, start: int, paragraph: GalleyParagraph) -> float:
        if start in self.galley.splits and self._spaces[paragraph.end] == self._spaces[start]:
            return _HALF_WORD_COST
        is_short = self.measure_width(start, paragraph.end) < _SHORTEST_LAST_LINE
        return _STUB_COST if is_short and start > paragraph.start else 0

    def _find_fullest_end(self, start: int, last: int, room: float) -> int:
        """Return the end of the longest line that fits with usual spaces."""
        edge = self._edges[start] + _space_before(self.galley.pieces[start]) + room
        return max(start + 1, bisect_right(self._edges, edge, start, last + 1) - 1)

    def _measure_strain(self, start: int, end: int, room: float) -> float:
        width = self.measure_width(start, end)
        spaces = self._spaces[end] - self._spaces[start + 1]
        give = _SPACE_GROWS if width < room else _SPACE_SHRINKS
        return (room - width) / (_LETTER_GIVE * room + give * spaces)


def estimate_lines(lengths: Iterable[tuple[int, float]], measure: float) -> int:
    """Return about how many lines these paragraphs take, as `measure_paragraphs` gave them."""
    return sum(gap + max(1, math.ceil(length / measure)) for gap, length in lengths)


def _space_before(word: GalleyWord) -> float:
    return SPACE if word.is_spaced else 0


def _choose_indent(paragraph: GalleyParagraph, start: int) -> float:
    if paragraph.kind is PassageKind.VERSE:
        return _VERSE_INDENT if start == paragraph.start else _TURNOVER_INDENT
    return _INDENT if paragraph.is_indented and start == paragraph.start else 0
