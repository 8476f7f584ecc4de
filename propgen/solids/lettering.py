"""Sets numbers in a typeface, in millimetres, each with an underline to show which way is up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from manifold3d import CrossSection

from propgen.solids.fonts.typeface import Glyph, Typeface

UNDERLINE = "_"
POINT = "."
# Both are fractions of the digits' height, and never less than the printer can resolve.
_GAP = 0.1
_BAR = 0.125


class PlacedShape(NamedTuple):
    """One of the lettering's shapes, with its lower left corner this far from a side's middle."""

    shape: str
    x: float
    y: float


@dataclass(frozen=True)
class Lettering:
    """One size of digits for a whole set of labels."""

    typeface: Typeface
    labels: frozenset[str]
    height: float
    finest: float

    @property
    def gap(self) -> float:
        return max(_GAP * self.height, self.finest)

    @property
    def bar(self) -> float:
        return max(_BAR * self.height, self.finest)

    @property
    def block_height(self) -> float:
        return self.height + self.gap + self.bar

    @property
    def stroke(self) -> float:
        return min(self.bar, *(glyph.stroke * self.height for glyph in self._glyphs_used()))

    @property
    def counter(self) -> float:
        return min(glyph.counter for glyph in self._glyphs_used()) * self.height

    @cached_property
    def shapes(self) -> dict[str, CrossSection]:
        """Each shape exists once, so that an engine can build it once and place copies."""
        underline = max(min(map(self.width_of, self.labels)), 2 * self.bar)
        return {
            UNDERLINE: CrossSection.square((underline, self.bar)),
            POINT: CrossSection.square((self.bar, self.bar)),
        } | {digit: glyph.ink.scale(self.height) for digit, glyph in self.typeface.items()}

    def width_of(self, text: str) -> float:
        return sum(map(self._advance, text)) - self.gap

    def line(self, text: str, y: float) -> list[PlacedShape]:
        """Digits and decimal points, centred from left to right and standing on `y`."""
        marks, x = [], -self.width_of(text) / 2
        for character in text:
            marks.append(PlacedShape(character, x, y))
            x += self._advance(character)
        return marks

    def underlined(self, label: str) -> list[PlacedShape]:
        """A label and its underline, together centred on the middle of a side."""
        bottom = -self.block_height / 2
        underline = PlacedShape(UNDERLINE, -self.shapes[UNDERLINE].bounds()[2] / 2, bottom)
        return [*self.line(label, bottom + self.bar + self.gap), underline]

    def area_of(self, label: str) -> float:
        return float(sum(self.shapes[mark.shape].area() for mark in self.underlined(label)))

    def _advance(self, character: str) -> float:
        ink = self.bar if character == POINT else self.typeface[character].width * self.height
        return ink + self.gap

    def _glyphs_used(self) -> list[Glyph]:
        return [self.typeface[digit] for digit in set("".join(self.labels))]


def tallest_digits(typeface: Typeface, labels: Iterable[str], room: float, finest: float) -> float:
    """The greatest height at which every underlined label fits a square `room` wide."""
    heights = [
        room / (1 + _GAP + _BAR),
        (room - finest) / (1 + _BAR),
        room - 2 * finest,
    ]
    for label in labels:
        ink, gaps = sum(typeface[digit].width for digit in label), len(label) - 1
        heights += [room / (ink + gaps * _GAP), (room - gaps * finest) / ink]
    return max(0.0, min(heights))
