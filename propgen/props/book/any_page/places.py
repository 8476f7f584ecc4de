"""The places of an any-page crib: the first word of each page of a book's text."""

import re
from collections.abc import Iterable
from statistics import median

from propgen.books.book import Book
from propgen.books.lines import Line, usual_style
from propgen.errors import PropgenError
from propgen.tricks.book_test import Force

_LONGEST_FRONT_MATTER = 24  # pages
_WORDS_OF_TEXT = 20  # a title page or a dedication has fewer
_TYPE_SAMPLE = 5  # the last pages, from which the text's size is taken
_SMALL_TYPE = 0.9  # of the text's size; an imprint page's is smaller
_ROW_OF_CONTENTS = re.compile(r"[^\W\d].*?[\s.](\d{1,4})$")


def list_first_words(pages: range) -> list[Force]:
    """Return a place for each of these pages, all equally likely."""
    return [Force(page, 1, (), 1 / len(pages)) for page in pages]


def find_text_pages(book: Book) -> range:
    """Return the book's pages without its front matter, or the blank ones at its end."""
    worded = (page for page in reversed(book.pages) if book.quick_entry(page, 1).word)
    if (last := next(worded, None)) is None:
        raise PropgenError("No words could be read in {file}.", file=book.file, option="book")
    pages = range(book.pages[0], last + 1)
    front = [page for page in pages if page <= _LONGEST_FRONT_MATTER]
    if not front:
        return pages
    contents = [page for page in front if _is_contents(_read_lines(book, page), page, last)]
    size = median(_measure_type(_read_lines(book, page)) for page in pages[-_TYPE_SAMPLE:])
    after_contents = range(max(contents) + 1 if contents else pages[0], last + 1)
    texts = (page for page in after_contents if _is_text(_read_lines(book, page), size))
    return range(next(texts, pages[0]), last + 1)


def _read_lines(book: Book, page: int) -> list[Line]:
    return book.page(page, _WORDS_OF_TEXT).lines


def _measure_type(lines: Iterable[Line]) -> float:
    return usual_style(token for line in lines for token in line.tokens).size


def _is_text(lines: list[Line], usual_size: float) -> bool:
    body = [line for line in lines if line.role.is_counted]
    words = sum(len(line.tokens) for line in body)
    return words >= _WORDS_OF_TEXT and _measure_type(body) >= _SMALL_TYPE * usual_size


def _is_contents(lines: list[Line], page: int, last_page: int) -> bool:
    """Whether a third of the lines or more end in the numbers of later pages, in order."""
    numbers = [int(row[1]) for line in lines if (row := _ROW_OF_CONTENTS.search(line.text))]
    later = [number for number in numbers if page < number <= last_page]
    return bool(lines) and len(later) >= len(lines) / 3 and later == sorted(later)
