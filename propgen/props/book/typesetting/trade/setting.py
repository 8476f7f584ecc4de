"""Chooses a trade paperback's type and first page number, and breaks its chapters into pages."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.progress import track
from propgen.props.book.typesetting.composing import too_short
from propgen.props.book.typesetting.formats import TypeSize
from propgen.props.book.typesetting.galley import Galley
from propgen.props.book.typesetting.lines import LineBreaker, lines_in
from propgen.props.book.typesetting.pages import PageBreaker, SetPage, Stretch
from propgen.props.book.typesetting.terms import Terms
from propgen.props.book.typesetting.trade.formats import (
    FEWEST_PAGES,
    MOST_PAGES,
    TRADE_FORMATS,
    TradeFormat,
)
from propgen.props.book.typesetting.trade.openings import TradeOpenings
from propgen.props.book.typesetting.trade.planning import ChapterPlan, sink

_FLY_TITLE_COST, _FRESH_COUNT_COST = 3000, 50_000
_USUAL_SETTING_COST = 60_000  # of the lines and words, which a plan leaves out
_MOST_TRIALS = 10
_ESTIMATE_MARGIN = 1.015
_BLANKS_AT_THE_END = 4  # at most, to make up the fewest pages that can be bound


class FirstFolio(NamedTuple):
    first_page: int  # the number on the text's first page
    leading_pages: int  # before that one, whether counted or not

    @property
    def uncounted(self) -> int:
        return self.leading_pages + 1 - self.first_page


class Pagination(NamedTuple):
    style: TypeSize
    numbering: FirstFolio
    pages: list[SetPage]

    @property
    def length(self) -> int:
        used = self.numbering.uncounted + self.pages[-1].number
        return max(FEWEST_PAGES, used + used % 2)


class _Candidate(NamedTuple):
    hoped_cost: float
    cost_of_looks: float
    numbering: FirstFolio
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


class Setter:
    def __init__(
        self,
        galley: Galley,
        starts: Sequence[int],
        openings: TradeOpenings,
        format: TradeFormat,
        front_pages: int,
        terms: Terms,
    ) -> None:
        """`starts` has the place of each chapter that opens a page."""
        self.galley, self.starts, self.openings = galley, starts, openings
        self.format, self.front_pages, self.terms = format, front_pages, terms
        self._ends = [*starts[1:], len(galley.pieces)]

    def foresee_cost(self) -> float:
        """Return the cost of the best plan, without breaking a line. Infinite if there is none."""
        try:
            return self._candidates()[0].hoped_cost
        except PropgenError:
            return math.inf

    def best_pagination(self) -> Pagination:
        drafts: list[_Draft] = []
        candidates = self._candidates()
        for candidate in candidates[:_MOST_TRIALS]:
            best = min(drafts, key=lambda draft: draft.cost, default=None)
            if best and best.cost < candidate.hoped_cost + _USUAL_SETTING_COST:
                break
            drafts.append(self._draft(candidate))
        drafts = sorted((each for each in drafts if each.cost < math.inf), key=lambda d: d.cost)
        for draft in drafts:
            if (pagination := self._finished(draft)).length <= self.format.most_pages:
                return pagination
        raise self._too_long() if drafts else self._too_short()

    def _candidates(self) -> list[_Candidate]:
        """Most promising first."""
        candidates, shortest = [], math.inf
        for style, lines in self._lines_by_style():
            for cost, numbering in self._numberings():
                reach = FEWEST_PAGES - _BLANKS_AT_THE_END - numbering.uncounted
                reach = max(reach, self.openings.last_page)
                plan = ChapterPlan(style, self.starts, lines, self.openings, reach, self.terms)
                length = numbering.leading_pages + plan.pages
                shortest = min(shortest, length)
                looks = cost + self.format.oddness(style)
                hoped = looks + plan.lines_per_page(0, numbering.first_page).cost
                if _ESTIMATE_MARGIN * length <= self.format.most_pages and hoped < math.inf:
                    candidates.append(_Candidate(hoped, looks, numbering, plan))
        if not candidates:
            is_long = _ESTIMATE_MARGIN * shortest > self.format.most_pages
            raise self._too_long() if is_long else self._too_short()
        return sorted(candidates, key=lambda candidate: candidate.hoped_cost)

    def _lines_by_style(self) -> Iterator[tuple[TypeSize, list[int]]]:
        ruler = LineBreaker(self.galley, math.inf)
        chapters = [ruler.lengths(*ends) for ends in zip(self.starts, self._ends, strict=True)]
        for style in self.format.styles:
            measure = self.format.measure(style)
            yield style, [lines_in(lengths, measure) for lengths in chapters]

    def _numberings(self) -> Iterator[tuple[float, FirstFolio]]:
        """The count may take in the front matter or start after it, and a fly title adds two."""
        for fly in (0, 2):
            for cost, first in ((0, self.front_pages + fly + 1), (_FRESH_COUNT_COST, fly + 1)):
                if first <= self.openings.first_page:
                    yield (
                        cost + _FLY_TITLE_COST * bool(fly),
                        FirstFolio(first, self.front_pages + fly),
                    )

    def _draft(self, candidate: _Candidate) -> _Draft:
        breaker = LineBreaker(self.galley, self.format.measure(candidate.plan.style), self.terms)
        first_page = candidate.numbering.first_page
        draft = _Draft(candidate, breaker, candidate.cost_of_looks, first_page, [])
        while draft.next_page <= candidate.plan.reach and draft.cost < math.inf:
            self._set_chapter(draft)
        return draft

    def _finished(self, draft: _Draft) -> Pagination:
        for _ in track(range(len(draft.chapters), len(self.starts)), "Breaking chapters"):
            self._set_chapter(draft)
        pages = [page for chapter in draft.chapters for page in chapter]
        return Pagination(draft.candidate.plan.style, draft.candidate.numbering, pages)

    def _set_chapter(self, draft: _Draft) -> None:
        plan, chapter = draft.candidate.plan, len(draft.chapters)
        outlook, slots = plan.lines_per_page(chapter, draft.next_page)
        if outlook == math.inf:
            draft.cost = math.inf
            return
        stretch = Stretch(self.starts[chapter], self._ends[chapter], draft.next_page, sink(slots))
        breaker = PageBreaker(draft.breaker, slots, self.openings, stretch, draft.forced)
        breaker.set_forced_pages()
        ending = breaker.finish(lambda last_page: plan.next_page(chapter, last_page).cost)
        draft.chapters.append(breaker.pages_to(ending))
        draft.cost += self._cost_words(draft.chapters[-1]) if self.terms.is_fine else ending.cost
        draft.next_page, draft.forced = plan.next_page(chapter, ending.page).choice, ending.forced

    def _cost_words(self, pages: Sequence[SetPage]) -> float:
        """Hyphenated lines look alike in any type, so only the forced words tell drafts apart."""
        forced = (page for page in pages if page.number in self.openings.forces)
        return sum(self.openings.cost(page.number, page.start) for page in forced)

    def _too_long(self) -> PropgenError:
        ways_out = [Message("{--chapters run-on}")] * (len(self.starts) > 1)
        if self.format.page != TRADE_FORMATS["6x9"].page:
            ways_out.insert(0, Message("{--page-size 6x9}"))
        if self.format.most_pages < MOST_PAGES["white"]:
            ways_out.append(Message("{--book-paper white}"))
        return PropgenError(
            "The text needs more than {limit} pages even in the smallest type, and no thicker "
            "paperback can be bound. End it sooner with {--stop}.{ways_out}",
            limit=self.format.most_pages,
            ways_out=Message(" These may help: {ways}.", ways=ways_out) if ways_out else "",
            option="text",
        )

    def _too_short(self) -> PropgenError:
        style, words = self.format.styles[-1], len(self.galley.words)
        word_length = LineBreaker(self.galley, math.inf).width(0, len(self.galley.pieces)) / words
        per_page = style.lines * self.format.measure(style) / max(word_length, 1)
        pages = max(self.openings.last_page, FEWEST_PAGES) - self.front_pages
        return too_short(words, per_page * pages, self.openings.last_page)
