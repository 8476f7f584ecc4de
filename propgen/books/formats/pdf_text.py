"""Reads the words of one PDF page, with their places and styles, out of PDFium."""

import ctypes
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.formats.pdf_fonts import TextState, setting_at
from propgen.books.lines import Bounds, FilePage, Token

ASCENT, DESCENT = 0.75, 0.22  # of the type size; the fonts' own figures are too often wrong
LINE_END_HYPHEN = 2
NO_SPACE, NARROWEST_SPACE = 0.04, 0.15  # ems

_RUN = re.compile(r"[^ \t\r\n\u00a0\u2000-\u200a\u2028\u2029\u202f\u3000]+")
_PLAIN_RUN = re.compile(r"\W?[^\W\d]+[.,;:]?")
# TeX's bitmap fonts name neither themselves nor their signs, but keep them in the same places.
_TEX_SIGNS = str.maketrans(
    "\x10\x11\x12\x13\x14\x15\x16\x1b\x1c\x1d\x1e\x1f\x88ÿ", "“”„«»–—ﬀﬁﬂﬃﬄ•ß"
)


class PageText(NamedTuple):
    file_page: FilePage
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
    if not is_hidden:  # hidden text is what OCR programs lay over the picture of a page
        tokens[1:] = [_closed_up(*pair) for pair in pairwise(tokens)]
    return PageText(FilePage(width, height, tokens, scanned=is_hidden), turns)


def _closed_up(before: Token, token: Token) -> Token:
    """Ghostscript may kern two letters with a space that has no width."""
    is_touching = abs(token.box.left - before.box.right) < NO_SPACE * token.style.size
    is_alike = token.style == before.style and not token.style.italic  # italics overhang
    return token._replace(spaced=False) if is_touching and is_alike else token


class _Characters:
    """Asks PDFium about as few characters as it can: the calls are most of the reading time."""

    def __init__(self, text_page: pdfium.PdfTextPage, bounds: tuple[float, ...]) -> None:
        self._text_page, self._page = text_page, text_page.raw
        self._bounds = bounds
        self._settings: dict[bytes, TextState] = {}
        self._x, self._y, self._rect = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
        codes = (raw.FPDFText_GetUnicode(self._page, n) for n in range(text_page.count_chars()))
        self._text = "".join(map(_character, codes))

    def pieces(self) -> Iterator[tuple[TextState, Token]]:
        for run in _RUN.finditer(self._text):
            for start, end in pairwise([run.start(), *self._unmarked_spaces(run), run.end()]):
                spaced = self._text[start - 1 : start] not in ("", "\n")
                setting, whole = self._piece(start, end, spaced)
                is_plain = _PLAIN_RUN.fullmatch(self._text, start, end)
                if is_plain and self._is_even(whole, setting, end - 1):
                    yield setting, whole
                else:
                    yield from self._uneven_pieces(start, end, spaced)

    def _unmarked_spaces(self, run: re.Match[str]) -> list[int]:
        """PDFium misses a space made by spacing out two letters, as Ghostscript's often are."""
        start, end = run.span()
        setting = self._setting(start)
        if setting.is_hidden or self._address(start) == self._address(end - 1):
            return []
        gaps = {
            place: self._origin(place, setting)[0] - self._right(place - 1, setting)
            for place in range(start + 1, end)
        }
        space = max(0, median_low(gaps.values())) + NARROWEST_SPACE * setting.style.size
        return [place for place, gap in gaps.items() if gap > space and self._text[place].isalpha()]

    def _is_even(self, token: Token, setting: TextState, last: int) -> bool:
        if not 0 < token.box.width < 1.1 * token.style.size * len(token.text):
            return False
        ends = (last,) if token.text[-1].isalpha() else (last - 1, last)
        return all(
            self._setting(n) == setting and abs(self._origin(n, setting)[1] - token.baseline) < 1
            for n in ends
        )

    def _uneven_pieces(
        self, start: int, end: int, spaced: bool
    ) -> Iterator[tuple[TextState, Token]]:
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

    def _piece(self, start: int, end: int, spaced: bool) -> tuple[TextState, Token]:
        setting = self._setting(start)
        left, baseline = self._origin(start, setting)
        right, size = self._right(end - 1, setting), setting.style.size
        box = Bounds(left, baseline - ASCENT * size, right, baseline + DESCENT * size)
        text = self._text[start:end].encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if not setting.style.family and not setting.is_hidden:
            text = text.translate(_TEX_SIGNS)
        return setting, Token(text, box, baseline, setting.style, spaced)

    def _right(self, place: int, setting: TextState) -> float:
        rect = self._rect
        raw.FPDFText_GetLooseCharBox(self._page, place, rect)
        return max(
            self._upright(rect.left, rect.top, setting)[0],
            self._upright(rect.right, rect.bottom, setting)[0],
        )

    def _origin(self, place: int, setting: TextState) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._page, place, self._x, self._y)
        x, y = self._upright(self._x.value, self._y.value, setting)
        if self._text[place].isdecimal() and not setting.is_hidden:
            # A font's own superscript figures are raised only in their outlines.
            foot = max(y for _, y in self._corners(place, setting))
            y = foot if 0.2 < (y - foot) / setting.style.size < 0.6 else y
        return x, y

    def _corners(self, place: int, setting: TextState) -> list[tuple[float, float]]:
        left, bottom, right, top = self._text_page.get_charbox(place)
        return [self._upright(left, top, setting), self._upright(right, bottom, setting)]

    def _upright(self, x: float, y: float, setting: TextState) -> tuple[float, float]:
        left, bottom, right, top = self._bounds
        match setting.turns:
            case 1:
                return y - bottom, x - left
            case 2:
                return right - x, y - bottom
            case 3:
                return top - y, right - x
        return x - left, top - y

    def _setting(self, place: int) -> TextState:
        address = self._address(place)
        if address not in self._settings:
            self._settings[address] = setting_at(self._text_page, place)
        return self._settings[address]

    def _address(self, place: int) -> bytes:
        """What tells this character's text object from the others."""
        return bytes(raw.FPDFText_GetTextObject(self._page, place))


def _character(code: int) -> str:
    if code in (LINE_END_HYPHEN, 0xFFFE):
        return "-"
    return chr(code) if 0 < code <= 0x10FFFF else "\ufffd"
