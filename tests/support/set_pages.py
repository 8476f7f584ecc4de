"""Measures the pages of a typeset paperback from its PDF alone, as a sceptical reader might."""

import re
from collections import Counter
from ctypes import c_double
from itertools import groupby, pairwise
from statistics import mean
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from propgen.resources import PDFIUM_LOCK


class Line(NamedTuple):
    text: str
    left: float  # points, from the left of the page's text
    baseline: float
    spaces: list[float]  # ems, of each word space


def read_pages(result):
    """The lines in the text's own size of type, by the number that each page bears."""
    with PDFIUM_LOCK, pypdfium2.PdfDocument(result["book.pdf"]) as pdf:
        pages = [_read_page(page.get_textpage(), result.facts["type_size"]) for page in pdf]
    return {number: lines for number, lines in pages if number}


def _read_page(text, size):
    if not (number := re.match(r"\d+(?=\r\n)", whole := text.get_text_range())):
        return None, []  # a page's number is drawn first
    signs = [
        (sign.replace("\ufffe", "-"), *_locate(text, at))
        for at, sign in enumerate(whole)
        if not sign.isspace() and pdfium.FPDFText_GetFontSize(text, at) == size
    ]
    margin = min(left for _, left, _, _ in signs)
    rows = [list(row) for _, row in groupby(signs, key=lambda sign: sign[3])]
    return int(number[0]), [_join(row, margin, size) for row in rows]


def _locate(text, at):
    x, y = c_double(), c_double()
    pdfium.FPDFText_GetCharOrigin(text, at, x, y)
    return x.value, text.get_charbox(at, loose=True)[2], round(y.value, 2)


def _join(signs, margin, size):
    text, spaces = signs[0][0], []
    for before, after in pairwise(signs):
        if (gap := (after[1] - before[2]) / size) > 0.07:
            spaces.append(gap)
            text += " "
        text += after[0]
    return Line(text, signs[0][1] - margin, signs[0][3], spaces)


def count_leadings(pages):
    """How many pages have each spacing between their closest lines."""
    steps = ([a.baseline - b.baseline for a, b in pairwise(lines)] for lines in pages)
    return Counter(round(min(each), 1) for each in steps if each)


def measure_spaces(pages):
    return mean(space for lines in pages for line in lines for space in line.spaces)


def find_stray_lines(pages):
    """The pages after which a paragraph is broken with only one of its lines on either side."""
    step = min(count_leadings(pages.values())) + 1
    strays = []
    for (number, before), (_, after) in pairwise(pages.items()):
        opens_chapter = after[0].baseline < max(each[0].baseline for each in pages.values())
        if not (after[0].left or opens_chapter):
            is_orphan = before[-1].left
            is_widow = (
                not after[1:] or after[1].left or after[0].baseline - after[1].baseline > step
            )
            strays += [number] if is_orphan or is_widow else []
    return strays


def letters_of(text):
    return "".join(filter(str.isalnum, text))
