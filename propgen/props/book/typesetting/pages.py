"""Breaks lines and pages together, so that every page is full and each forced page opens well.

Setting a few lines a little tighter or looser moves the foot of a page by some words. The search
follows the best of these settings line by line, and charges each for the way it looks and for the
word that it puts under the spectator's finger.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from propgen.books.passages import PassageKind
from propgen.progress import checkpoint
from propgen.props.book.typesetting.lines import LineBreaker, SetLine
from propgen.props.book.typesetting.openings import Openings
from propgen.props.book.typesetting.terms import FORBIDDEN

_CROWDED_HEADING_COST = 400
_MOST_LINES_MISSING = 3  # from the foot of a page
FEWEST_LAST_LINES = 3  # a last page with fewer looks bare


class TypeStyle(NamedTuple):
    size: float  # points
    lines: int  # to a page


class BookSoFar(NamedTuple):
    """One setting that the search follows, as a chain from its latest line back to its first."""

    cost: float
    end: int  # the next piece to set
    page: int = 0
    slot: int = 0  # of the latest line, from 0 at the head of its page
    line: SetLine | None = None
    before: "BookSoFar | None" = None
    forced: frozenset[str] = frozenset()  # the words that spectators reach so far
    count_end: int = 0  # the place up to which this page may be counted, and no word is split
    facing: int = 0  # the lines that the page before was short by


class Stretch(NamedTuple):
    """Words that start on a fresh page: a chapter, or a whole book whose chapters run on."""

    start: int
    end: int
    first_page: int
    sink: int  # empty lines above its first
    reach: int = 0  # the page that it must get to


@dataclass(frozen=True)
class SetPage:
    number: int
    lines: dict[int, SetLine]  # by slot
    slots: int  # that fill the depth of the text block

    @property
    def start(self) -> int:
        return min(self.lines.values()).start


class PageBreaker:
    def __init__(
        self,
        breaker: LineBreaker,
        lines_per_page: int,
        openings: Openings,
        stretch: Stretch,
        forced: frozenset[str] = frozenset(),
    ) -> None:
        self.breaker, self.slots, self.openings = breaker, lines_per_page, openings
        self.galley, self.terms, self.stretch = breaker.galley, breaker.terms, stretch
        self._next_page = stretch.first_page
        self._open = [BookSoFar(0, stretch.start, forced=forced)]
        self._finished: list[BookSoFar] = []

    def estimate_last_page(self) -> float:
        """Return where the text would end if nothing were forced."""
        measure = self.breaker.measure
        lines = sum(
            each.gap + math.ceil(self.breaker.measure_width(each.start, each.end) / measure)
            for each in self.galley.paragraphs
        )
        return self.stretch.first_page - 1 + lines / self.slots

    def set_forced_pages(self) -> float:
        """Set up to the last forced page, and return the least cost: infinite if text runs out."""
        while self._open and self._next_page <= self.openings.last_page:
            self._set_page(self.terms.wide_search)
        return min((each.cost for each in self._open + self._finished), default=math.inf)

    def finish(self, ending_cost: Callable[[int], float] = lambda last_page: 0) -> BookSoFar:
        """Set the rest, and return the cheapest setting."""
        while self._open:
            self._set_page(self.terms.narrow_search)
        return min(self._finished, key=lambda setting: setting.cost + ending_cost(setting.page))

    def _set_page(self, breadth: int) -> None:
        checkpoint()
        page = self._next_page
        self._next_page += 1
        # For each number of slots used, the cheapest setting that reaches each word.
        reached: list[dict[int, BookSoFar]] = [{} for _ in range(self.slots + 2)]
        for each in self._open:
            cost, forced = self.openings.cost_after(page, each.end, each.forced)
            reached[0][each.end] = each._replace(
                cost=each.cost + cost,
                forced=forced,
                count_end=self.openings.find_count_end(page, each.end),
            )
        closed: dict[int, BookSoFar] = {}  # the cheapest that ends the page at each word
        for used, settings in enumerate(reached):
            for setting in _pick_cheapest(settings, breadth):
                if setting.end == self.stretch.end:
                    self._end_stretch(setting, used)
                    continue
                self._add_line(setting, page, used, reached)
                if (missing := self.slots - used) <= _MOST_LINES_MISSING:
                    to_close = self._cost_length(setting, missing) + self._cost_foot(setting)
                    cost, end = setting.cost + to_close, setting.end
                    if end not in closed or cost < closed[end].cost:
                        closed[end] = setting._replace(cost=cost, facing=missing)
        self._open = _pick_cheapest(closed, breadth)

    def _add_line(
        self, setting: BookSoFar, page: int, used: int, reached: list[dict[int, BookSoFar]]
    ) -> None:
        """Try each line that could come next, and keep those that are the cheapest so far."""
        paragraph = self.galley.paragraph_of[setting.end]
        opens_paragraph = setting.end == paragraph.start
        if used:
            gaps = _list_gaps(paragraph.gap if opens_paragraph else 0)
        else:
            gaps = [(self.stretch.sink if page == self.stretch.first_page else 0, 0)]
        forced, count_end, facing = setting.forced, setting.count_end, setting.facing
        for gap, gap_cost in gaps:
            if used + gap > self.slots:
                continue
            slot, rivals = used + gap, reached[used + gap + 1]
            cost_so_far = setting.cost + gap_cost
            for line in self.breaker.list_lines(setting.end):
                cost, end = cost_so_far + line.cost, line.end
                if end < count_end and end in self.galley.splits:
                    cost += FORBIDDEN
                if not used and not opens_paragraph and end == paragraph.end:
                    cost += self.terms.widow_cost
                if end not in rivals or cost < rivals[end].cost:
                    rivals[end] = BookSoFar(
                        cost, end, page, slot, line, setting, forced, count_end, facing
                    )

    def _cost_length(self, setting: BookSoFar, missing: int) -> float:
        if missing > 1:
            return self.terms.short_page_cost * missing
        # Unless feathering hides it, a page should be as long or short as the one that it faces.
        usual = setting.facing if setting.page % 2 and self.terms.is_fine else 0
        return self.terms.odd_length_cost * abs(missing - usual)

    def _cost_foot(self, setting: BookSoFar) -> float:
        """Return the cost of ending a page with this setting's latest line."""
        paragraph = self.galley.paragraph_of[setting.end - 1]
        if paragraph.kind is PassageKind.HEADING:
            return self.terms.stranded_heading_cost
        if setting.end in self.galley.splits:
            return FORBIDDEN
        is_first_line = setting.line and setting.line.start == paragraph.start
        is_orphan = is_first_line and setting.end < paragraph.end
        return self.terms.orphan_cost if is_orphan else 0

    def _end_stretch(self, setting: BookSoFar, used: int) -> None:
        if setting.page >= self.stretch.reach:
            cost = self.terms.bare_ending_cost if used < FEWEST_LAST_LINES else 0
            cost += self.terms.odd_length_cost if used > self.slots else 0
            self._finished.append(setting._replace(cost=setting.cost + cost))

    def list_pages(self, last: BookSoFar) -> list[SetPage]:
        """Follow a setting back from its last line, and return its pages in order."""
        lines_by_page: dict[int, dict[int, SetLine]] = {}
        setting: BookSoFar | None = last
        while setting and setting.line:
            lines_by_page.setdefault(setting.page, {})[setting.slot] = setting.line
            setting = setting.before
        pages = []
        for number, lines in reversed(lines_by_page.items()):
            used = max(lines) + 1
            is_odd_length = used > self.slots or (used == self.slots - 1 and number < last.page)
            slots = used if is_odd_length and not self.terms.is_fine else self.slots
            pages.append(SetPage(number, dict(sorted(lines.items())), slots))
        return pages


def _list_gaps(usual: int) -> list[tuple[int, int]]:
    """Return each gap that may be left, with its cost. That above a heading can spare a line."""
    return [(usual, 0), (usual - 1, _CROWDED_HEADING_COST)] if usual > 1 else [(usual, 0)]


def _pick_cheapest(settings: dict[int, BookSoFar], count: int) -> list[BookSoFar]:
    # No two have the same end, so comparing them never goes further than that.
    return sorted(settings.values())[:count]
