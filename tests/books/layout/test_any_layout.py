"""Books set at random give the right word or a warning, and scattered words never crash."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.books.book import Book, Imprint
from propgen.books.lines import Bounds, FilePage, Style, Token
from propgen.books.open_book import open_book
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedPages
from tests.support.random_books import PAGES, write_random_book


@pytest.mark.parametrize("seed", range(12))
def test_a_random_book_gives_the_right_word_or_a_warning(seed, tmp_path):
    made = write_random_book(tmp_path / "book.pdf", seed)
    with open_book(made.path) as book:
        entries = [book.entry(page, position) for page in PAGES for position in (1, 7, 16, 25)]
    wrong = [entry for entry in entries if entry.word != made.word(entry.page, entry.position)]
    assert [entry for entry in wrong if not (entry.warnings and entry.other_words)] == []
    assert len(wrong) < len(entries) / 10


@st.composite
def tokens(draw):
    text = draw(st.sampled_from(["word", "A", "1", "2", "lan-", "•", "—", "\u00ad", "²", "HEAD"]))
    left, baseline = 20 * draw(st.integers(0, 18)), 6 * draw(st.integers(1, 40))
    style = Style(draw(st.sampled_from([6, 10, 10, 30])), bold=draw(st.booleans()))
    box = Bounds(left, baseline - style.size, left + draw(st.sampled_from([0, 18, 150])), baseline)
    return Token(text, box, baseline, style, spaced=draw(st.booleans()))


class Scattered(PageSource):
    def __init__(self, pages, scanned):
        self._leaves = [FilePage(400, 600, page, scanned) for page in pages]

    def __len__(self):
        return len(self._leaves)

    def page(self, index, words=0):
        return self._leaves[index]


@given(st.lists(st.lists(tokens(), max_size=30), min_size=1, max_size=3), st.booleans())
def test_every_entry_has_a_word_or_says_why_not(pages, scanned):
    book = Book(Imprint("book", "Book"), PrintedPages("book", Scattered(pages, scanned)))
    for page in range(5):
        entry = book.entry(page, 3)
        assert entry.word or entry.warnings
