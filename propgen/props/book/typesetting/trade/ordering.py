"""What goes with a trade paperback to the printer: its cover, and how to order it."""

from collections.abc import Iterator, Sequence

from propgen.books.passages import Kind
from propgen.framework.prop import Artefact, Result
from propgen.messages import Message
from propgen.paper.stock import INCH
from propgen.props.book.scoring import percent
from propgen.props.book.typesetting.composing import CheckedBook, weak_word_warnings
from propgen.props.book.typesetting.trade.book import TradeBook
from propgen.props.book.typesetting.trade.cover import CoverDesign, cover, spine_type_size
from propgen.props.book.typesetting.trade.formats import LARGEST_USUAL_TYPE, spine_width
from propgen.props.book.typesetting.trade.openings import is_under_a_title, repeated
from propgen.tricks.book_test import Force

_OPENING_PARAGRAPHS, _LINES_OF_A_TITLE_PAGE = 6, 4


def for_the_printer(
    proof: CheckedBook[TradeBook], design: CoverDesign, forces: Sequence[Force]
) -> Result:
    book, wrap = proof.book, cover(proof.book, design)
    chapters = [
        {"label": heading.label, "title": heading.title, "page": page}
        for heading, page in book.contents
    ]
    return Result(
        files=[Artefact.pdf("cover.pdf", wrap, "its back, spine and front, for the printer")],
        warnings=list(_warnings(proof, forces)),
        facts={
            "spine_mm": round(spine_width(book.length, design.paper), 3),
            "cover_mm": [round(side, 3) for side in wrap.size],
            "chapters": chapters,
        },
        notes=list(_advice(book, design)),
    )


def _warnings(proof: CheckedBook[TradeBook], forces: Sequence[Force]) -> Iterator[str]:
    openers = {page.number for page in proof.book.pages if page.start in proof.book.page_openers}
    weak = proof.weak_entries
    yield from weak_word_warnings([entry for entry in weak if not is_under_a_title(entry)])
    if pages := [entry.page for entry in weak if entry.page in openers]:
        yield Message(
            "A chapter opens on these forced pages, which come on {chance} of rolls: {pages}. Tell "
            "the spectator to skip any title, or keep titles out of the count with "
            "{--chapters run-on}.",
            pages=pages,
            chance=percent(sum(force.chance for force in forces if force.page in pages)),
        )
    if repeats := repeated(proof.entries):
        yield Message(
            "The text has too few different words to force a new one on every page. These come "
            "twice or more: {words}.",
            words=list(dict.fromkeys(entry.word for entry in repeats)),
        )


def _advice(book: TradeBook, design: CoverDesign) -> Iterator[str]:
    width, height = (side / INCH for side in book.format.page)
    yield (
        f"Order it as a {width:g} x {height:g} in paperback in black ink on {design.paper} paper, "
        "with no bleed inside. Upload book.pdf and cover.pdf as they are."
    )
    spine = f"The spine is {spine_width(book.length, design.paper):.1f} mm wide"
    yield f"{spine}." if spine_type_size(book, design.paper) else f"{spine}: too thin for words."
    if book.style.size > LARGEST_USUAL_TYPE:
        yield Message(
            "It is in large print, to bring good words to the dice's pages. If the text is long "
            "enough, {--largest-type 12} looks more usual."
        )
    if _opens_with_a_title_page(book):
        yield Message(
            "The text seems to open with its own title page or notes, which follow ours. To skip "
            "them, give the first words that you want as {--start}."
        )
    if not book.author:
        yield Message("The text names no author. A cover looks truer with one: give {--author}.")


def _opens_with_a_title_page(book: TradeBook) -> bool:
    """A title page is a stack of short lines, which are read as headings."""
    opening = book.galley.paragraphs[:_OPENING_PARAGRAPHS]
    lines = len(book.headings[0]) + sum(each.kind is Kind.HEADING for each in opening)
    return lines >= _LINES_OF_A_TITLE_PAGE
