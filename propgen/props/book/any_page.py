"""`book crib --any-page`: the first word of each page of a book that the performer owns."""

import re
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from statistics import median

from propgen import limits
from propgen.books.book import Book
from propgen.books.lines import Line, find_usual_style
from propgen.books.open_book import open_book
from propgen.books.rules import PLAIN, Rule
from propgen.errors import PropgenError, UsageError
from propgen.framework.prop import Result
from propgen.inputs.words import Words, WrongPlacesError
from propgen.messages import Message
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.own_book import OwnBook
from propgen.props.book.present import present_crib
from propgen.props.book.reading import Source, read_crib, read_given_words
from propgen.tricks.book_test import list_first_words

_FEW_STRONG_WORDS = 0.7  # as a share of the pages
_LONGEST_FRONT_MATTER = 24  # pages
_WORDS_OF_TEXT = 20  # a title page or a dedication has fewer
_TYPE_SAMPLE = 5  # the last pages, from which the text's size is taken
_SMALL_TYPE = 0.9  # of the text's size; an imprint page's is smaller
_ROW_OF_CONTENTS = re.compile(r"[^\W\d].*?[\s.](\d{1,4})$")


def make_any_page_crib(
    books: Sequence[OwnBook], choices: Sequence[Rule], options: CribOptions
) -> Result:
    own = _choose_book(books)
    given, font = _read_first_words(own), options.load_font()
    with open_book(own.file, own.page_offset) if own.file else nullcontext() as book:
        places = list_first_words(_find_pages(book, given))
        crib = read_crib([Source(own, book, given)], None, places, choices, font)
    result = present_crib(crib, options)
    is_weak = book and crib.rule == PLAIN and crib.scores[0].strong < _FEW_STRONG_WORDS
    advice = Message("For stronger words, take each page's first long one: {--rule long-word}.")
    return replace(result, notes=[*result.notes, advice]) if is_weak else result


def _choose_book(books: Sequence[OwnBook]) -> OwnBook:
    own, *others = books
    if others:
        raise UsageError(
            "An {--any-page} crib holds one book. Leave out {--also}, and make a crib for each.",
            option="also",
        )
    if not (own.file or own.word_list):
        raise UsageError(
            "{--any-page} needs a book, or a table of its pages and words as {--words}.",
            option="book",
        )
    return own


def _read_first_words(own: OwnBook) -> Words:
    """Read the typed words, allowing any page, since they decide which pages the crib has."""
    try:
        return read_given_words(own, list_first_words(range(1, limits.BOOK_PAGES + 1)))
    except PropgenError as error:
        # A bare list, or one of words further down the page, is refused in terms of the dice.
        if not any(isinstance(mistake, WrongPlacesError) for mistake in error.mistakes):
            raise
        raise PropgenError(
            "With {--any-page}, {--words} must be a table of each page's first word, in columns "
            "headed page and word. A list that was made for dice will not do.",
            option="words",
        ) from error


def _find_pages(book: Book | None, given: Words) -> range:
    """Return the pages of the text, widened to take in any for which a word was given."""
    pages = [*given.by_page, *(_find_text_pages(book) if book else ())]
    if not pages:
        raise PropgenError("The table has no words. Fill them in, and save it.", option="words")
    if book and (lacking := [page for page in given.by_page if page not in book.pages]):
        raise PropgenError(
            "A word was given for page {page}, but {file} has pages {first} to {last}.",
            page=lacking[0],
            file=book.file,
            first=book.pages[0],
            last=book.pages[-1],
            option="word",
        )
    return range(min(pages), max(pages) + 1)


def _find_text_pages(book: Book) -> range:
    """Return the book's pages without its front matter, or the blank ones at its end."""
    worded = (page for page in reversed(book.pages) if book.find_entry_quickly(page, 1).word)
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
    return book.count_page(page, _WORDS_OF_TEXT).lines


def _measure_type(lines: Iterable[Line]) -> float:
    return find_usual_style(token for line in lines for token in line.tokens).size


def _is_text(lines: list[Line], usual_size: float) -> bool:
    body = [line for line in lines if line.role.is_counted]
    words = sum(len(line.tokens) for line in body)
    return words >= _WORDS_OF_TEXT and _measure_type(body) >= _SMALL_TYPE * usual_size


def _is_contents(lines: list[Line], page: int, last_page: int) -> bool:
    """Whether a third of the lines or more end in the numbers of later pages, in order."""
    numbers = [int(row[1]) for line in lines if (row := _ROW_OF_CONTENTS.search(line.text))]
    later = [number for number in numbers if page < number <= last_page]
    return bool(lines) and len(later) >= len(lines) / 3 and later == sorted(later)
