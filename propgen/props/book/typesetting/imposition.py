"""Imposes a book's pages on sheets of paper, and says how to fold those into a book."""

import math
from collections.abc import Iterator

from propgen.paper.document import Document
from propgen.paper.ink import HAIRLINE
from propgen.paper.stock import MARGIN, Sides
from propgen.progress import track
from propgen.props.book.typesetting.folded import PAGES_IN_A_FOLIO, FoldedBook

_SIGNATURE_FOLIOS = 6
_STAPLED_FOLIOS = 16  # the most that fold well as one booklet
_CUT_MARK = 6  # mm long


def impose_booklet(book: FoldedBook) -> Document:
    """Return the sheets to print. They have no scale bar, which would show in the book."""
    sheet, page = book.format.measure_sheet(book.paper), book.format.measure_page(book.paper)
    # Either way, the sheet turns over from side to side.
    flip: Sides = "duplex-long" if sheet.width < sheet.height else "duplex-short"
    document = Document(book.title, sheet, flip)
    sides = list(arrange_pages(book.length, book.format.folios_per_sheet))
    for side in track(sides, "Imposing sheets"):
        pen = document.start_page()
        is_front = document.pages % 2 == 1
        for row, spread in enumerate(side):
            y = row * page.height
            if row and is_front:
                for x in (MARGIN, sheet.width - MARGIN - _CUT_MARK):
                    pen.line(x, y, x + _CUT_MARK, y, HAIRLINE)
            for column, number in enumerate(spread):
                book.draw_page(pen.move_to(column * page.width, y), number)
    return document


def arrange_pages(pages: int, folios_per_sheet: int) -> Iterator[list[tuple[int, int]]]:
    """Yield the front and the back of each sheet, as rows of a left page and a right one.

    Numbers past `pages` are blank leaves.
    """
    first = 1
    for sheets in _count_sheets(pages, folios_per_sheet):
        folios = sheets * folios_per_sheet
        last = first + PAGES_IN_A_FOLIO * folios - 1
        for sheet in range(sheets):
            # One cut through the pile leaves two piles, each already in order.
            depths = [2 * folio for folio in range(sheet, folios, sheets)]
            yield [(last - depth, first + depth) for depth in depths]
            yield [(first + depth + 1, last - depth - 1) for depth in depths]
        first = last + 1


def list_binding_steps(pages: int, folios_per_sheet: int) -> list[str]:
    sheets = _count_sheets(pages, folios_per_sheet)
    edge, cutting = "short", ""
    if folios_per_sheet > 1:
        edge = "long"
        cutting = "cut across the middle at the marks, lay the upper pile on the lower, and "
    printing = (
        f"Print booklet.pdf on both sides of {sum(sheets)} sheets, flipping on the {edge} edge, "
        "with the printer's own booklet setting off."
    )
    folding = f"{cutting}fold down the middle with that page outside"
    if len(sheets) == 1:
        return [
            printing,
            f"With the title page on top, {folding}.",
            "Staple or sew through the fold, and trim the open edge.",
        ]
    return [
        printing,
        f"Take the sheets {sheets[0]} at a time. With the lowest page on top, {folding}.",
        f"Stack the {len(sheets)} signatures in order, and sew or glue their spines.",
    ]


def _count_sheets(pages: int, folios_per_sheet: int) -> list[int]:
    """Return how many sheets go to each signature. No sheet serves two."""
    sheets = math.ceil(pages / (PAGES_IN_A_FOLIO * folios_per_sheet))
    if sheets * folios_per_sheet <= _STAPLED_FOLIOS:
        return [sheets]
    most = _SIGNATURE_FOLIOS // folios_per_sheet
    return [min(most, left) for left in range(sheets, 0, -most)]
