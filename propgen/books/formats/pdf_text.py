"""Reads the words of one PDF page, with their places and styles, out of PDFium."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.lines import Box, Leaf, Style, Token

ASCENT, DESCENT = 0.75, 0.22  # of the type size; the fonts' own figures are too often wrong
LINE_END_HYPHEN = 2
FIXED_PITCH, ITALIC, FORCE_BOLD = 1, 1 << 6, 1 << 18  # a font descriptor's flags

_RUN = re.compile(r"[^ \t\r\n\u00a0\u2000-\u200a\u2028\u2029\u202f\u3000]+")
_PLAIN_RUN = re.compile(r"\W?[^\W\d]+[.,;:]?")
_FAMILY = re.compile(r"^(?:[A-Z]{6}\+)?([A-Za-z]*).*", re.DOTALL)
_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?!um)|^(\w+\+)?(cm|ec|sf)(ss)?bx", re.IGNORECASE)
_ITALIC = re.compile(r"ital|obli|slant|-it\b|^(\w+\+)?(cm|ec|sf)(ti|sl)\d", re.IGNORECASE)
_MONO = re.compile(
    r"mono(?!type)|courier|consol|typewriter|nimbusmon|(cm|sf)(sl|i)?tt", re.IGNORECASE
)


class Setting(NamedTuple):
    """How one of the PDF's text objects is set."""

    style: Style
    turns: int | None  # quarter turns anticlockwise; None for a slanting watermark
    is_hidden: bool


class PageText(NamedTuple):
    leaf: Leaf
    turns: int  # quarter turns clockwise that bring the page's text upright


def read_text(page: pdfium.PdfPage) -> PageText:
    text_page = page.get_textpage()
    try:
        pieces = list(_Characters(text_page, page.get_bbox()).pieces())
    finally:
        text_page.close()
    votes: Counter[tuple[int | None, bool]] = Counter()
    for setting, token in pieces:
        votes[setting.turns, setting.is_hidden] += len(token.text) * (setting.turns is not None)
    turns, is_hidden = max(votes, key=votes.__getitem__, default=(None, False))
    if turns is None:
        turns = page.get_rotation() // 90
    left, bottom, right, top = page.get_bbox()
    width, height = (top - bottom, right - left) if turns % 2 else (right - left, top - bottom)
    tokens = [
        token
        for setting, token in pieces
        if (setting.turns, setting.is_hidden) == (turns, is_hidden)
        and 0 < token.baseline < height
        and token.box.right > 0
        and token.box.left < width
    ]
    # Hidden text is what OCR programs lay over the picture of a page.
    return PageText(Leaf(width, height, tokens, scanned=is_hidden), turns)


