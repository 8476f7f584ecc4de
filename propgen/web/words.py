"""The book test's words as boxes to type in. What is typed becomes a book's corrections.

A typed word is right only at its place: its page, its position there, and the rule. The page sends
all that it has, and the crib passes over those for other dice.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from werkzeug.exceptions import BadRequest

from propgen.books.entry import Entry
from propgen.books.rules import PLAIN, LongWordRule
from propgen.framework.options import Options
from propgen.framework.prop import Artefact
from propgen.props.book.crib_data import Crib
from propgen.props.book.own_book import BookOptions, Correction, name_row
from propgen.web.advice import Advice, advice_from
from propgen.web.previews import region_size
from propgen.web.submission import Submission

_CORRECTIONS = ("typed", "word")

TypedWord = tuple[int, Correction]  # with the number of its book, from 1


class ProofPicture(NamedTuple):
    file: str
    size: tuple[int, int]  # in pixels


@dataclass(frozen=True)
class WordBox:
    column: int  # which of the crib's books, from 1
    entry: Entry
    is_typed: bool
    warnings: Sequence[Advice]
    proof: ProofPicture | None

    @property
    def key(self) -> str:
        return name_row(self.column, self.entry.page)


def read_typed_words(fields: Mapping[str, str]) -> list[TypedWord]:
    try:
        return [
            (int(column), _read_correction(place, word))
            for column, place, word, *_ in json.loads(fields.get("typed", "[]"))
        ]
    except (ValueError, TypeError, AttributeError):
        raise BadRequest("The typed words did not arrive whole. Reload the page.") from None


def _read_correction(place: str, word: str) -> Correction:
    """The page's record names a place "25 25 7", in which 0 letters mean the plain rule."""
    page, position, letters = map(int, place.split())
    return Correction(page, position, LongWordRule(letters) if letters else PLAIN, word.strip())


def add_plain_boxes(submission: Submission) -> dict[str, Any]:
    """The form's values, with any boxes that a program posted plainly, as `word-25`."""
    values, fields = submission.values(), submission.fields
    words = {
        row: word.strip()
        for name, word in fields.items()
        if (row := name.removeprefix("word-")) != name
        and word.strip() not in ("", fields.get(f"read-{row}"))
    }
    return values | {"word": _replace_words(values.get("word", ()), words)} if words else values


def _replace_words(written: Sequence[str], words: Mapping[str, str]) -> list[str]:
    others = [item for item in written if item.partition("=")[0] not in words]
    return [*others, *(f"{row}={word}" for row, word in words.items())]


def add_corrections(options: Options, typed: Sequence[TypedWord]) -> Options:
    if not (typed and isinstance(options, BookOptions)):
        return options
    books = [
        replace(book, corrections=tuple(word for column, word in typed if column == number))
        for number, book in enumerate(options.gather_books(), 1)
    ]
    return options.with_books(books)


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


def list_word_boxes(submission: Submission, crib: Crib, files: Sequence[Artefact]) -> list[WordBox]:
    proofs = {
        key: ProofPicture(file.name, region_size(box))
        for file in files
        for key, (_, box) in file.regions.items()
    }
    return [
        WordBox(
            number,
            entry,
            entry.page in {*column.refusals, *(each.page for each in column.corrections)},
            [advice_from(text, submission) for text in entry.warnings if proofs],
            proofs.get(name_row(number, entry.page)),
        )
        for number, column in enumerate(crib.columns, 1)
        if column.may_be_corrected
        for entry in column.entries
    ]


def list_refusals(submission: Submission, crib: Crib) -> list[Advice]:
    """Why typed words were refused, each by its box."""
    return [
        replace(advice_from(error.message, submission), box=f"word-{name_row(number, page)}")
        for number, column in enumerate(crib.columns, 1)
        for page, error in column.refusals.items()
    ]


def name_view(submission: Submission) -> str:
    """Changes whenever the proofs may have, which is with any field but the corrections."""
    fields = [pair for pair in submission.fields.items(multi=True) if pair[0] not in _CORRECTIONS]
    return f"{zlib.crc32(json.dumps(fields).encode()):x}"
