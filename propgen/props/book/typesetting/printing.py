"""A typeset book as two PDFs: page by page to read, and imposed on sheets to fold."""

from propgen.paper.document import Document
from propgen.paper.ink import HAIRLINE
from propgen.paper.pen import Pen
from propgen.paper.stock import MARGIN, PaperName, Sides, Size
from propgen.progress import track
from propgen.props.book.typesetting.drawing import FoldedBook
from propgen.props.book.typesetting.formats import BookFormat
from propgen.props.book.typesetting.imposition import sides


def reading_copy(book: FoldedBook, format: BookFormat, paper: PaperName) -> Document:
    document = Document(book.title, format.page(paper))
    for number in track(range(1, book.length + 1), "Setting pages"):
        book.draw_page(document.page(), format.block(paper), number)
    return document


def booklet(book: FoldedBook, format: BookFormat, paper: PaperName) -> Document:
    """There is no scale bar: it would show in the book, and the size does not matter."""
    sheet, page = format.sheet(paper), format.page(paper)
    # Either way, the sheet turns over from side to side.
    flip: Sides = "duplex-long" if sheet.width < sheet.height else "duplex-short"
    document = Document(book.title, sheet, flip)
    for side in track(list(sides(book.length, format.folios_per_sheet)), "Imposing sheets"):
        pen = document.page()
        for row, spread in enumerate(side):
            if row and document.pages % 2:
                _cut_marks(pen, sheet, row * page.height)
            for column, number in enumerate(spread):
                page_pen = pen.moved(column * page.width, row * page.height)
                book.draw_page(page_pen, format.block(paper), number)
    return document


def _cut_marks(pen: Pen, sheet: Size, y: float) -> None:
    for x in (MARGIN, sheet.width - MARGIN - 6):
        pen.line(x, y, x + 6, y, HAIRLINE)
