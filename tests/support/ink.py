"""The paths and words on a PDF's page, in mm from its top left. PDFium is quick to find them."""

import ctypes
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

import pypdfium2
import shapely
from pypdfium2 import raw

from propgen.paper.stock import POINT
from propgen.resources import PDFIUM_LOCK

BLACK = (0, 0, 0)
_CAPITAL = 0.7  # ems


class Path(NamedTuple):
    points: list[tuple[float, float]]  # with a curve's handles
    stroke: tuple[int, int, int] | None
    fill: tuple[int, int, int] | None
    is_dashed: bool

    @property
    def bounds(self):
        return shapely.multipoints(self.points).bounds


@contextmanager
def open_pdf(pdf):
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        yield document


def find_paths(page):
    """Finds the page's own paths, without those of any form that is stamped on it."""
    height = page.get_height()
    paths = page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1)
    return [_read_path(path, height) for path in paths]


def find_words(page):
    """Yields each run of type, with the box from its baseline to the height of its capitals."""
    text, height = page.get_textpage(), page.get_height()

    def identify_run(index):
        return ctypes.cast(raw.FPDFText_GetTextObject(text, index), ctypes.c_void_p).value

    drawn = (n for n in range(text.count_chars()) if not raw.FPDFText_IsGenerated(text, n))
    for _, run in groupby(drawn, identify_run):
        indices = list(run)
        left = text.get_charbox(indices[0], loose=True)[0]
        right = text.get_charbox(indices[-1], loose=True)[2]
        _, y = _ask(raw.FPDFText_GetCharOrigin, [text, indices[0]], ctypes.c_double, 2)
        top = y + _CAPITAL * raw.FPDFText_GetFontSize(text, indices[0])
        box = shapely.box(*(POINT * each for each in (left, height - top, right, height - y)))
        yield "".join(chr(raw.FPDFText_GetUnicode(text, n)) for n in indices), box


def read_within(page, left, top, right, bottom):
    height = page.get_height()
    bounds = left / POINT, height - bottom / POINT, right / POINT, height - top / POINT
    return page.get_textpage().get_text_bounded(*bounds).replace("\r\n", "\n")


def _read_path(path, page_height):
    to_page, points = path.get_matrix(), []
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        x, y = to_page.on_point(*_ask(raw.FPDFPathSegment_GetPoint, [segment], ctypes.c_float, 2))
        points.append((round(x * POINT, 2), round((page_height - y) * POINT, 2)))
    is_filled, is_stroked = _ask(raw.FPDFPath_GetDrawMode, [path], ctypes.c_int, 2)
    stroke = _ask(raw.FPDFPageObj_GetStrokeColor, [path], ctypes.c_uint, 4)[:3]
    fill = _ask(raw.FPDFPageObj_GetFillColor, [path], ctypes.c_uint, 4)[:3]
    is_dashed = raw.FPDFPageObj_GetDashCount(path) > 0
    return Path(points, stroke if is_stroked else None, fill if is_filled else None, is_dashed)


def _ask(function, arguments, kind, count):
    """Calls a function of PDFium's that gives its answers through pointers."""
    answers = [kind() for _ in range(count)]
    assert function(*arguments, *answers)
    return tuple(answer.value for answer in answers)
