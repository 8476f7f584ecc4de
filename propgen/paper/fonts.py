"""Type: which font draws each character, and how wide it comes out."""

import io
import unicodedata
import zlib
from functools import cache, lru_cache
from itertools import groupby
from threading import RLock
from typing import Any, Literal, NamedTuple, cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from propgen import resources
from propgen.errors import PropgenError
from propgen.paper.ink import BLACK, Colour
from propgen.paper.stock import POINT
from propgen.paper.suits import SUIT_ADVANCE, SUIT_LETTERS

FontName = Literal[
    "sans",
    "sans-bold",
    "sans-italic",
    "narrow",
    "narrow-bold",
    "serif",
    "serif-bold",
    "serif-italic",
]
RunFont = FontName | Literal["suit", "missing"]
SMALLEST = 6.0  # points
TOLERANCE = 1e-6  # so that text fits a width that was measured from it, despite rounding
# reportlab's fonts are shared by all documents, and loading or subsetting one moves its cursor.
FONT_LOCK = RLock()
_OWN_FONTS: dict[str, TTFont] = {}
# Unicode's mathematical italics, which are drawn as the plain letters of an italic font.
_VARIABLES = {
    code: unicodedata.normalize("NFKC", chr(code)) for code in (*range(0x1D434, 0x1D468), 0x210E)
}
_ITALIC_LEAN = 0.08  # ems of room after a variable, which leans towards the upright text


class Run(NamedTuple):
    """A stretch of text that one font draws."""

    text: str
    font: RunFont


class Type(NamedTuple):
    font: FontName = "sans"
    size: float = 9  # points; every other length is in millimetres
    colour: Colour = BLACK

    def vary(self, **changes: Any) -> "Type":
        return self._replace(**changes)

    @property
    def bold(self) -> "Type":
        """This type in its family's bold. A user's font has one weight, and stays as it is."""
        if self.font in _OWN_FONTS:
            return self
        return Type(cast(FontName, self.font.partition("-")[0] + "-bold"), self.size, self.colour)

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def cap_height(self) -> float:
        return 0.7 * self.em  # true of all three families, to within 2%

    def scale_by(self, factor: float) -> "Type":
        return Type(self.font, max(SMALLEST, self.size * factor), self.colour)

    def width(self, text: str) -> float:
        return _measure_text(text, self.font) * self.em

    def shrink_to_fit(self, text: str, width: float) -> "Type":
        """This type, made smaller if the text needs it, though never too small to read."""
        return self.scale_by(min(1, width / (self.width(text) or 1)))

    def shorten(self, text: str, width: float) -> str:
        """The text, cut short with an ellipsis if it is too wide. For titles, never for data."""
        if self.width(text) <= width + TOLERANCE:
            return text
        text = text[:500]
        while text and self.width(text + "…") > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def squeeze(self, text: str, width: float) -> tuple[str, "Type"]:
        """Fit a title to a width: by smaller type and then, if need be, by cutting it short."""
        type = self.shrink_to_fit(text, width)
        return type.shorten(text, width), type


def split_by_font(text: str, font: FontName) -> list[Run]:
    """Split text by the font that can draw it. Fira Sans stands in for the other two families."""
    if text and _everyday_signs(font).issuperset(text):
        return [Run(text, font)]
    if not (text.isascii() and text.isprintable()):
        text = "".join(_make_printable(sign, font) for sign in unicodedata.normalize("NFC", text))
    grouped = groupby(text, key=lambda sign: _choose_font(sign, font))
    return [Run("".join(signs).translate(_VARIABLES), run_font) for run_font, signs in grouped]


def find_unprintable(text: str, font: FontName | None = None) -> str:
    """The characters that neither this font nor its stand-in has."""
    return "".join(run.text for run in split_by_font(text, font or "sans") if run.font == "missing")


@lru_cache(maxsize=10_000)
def measure_run(run: Run, font: FontName) -> float:
    """The width in ems of a run of text that is set in `font`."""
    if run.font == "suit":
        return SUIT_ADVANCE * len(run.text)
    if run.font == "missing":
        return float(load_font(font).stringWidth("?" * len(run.text), 1))
    is_variable = run.font == "sans-italic" and font != "sans-italic"
    lean = _ITALIC_LEAN if is_variable else 0
    return float(load_font(run.font).stringWidth(run.text, 1)) + lean


def register_own_font(data: bytes, file_name: str) -> FontName:
    """Take in a user's font. Fira Sans stands in for the characters that it lacks."""
    name = cast(FontName, f"own{zlib.crc32(data):x}")
    with FONT_LOCK:
        try:
            font = _OWN_FONTS.setdefault(name, TTFont(name, io.BytesIO(data)))
        except Exception as error:  # reportlab has no one error for a damaged font
            raise PropgenError(
                "{file_name} is not a TrueType font that may be embedded. Give a .ttf file.",
                file_name=file_name,
            ) from error
        font.face.name = name.encode()  # or reportlab takes it for another font of its name
    return name


def load_font(font: FontName) -> TTFont:
    with FONT_LOCK:
        return _register(font)


@cache
def _register(font: FontName) -> TTFont:
    loaded = _OWN_FONTS.get(font) or TTFont(font, resources.font_path(font))
    # Most documents embed the same characters, which are slow to cut out of the font.
    make_subset = lru_cache(maxsize=16)(loaded.face.makeSubset)
    loaded.face.makeSubset = lambda subset: make_subset(tuple(subset))  # type: ignore[method-assign]
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _everyday_signs(font: FontName) -> frozenset[str]:
    """Common characters that the font has. Text of these alone needs no look at each one."""
    signs = [*map(chr, range(ord(" "), ord("~") + 1)), *"‘’“”„«»–—¡¿×äöüÄÖÜßáàâçéèêíîñóôúùû"]
    return frozenset(sign for sign in signs if _choose_font(sign, font) == font)


@lru_cache(maxsize=50_000)
def _measure_text(text: str, font: FontName) -> float:
    return sum(measure_run(run, font) for run in split_by_font(text, font))


@lru_cache(maxsize=10_000)
def _choose_font(sign: str, font: FontName) -> RunFont:
    if sign in SUIT_LETTERS:
        return "suit"
    if ord(sign) in _VARIABLES:
        return "sans-italic"
    fallback: FontName = "sans-bold" if font.endswith("bold") else "sans"
    for candidate in (font, fallback):
        if load_font(candidate).face.charToGlyph.get(ord(sign)):
            return candidate
    return "missing"


def _make_printable(sign: str, font: FontName) -> str:
    if sign.isspace():
        return " "
    if unicodedata.category(sign) in ("Cc", "Cf") or sign in "\ufe0e\ufe0f":
        return ""
    return unicodedata.normalize("NFKC", sign) if _choose_font(sign, font) == "missing" else sign
