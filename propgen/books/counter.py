"""Counts a book's pages as they are asked for, each only as far as is needed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from itertools import pairwise

from propgen.books.dashes import restore_hyphens
from propgen.books.entries.pages import EntryReader
from propgen.books.entry import Cause, Doubt, Entry, Party
from propgen.books.lines import Line
from propgen.books.numbered_pages import NumberedPages
from propgen.books.page import USUAL_COUNT, Page
from propgen.books.rules import ENTRY, PLAIN, Rule
from propgen.books.spelling import strip_punctuation, tidy
from propgen.errors import PropgenError
from propgen.language import N_

WORDS_TO_SPARE = 4  # read past the target, for the recounts and the word after
_LEAST_STEP = 10  # words, by which a scan is read further

FAILED_PAGE = Cause(N_("propgen failed to read this page."), is_unread=True)
WORD_ZERO = Cause(N_("The dice give word 0, which is no word."), Party.SPECTATOR)


@contextmanager
def suppress_page_failure() -> Iterator[None]:
    """Leave the block on an unforeseen failure, so that one odd page never costs the whole crib."""
    try:
        yield
    except PropgenError:
        raise
    except Exception:
        return


class PageCounter:
    def __init__(self, source: NumberedPages) -> None:
        self.source = source
        self.entry_reader = EntryReader(source)
        self._pages: dict[int, Page] = {}
        self._vocabulary = cache(self._collect_vocabulary)

    def count_page(self, number: int, position: int, rule: Rule = PLAIN) -> Page:
        """Count the page at least as far as this position. One that fails has only a doubt."""
        with suppress_page_failure():
            if rule == ENTRY:
                return self.entry_reader.count_page(number)
            return self._read_page(number, position)
        self._pages[number] = Page(number, doubts=[Doubt(FAILED_PAGE)])
        return self._pages[number]

    def _read_page(self, number: int, position: int) -> Page:
        """Read more and more of the page until enough words count, since some are skipped."""
        needed = words = position + WORDS_TO_SPARE
        page = self._pages.get(number)
        while page is None or not (page.is_whole or len(page.counted) >= needed):
            lines, *other_orders = self.source.read_orders(number, words)
            page = self._pages[number] = Page(
                number,
                [self._mend_dashes(lines, number), *other_orders],
                self._read_page_before(number),
                partial(self.is_known, number=number),
                self.source.find_doubts(number),
                most_words=max(USUAL_COUNT, 2 * words),
            )
            words += max(_LEAST_STEP, words // 2)
        return page

    def find_entry(self, number: int, position: int, rule: Rule) -> Entry:
        """Find the word that the rule takes, reading on until every recount reaches one too."""
        with suppress_page_failure():
            page = self.count_page(number, position, rule)
            if position < 1:
                return self.source.explain(Entry(number, position, None, (Doubt(WORD_ZERO),)), page)
            while not page.is_read_for(position, rule, WORDS_TO_SPARE):
                page = self.count_page(number, len(page.counted) + 1)
            return self.source.explain(page.find_entry(position, rule), page)
        return Entry(number, position, None, (Doubt(FAILED_PAGE),))

    def read_lines(self, number: int, words: int = 0) -> Sequence[Line]:
        """The page's lines, margins included, read at least as far as this many words."""
        return self._mend_dashes(self.source.read_orders(number, words)[0], number)

    def _read_page_before(self, number: int) -> Sequence[Line]:
        with suppress_page_failure():
            return self.read_lines(number - 1)
        return []

    def _read_plainly(self, number: int) -> list[Line]:
        with suppress_page_failure():
            return self.source.read_plainly(number)
        return []

    def _mend_dashes(self, lines: Sequence[Line], number: int) -> Sequence[Line]:
        return restore_hyphens(
            lines,
            read_nearby=lambda: map(self._read_plainly, self._list_nearby_pages(number)),
            is_known=partial(self.is_known, number=number),
        )

    def is_known(self, word: str, number: int) -> bool:
        """Whether the book uses this word on or near this page."""
        nearby = self._list_nearby_pages(number)
        return any(word.casefold() in self._vocabulary(page) for page in nearby)

    def _list_nearby_pages(self, number: int) -> list[int]:
        reach = self.source.pace.spelling_reach
        return sorted(range(number - reach, number + reach + 1), key=lambda n: abs(n - number))

    def _collect_vocabulary(self, number: int) -> set[str]:
        # A line may start and end with halves of words, and what follows a drop cap is one too.
        inner = (
            token.text
            for line in self._read_plainly(number)
            for before, token in pairwise(line.tokens[:-1])
            if not before.drop_cap
        )
        return {strip_punctuation(tidy(text)).casefold() for text in set(inner)}
