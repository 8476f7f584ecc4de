"""Reads the ten digits of a font file as polygons, and measures them."""

import logging
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from string import digits
from typing import Any

import numpy as np
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection

from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.solids.fonts.outlines import Ring, TooIntricateError, trace_glyph
from propgen.solids.fonts.strokes import measure_smallest_counter, measure_thinnest_stroke

_SEMIBOLD = 600  # a variable font's own default is often too thin to print
_WAY_OUT = Message("Give a .ttf or .otf file with all ten digits, or leave {--font} out.")

# fontTools remarks on harmless flaws; with no handler, Python would print those to the user.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


@dataclass(frozen=True, eq=False)
class Glyph:
    """One digit. Its ink starts at x = 0, and the ten together span y = 0 to 1."""

    rings: list[Ring]  # not a CrossSection: these stay cached, and manifold3d warns of any at exit
    width: float
    stroke: float
    counter: float

    @property
    def ink(self) -> CrossSection:
        return CrossSection(self.rings)


Typeface = dict[str, Glyph]


@lru_cache(maxsize=2)
def read_typeface(font: bytes, name: str) -> Typeface:
    """Read the digits of a TrueType, CFF or variable font. `name` is what errors call the file."""
    try:
        inks = _trace_digits(font, name)
    except PropgenError:
        raise
    except TooIntricateError:
        raise _refuse("The digits of {name} are too intricate to print.", name=name) from None
    except Exception as error:  # fontTools has no one error for a damaged file
        raise _refuse(
            "{name} is damaged, or is not a TrueType or OpenType font.", name=name
        ) from error
    _require_digits([digit for digit, ink in inks.items() if not ink.is_empty()], name)
    if len({np.vstack(ink.to_polygons()).tobytes() for ink in inks.values()}) < len(inks):
        raise _refuse("{name} draws different digits with the same shape.", name=name)
    return {digit: _measure(ink) for digit, ink in inks.items()}


def _trace_digits(file: bytes, name: str) -> dict[str, CrossSection]:
    font = TTFont(BytesIO(file), fontNumber=0, lazy=True)
    glyph_set = font.getGlyphSet(location={"wght": _SEMIBOLD} if "fvar" in font else None)
    characters = font.getBestCmap() or {}
    names = {digit: characters[ord(digit)] for digit in digits if ord(digit) in characters}
    boxes = {digit: box for digit in names if (box := _measure_bounds(glyph_set, names[digit]))}
    _require_digits(list(boxes), name)
    bottom = min(box[1] for box in boxes.values())
    height = max(box[3] for box in boxes.values()) - bottom
    return {
        digit: trace_glyph(glyph_set, names[digit], height).translate((0, -bottom / height))
        for digit in digits
    }


def _measure_bounds(glyph_set: Any, name: str) -> Any:
    pen = BoundsPen(glyph_set)
    glyph_set[name].draw(pen)
    return pen.bounds


def _require_digits(present: list[str], name: str) -> None:
    if missing := [digit for digit in digits if digit not in present]:
        noun = "digits" if len(missing) > 1 else "digit"
        raise _refuse("{name} lacks the {noun} {missing}.", name=name, noun=noun, missing=missing)


def _measure(ink: CrossSection) -> Glyph:
    left, _, right, _ = ink.bounds()
    ink = ink.translate((-left, 0))
    return Glyph(
        ink.to_polygons(), right - left, measure_thinnest_stroke(ink), measure_smallest_counter(ink)
    )


def _refuse(kind: str, **values: Any) -> PropgenError:
    cause = Message(kind, **values)
    return PropgenError("{cause} {way_out}", cause=cause, way_out=_WAY_OUT, option="font")
