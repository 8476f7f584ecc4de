"""A PDF whose pages are read from their pictures."""

from functools import cache, reduce
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

from propgen.books.entry import Cause
from propgen.books.lines import Bounds, FilePage, Token
from propgen.books.page_source import SLOW, PageSource
from propgen.books.scans.engine import USUAL_PIXELS, load_engine
from propgen.books.scans.recent import recall_or_scan
from propgen.books.scans.scan import Scan
from propgen.language import N_

if TYPE_CHECKING:
    from propgen.books.formats.pdf import PdfPages

NO_TEXT_FOUND = Cause(N_("OCR found no text in the picture of this page."), is_unread=True)


class ScannedPdf(PageSource):
    """Each side of a spread is flattened by itself, and then put back where it was."""

    pace = SLOW

    def __init__(self, pdf: "PdfPages") -> None:
        load_engine()  # a missing extra is reported before any work is done
        self._pdf = pdf
        self._scans = cache(self._read_scans)
        self._page = cache(self._read_page)

    def __len__(self) -> int:
        return len(self._pdf)

    def read_page(self, index: int, words: int = 0) -> FilePage:
        return self._page(index, words)

    def find_trouble(self, index: int) -> Cause | None:
        if not (scans := self._scans(index)):
            return NO_TEXT_FOUND
        return next(filter(None, (scan.find_trouble() for scan in scans)), None)

    def draw_part(self, index: int, part: Bounds, pixels_wide: int) -> Image.Image:
        if not (scans := self._scans(index)):
            return self._pdf.draw_part(index, part, pixels_wide)
        sides = (
            scan.draw(_move_box(part, -scan.place.left, -scan.place.top), pixels_wide)
            for scan in scans
        )
        return reduce(ImageChops.darker, sides)

    def close(self) -> None:
        self._pdf.close()

    def _read_scans(self, index: int) -> list[Scan]:
        width, height, *_ = self._pdf.read_page(index)
        notice = self._pdf.find_notice(index) if self._pdf.is_picture(index) else []

        @cache
        def picture_at(pixels: int) -> Image.Image:
            pixels_wide = max(1, round(pixels * width / max(width, height)))
            picture = self._pdf.draw_part(index, Bounds(0, 0, width, height), pixels_wide)
            for box in notice:  # which is not in the paper book
                grown = Bounds(box.left - 1, box.top - 1, box.right + 1, box.bottom + 1)
                left, top, right, bottom = (round(edge * pixels_wide / width) for edge in grown)
                picture.paste("white", (left, top, right, bottom))
            return picture

        return recall_or_scan(picture_at(USUAL_PIXELS).tobytes(), picture_at, is_photo=False)

    def _read_page(self, index: int, words: int) -> FilePage:
        if not (scans := self._scans(index)):
            return self._pdf.read_page(index)._replace(tokens=[], scanned=True)
        tokens = [
            _put_back(token, scan) for scan in scans for token in scan.read_page(words).tokens
        ]
        figures = [_move_box(box, *scan.place[:2]) for scan in scans for box in scan.figures]
        return FilePage(*scans[0].picture_size, tokens, scanned=True, figures=figures)


def _put_back(token: Token, scan: Scan) -> Token:
    """Move a token from its flat page to that page's place in the picture."""
    left, top, *_ = scan.place
    return token._replace(box=_move_box(token.box, left, top), baseline=token.baseline + top)


def _move_box(box: Bounds, across: float, down: float) -> Bounds:
    return Bounds(box.left + across, box.top + down, box.right + across, box.bottom + down)
