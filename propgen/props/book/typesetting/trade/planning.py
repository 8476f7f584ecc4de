"""Foresees where each chapter will open, without breaking a line.

A chapter's first page leaves the search no choice of words, and has a title that a spectator might
count. So it pays to keep those pages away from the dice: by the choice of type, by a blank
left-hand page and, in the classic setting, by lines more or fewer on each page of a chapter.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from propgen.props.book.typesetting.pages import FEWEST_LAST_LINES, TypeStyle
from propgen.props.book.typesetting.terms import Terms
from propgen.props.book.typesetting.trade.openings import TradeOpenings

_OTHER_DEPTH_COST = 4000  # a chapter with a line more or fewer on each page
_MOST_DEPTH_CHANGE = 0.1  # of the lines on a page, which still fill the same depth
_BLANK_PAGE_COST, _BARE_ENDING_COST = 5000, 30_000
_COAXING, _COAXING_COST = 0.02, 15_000  # a chapter set so much tighter or looser throughout


def count_sunk_lines(lines_per_page: int) -> int:
    """Return the empty lines above a chapter's first, where its title stands."""
    return round(0.32 * lines_per_page)


class Decision(NamedTuple):
    cost: float  # of the rest of the book, as far as the dice reach
    choice: int  # the lines to a page, or the page to open on


@dataclass
class ChapterPlan:
    style: TypeStyle
    starts: Sequence[int]  # each chapter's place in the galley
    lines: Sequence[int]  # about how many each takes
    openings: TradeOpenings
    reach: int  # the page that the text must get to
    terms: Terms
    _depths: dict[tuple[int, int], Decision] = field(default_factory=dict)
    _next_pages: dict[tuple[int, int], Decision] = field(default_factory=dict)

    @property
    def pages(self) -> int:
        slots = self.style.lines
        return sum(math.ceil((count_sunk_lines(slots) + lines) / slots) for lines in self.lines)

    def choose_depth(self, chapter: int, page: int) -> Decision:
        """Choose the lines to a page, for a chapter that opens on this page."""
        if page > self.reach:
            return Decision(0, self.style.lines)
        if chapter == len(self.starts):
            return Decision(math.inf, 0)
        if (chapter, page) not in self._depths:
            opening = self.openings.cost(page, self.starts[chapter])
            self._depths[chapter, page] = min(
                Decision(
                    opening + cost + self.choose_next_page(chapter, page + pages - 1).cost, slots
                )
                for cost, slots, pages in self._list_lengths(self.lines[chapter])
            )
        return self._depths[chapter, page]

    def choose_next_page(self, chapter: int, last_page: int) -> Decision:
        """Choose where the next chapter opens, if this one ends on `last_page`."""
        if known := self._next_pages.get((chapter, last_page)):
            return known
        costs = {last_page + 1: 0}
        if last_page % 2 and last_page + 1 < self.openings.first_page:
            costs[last_page + 2] = _BLANK_PAGE_COST
        self._next_pages[chapter, last_page] = min(
            Decision(cost + self.choose_depth(chapter + 1, page).cost, page)
            for page, cost in costs.items()
        )
        return self._next_pages[chapter, last_page]

    def _list_lengths(self, lines: int) -> Iterator[tuple[float, int, int]]:
        """Yield each way to set so many lines: its cost, its lines to a page, and its pages."""
        give = 0 if self.terms.is_fine else max(1, int(_MOST_DEPTH_CHANGE * self.style.lines))
        for slots in range(self.style.lines - give, self.style.lines + give + 1):
            depth_cost = _OTHER_DEPTH_COST * (slots - self.style.lines) ** 2
            for way in (0,) if self.terms.is_fine else (-1, 0, 1):  # tighter, as usual, looser
                coaxed = count_sunk_lines(slots) + lines + way * (1 + _COAXING * lines)
                pages = math.ceil(coaxed / slots)
                is_bare = coaxed - (pages - 1) * slots < FEWEST_LAST_LINES
                bare_cost = _BARE_ENDING_COST if is_bare else 0
                yield depth_cost + _COAXING_COST * abs(way) + bare_cost, slots, pages
