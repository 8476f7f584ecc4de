"""Books set at random give the right word or a mark, and scattered words never crash."""

import random

import pytest

from propgen.books.lines import Bounds, FilePage, Style, Token
from propgen.books.open_book import open_book
from propgen.books.page import Page
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedPages
from tests.support.random_books import PAGES, write_random_book

HARD_BOOKS = {
    "italic captions at the top of most pages": 770732071,
    "as many pages in the captions' type as in the text's": 500000423,
    "a river of wide spaces": 500000609,
    "an advert like a chapter's title": 770732486,
}


@pytest.mark.parametrize("seed", [*range(12), *HARD_BOOKS.values()], ids=[*range(12), *HARD_BOOKS])
def test_a_random_book_gives_the_right_word_or_a_mark(seed, tmp_path):
    made = write_random_book(tmp_path / "book.pdf", seed)
    with open_book(made.path) as book:
        entries = [book.find_entry(page, position) for page in PAGES for position in (1, 7, 16, 25)]
    wrong = [entry for entry in entries if entry.word != made.word(entry.page, entry.position)]
    assert [entry for entry in wrong if not entry.check] == []
    assert len(wrong) < len(entries) / 10


TEXTS = (
    *("", "", "word", "words.", "Word", "HEAD", "A", "I.", "1", "2", "25", "11-3", "lan-", "ing"),
    *("•", "—", "\u00ad", "²", "[Note", "it]", "Tom:", "2nd", "Figure", "(", "?", "“Yes,”", "="),
)


def scatter_tokens(dice):
    """Some in rows as prose is, and some anywhere. A scan's line has no text until it is read."""
    tokens, is_in_rows = [], dice.random() < 0.6
    for count in range(dice.choice([0, 1, 3, 30, 90])):
        left, baseline = 20 * dice.randint(0, 18), 6 * dice.randint(1, 90)
        if is_in_rows and dice.random() < 0.9:
            left, baseline = 40 + 24 * (count % 6), 40 + 13 * (count // 6) + 20 * (count // 18)
        style = Style(dice.choice([6, 10, 10, 10, 30]), *(dice.random() < 0.15 for _ in range(3)))
        box = Bounds(left, baseline - style.size, left + dice.choice([0, 18, 18, 150]), baseline)
        token = Token(dice.choice(TEXTS), box, baseline, style, spaced=dice.random() < 0.8)
        tokens.append(token._replace(is_aside=dice.random() < 0.03))
    return tokens


class Scattered(PageSource):
    def __init__(self, dice):
        figures, scanned = [Bounds(40, 20, 200, 6 * dice.randint(4, 50))], dice.random() < 0.6
        self._leaves = [
            FilePage(400, 600, scatter_tokens(dice), scanned, figures[: dice.randrange(2)])
            for _ in range(3)
        ]

    def __len__(self):
        return len(self._leaves)

    def read_page(self, index, words=0):
        return self._leaves[index]


def lay_out_scattered_tokens(seed):
    """Not through a Book, which would catch a failure to save the rest of the crib."""
    pages = PrintedPages("book", Scattered(random.Random(seed)))
    for number in range(1, 4):
        pages.read_plainly(number)
        page = Page(number, pages.read_orders(number), [], bool, pages.find_doubts(number), 64)
        for position in (1, 30):
            yield pages.explain(page.find_entry(position), page)


def test_whatever_the_tokens_every_entry_has_a_word_or_says_why_not():
    for seed in range(120):
        assert all(entry.word or entry.warnings for entry in lay_out_scattered_tokens(seed)), seed
