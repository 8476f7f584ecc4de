"""Turns the books that the page keeps into a prop's options, and spells those as a command.

A typed word is right only at its place: its page, its position there, and the rule. The page sends
all that it has, and the crib passes over those for other dice.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from itertools import takewhile
from typing import Any

from werkzeug.exceptions import BadRequest

from propgen.books.rules import ENTRY, PLAIN, LongWordRule, Rule
from propgen.errors import blaming
from propgen.framework.fields import parse_options
from propgen.framework.options import Options
from propgen.props.book.crib_data import Crib
from propgen.props.book.own_book import BookOptions, Correction, OwnBook, name_row
from propgen.props.book.reading import blaming_book
from propgen.web.forms import Form

TypedWord = tuple[int, Correction]  # with the number of its book, from 1
ListedBooks = Mapping[int, OwnBook]  # a crib's other books, or those to rank, by number

_RULES = {"0": PLAIN, "entry": ENTRY}  # any other is a long word's number of letters


def name_place(page: int, position: int, rule: Rule) -> str:
    """The name under which the page's record keeps a typed word, such as "25 25 7"."""
    if isinstance(rule, LongWordRule):
        return f"{page} {position} {rule.letters}"
    return f"{page} {position} {next(key for key, each in _RULES.items() if each == rule)}"


def read_place(place: str) -> tuple[int, int, Rule]:
    page, position, rule = place.split()
    return int(page), int(position), _RULES.get(rule) or LongWordRule(int(rule))


def read_typed_words(fields: Mapping[str, str]) -> list[TypedWord]:
    """Read the posted [book, place, word] lists. "unconfirmed" ends one typed before its file."""
    try:
        return [
            (int(book), Correction(*read_place(place), word.strip(), "unconfirmed" not in marks))
            for book, place, word, *marks in json.loads(fields.get("typed", "[]"))
        ]
    except (ValueError, TypeError, AttributeError):
        raise BadRequest("The typed words did not arrive whole. Reload the page.") from None


def add_plain_boxes(values: dict[str, Any], fields: Mapping[str, str]) -> dict[str, Any]:
    """The form's values, with any boxes that a program posted plainly, as `word-25`."""
    words = {
        row: word.strip()
        for name, word in fields.items()
        if (row := name.removeprefix("word-")) != name
        and word.strip() not in ("", fields.get(f"read-{row}"))
    }
    return values | {"word": _replace_words(values.get("word", ()), words)} if words else values


def blaming_listed(number: int, form: Form) -> AbstractContextManager[None]:
    return blaming_book(number) if "also" in form.by_name else blaming("books")


def check_books(values: Mapping[int, Mapping[str, Any]], form: Form) -> ListedBooks:
    books = {}
    for number, each in values.items():
        with blaming_listed(number, form):
            (books[number],) = parse_options(BookOptions, each).gather_books()
    return books


def spell_books(values: dict[str, Any], books: ListedBooks, form: Form) -> dict[str, Any]:
    """The values, with the listed books as nearly as the command line can give them."""
    if not books:
        return values
    if "books" in form.by_name:
        return values | {"books": [book.file for book in books.values() if book.file]}
    titles = [book.title for book in books.values()]
    written = [f"{number}:{text}" for number, book in books.items() for text in book.written]
    spelt = {
        "also": [book.file or book.word_list or "words.csv" for book in books.values()],
        "also_title": titles if any(titles) else [],
        "also_offset": _list_leading_offsets(books),
        "word": [*values.get("word", ()), *written],
    }
    return values | {name: items for name, items in spelt.items() if items}


def list_unspelt(books: ListedBooks, form: Form) -> Iterator[str]:
    """Name what `spell_books` had to leave out."""
    if "also" not in form.by_name:
        return
    spelt_offsets = len(_list_leading_offsets(books))
    for index, (number, book) in enumerate(books.items()):
        if book.edition:
            yield f"book {number}'s edition"
        if book.file and book.word_list:
            yield f"book {number}'s word list"
        if book.page_offset is not None and index >= spelt_offsets:
            yield f"book {number}'s page offset"


def attach_books(
    options: Options, listed: ListedBooks, typed: Sequence[TypedWord], fields: Mapping[str, str]
) -> Options:
    """The options with each book as one value, which has its typed words."""
    if not (isinstance(options, BookOptions) and (typed or listed or "book-name" in fields)):
        return options
    books = [
        replace(
            listed.get(number, spelt),
            written=spelt.written,
            corrections=tuple(word for book, word in typed if book == number),
            predates_file=f"{number}.book-predates".removeprefix("1.") in fields,
        )
        for number, spelt in enumerate(options.gather_books(), 1)
    ]
    return options.replace_books(books)


def spell_corrections(options: Options, crib: Crib) -> Options:
    """The options with the corrections that the crib took, as the command line would have them."""
    taken = {
        name_row(number, each.page): each.word
        for number, column in enumerate(crib.columns, 1)
        for each in column.corrections
    }
    if not (taken and isinstance(options, BookOptions)):
        return options
    spelt: dict[str, Any] = {"word": _replace_words(options.word, taken)}
    if isinstance(crib.rule, LongWordRule) and not options.book:
        spelt["letters"] = crib.rule.letters  # or else it would follow the words' lengths
    return options.model_copy(update=spelt)


def _list_leading_offsets(books: ListedBooks) -> list[int | None]:
    """The offsets before the first book that has none, since a command cannot skip a book."""
    offsets = (book.page_offset for book in books.values())
    return list(takewhile(lambda offset: offset is not None, offsets))


def _replace_words(written: Sequence[str], words: Mapping[str, str]) -> list[str]:
    others = [item for item in written if item.partition("=")[0] not in words]
    return [*others, *(f"{row}={word}" for row, word in words.items())]
