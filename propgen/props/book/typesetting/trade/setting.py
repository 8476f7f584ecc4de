"""Chooses a trade paperback's type and first page number, and breaks its chapters into pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.progress import track
from propgen.props.book.typesetting.lines import LineBreaker, estimate_lines
from propgen.props.book.typesetting.pages import PageBreaker, SetPage, Stretch, TypeStyle
from propgen.props.book.typesetting.proofreading import explain_too_short
from propgen.props.book.typesetting.terms import Terms
from propgen.props.book.typesetting.trade import formats
from propgen.props.book.typesetting.trade.book import (
    Headings,
    PageNumbering,
    TradeBook,
    count_front_pages,
)
from propgen.props.book.typesetting.trade.formats import FEWEST_PAGES, TradeFormat
from propgen.props.book.typesetting.trade.front_matter import Edition
from propgen.props.book.typesetting.trade.openings import TradeOpenings
from propgen.props.book.typesetting.trade.planning import ChapterPlan, count_sunk_lines

_FLY_TITLE_COST, _FRESH_COUNT_COST = 3000, 50_000
_USUAL_SETTING_COST = 60_000  # of the lines and words, which a plan leaves out
_MOST_TRIALS = 10
_ESTIMATE_MARGIN = 1.015
_BLANKS_AT_THE_END = 4  # at most, to make up the fewest pages that can be bound


class _Candidate(NamedTuple):
    hoped_cost: float
    cost_of_looks: float
    numbering: PageNumbering
    plan: ChapterPlan


@dataclass
class _Draft:
    """A book that is set as far as the dice reach, or further."""

    candidate: _Candidate
    breaker: LineBreaker
    cost: float
    next_page: int
    chapters: list[list[SetPage]]
    forced: frozenset[str] = frozenset()


@dataclass
class Setter:
    """Sets the galley of `openings`, whose chapters either open pages or run on."""

    openings: TradeOpenings
    headings: Headings
    edition: Edition
    format: TradeFormat
    terms: Terms

    def __post_init__(self) -> None:
        self.galley, self.starts = self.openings.galley, list(self.openings.page_openers)
        self.front_pages = count_front_pages(self.format, self.headings)
        self._ends = [*self.starts[1:], len(self.galley.pieces)]

    def foresee_cost(self) -> float:
        """Return the cost of the best plan, without breaking a line. Infinite if there is none."""
        try:
            return self._list_candidates()[0].hoped_cost
        except PropgenError:
            return math.inf

    def set_book(self) -> TradeBook:
        """Draft the most promising plans, and finish the cheapest draft that can be bound."""
        drafts: list[_Draft] = []
        for candidate in self._list_candidates()[:_MOST_TRIALS]:
            if any(each.cost < candidate.hoped_cost + _USUAL_SETTING_COST for each in drafts):
                break
            drafts.append(self._make_draft(candidate))
        drafts = sorted((each for each in drafts if each.cost < math.inf), key=lambda d: d.cost)
        for draft in drafts:
            if (book := self._finish_draft(draft)).length <= self.format.most_pages:
                return book
        raise self._explain_too_long() if drafts else self._explain_too_short()

    def _list_candidates(self) -> list[_Candidate]:
        """Plan the book in each style and numbering, and return the most promising first."""
        candidates, shortest = [], math.inf
        for style, lines in self._estimate_lines():
            for cost, numbering in self._list_numberings():
                reach = FEWEST_PAGES - _BLANKS_AT_THE_END - numbering.uncounted_pages
                reach = max(reach, self.openings.last_page)
                plan = ChapterPlan(style, self.starts, lines, self.openings, reach, self.terms)
                length = numbering.leading_pages + plan.pages
                shortest = min(shortest, length)
                looks = cost + self.format.cost_style(style)
                hoped = looks + plan.choose_depth(0, numbering.first_page).cost
                if _ESTIMATE_MARGIN * length <= self.format.most_pages and hoped < math.inf:
                    candidates.append(_Candidate(hoped, looks, numbering, plan))
        if not candidates:
            is_long = _ESTIMATE_MARGIN * shortest > self.format.most_pages
            raise self._explain_too_long() if is_long else self._explain_too_short()
        return sorted(candidates, key=lambda candidate: candidate.hoped_cost)

    def _estimate_lines(self) -> Iterator[tuple[TypeStyle, list[int]]]:
        ruler = LineBreaker(self.galley, math.inf)
        chapters = list(map(ruler.measure_paragraphs, self.starts, self._ends))
        for style in self.format.styles:
            measure = self.format.measure_line(style)
            yield style, [estimate_lines(lengths, measure) for lengths in chapters]

    def _list_numberings(self) -> Iterator[tuple[float, PageNumbering]]:
        """Yield each way to number the pages, with its cost.

        The count may take in the front matter or start after it, and a fly title adds two pages.
        """
        for fly_pages, fly_cost in ((0, 0), (2, _FLY_TITLE_COST)):
            leading = self.front_pages + fly_pages
            for first_page, cost in ((leading + 1, 0), (fly_pages + 1, _FRESH_COUNT_COST)):
                if first_page <= self.openings.first_page:
                    yield cost + fly_cost, PageNumbering(first_page, leading)

    def _make_draft(self, candidate: _Candidate) -> _Draft:
        measure = self.format.measure_line(candidate.plan.style)
        breaker = LineBreaker(self.galley, measure, self.terms)
        first_page = candidate.numbering.first_page
        draft = _Draft(candidate, breaker, candidate.cost_of_looks, first_page, [])
        while draft.next_page <= candidate.plan.reach and draft.cost < math.inf:
            self._set_chapter(draft)
        return draft

    def _finish_draft(self, draft: _Draft) -> TradeBook:
        for _ in track(range(len(draft.chapters), len(self.starts)), "Breaking chapters"):
            self._set_chapter(draft)
        pages = [page for chapter in draft.chapters for page in chapter]
        edition, numbering = self.edition, draft.candidate.numbering
        text = edition.title, edition.author, self.galley, draft.candidate.plan.style, pages
        return TradeBook(
            *text, edition, self.format, numbering, self.headings, self.starts, self.terms.is_fine
        )

    def _set_chapter(self, draft: _Draft) -> None:
        plan, chapter = draft.candidate.plan, len(draft.chapters)
        outlook, slots = plan.choose_depth(chapter, draft.next_page)
        if outlook == math.inf:
            draft.cost = math.inf
            return
        start, end = self.starts[chapter], self._ends[chapter]
        stretch = Stretch(start, end, draft.next_page, count_sunk_lines(slots))
        breaker = PageBreaker(draft.breaker, slots, self.openings, stretch, draft.forced)
        breaker.set_forced_pages()
        ending = breaker.finish(lambda last_page: plan.choose_next_page(chapter, last_page).cost)
        draft.chapters.append(breaker.list_pages(ending))
        draft.cost += self._cost_words(draft.chapters[-1]) if self.terms.is_fine else ending.cost
        draft.next_page = plan.choose_next_page(chapter, ending.page).choice
        draft.forced = ending.forced

    def _cost_words(self, pages: Sequence[SetPage]) -> float:
        # Hyphenated lines look alike in any type, so only the forced words tell drafts apart.
        forced = (page for page in pages if page.number in self.openings.forces)
        return sum(self.openings.cost(page.number, page.start) for page in forced)

    def _explain_too_long(self) -> PropgenError:
        ways_out = []
        if self.format.page != formats.TRADE_FORMATS["6x9"].page:
            ways_out.append(Message("{--page-size 6x9}"))
        if len(self.starts) > 1:
            ways_out.append(Message("{--chapters run-on}"))
        if self.format.most_pages < formats.MOST_PAGES["white"]:
            ways_out.append(Message("{--book-paper white}"))
        return PropgenError(
            "The text needs more than {limit} pages even in the smallest type, and no thicker "
            "paperback can be bound. End it sooner with {--stop}.{ways_out}",
            limit=self.format.most_pages,
            ways_out=Message(" These may help: {ways}.", ways=ways_out) if ways_out else "",
            option="text",
        )

    def _explain_too_short(self) -> PropgenError:
        style, words = self.format.styles[-1], len(self.galley.words)
        ruler = LineBreaker(self.galley, math.inf)
        word_length = ruler.measure_width(0, len(self.galley.pieces)) / words
        per_page = style.lines * self.format.measure_line(style) / max(word_length, 1)
        pages = max(self.openings.last_page, FEWEST_PAGES) - self.front_pages
        return explain_too_short(words, per_page * pages, self.openings.last_page)
