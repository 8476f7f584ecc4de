"""Reads a typeset book back as `book crib` would, and sets it again until it reads as meant."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from propgen.books.entry import Entry
from propgen.books.open_book import open_pdf
from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.paper.document import Document
from propgen.props.book.typesetting.drawing import SetText
from propgen.props.book.typesetting.openings import Openings, is_weak
from propgen.tricks.book_test import Force

_PROOFS = 4  # how often a book that reads back wrongly is set again
_WORDS_TO_SPARE = 1.03  # times the estimate of how long a text must be

AnyBook = TypeVar("AnyBook", bound=SetText, covariant=True)


@dataclass(frozen=True)
class CheckedBook(Generic[AnyBook]):
    book: AnyBook
    document: Document
    places: Sequence[Force]
    entries: list[Entry]  # as `book crib` reads them from the document
    edition: str

    @property
    def weak_entries(self) -> list[Entry]:
        return list(filter(is_weak, self.entries))


def proofread(set_book: Callable[[], AnyBook], openings: Openings) -> CheckedBook[AnyBook]:
    """Set the book until it reads back as it was meant to, and return the least flawed proof."""
    proofs: list[CheckedBook[AnyBook]] = []
    while len(proofs) < _PROOFS:
        book = set_book()
        document = book.make_document()
        with open_pdf(document.finish(), "book.pdf") as printed:
            places = openings.list_places(list(book.pages_by_number))
            entries = printed.read(places)
            proofs.append(CheckedBook(book, document, places, entries, printed.description))
        starts = {page.number: page.start for page in book.pages}
        if not (surprises := openings.find_misjudged(entries, starts)):
            break
        openings.rejected.update(surprises)
    return min(proofs, key=lambda proof: openings.weigh_flaws(proof.entries))


def warn_of_weak_words(entries: Sequence[Entry]) -> Iterator[str]:
    if entries:
        yield Message(
            "No sure word of five letters was within reach on these pages, though the crib is "
            "right: {pages}. Another {--page-size}, or plainer prose, may do better.",
            pages=[entry.page for entry in entries],
        )


def explain_too_short(words: int, needed: float, last_page: int) -> PropgenError:
    """Return the error for too short a text. `last_page` is the dice's highest, or else 0."""
    needed = 100 * math.ceil(_WORDS_TO_SPARE * needed / 100)
    if not last_page:
        return PropgenError(
            "The text is too short. It has {words:,} words, and the thinnest paperback takes "
            "about {needed:,} even in the largest type.",
            words=words,
            needed=needed,
            option="text",
        )
    return PropgenError(
        "The text is too short. It has {words:,} words, and these dice can force page "
        "{last_page}, which takes about {needed:,} words even in the largest type. Add to the "
        "text, choose the smallest {--page-size}, or use fewer dice: {propgen dice design} with "
        "{--dice 3} and {--short-crib}.",
        words=words,
        last_page=last_page,
        needed=needed,
        option="text",
    )
