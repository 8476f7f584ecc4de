"""How a PDF's text is set: its size, weight and direction, as far as its fonts tell."""

import ctypes
import math
import re
from functools import lru_cache
from typing import Any, NamedTuple

import pypdfium2.raw as raw

from propgen.books.lines import Style

FIXED_PITCH, ITALIC, FORCE_BOLD = 1, 1 << 6, 1 << 18  # a font descriptor's flags
LONGEST_NAME = 256
LIKELY_SIZES = (2, 1000)  # points
MOST_SLANT = 0.1  # of a quarter turn

_FAMILY = re.compile(r"^(?:[A-Z]{6}\+)?([A-Za-z]*).*", re.DOTALL)
_NUMBERED = re.compile(r"(CIDFont\+)?(F|T|TT|R|C|Font)[\d_]+")  # a name that tells only which font
_DINGBATS = re.compile(r"dingbat|wingding|webding|ornament|awesome", re.IGNORECASE)
_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?!um)|^(\w+\+)?(cm|ec|sf)(ss)?bx", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|slant|-it\b|^(\w+\+)?(cm|ec|sf)(ti|sl)\d", re.IGNORECASE)
_MONO = re.compile(
    r"mono(?!type)|courier|consol|typewriter|nimbusmon|xtt|(cm|sf)(sl|i)?tt", re.IGNORECASE
)


class TextState(NamedTuple):
    """How one of the PDF's text objects is set."""

    style: Style
    turns: int | None  # quarter turns anticlockwise; None for a slanting watermark
    is_invisible: bool  # by its own account, as OCR programs write their text
    is_dingbats: bool


class Fonts:
    """Reads how a page's text objects are set. Some programs make an object of every letter."""

    def __init__(self, text_page: Any, zoom: float) -> None:
        self._page, self._zoom = text_page, zoom
        self._matrix, self._flags = raw.FS_MATRIX(), ctypes.c_int()
        self._name = ctypes.create_string_buffer(LONGEST_NAME)

    def read_setting(self, place: int) -> TextState:
        page, matrix, name, flags = self._page, self._matrix, self._name, self._flags
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(page, place))
        raw.FPDFText_GetMatrix(page, place, matrix)
        length = raw.FPDFText_GetFontInfo(page, place, name, LONGEST_NAME, flags)
        font = name.value if 0 < length <= LONGEST_NAME else b""
        size = self._zoom * raw.FPDFText_GetFontSize(page, place)
        turn = (matrix.a, matrix.b, matrix.c, matrix.d)
        return _make_setting(font, flags.value if length else 0, mode, size, turn)


@lru_cache(256)
def _make_setting(
    name: bytes, flags: int, mode: int, size: float, matrix: tuple[float, float, float, float]
) -> TextState:
    a, b, c, d = matrix
    font, size = name.decode("latin-1"), abs(size * (a * d - b * c)) / (math.hypot(a, b) or 1)
    if not font and not LIKELY_SIZES[0] < size < LIKELY_SIZES[1]:
        size = Style().size  # a bitmap font keeps its size in its glyphs
    angle = math.atan2(b, a) / (math.pi / 2)
    turns = round(angle) % 4 if abs(angle - round(angle)) < MOST_SLANT else None
    is_stroked = mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    style = Style(
        size=max(0.1, round(size, 1)),
        bold=bool(flags & FORCE_BOLD or _BOLD.search(font)) or is_stroked,
        italic=bool(flags & ITALIC or _ITALIC.search(font)),
        mono=bool(flags & FIXED_PITCH or _MONO.search(font)),
        family=font if _NUMBERED.fullmatch(font) else _FAMILY.sub(r"\1", font),
    )
    is_invisible = mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
    return TextState(style, turns, is_invisible, bool(_DINGBATS.search(font)))
