"""The book test's words as boxes to type in, each with what is to be said of it."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from propgen.books.entry import Entry
from propgen.props.book.crib_data import Crib
from propgen.props.book.own_book import name_row
from propgen.web.advice import Advice, make_advice
from propgen.web.own_books import name_place
from propgen.web.submission import Submission

_SHAPE_THE_PROOFS = ("book", "page_offset")


@dataclass(frozen=True)
class WordBox:
    column: int  # which of the crib's books, from 1
    entry: Entry
    place: str  # under which the page keeps a word that is typed here
    is_typed: bool
    checks: Sequence[Advice]  # why propgen may be wrong
    cautions: Sequence[Advice]  # how a spectator might count otherwise
    has_proof: bool

    @property
    def key(self) -> str:
        return name_row(self.column, self.entry.page)


def list_word_boxes(submission: Submission, crib: Crib) -> list[WordBox]:
    return [
        WordBox(
            number,
            entry,
            name_place(entry.page, entry.position, crib.rule),
            entry.page in {*column.refusals, *(each.page for each in column.corrections)},
            [make_advice(text, submission) for text in entry.checks if column.excerpts],
            [make_advice(text, submission) for text in entry.cautions if column.excerpts],
            bool(column.excerpts),
        )
        for number, column in enumerate(crib.columns, 1)
        if column.may_be_corrected
        for entry in column.entries
    ]


def list_refusals(submission: Submission, crib: Crib) -> list[Advice]:
    """Why typed words were refused, each by its box."""
    return [
        replace(make_advice(error.message, submission), box=f"word-{name_row(number, page)}")
        for number, column in enumerate(crib.columns, 1)
        for page, error in column.refusals.items()
    ]


def hash_view(submission: Submission) -> str:
    """A checksum that changes whenever the pages in the proofs may have."""
    fields = submission.fields.items(multi=True)
    shaping = [pair for pair in fields if pair[0].rpartition(".")[2] in _SHAPE_THE_PROOFS]
    return f"{zlib.crc32(json.dumps(shaping).encode()):x}"
