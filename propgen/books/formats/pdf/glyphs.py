"""The characters of one PDF page: what the file calls each, how it is set and where it stands."""

import ctypes
import re
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.formats.pdf.fonts import Fonts, TextState
from propgen.books.lines import Bounds
from propgen.books.tolerances import USUAL

LINE_END_HYPHENS = (2, 0xFFFE)  # as PDFium codes them
FLAT = 2.5  # times as wide as it is high, as only a dash or a hyphen is
SUPERSCRIPT_LIFT = (0.2, 0.6)  # ems
BOOK_SIZES, USUAL_SIZE = (150, 3000), 600  # points, on a page's long side

_ODD = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ue000-\uf8ff\ufffdÿ|{]")
_STAND_IN = re.compile("[\x00\x02\ufffd\ufffe]")  # for a hyphen or a character with no name
# TeX's bitmap fonts name neither themselves nor their signs, but keep them in the same places.
_TEX_SIGNS = str.maketrans(
    "\x0b\x0c\r\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x1b\x1c\x1d\x1e\x1f\x88ÿ", "ﬀﬁﬂﬃﬄ“”„«»–—ﬀﬁﬂﬃﬄ•ß"
)
_TEX_DASHES = {"{": "–", "|": "—"}

Placer = Callable[[float, float], tuple[float, float]]


def _skip_checks(function: Any, result: Any = ctypes.c_int) -> Callable[..., int]:
    """The same function of PDFium's, to be given only ints and pointers.

    ctypes takes longer to check the arguments than PDFium takes to answer, for every word.
    """
    unchecked: Callable[..., int] = ctypes.cast(function, ctypes.CFUNCTYPE(result))
    return unchecked


_get_text_object = _skip_checks(raw.FPDFText_GetTextObject, ctypes.c_size_t)
_is_generated = _skip_checks(raw.FPDFText_IsGenerated)
_get_origin = _skip_checks(raw.FPDFText_GetCharOrigin)
_get_loose_box = _skip_checks(raw.FPDFText_GetLooseCharBox)


class Frame(NamedTuple):
    """The page turned upright, and brought to a book's size if it has units of its own."""

    bounds: tuple[float, float, float, float]
    zoom: float
    turns: int = 0  # quarter turns clockwise

    @classmethod
    def from_page(cls, page: pdfium.PdfPage) -> "Frame":
        left, bottom, right, top = bounds = page.get_bbox()
        side = max(right - left, top - bottom) or USUAL_SIZE
        return cls(bounds, 1.0 if BOOK_SIZES[0] < side < BOOK_SIZES[1] else USUAL_SIZE / side)

    @property
    def size(self) -> tuple[float, float]:
        box = self.place_box(*self.bounds)
        return box.width, box.height

    def make_placer(self) -> Placer:
        """A function that gives a point's place from the top left of the upright page."""
        (left, bottom, right, top), zoom, turns = self
        return (
            lambda x, y: (zoom * (x - left), zoom * (top - y)),
            lambda x, y: (zoom * (y - bottom), zoom * (x - left)),
            lambda x, y: (zoom * (right - x), zoom * (y - bottom)),
            lambda x, y: (zoom * (top - y), zoom * (right - x)),
        )[turns]

    def place_box(self, left: float, bottom: float, right: float, top: float) -> Bounds:
        return _place_box(self.make_placer(), left, bottom, right, top)


