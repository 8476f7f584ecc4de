"""A book to print and fold at home: its two sizes, the choice of its type, and its pages."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from propgen import limits
from propgen.books.manuscript import Manuscript
from propgen.errors import PropgenError
from propgen.paper.blocks import Gap
from propgen.paper.document import Document
from propgen.paper.fonts import Type
from propgen.paper.ink import Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, POINT, Box, PaperName, Size
from propgen.progress import track
from propgen.props.book.typesetting.drawing import SetText, centre_text, draw_blocks, make_ornament
from propgen.props.book.typesetting.galley import Galley
from propgen.props.book.typesetting.lines import LineBreaker
from propgen.props.book.typesetting.openings import Openings
from propgen.props.book.typesetting.pages import PageBreaker, SetPage, Stretch, TypeStyle
from propgen.props.book.typesetting.proofreading import CheckedBook, explain_too_short, proofread
from propgen.props.book.typesetting.terms import FAILURE
from propgen.tricks.book_test import Force

FoldedName = Literal["pocket", "paperback"]

PAGES_IN_A_FOLIO = 4  # a folio is a strip of paper with one fold
_FIRST_PAGE = 3  # after the title page and its back
_STYLES_TRIED_FOR_LOOKS = 3  # more are tried only while a forced word is weak
_SPARE_PAGES = 0.7  # past the last forced page, which the search needs for elbow room
_WORDS_ON_A_PAGE = 70  # in the largest type, for a text too short to measure it by


@dataclass(frozen=True)
class FoldedFormat:
    """The text block is the same on A4 and Letter, so one crib serves a book printed on either."""

    folios_per_sheet: int
    width: float  # of the text block
    depth: float  # from its first baseline to its last
    styles: list[TypeStyle]  # closest first; the later ones spread a short text over more pages

    def measure_sheet(self, paper: PaperName) -> Size:
        upright = PAPERS[paper]
        return upright if self.folios_per_sheet == 2 else Size(upright.height, upright.width)

    def measure_page(self, paper: PaperName) -> Size:
        sheet = self.measure_sheet(paper)
        return Size(sheet.width / 2, sheet.height / self.folios_per_sheet)

    def place_block(self, paper: PaperName) -> Box:
        page = self.measure_page(paper)
        left, top = (page.width - self.width) / 2, (page.height - self.depth) / 2
        return Box(left, top, self.width, self.depth)


def _parse_styles(sizes: str) -> list[TypeStyle]:
    """Read "10x21" as 10 pt type, with 21 lines to a page."""
    pairs = (each.split("x") for each in sizes.split())
    return [TypeStyle(float(size), int(lines)) for size, lines in pairs]


FOLDED_FORMATS: dict[str, FoldedFormat] = {
    "pocket": FoldedFormat(
        folios_per_sheet=2,
        width=80,
        depth=100,
        styles=_parse_styles(
            "9.5x22 10x21 10x20 10.5x19 11x18 11x17 11.25x17 11.5x17 11.5x16 12x16 12x15 12.5x15 "
            "12.5x14 13x14 13x13 13.5x13 13.5x12 14x12 14x11"
        ),
    ),
    "paperback": FoldedFormat(
        folios_per_sheet=1,
        width=108,
        depth=163,
        styles=_parse_styles("10x35 10x34 10.5x33 10.5x32 11x31 11x30 11.5x29 12x28 13x25 14x22"),
    ),
}


@dataclass(frozen=True)
class FoldedBook(SetText):
    format: FoldedFormat
    paper: PaperName

    @property
    def length(self) -> int:
        """In pages, with the blank ones that make a back cover and complete the last folio."""
        return (self.pages[-1].number // PAGES_IN_A_FOLIO + 1) * PAGES_IN_A_FOLIO

    def make_document(self) -> Document:
        document = Document(self.title, self.format.measure_page(self.paper))
        for number in track(range(1, self.length + 1), "Setting pages"):
            self.draw_page(document.start_page(), number)
        return document

    def draw_page(self, pen: Pen, number: int) -> None:
        block = self.format.place_block(self.paper)
        if number == 1:
            self._draw_title_page(pen, block)
        elif page := self.pages_by_number.get(number):
            self.draw_margins(pen, block, number, with_head=number > _FIRST_PAGE)
            self.draw_lines(pen, block, page)

    def _draw_title_page(self, pen: Pen, block: Box) -> None:
        frame = block._replace(y=block.y - 7, height=block.height + 14)
        pen.rect(frame, stroke=Stroke(0.5))
        pen.rect(frame.inset(1.2), stroke=Stroke(0.15))
        scale, area = block.width / 80, frame.inset(8)
        title = centre_text(self.title, Type("serif", 23 * scale), 12 * area.width)
        author = centre_text(self.author, Type("serif-italic", 13 * scale), 4 * area.width)
        draw_blocks(pen, area, [title, make_ornament(12), Gap(2), author], share_above=1 / 3)


def compose_folded_book(
    manuscript: Manuscript, forces: Sequence[Force], format: FoldedFormat, paper: PaperName
) -> CheckedBook[FoldedBook]:
    galley = Galley.from_passages(manuscript.passages)
    openings = Openings(galley, forces)

    def set_book() -> FoldedBook:
        style, pages = _find_best_setting(galley, format, openings)
        return FoldedBook(manuscript.title, manuscript.author, galley, style, pages, format, paper)

    return proofread(set_book, openings)


def _find_best_setting(
    galley: Galley, format: FoldedFormat, openings: Openings
) -> tuple[TypeStyle, list[SetPage]]:
    """Try each type that reaches the dice's pages, closest first, until one is good enough."""
    tried: list[tuple[float, TypeStyle, PageBreaker]] = []
    last_page = openings.last_page
    for style in format.styles:
        whole = Stretch(0, len(galley.pieces), _FIRST_PAGE, sink=style.lines // 4, reach=last_page)
        lines = LineBreaker(galley, format.width / (style.size * POINT))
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
        if reach >= last_page + _SPARE_PAGES or style == format.styles[-1]:
            tried.append((breaker.set_forced_pages(), style, breaker))
            enough = openings.fair_cost if len(tried) < _STYLES_TRIED_FOR_LOOKS else FAILURE
            if min(tried)[0] < enough:
                break
    cost, style, breaker = min(tried)
    if cost == math.inf:
        words = sum(bool(word.text) for word in galley.words)
        pages = reach - _FIRST_PAGE + 1
        per_page = words / pages if pages > 3 else _WORDS_ON_A_PAGE
        raise explain_too_short(words, per_page * last_page, last_page)
    return style, breaker.list_pages(breaker.finish())
