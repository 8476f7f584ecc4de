"""Reads PDFs back, and checks that they are fit to print."""

import hashlib
import io
import math
import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pypdfium2
import shapely
from pypdf import PdfReader

from propgen.resources import PDFIUM_LOCK
from tests.support.letters import letters_on
from tests.support.text_runs import text_runs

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
        return _group_into_lines(self.chars)

    @property
    def text(self):
        return "\n".join(self.lines)


def page_texts(pdf):
    return list(_read_texts(bytes(pdf)))


def first_page_text(pdf):
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return _read_text(document[0])


@lru_cache(maxsize=8)
def _read_texts(pdf):
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return list(map(_read_text, document))


def _read_text(page):
    return page.get_textpage().get_text_bounded().replace("\r\n", "\n")


def text_of(pdf):
    """All the text, with single spaces. A suit sign reads as its letter: 10♥ is 10H."""
    return " ".join(" ".join(page_texts(pdf)).split())


def card_sides(pdf):
    """Every side of every card, in the order drawn: fold-overs go front, back, front, back."""
    sides = []
    for index, raw in enumerate(PdfReader(io.BytesIO(pdf)).pages):
        chars = letters_on(pdf, index)
        for number, corners in _find_cards(raw).items():
            own = [char for char in chars if char["tag"] == "Card" and char["mcid"] == number]
            ends = ((x * MM, (raw.mediabox.height - y) * MM) for x, y in corners)
            sides.append(Side(index, *ends, own))
    return sides


def print_faults(pdf, size=None):
    """Everything that would spoil the print. `size` is the page size expected, in mm."""
    reader = PdfReader(io.BytesIO(pdf))
    faults = []
    if not (reader.metadata and reader.metadata.title):
        faults.append("no title")
    if reader.trailer["/Root"].get("/ViewerPreferences", {}).get("/PrintScaling") != "/None":
        faults.append("the viewer may scale it")
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        known = {}
        for index, raw in enumerate(reader.pages):
            used = [_inspect(each, known) for each in _list_fonts_and_forms(raw)]
            found = [*_size_faults(raw.mediabox, size), *(f for _, its in used for f in its)]
            look = (tuple(raw.mediabox), _digest(raw.get_contents(), used))
            if look not in _CLEAN_PAGES:
                found += _ink_faults(document[index], raw)
            if not found:
                _CLEAN_PAGES.add(look)
            faults += [f"page {index + 1}: {fault}" for fault in found[:5]]
    return faults


def _list_fonts_and_forms(holder):
    resources = holder["/Resources"] if "/Resources" in holder else {}  # noqa: SIM401
    kinds = (resources[kind] for kind in ("/Font", "/XObject") if kind in resources)
    return [each.get_object() for kind in kinds for each in kind.values()]


def _inspect(resource, known):
    """A digest of how a font, form or picture looks, and its faults. Pages share these."""
    if id(resource) not in known:
        if resource.get("/Type") == "/Font":
            characters = resource["/ToUnicode"].get_data() if "/ToUnicode" in resource else b""
            name = resource.get("/BaseFont")
            faults = [] if _is_embedded(resource) else [f"{name} is not embedded"]
            known[id(resource)] = hashlib.sha256(str(name).encode() + characters).digest(), faults
        else:
            used = [_inspect(each, known) for each in _list_fonts_and_forms(resource)]
            known[id(resource)] = _digest(resource, used), [f for _, its in used for f in its]
    return known[id(resource)]


def _digest(stream, used):
    data = stream.get_data() if stream is not None else b""
    return hashlib.sha256(data + b"".join(digest for digest, _ in used)).digest()


def _ink_faults(page, raw):
    runs = text_runs(page)
    faults = [*_size_of_type_faults(runs), *_overlap_faults(runs), *_card_faults(runs, raw)]
    return [*_margin_faults(page), *(_describe_fault(page, *fault) for fault in faults[:5])]


def _describe_fault(page, run, fault):
    left, bottom, right, top = shapely.Polygon(run.ink).bounds
    text = page.get_textpage().get_text_bounded(left, bottom, right, top)
    return f"{text!r} {fault}, at {left * MM:.0f}, {(page.get_height() - top) * MM:.0f} mm"


def _find_cards(raw):
    """Two opposite corners of each card, in points, by its MCID."""
    marks = re.findall(rb"/Card <</MCID (\d+) /Corners \[(.*?)\]", raw.get_contents().get_data())
    return {
        int(number): np.reshape([*map(float, corners.split())], (2, 2)).tolist()
        for number, corners in marks
    }


def _group_into_lines(chars):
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
            text += " " * (along - end > 0.23 * _measure_type(char)) + char["text"]
            end = along + char["adv"] * math.hypot(*char["matrix"][:2])
        lines.append(" ".join(text.split()))
    return [line for line in lines if line]


def _direction(char):
    across, up = char["matrix"][:2]
    length = math.hypot(across, up)
    return across / length, up / length


def _measure_type(char):
    """The type size, at any angle: the bounding box is that of a turned advance-by-size box."""
    cos, sin = map(abs, _direction(char))
    advance = char["adv"] * math.hypot(*char["matrix"][:2])
    if cos >= sin:
        return (char["height"] - advance * sin) / cos
    return (char["width"] - advance * cos) / sin


def _size_faults(box, size):
    if size and not np.allclose((box.width * MM, box.height * MM), size, atol=0.01):
        yield f"is {box.width * MM:.2f} x {box.height * MM:.2f} mm"


def _is_embedded(font):
    font = font["/DescendantFonts"][0].get_object() if "/DescendantFonts" in font else font
    descriptor = font["/FontDescriptor"] if "/FontDescriptor" in font else {}  # noqa: SIM401
    return any(key.startswith("/FontFile") for key in descriptor)


def _margin_faults(page):
    """Only the four margins are rendered, which is far quicker than the whole page."""
    pixels_per_mm = 4
    scale, edge = pixels_per_mm * MM, 6 * pixels_per_mm
    # The crop is given in points, and rounded up to whole pixels.
    across, down = ((math.ceil(side * scale) - edge - 0.5) / scale for side in page.get_size())
    crops = [(across, 0, 0, 0), (0, down, 0, 0), (0, 0, across, 0), (0, 0, 0, down)]
    if any(page.render(scale, crop=crop, grayscale=True).to_numpy().min() < 250 for crop in crops):
        yield "ink within 6 mm of the edge"


def _size_of_type_faults(runs):
    return [(run, f"is {run.size:.1f} pt") for run in runs if run.size < 5.99]


def _overlap_faults(runs):
    bodies = shapely.polygons(np.reshape([run.body for run in runs], (-1, 4, 2)))
    pairs = shapely.STRtree(bodies).query(bodies, predicate="intersects").T
    return [(runs[first], "overlaps other text") for first, second in pairs if first < second]


def _card_faults(runs, raw):
    cards = {number: shapely.box(*a, *b) for number, (a, b) in _find_cards(raw).items()}
    return [
        (run, "leaves its card")
        for run in runs
        if run.card in cards and not cards[run.card].covers(shapely.Polygon(run.ink))
    ]
