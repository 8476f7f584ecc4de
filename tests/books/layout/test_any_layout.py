"""Words thrown anywhere on a page are still read without a crash."""

from hypothesis import given
from hypothesis import strategies as st

from propgen.books.book import Imprint
from propgen.books.lines import Bounds, FilePage, Style, Token
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedBook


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
    book = PrintedBook(Imprint("book", "Book"), Scattered(pages, scanned))
    for page in range(5):
        entry = book.entry(page, 3)
        assert entry.word or entry.warnings
