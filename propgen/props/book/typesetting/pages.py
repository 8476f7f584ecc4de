"""Breaks lines and pages together, so that every page is full and each forced page opens well.

Setting a few lines a little tighter or looser moves the foot of a page by some words. The search
follows the best of these settings line by line, and charges each for the way it looks and for the
word that it puts under the spectator's finger.
"""

import heapq
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from propgen.books.passages import Kind
from propgen.progress import checkpoint
from propgen.props.book.typesetting.lines import LineBreaker, SetLine
from propgen.props.book.typesetting.page_starts import Openings

_WIDE_SEARCH, _NARROW_SEARCH = 100, 4  # settings followed up to the last forced page, and after it

_WIDOW_COST = 600  # a paragraph's last line alone at the head of a page
_ORPHAN_COST = 100  # its first line alone at the foot
_STRANDED_HEADING_COST = 30_000
_CROWDED_HEADING_COST = 400
_FEATHER_COST = 2500  # a line more or fewer, spaced to fill the same depth
_SHORT_PAGE_COST = 10_000  # for each line missing
_BARE_ENDING_COST = 2000  # a last page of a line or two


class Progress(NamedTuple):
    """The book so far, as a chain from its latest line back to its first."""

    cost: float
    end: int  # the next word to set
    page: int = 0
    slot: int = 0  # of the latest line, from 0 at the head of its page
    line: SetLine | None = None
    before: "Progress | None" = None
    forced: frozenset[str] = frozenset()  # the words that the dice reach so far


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
        self.galley, self.stretch = breaker.galley, stretch
        self._next_page = stretch.first_page
        self._open = [Progress(0, stretch.start, forced=forced)]
        self._finished: list[Progress] = []

    def estimate_last_page(self) -> float:
        """Where the text would end if nothing were forced."""
        lines = sum(
            each.gap + math.ceil(self.breaker.width(each.start, each.end) / self.breaker.measure)
            for each in self.galley.paragraphs
        )
        return self.stretch.first_page - 1 + lines / self.slots

    def set_forced_pages(self) -> float:
        """The least cost of the book up to there: infinite if the text runs out first."""
        while self._open and self._next_page <= self.openings.last_page:
            self._set_page(_WIDE_SEARCH)
        return min((each.cost for each in self._open + self._finished), default=math.inf)

    def finish(self, ending_cost: Callable[[int], float] = lambda last_page: 0) -> Progress:
        while self._open:
            self._set_page(_NARROW_SEARCH)
        return min(self._finished, key=lambda setting: setting.cost + ending_cost(setting.page))

    def _set_page(self, breadth: int) -> None:
        checkpoint()
        page = self._next_page
        self._next_page += 1
        # For each number of slots used, the cheapest setting that reaches each word.
        reached: list[dict[int, Progress]] = [{} for _ in range(self.slots + 2)]
        for each in self._open:
            cost, forced = self.openings.turning_to(page, each.end, each.forced)
            reached[0][each.end] = each._replace(cost=each.cost + cost, forced=forced)
        closed: dict[int, Progress] = {}
        for used, settings in enumerate(reached):
            for setting in _cheapest(settings, breadth):
                if setting.end == self.stretch.end:
                    self._end_stretch(setting, used)
                    continue
                for longer in self._with_another_line(setting, page, used):
                    _keep_cheaper(reached[longer.slot + 1], longer)
                if used >= self.slots - 3:
                    cost = setting.cost + self._page_break_cost(setting, used)
                    _keep_cheaper(closed, setting._replace(cost=cost))
        self._open = _cheapest(closed, breadth)

    def _with_another_line(self, setting: Progress, page: int, used: int) -> Iterator[Progress]:
        paragraph = self.galley.paragraph_of[setting.end]
        opens_paragraph = setting.end == paragraph.start
        if used:
            gaps = _gaps(paragraph.gap * opens_paragraph)
        else:
            gaps = [(self.stretch.sink if page == self.stretch.first_page else 0, 0)]
        for gap, gap_cost in gaps:
            if used + gap > self.slots:
                continue
            for line in self.breaker.lines_from(setting.end):
                is_widow = not used and not opens_paragraph and line.end == paragraph.end
                cost = setting.cost + gap_cost + line.cost + _WIDOW_COST * is_widow
                yield Progress(cost, line.end, page, used + gap, line, setting, setting.forced)

    def _page_break_cost(self, setting: Progress, used: int) -> float:
        missing = self.slots - used
        cost = _SHORT_PAGE_COST * missing if missing > 1 else _FEATHER_COST * abs(missing)
        paragraph = self.galley.paragraph_of[setting.end - 1]
        if paragraph.kind is Kind.HEADING:
            return cost + _STRANDED_HEADING_COST
        is_orphan = (
            setting.line and setting.line.start == paragraph.start < setting.end < paragraph.end
        )
        return cost + _ORPHAN_COST * bool(is_orphan)

    def _end_stretch(self, setting: Progress, used: int) -> None:
        if setting.page >= self.stretch.reach:
            cost = _BARE_ENDING_COST * (used < 3) + _FEATHER_COST * (used > self.slots)
            self._finished.append(setting._replace(cost=setting.cost + cost))

    def pages_to(self, last: Progress) -> list[SetPage]:
        lines_by_page: dict[int, dict[int, SetLine]] = {}
        setting: Progress | None = last
        while setting and setting.line:
            lines_by_page.setdefault(setting.page, {})[setting.slot] = setting.line
            setting = setting.before
        pages = []
        for number, lines in reversed(lines_by_page.items()):
            used = max(lines) + 1
            is_feathered = used > self.slots or (used == self.slots - 1 and number < last.page)
            pages.append(
                SetPage(number, dict(sorted(lines.items())), used if is_feathered else self.slots)
            )
        return pages


def _gaps(usual: int) -> list[tuple[int, int]]:
    """Empty lines, with their cost. The deep gap above a heading can spare one."""
    return [(usual, 0), (usual - 1, _CROWDED_HEADING_COST)] if usual > 1 else [(usual, 0)]


def _cheapest(settings: dict[int, Progress], count: int) -> list[Progress]:
    # No two have the same end, so comparing them never goes further than that.
    return heapq.nsmallest(count, settings.values())


def _keep_cheaper(settings: dict[int, Progress], setting: Progress) -> None:
    rival = settings.get(setting.end)
    if rival is None or setting.cost < rival.cost:
        settings[setting.end] = setting