def _place_box(place: Placer, left: float, bottom: float, right: float, top: float) -> Bounds:
    (x0, y0), (x1, y1) = place(left, top), place(right, bottom)
    return Bounds(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


class PageGlyphs:
    """A page's characters, each known by its place in `text`.

    PDFium is asked about one only on demand, since the calls are most of the reading time.
    """

    def __init__(self, text_page: pdfium.PdfTextPage, frame: Frame) -> None:
        self._text_page, self._page = text_page, text_page.raw
        self._fonts = Fonts(text_page.raw, frame.zoom)
        self._placers = [frame._replace(turns=turns).make_placer() for turns in range(4)]
        self._settings: dict[int, TextState] = {}
        self._x, self._y, self._rect = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
        self._to_x, self._to_y, self._to_rect = map(ctypes.byref, (self._x, self._y, self._rect))
        # A character's owner is the address of the text object that draws it.
        self.get_owner = partial(_get_text_object, self._page)
        self.text = _ODD.sub(self._interpret, _read_characters(text_page))

    def get_handle(self, place: int) -> Any:
        """The text object that draws this character."""
        return raw.FPDFText_GetTextObject(self._page, place)

    def get_setting(self, place: int, owner: int | None = None) -> TextState:
        owner = owner or self.get_owner(place)
        if owner not in self._settings:
            self._settings[owner] = self._fonts.read_setting(place)
        return self._settings[owner]

    def find_origin(self, place: int, setting: TextState) -> tuple[float, float]:
        """Where the character starts, on its baseline."""
        _get_origin(self._page, place, self._to_x, self._to_y)
        x, y = self._placers[setting.turns or 0](self._x.value, self._y.value)
        if self.text[place].isdecimal() and not setting.is_invisible:
            # A font's own superscript figures are raised only in their outlines.
            foot = self.find_outline(place, setting).bottom
            if SUPERSCRIPT_LIFT[0] < (y - foot) / setting.style.size < SUPERSCRIPT_LIFT[1]:
                return x, foot
        return x, y

    def find_right(self, place: int, setting: TextState) -> float:
        """Where the character ends: at its width, or at its ink if that reaches further."""
        rect, turns = self._rect, setting.turns or 0
        _get_loose_box(self._page, place, self._to_rect)
        if turns < 2:
            return self._placers[turns](rect.right, rect.top)[0]
        return self._placers[turns](rect.left, rect.bottom)[0]

    def find_outline(self, place: int, setting: TextState) -> Bounds:
        """The box round the character's ink."""
        return _place_box(self._placers[setting.turns or 0], *self._text_page.get_charbox(place))

    def is_blank(self, place: int) -> bool:
        setting = self.get_setting(place)
        return self.find_outline(place, setting).height < USUAL.hairline * setting.style.size

    def is_dash(self, place: int) -> bool:
        box = self.find_outline(place, self.get_setting(place))
        return box.width > FLAT * box.height

    def is_generated(self, place: int) -> bool:
        """Whether it is a space that PDFium put into a gap."""
        return _is_generated(self._page, place) == 1

    def is_unmapped(self, place: int) -> bool:
        """Whether the font does not say which character it is, so that its code stands in."""
        return bool(raw.FPDFText_HasUnicodeMapError(self._page, place) == 1)

    def _interpret(self, odd: re.Match[str]) -> str:
        """What an odd sign stands for: a space, one of TeX's ligatures or dashes, or itself."""
        sign, place = odd[0], odd.start()
        if self.is_generated(place):
            return sign
        if self.is_blank(place) and not sign.isprintable():
            return " "
        setting = self.get_setting(place)
        if setting.style.family or setting.is_invisible:
            return sign
        if sign in _TEX_DASHES:
            return _TEX_DASHES[sign] if self.is_dash(place) else sign
        return sign.translate(_TEX_SIGNS)


def _read_characters(text_page: pdfium.PdfTextPage) -> str:
    """The page's text, with one character for each of PDFium's places."""

    def read(place: int) -> str:
        return _decode(raw.FPDFText_GetUnicode(text_page.raw, place))

    count = text_page.count_chars()
    units = (ctypes.c_ushort * (2 * count + 1))()
    raw.FPDFText_GetText(text_page.raw, 0, count, units)
    text = bytes(units).decode("utf-16-le", "replace").rstrip("\0")
    if len(text) != count:  # PDFium leaves rare characters out of the text as a whole
        return "".join(map(read, range(count)))
    return _STAND_IN.sub(lambda match: read(match.start()), text)


def _decode(code: int) -> str:
    if code in LINE_END_HYPHENS:
        return "-"
    return chr(code) if 0 < code <= sys.maxunicode else "\ufffd"
