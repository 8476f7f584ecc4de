"""Where each run of text lies on a page. PDFium finds this far sooner than a reader of letters."""

import ctypes
import math
from typing import NamedTuple

from pypdfium2 import PdfMatrix, raw

_CAPITAL = 0.68  # ems
_LEEWAY = 0.06  # ems by which a letter such as f may reach over its neighbour


class TextRun(NamedTuple):
    """Points are from the page's bottom left."""

    size: float
    ink: list  # the four corners round all its ink
    body: list  # the same, from the baseline to the height of a capital
    card: int | None  # the MCID of the marked content that holds it


def text_runs(page):
    """Hold PDFIUM_LOCK."""
    objects = (raw.FPDFPage_GetObject(page, n) for n in range(raw.FPDFPage_CountObjects(page)))
    return list(_runs_among(objects, PdfMatrix(), None))


def _runs_among(objects, to_page, outer_card):
    for each in objects:
        kind = raw.FPDFPageObj_GetType(each)
        if kind not in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM):
            continue
        mcid, own = raw.FPDFPageObj_GetMarkedContentID(each), raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(each, own)
        matrix, card = PdfMatrix.from_raw(own).multiply(to_page), outer_card if mcid < 0 else mcid
        if kind == raw.FPDF_PAGEOBJ_FORM:
            count = raw.FPDFFormObj_CountObjects(each)
            inner = (raw.FPDFFormObj_GetObject(each, n) for n in range(count))
            yield from _runs_among(inner, matrix, card)
        else:
            yield from _run_if_inked(each, matrix, to_page, card)


def _run_if_inked(text, matrix, to_page, card):
    em, quad = ctypes.c_float(), raw.FS_QUADPOINTSF()
    raw.FPDFTextObj_GetFontSize(text, em)
    raw.FPDFPageObj_GetRotatedBounds(text, quad)
    corners = ((quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4))
    ink = [to_page.on_point(*corner) for corner in corners]
    if math.dist(ink[0], ink[3]) < 0.01:  # only spaces
        return
    scale = math.hypot(matrix.a, matrix.b)
    along = [((x - matrix.e) * matrix.a + (y - matrix.f) * matrix.b) / scale**2 for x, y in ink]
    leeway = min(_LEEWAY * em.value, (max(along) - min(along)) / 3)
    start, end, top = min(along) + leeway, max(along) - leeway, _CAPITAL * em.value
    body = [matrix.on_point(*point) for point in ((start, 0), (end, 0), (end, top), (start, top))]
    yield TextRun(scale * em.value, ink, body, card)
