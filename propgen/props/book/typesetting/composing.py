"""Sets a manuscript in the closest type that reaches the dice's pages, and reads it back."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from propgen import limits
from propgen.books.entry import Entry
from propgen.books.manuscript import Manuscript
from propgen.books.open_book import open_pdf
from propgen.errors import PropgenError
from propgen.inputs.stop_words import stop_words
from propgen.paper.document import Document
from propgen.paper.stock import PaperName
from propgen.props.book.scoring import strength_of
from propgen.props.book.typesetting.drawing import SetBook
from propgen.props.book.typesetting.formats import BookFormat, TypeSize
from propgen.props.book.typesetting.galley import Galley
from propgen.props.book.typesetting.lines import LineBreaker
from propgen.props.book.typesetting.page_starts import FAILURE, Openings
from propgen.props.book.typesetting.pages import FIRST_PAGE, PageBreaker, SetPage
from propgen.props.book.typesetting.printing import reading_copy
from propgen.tricks.book_test import Force

_STYLES_TRIED_FOR_LOOKS = 3  # more are tried only while a forced word is weak
_PROOFS = 4  # how often a book that reads back wrongly is set again
_SPARE_PAGES = 0.7  # past the last forced page, which the search needs for elbow room


@dataclass(frozen=True)
class CheckedBook:
    book: SetBook
    document: Document
    entries: list[Entry]  # as `book crib` reads them from the document
    edition: str

    @property
    def weak_entries(self) -> list[Entry]:
        """Those that another setting might mend, as word 0 cannot be."""
        return [each for each in self.entries if each.position and not strength_of(each).is_good]


def compose(
    manuscript: Manuscript, forces: Sequence[Force], format: BookFormat, paper: PaperName
) -> CheckedBook:
    """The first proof with a good word at every force or, failing that, the one with most."""
    galley = Galley.of(manuscript.passages)
    openings = Openings(galley, forces, stop_words())
    proofs: list[CheckedBook] = []
    while len(proofs) < _PROOFS:
        style, pages = _best_setting(galley, format, openings)
        book = SetBook(manuscript.title, manuscript.author, galley, style, pages)
        document = reading_copy(book, format, paper)
        with open_pdf(document.finish(), "book.pdf") as printed:
            proofs.append(CheckedBook(book, document, printed.entries(forces), printed.description))
        weak = [(each.page, book.page(each.page).start) for each in proofs[-1].weak_entries]
        if not (surprises := [opening for opening in weak if openings.cost(*opening) < FAILURE]):
            break
        openings.rejected.update(surprises)
    return min(proofs, key=lambda proof: len(proof.weak_entries))


def _best_setting(
    galley: Galley, format: BookFormat, openings: Openings
) -> tuple[TypeSize, list[SetPage]]:
    tried: list[tuple[float, TypeSize, PageBreaker]] = []
    for style in format.styles:
        breaker = PageBreaker(LineBreaker(galley, format.measure(style)), style.lines, openings)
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
        raise _too_short(galley, reach, openings.last_page)
    return style, breaker.finish()


def _too_short(galley: Galley, reach: float, last_page: int) -> PropgenError:
    words = sum(bool(word.text) for word in galley.words)
    words_per_page = words / (reach - FIRST_PAGE + 1) if reach > FIRST_PAGE + 2 else 70
    needed = 100 * math.ceil(1.03 * words_per_page * (last_page + 3 - FIRST_PAGE) / 100)
    return PropgenError(
        "The text is too short. It has {words:,} words, and these dice can force page "
        "{last_page}, which takes about {needed:,} words even in the largest type. Add to the "
        "text, or use fewer dice: {propgen dice design} with {--dice 3} and {--short-crib}.",
        words=words,
        last_page=last_page,
        needed=needed,
        option="text",
    )
