"""`book crib --any-page`: the first word of each page of a book that the performer owns."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace

from propgen import limits
from propgen.books.book import Book
from propgen.books.open_book import open_book
from propgen.books.rules import PLAIN, Rule
from propgen.errors import PropgenError, UsageError
from propgen.framework.prop import Result
from propgen.inputs.words import Words, WrongPlacesError
from propgen.messages import Message
from propgen.props.book.any_page.places import find_text_pages, list_first_words
from propgen.props.book.any_page.present import present_any_page
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.own_book import OwnBook
from propgen.props.book.reading import Source, read_crib, read_given_words

_FEW_STRONG_WORDS = 0.7  # as a share of the pages


def make_any_page_crib(
    books: Sequence[OwnBook], choices: Sequence[Rule], options: CribOptions
) -> Result:
    own = _choose_book(books)
    given, font = _read_first_words(own), options.load_font()
    with open_book(own.file, own.page_offset) if own.file else nullcontext() as book:
        places = list_first_words(_find_pages(book, given))
        crib, warnings = read_crib([Source(own, book, given)], None, places, choices, font)
    result = present_any_page(crib, options)
    is_weak = book and crib.rule == PLAIN and crib.scores[0].strong < _FEW_STRONG_WORDS
    advice = Message("For stronger words, take each page's first long one: {--rule long-word}.")
    return replace(
        result,
        warnings=[*warnings, *result.warnings],
        notes=[*result.notes, advice] if is_weak else result.notes,
    )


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
    pages = [*given.by_page, *(find_text_pages(book) if book else ())]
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
