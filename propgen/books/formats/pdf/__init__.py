"""A PDF's pages: their text and their picture."""

import math
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL.Image import Image

from propgen import limits
from propgen.books.book import Imprint
from propgen.books.entry import Cause
from propgen.books.formats.pdf.ink import render
from propgen.books.formats.pdf.text import PageText, read_page_text
from propgen.books.lines import Bounds, FilePage
from propgen.books.page_source import PageSource, check_page_count, make_pixels_error
from propgen.errors import PropgenError
from propgen.language import N_, ngettext
from propgen.messages import Message
from propgen.resources import PDFIUM_LOCK

FEW_WORDS = 12  # no more than a stamp or a running head
LONGEST_NOTICE = 150  # words, such as a library types on every page of a scan
LARGE_IMAGE, WHOLE_PAGE_IMAGE = 0.3, 0.75  # shares of the page
MOST_SHAPES = 200  # any more may be text that was turned into outlines

ONLY_A_PICTURE = Cause(
    N_("The page is a picture, and any words in it were not read."), is_unread=True
)

_NO_TITLE = re.compile(
    r"untitled|unknown|anonymous|unspecified|microsoft word - .*|.*\.\w{3,4}", re.I
)


class PdfPages(PageSource):
    def __init__(self, source: Path | bytes, name: str) -> None:
        self._name = name
        self._text = cache(self._read_text)
        with PDFIUM_LOCK:
            self._document = _open_document(source, name)
            self._count = len(self._document)
        check_page_count(self._count, name)

    def __len__(self) -> int:
        return self._count

    def read_imprint(self) -> Imprint:
        with PDFIUM_LOCK:
            title, author = (self._read_metadata(key) for key in ("Title", "Author"))
        edition = ngettext("PDF of {count} page", "PDF of {count} pages", self._count)
        return Imprint(self._name, title or Path(self._name).stem, author, edition)

    def read_page(self, index: int, words: int = 0) -> FilePage:
        return self._text(index).file_page

    def is_picture(self, index: int) -> bool:
        """Whether the page is a picture, or drawn shapes, with next to no text."""
        file_page = self.read_page(index)
        if len(file_page.tokens) - len(self.find_notice(index)) > FEW_WORDS:
            return False
        with self._open_page(index) as page:
            images = page.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
            boxes = [Bounds(*image.get_bounds()) for image in images]
            shapes = raw.FPDFPage_CountObjects(page)
        area = self._text(index).frame.zoom ** 2 * sum(box.width * box.height for box in boxes)
        whole = file_page.width * file_page.height
        if len(file_page.tokens) > FEW_WORDS:  # a notice on a scan, or else a head and a caption
            return area > WHOLE_PAGE_IMAGE * whole
        is_only_image = area > 0 and not file_page.tokens
        return is_only_image or area > LARGE_IMAGE * whole or shapes > MOST_SHAPES

    def find_notice(self, index: int) -> list[Bounds]:
        """The words typed on a picture that a page nearby also has at that height."""
        file_page, _, may_have_images = self._text(index)
        is_brief = 0 < len(file_page.tokens) < LONGEST_NOTICE
        if file_page.scanned or not (may_have_images and is_brief):
            return []
        nearby = (self.read_page(n) for n in (index - 2, index + 1) if 0 <= n < self._count)
        typed = {(token.text, round(token.baseline)) for page in nearby for token in page.tokens}
        return [t.box for t in file_page.tokens if (t.text, round(t.baseline)) in typed]

    def is_gibberish(self, index: int) -> bool:
        """Whether most of the page's text layer says something else than the page shows."""
        tokens = self.read_page(index).tokens
        return sum(token.is_misnamed and not token.legible for token in tokens) > len(tokens) / 2

    def find_trouble(self, index: int) -> Cause | None:
        return ONLY_A_PICTURE if self.is_picture(index) else None

    def draw_part(self, index: int, part: Bounds, pixels_wide: int) -> Image:
        _, frame, may_have_images = self._text(index)
        with self._open_page(index) as page:
            if may_have_images:
                self._check_images(page)
            image: Image = render(page, frame, pixels_wide / part.width, part).to_pil()
        return image

    def close(self) -> None:
        with PDFIUM_LOCK:
            self._document.close()

    def _check_images(self, page: pdfium.PdfPage) -> None:
        for image in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
            if math.prod(image.get_px_size()) > limits.IMAGE_PIXELS:
                raise make_pixels_error(Message("A picture in {name}", name=self._name))

    def _read_metadata(self, key: str) -> str:
        try:
            value = " ".join(self._document.get_metadata_value(key).split())
        except UnicodeError:
            return ""
        return "" if _NO_TITLE.fullmatch(value) or not value.isprintable() else value

    @contextmanager
    def _open_page(self, index: int) -> Iterator[pdfium.PdfPage]:
        with PDFIUM_LOCK:
            try:
                page = self._document[index]
            except pdfium.PdfiumError:
                raise _make_damage_error(self._name) from None
            with closing(page):
                yield page

    def _read_text(self, index: int) -> PageText:
        with self._open_page(index) as page:
            return read_page_text(page)


def _open_document(source: Path | bytes, name: str) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(source)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise PropgenError(
                "{name} is encrypted and needs a password. Open it in a PDF viewer and save a "
                "copy without one, or look the words up by eye with {--blank}.",
                name=name,
            ) from None
        raise _make_damage_error(name) from None


def _make_damage_error(name: str) -> PropgenError:
    return PropgenError(
        "{name} is a damaged PDF, or was cut short. Download or copy it again.",
        name=name,
        option="book",
    )
