"""`book crib`: the book test's crib, from a book's file or from words looked up by eye."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from propgen.books.open_book import open_book, open_pdf
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.words import Words
from propgen.messages import Message
from propgen.props.book.also import AlsoOptions, errors_of_book, of_book
from propgen.props.book.corrections import CorrectionOptions, given_words
from propgen.props.book.insert.make import crib_of_books
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.lookup import lookup_form, words_table
from propgen.props.book.proof import proof_file
from propgen.props.book.rule import RuleOptions, best_letters, long_word_advice
from propgen.props.book.scoring import Score
from propgen.props.book.source import WordSource, letters_for
from propgen.tricks.book_test import Force, forces
from propgen.tricks.dice import DiceSet


class BookCribOptions(SetOptions, RuleOptions, AlsoOptions, CribOptions, CorrectionOptions):
    book: Path | None = option(
        None, "A PDF, a scan, an EPUB, a text file or a folder of photos.", positional=True
    )
    blank: bool = option(False, "Also write a form and a table, to look the words up by eye.")


def build(options: BookCribOptions) -> Result:
    if options.page_offset is not None and options.book is None:
        raise UsageError("{--page-offset} needs a book to apply to.", option="page_offset")
    dice = load_set(options.set)
    places = forces(dice)
    corrections, *other_corrections = options.corrections(1 + len(options.also))
    given = given_words(places, options.words, corrections)
    if options.words and not (options.book or options.blank):
        _check_filled_in(given, options.words, places)
    by_eye = WordSource(None, given, options.title, options.edition)
    with ExitStack() as opened:
        others = options.other_sources(places, other_corrections, opened)
        if options.book is None:
            return _crib_from([by_eye, *others], dice, options)
        try:
            book = opened.enter_context(open_book(options.book, options.page_offset))
            return _crib_from([replace(by_eye, book=book), *others], dice, options)
        except PropgenError as error:
            if not (options.blank and error.option == "book" and options.book.exists()):
                raise
            # Such an error offers --blank as the way out, so adding it must work.
            given.warnings.append(Message("The book was not used. {cause}", cause=error.message))
            return _crib_from([by_eye, *others], dice, options)


def _check_filled_in(given: Words, file: Path, places: Sequence[Force]) -> None:
    if not given.by_page:
        raise PropgenError(
            "{file} has no word for any of the pages {first} to {last}. Fill in its word "
            "column, and save it.",
            file=file.name,
            first=places[0].page,
            last=places[-1].page,
            option="words",
        )


def _crib_from(sources: Sequence[WordSource], dice: DiceSet, options: BookCribOptions) -> Result:
    places = forces(dice)
    letters, guesses = letters_for(options.letter_choices(), sources, places)
    columns = []
    for number, source in enumerate(sources, 1):
        with errors_of_book(number):
            columns.append(source.read(places, letters, options.neighbours))
    crib, first = crib_of_books(dice, columns, options, letters), columns[0]
    files, notes, facts = [*crib.files], [*crib.notes], dict(crib.facts)
    if any(books := [source.book for source in sources]):
        files.append(proof_file(books, columns, letters, options))
    if options.blank:
        files.append(lookup_form(first.entries, first.title, letters, options.paper))
        files.append(words_table(first.entries, letters))
    if options.also:
        others = zip(options.also, facts["also"], strict=True)
        facts["also"] = [{"file": str(path), **about} for path, about in others]
    warnings = [of_book(n, text) for n, each in enumerate(sources, 1) for text in each.warnings]
    if books[0]:
        notes += long_word_advice(books[0], Score(places, first.entries, letters))
    warnings += [*guesses, *crib.warnings]
    return replace(crib, files=files, warnings=warnings, facts=facts, notes=notes)


def crib_of_our_book(pdf: bytes, options: BookCribOptions) -> Result:
    """The crib alone, for a book that propgen has typeset and that therefore needs no proof."""
    dice = load_set(options.set)
    places = forces(dice)
    with open_pdf(pdf, "book.pdf") as book:
        letters = best_letters(options.letter_choices(), [book], places)
        column = WordSource(book, Words({}, [])).read(places, letters)
    return crib_of_books(dice, [column], options, letters)


PROP = Prop(BookCribOptions, build)
