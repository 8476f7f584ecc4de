"""How a PDF's text is set: its size, weight and direction, as far as its fonts tell."""

import ctypes
import math
import re
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.lines import Style

FIXED_PITCH, ITALIC, FORCE_BOLD = 1, 1 << 6, 1 << 18  # a font descriptor's flags

_FAMILY = re.compile(r"^(?:[A-Z]{6}\+)?([A-Za-z]*).*", re.DOTALL)
_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?!um)|^(\w+\+)?(cm|ec|sf)(ss)?bx", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|slant|-it\b|^(\w+\+)?(cm|ec|sf)(ti|sl)\d", re.IGNORECASE)
_MONO = re.compile(
    r"mono(?!type)|courier|consol|typewriter|nimbusmon|(cm|sf)(sl|i)?tt", re.IGNORECASE
)


class TextState(NamedTuple):
    """How one of the PDF's text objects is set."""

    style: Style
    turns: int | None  # quarter turns anticlockwise; None for a slanting watermark
    is_hidden: bool


def setting_at(text_page: pdfium.PdfTextPage, place: int) -> TextState:
    mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text_page, place))
    matrix, name, flags = raw.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_int()
    raw.FPDFText_GetMatrix(text_page, place, matrix)
    raw.FPDFText_GetFontInfo(text_page, place, name, len(name), flags)
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = abs(raw.FPDFText_GetFontSize(text_page, place)) * scale
    if not 2 < size < 1000:  # bitmap fonts keep their size in their glyphs
        size = 10
    angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    turns = round(angle) % 4 if abs(angle - round(angle)) < 0.1 else None
    if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return TextState(Style(round(size, 1)), turns, is_hidden=True)
    font = name.value.decode("latin-1")
    is_stroked = mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    style = Style(
        size=round(size, 1),
        bold=bool(flags.value & FORCE_BOLD or _BOLD.search(font)) or is_stroked,
        italic=bool(flags.value & ITALIC or _ITALIC.search(font)),
        mono=bool(flags.value & FIXED_PITCH or _MONO.search(font)),
        family=_FAMILY.sub(r"\1", font),
    )
    return TextState(style, turns, is_hidden=False)
