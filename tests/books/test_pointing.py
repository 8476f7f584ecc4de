"""A page is counted again as the user points, by the same rule as at first."""

import pytest

from propgen.books.open_book import open_book
from propgen.books.pointing import Pointing, count_as_pointed
from propgen.books.rules import PLAIN, LongWordRule
from tests.support.books import write_book, write_epub, write_text_book
from tests.support.commands import ocr_or_skip
from tests.support.paper_book import PaperBook


def list_words(rows):
    return [word.text for row in rows for word in row.words if word.is_counted]


@pytest.fixture(scope="module", params=["pdf", "epub", "txt", "photo"])
def made(request, tmp_path_factory):
    """Page 5's true words, and the open book."""
    path = tmp_path_factory.mktemp("pointing") / f"book.{request.param}"
    if request.param == "photo":
        ocr_or_skip()
        from tests.support.camera import Shot, photograph

        paper = PaperBook(seed=2, height=480)
        path.mkdir()
        photograph(paper, 5, Shot(pixels=1300)).save(path / "page-5.jpg", quality=85)
        words = paper.words(5)
    else:
        write = {"pdf": write_book, "epub": write_epub, "txt": write_text_book}[request.param]
        written = write(path, pages=8)
        words = [written.word(5, position) for position in range(1, 81)]
    with open_book(path) as book:
        yield words, book


@pytest.mark.parametrize("rule", [PLAIN, LongWordRule(7)])
def test_with_nothing_switched_the_word_is_the_cribs(made, rule):
    _, book = made
    page = count_as_pointed(book, Pointing(5, 12, rule))
    assert page.taken.text == book.find_entry_quickly(5, 12, rule).word
    assert list_words(page.rows)[: len(page.counted)] == [word.text for word in page.counted]


def test_skipping_a_line_moves_the_word_on_by_that_lines_words(made):
    words, book = made
    first = next(
        row for row in count_as_pointed(book, Pointing(5, 9, PLAIN)).rows if row.is_counted
    )
    page = count_as_pointed(book, Pointing(5, 9, PLAIN, switched=[first.name]))
    assert page.taken.text == words[8 + len(first.words)]
    assert not next(row for row in page.rows if row.name == first.name).is_counted


def test_the_rest_of_the_page_comes_when_it_is_asked_for(made):
    _, book = made
    top, whole = (count_as_pointed(book, Pointing(5, 3, PLAIN, is_whole=w)) for w in (False, True))
    assert list_words(whole.rows) == [word.text for word in book.count_page(5, 1000).counted]
    assert top.has_more == (len(top.rows) < len(whole.rows))
    assert not whole.has_more


def test_a_running_head_can_be_counted_and_a_count_may_run_off_the_page(tmp_path):
    made = write_book(tmp_path / "book.pdf", pages=8)
    with open_book(made.path) as book:
        head = count_as_pointed(book, Pointing(5, 20, PLAIN)).rows[0]
        assert not head.is_counted
        page = count_as_pointed(book, Pointing(5, 20, PLAIN, switched=[head.name]))
        assert page.taken.text == made.word(5, 20 - len(head.words))
        assert count_as_pointed(book, Pointing(5, 999, PLAIN)).taken is None
