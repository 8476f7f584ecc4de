"""`book crib`: the book test's crib, from a book's file or from words looked up by eye."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace

from propgen.books.open_book import open_book
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.props.book.any_page import make_any_page_crib
from propgen.props.book.insert.options import AnyPageOptions
from propgen.props.book.lookup import draw_lookup_form, write_words_table
from propgen.props.book.own_book import OwnBook, SeveralBooksOptions
from propgen.props.book.present import present_crib
from propgen.props.book.reading import Source, blaming_book, read_crib, read_given_words
from propgen.props.book.rule import RuleOptions, advise_long_words
from propgen.tricks.book_test import Force, list_forces
from propgen.tricks.dice import DiceSet


class BookCribOptions(SetOptions, RuleOptions, AnyPageOptions, SeveralBooksOptions):
    blank: bool = option(False, "Also write a form and a table, to look the words up by eye.")


def build(options: BookCribOptions) -> Result:
    first, *others = options.gather_books()
    if first.page_offset is not None and first.file is None:
        raise UsageError("{--page-offset} needs a book to apply to.", option="page_offset")
    if options.any_page and options.blank:
        raise UsageError(
            "{--any-page} has no look-up form. Leave out {--blank}, and give a book, or a table "
            "of its pages and words as {--words}.",
            option="blank",
        )
    if options.any_page:
        return make_any_page_crib([first, *others], options.list_rules(), options)
    dice = load_set(options.set)
    places = list_forces(dice)
    by_eye = Source(first, None, read_given_words(first, places))
    if not (first.file or options.blank):
        _check_filled_in(by_eye, places)
    with ExitStack() as opened:
        rest = [_open_other(own, number, places, opened) for number, own in enumerate(others, 2)]
        if first.file is None:
            return _make_crib([by_eye, *rest], dice, options)
        try:
            book = opened.enter_context(open_book(first.file, first.page_offset))
            return _make_crib([replace(by_eye, book=book), *rest], dice, options)
        except PropgenError as error:
            if not (options.blank and error.option == "book" and first.file.exists()):
                raise
            # Such an error offers --blank as the way out, so adding it must work.
            unused = Message("The book was not used. {cause}", cause=error.message)
            blank = _make_crib([by_eye, *rest], dice, options)
            return replace(blank, warnings=[unused, *blank.warnings])


def _check_filled_in(source: Source, places: Sequence[Force]) -> None:
    if source.own.word_list and not (source.given.by_page or source.own.corrections):
        raise PropgenError(
            "{file} has no word for any of the pages {first} to {last}. Fill in its word "
            "column, and save it.",
            file=source.own.word_list.name,
            first=places[0].page,
            last=places[-1].page,
            option="words",
        )


def _open_other(own: OwnBook, number: int, places: Sequence[Force], opened: ExitStack) -> Source:
    """Open a second or third book, which stays open as long as `opened` does."""
    with blaming_book(number):
        book = opened.enter_context(open_book(own.file, own.page_offset)) if own.file else None
        return Source(own, book, read_given_words(own, places))


def _make_crib(sources: Sequence[Source], dice: DiceSet, options: BookCribOptions) -> Result:
    font, choices = options.load_font(), options.list_rules()
    crib = read_crib(sources, dice, list_forces(dice), choices, font, neighbours=options.neighbours)
    result = present_crib(crib, options)
    files = list(result.files)
    if options.blank:
        files += [draw_lookup_form(crib, options.paper), write_words_table(crib)]
    advice = advise_long_words(sources[0].book, crib.scores[0]) if sources[0].book else []
    return replace(result, files=files, notes=[*result.notes, *advice])


PROP = Prop(BookCribOptions, build)
