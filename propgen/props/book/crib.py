"""`book crib`: the book test's crib, from a book's file or from words looked up by eye."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from propgen.books.book import Book
from propgen.books.entry import Entry
from propgen.books.open_book import open_book
from propgen.errors import PropgenError, UsageError, blaming
from propgen.framework.options import PageOffsetOptions, SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.words import Words, parse_corrections, read_words
from propgen.props.book.insert.make import make_crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.lookup import lookup_form, words_table
from propgen.props.book.proof import proof_file
from propgen.tricks.book_test import Force, forces
from propgen.tricks.dice import DiceSet


class BookCribOptions(SetOptions, CribOptions, PageOffsetOptions):
    book: Path | None = option(
        None, "A PDF, a scan, an EPUB, a text file or a folder of photos.", positional=True
    )
    words: Path | None = option(
        None, "A table or list of the words. With a book, it replaces just those entries."
    )
    blank: bool = option(False, "Also write a form and a table, to look the words up by eye.")
    word: tuple[str, ...] = option((), "Replace one entry's word, as PAGE=WORD.", rare=True)
    title: str = option(
        "", "The book's title, for the crib. Read from the file if left out.", rare=True
    )
    edition: str = option("", "The book's edition, for the crib.", rare=True)


def build(options: BookCribOptions) -> Result:
    if options.page_offset is not None and options.book is None:
        raise UsageError("--page-offset needs a book to apply to.", option="page_offset")
    dice = load_set(options.set)
    given = _given_words(options, forces(dice))
    if options.book is None:
        return _crib(options, dice, given)
    try:
        with open_book(options.book, options.page_offset) as book:
            return _crib(options, dice, given, book)
    except PropgenError as error:
        if not (options.blank and error.option == "book" and options.book.exists()):
            raise
        # Such an error offers --blank as the way out, so adding it must work.
        given.warnings.append(f"The book was not used. {error}")
        return _crib(options, dice, given)


def _crib(
    options: BookCribOptions, dice: DiceSet, given: Words, book: Book | None = None
) -> Result:
    places, found = forces(dice), {}
    if book:
        wanted = [p for p in places if p.page not in given.by_page or book.spans(p.page)]
        found = {entry.page: entry for entry in book.entries(wanted)}
    entries = [_entry(place, found.get(place.page), given.by_page) for place in places]
    title = options.title or (book.title if book else "")
    edition = options.edition or (book.description if book else "")
    crib = make_crib(dice, entries, options, title, edition)
    files, warnings = [*crib.files], [*given.warnings]
    if book:
        files.append(proof_file(book, entries, title, options))
        warnings += book.warnings
    if options.blank:
        files += [lookup_form(entries, title, options.paper), words_table(entries)]
    return replace(crib, files=files, warnings=[*warnings, *crib.warnings])


def _given_words(options: BookCribOptions, places: Sequence[Force]) -> Words:
    positions = {place.page: place.position for place in places}
    with blaming("word"):
        typed = parse_corrections(options.word, positions)
    if options.words is None:
        return typed
    with blaming("words"):
        listed = read_words(options.words, positions)
        if not (listed.by_page or options.book or options.blank):
            raise PropgenError(
                f"{options.words.name} has no word for any of the pages {places[0].page} to "
                f"{places[-1].page}. Fill in its word column, and save it."
            )
    return Words(listed.by_page | typed.by_page, listed.warnings + typed.warnings)


def _entry(place: Force, found: Entry | None, given: Mapping[int, str]) -> Entry:
    """A word from the user stands as it is: they have seen the page."""
    if place.page not in given:
        return found or Entry(place.page, place.position, None, ("No word was given for it.",))
    if found and found.word == given[place.page]:
        return replace(found, warnings=(), others=())
    return Entry(place.page, place.position, given[place.page])


PROP = Prop(BookCribOptions, build)
