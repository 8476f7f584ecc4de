"""Takes a trade paperback from its manuscript to its proofread pages."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from propgen.books.manuscript import Manuscript
from propgen.messages import Message
from propgen.props.book.typesetting.galley import Galley, punctuate_title
from propgen.props.book.typesetting.hyphenation import detect_language, make_splitter
from propgen.props.book.typesetting.proofreading import CheckedBook, explain_too_short, proofread
from propgen.props.book.typesetting.small_capitals import load_small_capitals
from propgen.props.book.typesetting.terms import CLASSIC, FINE
from propgen.props.book.typesetting.trade.book import Headings, TradeBook
from propgen.props.book.typesetting.trade.chapters import split_into_chapters
from propgen.props.book.typesetting.trade.formats import FEWEST_PAGES, MOST_PAGES, TradeFormat
from propgen.props.book.typesetting.trade.front_matter import Edition
from propgen.props.book.typesetting.trade.openings import (
    AnyPageOpenings,
    DisguisedOpenings,
    TradeOpenings,
)
from propgen.props.book.typesetting.trade.options import TradeOptions
from propgen.props.book.typesetting.trade.setting import Setter
from propgen.tricks.book_test import Force

_WORDS_ON_A_PAGE = 150  # in the largest type
_LAST_LEADING = 1.9  # ems, by which a short text reaches the dice though its chapters run on
_RUN_ON_COST = 100_000  # less than one title above a count, and more than type of 12 pt

_UNKNOWN_LANGUAGE = Message(
    "The text is in no language that propgen can hyphenate, so its words are left whole, and some "
    "lines may be loose."
)
_RUN_ON = Message(
    "Its chapters run on, so that no title stands above a count. {--chapters new-page} opens each "
    "on a new page all the same."
)


class Composer:
    def __init__(
        self,
        manuscript: Manuscript,
        forces: Sequence[Force] | None,
        format: TradeFormat,
        options: TradeOptions,
    ) -> None:
        """With no `forces`, the spectator may open any page."""
        self.warnings: list[Message] = []
        self.notes: list[Message] = []
        self._chapters = split_into_chapters(manuscript)
        self._forces, self._options = forces, options
        names = manuscript.title, manuscript.author, options.publisher, options.imprint
        self._edition = Edition(*(punctuate_title(name.strip()) for name in names))
        self._format = replace(format, largest_size=options.largest_type)
        self._terms = CLASSIC
        self._make_galley: Callable[[], Galley] = Galley
        if options.is_fine:
            self._terms = FINE
            # A classic book keeps its breaks, even if they take more pages than its paper allows.
            most_pages = MOST_PAGES[options.book_paper]
            self._format = replace(self._format, most_pages=most_pages, last_leading=_LAST_LEADING)
            if not (language := detect_language(manuscript.passages)):
                self.warnings.append(_UNKNOWN_LANGUAGE)
            self._make_galley = partial(Galley, make_splitter(language), load_small_capitals())

    def compose(self) -> CheckedBook[TradeBook]:
        """Set and proofread the book. It may add to `notes`."""
        asked = self._arrange(run_on=self._options.chapters == "run-on")
        may_choose = self._terms.is_fine and self._forces and not self._options.chapters
        if not (may_choose and len(self._chapters) > 1):
            return proofread(asked.set_book, asked.openings)
        # A fine setting has few ways to keep titles from the dice, so it may run its chapters on.
        run_on = cache(lambda: self._arrange(run_on=True))
        cost = asked.foresee_cost()
        if cost < _RUN_ON_COST or cost <= run_on().foresee_cost() + _RUN_ON_COST:
            proof = proofread(asked.set_book, asked.openings)
            if not proof.weak_entries or run_on().foresee_cost() == math.inf:
                return proof
        self.notes.append(_RUN_ON)
        return proofread(run_on().set_book, run_on().openings)

    def _arrange(self, *, run_on: bool) -> Setter:
        """Put the chapters in a galley, each to open a page or else to run on."""
        galley, headings = self._make_galley(), Headings()
        page_openers: dict[int, bool] = {}
        for chapter in self._chapters:
            start, on_a_new_page = len(galley.pieces), not run_on or not page_openers
            headings[start] = chapter.headings
            if on_a_new_page:
                page_openers[start] = bool(headings[start])
            else:
                galley.extend(chapter.heading_passages)
            galley.add_chapter(chapter.body, on_a_new_page)
        if not galley.words:
            last_page = self._forces[-1].page if self._forces else 0
            raise explain_too_short(0, _WORDS_ON_A_PAGE * (last_page or FEWEST_PAGES), last_page)
        if self._forces:
            kind = DisguisedOpenings if self._terms.is_fine else TradeOpenings
            openings = kind(galley, self._forces, page_openers)
        else:
            openings = AnyPageOpenings(galley, page_openers)
        return Setter(openings, headings, self._edition, self._format, self._terms)
