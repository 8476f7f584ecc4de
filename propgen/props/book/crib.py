"""`book crib`: the book test's crib, from a book's file or from words looked up by eye."""

from dataclasses import replace
from pathlib import Path

from propgen.books.book import Book
from propgen.books.open_book import open_book
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.words import Words
from propgen.messages import Message
from propgen.props.book.corrections import CorrectionOptions, corrected_entries
from propgen.props.book.insert.make import make_crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.lookup import lookup_form, words_table
from propgen.props.book.proof import proof_file
from propgen.tricks.book_test import forces
from propgen.tricks.dice import DiceSet


class BookCribOptions(SetOptions, CribOptions, CorrectionOptions):
    book: Path | None = option(
        None, "A PDF, a scan, an EPUB, a text file or a folder of photos.", positional=True
    )
    blank: bool = option(False, "Also write a form and a table, to look the words up by eye.")


def build(options: BookCribOptions) -> Result:
    if options.page_offset is not None and options.book is None:
        raise UsageError("{--page-offset} needs a book to apply to.", option="page_offset")
    dice = load_set(options.set)
    places = forces(dice)
    given = options.given_words(places)
    if options.book is None:
        if options.words and not (given.by_page or options.blank):
            raise PropgenError(
                "{file} has no word for any of the pages {first} to {last}. Fill in its word "
                "column, and save it.",
                file=options.words.name,
                first=places[0].page,
                last=places[-1].page,
                option="words",
            )
        return _crib(options, dice, given)
    try:
        with open_book(options.book, options.page_offset) as book:
            return _crib(options, dice, given, book)
    except PropgenError as error:
        if not (options.blank and error.option == "book" and options.book.exists()):
            raise
        # Such an error offers --blank as the way out, so adding it must work.
        given.warnings.append(Message("The book was not used. {cause}", cause=error.message))
        return _crib(options, dice, given)


def _crib(
    options: BookCribOptions, dice: DiceSet, given: Words, book: Book | None = None
) -> Result:
    entries = corrected_entries(forces(dice), book, given.by_page)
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


PROP = Prop(BookCribOptions, build)
