"""Reads PDFs back, and checks that they are fit to print."""

import hashlib
import io
import math
import re
from typing import NamedTuple

import numpy as np
import pdfplumber
import pypdfium2
import shapely
from pypdf import PdfReader

from propgen.resources import PDFIUM_LOCK
from tests.support.letters import lettered_page

MM = 25.4 / 72
_CLEAN_PAGES = set()  # many pages recur, as copies or in another language, and are read only once


class Side(NamedTuple):
    """One side of a card. Corners are in mm from the page's top left."""

    page: int
    top_left: tuple[float, float]  # of the card as one reads it, however it lies on the sheet
    bottom_right: tuple[float, float]
    chars: list[dict]

    @property
    def lines(self):
        return _lines(self.chars)

    @property
    def text(self):
        return "\n".join(self.lines)


def page_texts(pdf):
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_bounded().replace("\r\n", "\n") for page in document]


def text_of(pdf):
    """All the text, with single spaces. A suit sign reads as its letter: 10♥ is 10H."""
    return " ".join(" ".join(page_texts(pdf)).split())


def card_sides(pdf):
    """Every side of every card, in the order drawn: fold-overs go front, back, front, back."""
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return [
            side
            for page, raw in zip(document.pages, PdfReader(io.BytesIO(pdf)).pages, strict=True)
            for side in _sides_on(page, raw)
        ]


def print_faults(pdf, size=None):
    """Everything that would spoil the print. `size` is the page size expected, in mm."""
    reader = PdfReader(io.BytesIO(pdf))
    faults = []
    if not (reader.metadata and reader.metadata.title):
        faults.append("no title")
    if reader.trailer["/Root"].get("/ViewerPreferences", {}).get("/PrintScaling") != "/None":
        faults.append("the viewer may scale it")
    for index, (raw, text) in enumerate(zip(reader.pages, page_texts(pdf), strict=True)):
        resources = raw.get("/Resources", {})
        found = [*_size_faults(raw.mediabox, size), *_font_faults(resources)]
        look = (tuple(raw.mediabox), text, _drawing(raw.get_contents(), resources))
        if look not in _CLEAN_PAGES:
            found += _ink_faults(pdf, index, raw)
        if not found:
            _CLEAN_PAGES.add(look)
        faults += [f"page {index + 1}: {fault}" for fault in found[:5]]
    return faults


def _drawing(contents, resources):
    """A digest of all that a page draws, with the forms that it stamps."""
    digest = hashlib.sha256(contents.get_data() if contents is not None else b"")
    resources = resources.get_object() if resources else {}
    for form in resources["/XObject"].values() if "/XObject" in resources else ():
        digest.update(_drawing(form.get_object(), form.get_object().get("/Resources")))
    return digest.digest()


def _ink_faults(pdf, index, raw):
    page = lettered_page(pdf, index)
    chars = [char for char in page.chars if char["text"].strip()]
    return [
        *_margin_faults(pdf, index),
        *(f"{c['text']!r} is {_points(c):.1f} pt" for c in chars if _points(c) < 5.99),
        *_overlap_faults(chars),
        *(fault for side in _sides_on(page, raw) for fault in _card_faults(side)),
    ]


def _sides_on(page, raw):
    marks = re.findall(rb"/Card <</MCID (\d+) /Corners \[(.*?)\]", raw.get_contents().get_data())
    for number, corners in marks:
        x0, y0, x1, y1 = map(float, corners.split())
        chars = [c for c in page.chars if c["tag"] == "Card" and c["mcid"] == int(number)]
        first, second = ((x * MM, (page.height - y) * MM) for x, y in ((x0, y0), (x1, y1)))
        yield Side(page.page_number - 1, first, second, chars)


def _lines(chars):
    """Text by baseline, in the frame of the first character, so turned cards read as upright."""
    if not chars:
        return []
    cos, sin = _direction(chars[0])
    rows = {}
    for char in chars:
        x, y = char["matrix"][4:]
        rows.setdefault(round(x * sin - y * cos), []).append((x * cos + y * sin, char))
    lines = []
    for _, row in sorted(rows.items()):
        text, end = "", -math.inf
        for along, char in sorted(row, key=lambda pair: pair[0]):
            text += " " * (along - end > 0.23 * _points(char)) + char["text"]
            end = along + char["adv"] * math.hypot(*char["matrix"][:2])
        lines.append(" ".join(text.split()))
    return [line for line in lines if line]


def _direction(char):
    across, up = char["matrix"][:2]
    length = math.hypot(across, up)
    return across / length, up / length


def _points(char):
    """The type size, at any angle: the bounding box is that of a turned advance-by-size box."""
    cos, sin = map(abs, _direction(char))
    advance = char["adv"] * math.hypot(*char["matrix"][:2])
    if cos >= sin:
        return (char["height"] - advance * sin) / cos
    return (char["width"] - advance * cos) / sin


def _ink_boxes(chars):
    """From the baseline to the height of a capital, a little narrower than the advance."""
    matrices = np.array([char["matrix"] for char in chars])
    along = matrices[:, :2] * [[char["adv"]] for char in chars]
    upwards = matrices[:, 1::-1] * (-1, 1) / np.hypot(*matrices[:, :2].T)[:, None]
    up = upwards * [[0.68 * _points(char)] for char in chars]
    corners = [(0.1, 0), (0.9, 0), (0.9, 1), (0.1, 1)]
    return shapely.polygons(np.stack([matrices[:, 4:] + a * along + b * up for a, b in corners], 1))


def _size_faults(box, size):
    if size and not np.allclose((box.width * MM, box.height * MM), size, atol=0.01):
        yield f"is {box.width * MM:.2f} x {box.height * MM:.2f} mm"


def _font_faults(resources):
    resources = resources.get_object() if resources else {}
    for font in resources["/Font"].values() if "/Font" in resources else ():
        font = font.get_object()
        font = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
        descriptor = font["/FontDescriptor"] if "/FontDescriptor" in font else {}  # noqa: SIM401
        if not any(key.startswith("/FontFile") for key in descriptor):
            yield f"{font.get('/BaseFont')} is not embedded"
    for form in resources["/XObject"].values() if "/XObject" in resources else ():
        yield from _font_faults(form.get_object().get("/Resources"))


def _margin_faults(pdf, index):
    pixels_per_mm = 4
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        ink = document[index].render(scale=pixels_per_mm * MM, grayscale=True).to_numpy() < 250
    edge = 6 * pixels_per_mm
    ink[edge:-edge, edge:-edge] = False
    if ink.any():
        yield "ink within 6 mm of the edge"


def _overlap_faults(chars):
    chars = [char for char in chars if char["adv"]]
    if not chars:
        return
    boxes = _ink_boxes(chars)
    for first, second in shapely.STRtree(boxes).query(boxes, predicate="intersects").T:
        if first < second:
            char = chars[first]
            place = f"{char['x0'] * MM:.0f}, {char['top'] * MM:.0f} mm"
            yield f"{char['text']!r} overlaps {chars[second]['text']!r} at {place}"


def _card_faults(side):
    (left, right), (top, bottom) = map(sorted, zip(side.top_left, side.bottom_right, strict=True))
    for char in side.chars:
        across = left <= char["x0"] * MM and char["x1"] * MM <= right
        down = top <= char["top"] * MM and char["bottom"] * MM <= bottom
        if char["text"].strip() and not (across and down):
            yield f"{char['text']!r} leaves its card"