class _Characters:
    """Asks PDFium about as few characters as it can: the calls are most of the reading time."""

    def __init__(self, text_page: pdfium.PdfTextPage, bounds: tuple[float, ...]) -> None:
        self._text_page, self._page = text_page, text_page.raw
        self._bounds = bounds
        self._settings: dict[bytes, Setting] = {}
        self._x, self._y, self._rect = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
        codes = (raw.FPDFText_GetUnicode(self._page, n) for n in range(text_page.count_chars()))
        self._text = "".join(map(_character, codes))

    def pieces(self) -> Iterator[tuple[Setting, Token]]:
        for run in _RUN.finditer(self._text):
            start, end = run.span()
            spaced = self._text[start - 1 : start] not in ("", "\n")
            setting, whole = self._piece(start, end, spaced)
            if _PLAIN_RUN.fullmatch(run[0]) and self._is_even(whole, setting, end - 1):
                yield setting, whole
            else:
                yield from self._uneven_pieces(start, end, spaced)

    def _is_even(self, token: Token, setting: Setting, last: int) -> bool:
        if not 0 < token.box.width < 1.1 * token.style.size * len(token.text):
            return False
        ends = (last,) if token.text[-1].isalpha() else (last - 1, last)
        return all(
            self._setting(n) == setting and abs(self._origin(n, setting)[1] - token.baseline) < 1
            for n in ends
        )

    def _uneven_pieces(self, start: int, end: int, spaced: bool) -> Iterator[tuple[Setting, Token]]:
        """Part a run where it changes style or level: at a drop cap, a mark or a line's end."""
        setting = self._setting(start)
        x, y = self._origin(start, setting)
        for place in range(start + 1, end):
            now = self._setting(place)
            next_x, next_y = self._origin(place, now)
            size = now.style.size
            if now != setting or abs(next_y - y) > 0.15 * size or abs(next_x - x) > 1.6 * size:
                yield self._piece(start, place, spaced)
                start, spaced = place, False
            setting, x, y = now, next_x, next_y
        yield self._piece(start, end, spaced)

    def _piece(self, start: int, end: int, spaced: bool) -> tuple[Setting, Token]:
        setting, rect = self._setting(start), self._rect
        left, baseline = self._origin(start, setting)
        raw.FPDFText_GetLooseCharBox(self._page, end - 1, rect)
        right = max(
            self._upright(rect.left, rect.top, setting)[0],
            self._upright(rect.right, rect.bottom, setting)[0],
        )
        size = setting.style.size
        box = Box(left, baseline - ASCENT * size, right, baseline + DESCENT * size)
        text = self._text[start:end].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return setting, Token(text, box, baseline, setting.style, spaced)

    def _origin(self, place: int, setting: Setting) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._page, place, self._x, self._y)
        x, y = self._upright(self._x.value, self._y.value, setting)
        if self._text[place].isdecimal() and not setting.is_hidden:
            # A font's own superscript figures are raised only in their outlines.
            foot = max(y for _, y in self._corners(place, setting))
            y = foot if 0.2 < (y - foot) / setting.style.size < 0.6 else y
        return x, y

    def _corners(self, place: int, setting: Setting) -> list[tuple[float, float]]:
        left, bottom, right, top = self._text_page.get_charbox(place)
        return [self._upright(left, top, setting), self._upright(right, bottom, setting)]

    def _upright(self, x: float, y: float, setting: Setting) -> tuple[float, float]:
        left, bottom, right, top = self._bounds
        match setting.turns:
            case 1:
                return y - bottom, x - left
            case 2:
                return right - x, y - bottom
            case 3:
                return top - y, right - x
        return x - left, top - y

    def _setting(self, place: int) -> Setting:
        text_object = raw.FPDFText_GetTextObject(self._page, place)
        address = bytes(text_object)
        if address not in self._settings:
            mode = raw.FPDFTextObj_GetTextRenderMode(text_object)
            self._settings[address] = self._read_setting(place, mode)
        return self._settings[address]

    def _read_setting(self, place: int, mode: int) -> Setting:
        matrix, name, flags = raw.FS_MATRIX(), ctypes.create_string_buffer(128), ctypes.c_int()
        raw.FPDFText_GetMatrix(self._page, place, matrix)
        raw.FPDFText_GetFontInfo(self._page, place, name, len(name), flags)
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (
            math.hypot(matrix.a, matrix.b) or 1
        )
        size = abs(raw.FPDFText_GetFontSize(self._page, place)) * scale
        if not 2 < size < 1000:  # bitmap fonts keep their size in their glyphs
            size = 10
        angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        turns = round(angle) % 4 if abs(angle - round(angle)) < 0.1 else None
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            return Setting(Style(round(size, 1)), turns, is_hidden=True)
        font = name.value.decode("latin-1")
        is_stroked = mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
        style = Style(
            size=round(size, 1),
            bold=bool(flags.value & FORCE_BOLD or _BOLD.search(font)) or is_stroked,
            italic=bool(flags.value & ITALIC or _ITALIC.search(font)),
            mono=bool(flags.value & FIXED_PITCH or _MONO.search(font)),
            family=_FAMILY.sub(r"\1", font),
        )
        return Setting(style, turns, is_hidden=False)


def _character(code: int) -> str:
    if code in (LINE_END_HYPHEN, 0xFFFE):
        return "-"
    return chr(code) if 0 < code <= 0x10FFFF else "\ufffd"
