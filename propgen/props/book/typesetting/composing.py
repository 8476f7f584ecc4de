"""Sets a manuscript in the closest type that reaches the dice's pages, and reads it back."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from propgen import limits
from propgen.books.entry import Entry
from propgen.books.manuscript import Manuscript
from propgen.books.open_book import open_pdf
from propgen.errors import PropgenError
from propgen.inputs.stop_words import stop_words
from propgen.messages import Message
from propgen.paper.document import Document
from propgen.paper.stock import PaperName
from propgen.props.book.typesetting.drawing import FoldedBook, SetText
from propgen.props.book.typesetting.formats import FIRST_PAGE, BookFormat, TypeSize
from propgen.props.book.typesetting.galley import Galley
from propgen.props.book.typesetting.lines import LineBreaker
from propgen.props.book.typesetting.page_starts import Openings, is_weak
from propgen.props.book.typesetting.pages import PageBreaker, SetPage, Stretch
from propgen.props.book.typesetting.printing import reading_copy
from propgen.props.book.typesetting.terms import FAILURE
from propgen.tricks.book_test import Force

_STYLES_TRIED_FOR_LOOKS = 3  # more are tried only while a forced word is weak
_PROOFS = 4  # how often a book that reads back wrongly is set again
_SPARE_PAGES = 0.7  # past the last forced page, which the search needs for elbow room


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


def compose(
    manuscript: Manuscript, forces: Sequence[Force], format: BookFormat, paper: PaperName
) -> CheckedBook[FoldedBook]:
    galley = Galley.of(manuscript.passages)
    openings = Openings(galley, forces, stop_words())

    def set_book() -> tuple[FoldedBook, Document]:
        style, pages = _best_setting(galley, format, openings)
        book = FoldedBook(manuscript.title, manuscript.author, galley, style, pages)
        return book, reading_copy(book, format, paper)

    return proofread(set_book, openings)


def proofread(
    set_book: Callable[[], tuple[AnyBook, Document]], openings: Openings
) -> CheckedBook[AnyBook]:
    """The first proof that reads back as it was meant to or, failing that, the least flawed."""
    proofs: list[CheckedBook[AnyBook]] = []
    while len(proofs) < _PROOFS:
        book, document = set_book()
        with open_pdf(document.finish(), "book.pdf") as printed:
            places = openings.list_places([page.number for page in book.pages])
            entries = printed.read(places)
            proofs.append(CheckedBook(book, document, places, entries, printed.description))
        starts = {page.number: page.start for page in book.pages}
        if not (surprises := openings.misjudged(entries, starts)):
            break
        openings.rejected.update(surprises)
    return min(proofs, key=lambda proof: openings.flaws(proof.entries))


def _best_setting(
    galley: Galley, format: BookFormat, openings: Openings
) -> tuple[TypeSize, list[SetPage]]:
    tried: list[tuple[float, TypeSize, PageBreaker]] = []
    for style in format.styles:
        whole = Stretch(0, len(galley.pieces), FIRST_PAGE, style.lines // 4, openings.last_page)
        lines = LineBreaker(galley, format.measure(style))
        breaker = PageBreaker(lines, style.lines, openings, whole)
        reach = breaker.estimate_last_page()
        if reach > limits.BOOK_PAGES:
            raise PropgenError(
                "The text would fill {reach:,.0f} pages, over the limit of {limit:,}. Typeset a "
                "part of it.",
                reach=reach,
                limit=limits.BOOK_PAGES,
                option="text",
            )
        if reach >= openings.last_page + _SPARE_PAGES or style == format.styles[-1]:
            tried.append((breaker.set_forced_pages(), style, breaker))
            enough = openings.fair_cost if len(tried) < _STYLES_TRIED_FOR_LOOKS else FAILURE
            if min(tried)[0] < enough:
                break
    cost, style, breaker = min(tried)
    if cost == math.inf:
        words = sum(bool(word.text) for word in galley.words)
        per_page = words / (reach - FIRST_PAGE + 1) if reach > FIRST_PAGE + 2 else 70
        raise too_short(words, per_page * (openings.last_page + 3 - FIRST_PAGE), openings.last_page)
    return style, breaker.pages_to(breaker.finish())


def weak_word_warnings(entries: Sequence[Entry]) -> list[str]:
    if not entries:
        return []
    return [
        Message(
            "No sure word of five letters was within reach on these pages, though the crib is "
            "right: {pages}. Another {--page-size}, or plainer prose, may do better.",
            pages=[entry.page for entry in entries],
        )
    ]


def too_short(words: int, needed: float, last_page: int) -> PropgenError:
    """`last_page` is the highest that the dice can force, or 0 if there are none."""
    needed = 100 * math.ceil(1.03 * needed / 100)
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
