"""The characters of one PDF page: what the file calls each, how it is set and where it stands."""

import ctypes
import re
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.formats.pdf_fonts import Fonts, TextState
from propgen.books.lines import Bounds

LINE_END_HYPHEN = 2
FLAT = 2.5  # times as wide as it is high, as only a dash or a hyphen is
BOOK_SIZES, USUAL_SIZE = (150, 3000), 600  # points, on a page's long side

_ODD = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ue000-\uf8ff\ufffdÿ|{]")
# TeX's bitmap fonts name neither themselves nor their signs, but keep them in the same places.
_TEX_SIGNS = dict(
    zip(
        "\x0b\x0c\r\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x1b\x1c\x1d\x1e\x1f\x88ÿ",
        "ﬀﬁﬂﬃﬄ“”„«»–—ﬀﬁﬂﬃﬄ•ß",
        strict=True,
    )
)
_TEX_DASHES = {"{": "–", "|": "—"}


class Frame(NamedTuple):
    """The page turned upright, and brought to a book's size if it has units of its own."""

    bounds: tuple[float, float, float, float]
    zoom: float
    turns: int = 0  # quarter turns clockwise

    @classmethod
    def of(cls, page: pdfium.PdfPage) -> "Frame":
        left, bottom, right, top = bounds = page.get_bbox()
        side = max(right - left, top - bottom) or USUAL_SIZE
        return cls(bounds, 1 if BOOK_SIZES[0] < side < BOOK_SIZES[1] else USUAL_SIZE / side)

    @property
    def size(self) -> tuple[float, float]:
        box = self.box(*self.bounds)
        return box.width, box.height

    def point(self, x: float, y: float) -> tuple[float, float]:
        (left, bottom, right, top), zoom, turns = self
        if turns == 0:
            return zoom * (x - left), zoom * (top - y)
        if turns == 1:
            return zoom * (y - bottom), zoom * (x - left)
        if turns == 2:
            return zoom * (right - x), zoom * (y - bottom)
        return zoom * (top - y), zoom * (right - x)

    def box(self, left: float, bottom: float, right: float, top: float) -> Bounds:
        (x0, y0), (x1, y1) = self.point(left, top), self.point(right, bottom)
        return Bounds(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


class PageGlyphs:
    """Asks PDFium about a character only on demand: the calls are most of the reading time."""

    def __init__(self, text_page: pdfium.PdfTextPage, frame: Frame) -> None:
        self._text_page, self._page = text_page, text_page.raw
        self._fonts = Fonts(text_page.raw, frame.zoom)
        self._frames = [frame._replace(turns=turns) for turns in range(4)]
        self._settings: dict[bytes, TextState] = {}
        self._x, self._y, self._rect = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
        codes = [raw.FPDFText_GetUnicode(self._page, n) for n in range(text_page.count_chars())]
        text = "".join(map({code: _character(code) for code in set(codes)}.__getitem__, codes))
        self.text = _ODD.sub(lambda odd: self._meaning(odd[0], odd.start()), text)

    def handle(self, place: int) -> Any:
        """The text object that draws this character."""
        return raw.FPDFText_GetTextObject(self._page, place)

    def owner(self, place: int) -> bytes:
        """What tells this character's text object from the others."""
        return bytes(raw.FPDFText_GetTextObject(self._page, place))

    def setting(self, place: int, owner: bytes | None = None) -> TextState:
        owner = owner or self.owner(place)
        if owner not in self._settings:
            self._settings[owner] = self._fonts.setting_at(place)
        return self._settings[owner]

    def origin(self, place: int, setting: TextState) -> tuple[float, float]:
        raw.FPDFText_GetCharOrigin(self._page, place, self._x, self._y)
        x, y = self._frames[setting.turns or 0].point(self._x.value, self._y.value)
        if self.text[place].isdecimal() and not setting.is_invisible:
            # A font's own superscript figures are raised only in their outlines.
            foot = self.outline(place, setting).bottom
            y = foot if 0.2 < (y - foot) / setting.style.size < 0.6 else y
        return x, y

    def right(self, place: int, setting: TextState) -> float:
        """Where the character ends: at its width, or at its ink if that reaches further."""
        rect, frame = self._rect, self._frames[setting.turns or 0]
        raw.FPDFText_GetLooseCharBox(self._page, place, rect)
        if frame.turns < 2:
            return frame.point(rect.right, rect.top)[0]
        return frame.point(rect.left, rect.bottom)[0]

    def outline(self, place: int, setting: TextState) -> Bounds:
        return self._frames[setting.turns or 0].box(*self._text_page.get_charbox(place))

    def is_blank(self, place: int) -> bool:
        setting = self.setting(place)
        return self.outline(place, setting).height < setting.style.size / 100

    def is_dash(self, place: int) -> bool:
        box = self.outline(place, self.setting(place))
        return box.width > FLAT * box.height

    def is_generated(self, place: int) -> bool:
        """Whether it is a space that PDFium put into a gap."""
        return bool(raw.FPDFText_IsGenerated(self._page, place) == 1)

    def is_unmapped(self, place: int) -> bool:
        """Whether the font does not say which character it is, so that its code stands in."""
        return bool(raw.FPDFText_HasUnicodeMapError(self._page, place) == 1)

    def _meaning(self, sign: str, place: int) -> str:
        if self.is_generated(place):
            return sign
        if self.is_blank(place) and not sign.isprintable():
            return " "
        setting = self.setting(place)
        if setting.style.family or setting.is_invisible:
            return sign
        if sign in _TEX_DASHES:
            return _TEX_DASHES[sign] if self.is_dash(place) else sign
        return _TEX_SIGNS.get(sign, sign)


def _character(code: int) -> str:
    if code in (LINE_END_HYPHEN, 0xFFFE):
        return "-"
    return chr(code) if 0 < code <= 0x10FFFF else "\ufffd"
