"""Pictures of the real output."""

import io
import re
from contextlib import closing
from dataclasses import dataclass

import pypdfium2
from PIL import Image

from propgen.framework.prop import Artefact
from propgen.paper.stock import POINT, Box
from propgen.resources import PDFIUM_LOCK

_PAGES_SHOWN = 12
_PAGES_COMPARED = 100
_PIXELS_ACROSS = 1100
_COPY_MARK = re.compile(r"\b(\d\d?|[A-Z])\b")  # by which a group or a sheet is told from the next


@dataclass(frozen=True)
class Preview:
    file: str
    sizes: dict[int, tuple[int, int]]  # in pixels, for the index of each page shown
    pages: int


def plan_preview(file: Artefact) -> Preview | None:
    """Which of a file's pages to show, spread evenly over those that differ."""
    if file.name.endswith(".png"):
        return Preview(file.name, {0: Image.open(io.BytesIO(file.data)).size}, 1)
    if not file.name.endswith(".pdf"):
        return None
    with PDFIUM_LOCK, pypdfium2.PdfDocument(file.data) as pdf:
        different, sizes = _find_different_pages(pdf), {}
        for step in range(_PAGES_SHOWN):
            index = different[step * len(different) // _PAGES_SHOWN]
            width, height = pdf.get_page_size(index)
            sizes[index] = (_PIXELS_ACROSS, round(_PIXELS_ACROSS * height / width))
        return Preview(file.name, sizes, len(pdf))


def _find_different_pages(pdf: pypdfium2.PdfDocument) -> list[int]:
    """Each page's index, but for those that repeat an earlier one's text and number of shapes."""
    firsts: dict[tuple[str, int], int] = {}
    for index in range(0, len(pdf), 1 + len(pdf) // _PAGES_COMPARED):
        with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
            shapes = pypdfium2.raw.FPDFPage_CountObjects(page)
            words = _COPY_MARK.sub("", text.get_text_range())
            firsts.setdefault((words, shapes), index)
    return list(firsts.values())


def draw_page(file: Artefact, index: int, region: Box | None = None) -> bytes:
    """A page, or a region of it, as PNG. Raises IndexError if there is no such page."""
    if file.name.endswith(".png") and index == 0:
        return file.data
    if not file.name.endswith(".pdf"):
        raise IndexError(index)
    with PDFIUM_LOCK, pypdfium2.PdfDocument(file.data) as pdf:
        if index >= len(pdf):
            raise IndexError(index)
        page = pdf[index]
        whole = Box(0, 0, *page.get_size())
        box = Box(*(length / POINT for length in region)) if region else whole
        crop = (box.x, whole.height - box.bottom, whole.width - box.right, box.y)
        bitmap = page.render(scale=_PIXELS_ACROSS / box.width, crop=crop)
        picture = bitmap.to_pil().copy()
        bitmap.close()
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()
