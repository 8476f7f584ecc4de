"""Sets numbers in a typeface, in millimetres, each over a mark to show which way is up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from manifold3d import CrossSection

from propgen.solids.fonts.typeface import Glyph, Typeface
from propgen.solids.printers import MarkStyle

MARK = "_"
POINT = "."
# All are fractions of the digits' height, and never less than the printer can resolve.
_GAP = 0.1
_BAR = 0.125
_MARK_HEIGHTS = {"underline": _BAR, "dot": 0.22}
_DOT_SIDES = 32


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
    mark: MarkStyle = "underline"

    @property
    def gap(self) -> float:
        return max(_GAP * self.height, self.finest)

    @property
    def bar(self) -> float:
        return max(_BAR * self.height, self.finest)

    @property
    def block_height(self) -> float:
        """Of a label with its mark."""
        return self.height if self.mark == "none" else self.height + self.gap + self._mark_height

    @property
    def span(self) -> float:
        """The side of the smallest square that holds any label."""
        return max(self.block_height, *map(self.width_of, self.labels))

    @property
    def stroke(self) -> float:
        return min(
            self._mark_height, *(glyph.stroke * self.height for glyph in self._glyphs_used())
        )

    @property
    def counter(self) -> float:
        return min(glyph.counter for glyph in self._glyphs_used()) * self.height

    @cached_property
    def shapes(self) -> dict[str, CrossSection]:
        """Each shape exists once, so that an engine can build it once and place copies."""
        digits = {digit: glyph.ink.scale(self.height) for digit, glyph in self.typeface.items()}
        return {**digits, MARK: self._draw_mark(), POINT: CrossSection.square((self.bar, self.bar))}

    def width_of(self, text: str) -> float:
        return sum(map(self._advance, text)) - self.gap

    def line(self, text: str, y: float) -> list[PlacedShape]:
        """Digits and decimal points, centred from left to right and standing on `y`."""
        marks, x = [], -self.width_of(text) / 2
        for character in text:
            marks.append(PlacedShape(character, x, y))
            x += self._advance(character)
        return marks

    def set_label(self, label: str) -> list[PlacedShape]:
        """A label and its mark, together centred on the middle of a side."""
        digits = self.line(label, self.block_height / 2 - self.height)
        if self.mark == "none":
            return digits
        width = self.shapes[MARK].bounds()[2]
        return [*digits, PlacedShape(MARK, -width / 2, -self.block_height / 2)]

    @property
    def _mark_height(self) -> float:
        return max(_MARK_HEIGHTS.get(self.mark, 1) * self.height, self.finest)

    def _draw_mark(self) -> CrossSection:
        if self.mark == "dot":
            radius = self._mark_height / 2
            return CrossSection.circle(radius, _DOT_SIDES).translate((radius, radius))
        width = max(min(map(self.width_of, self.labels)), 2 * self.bar)
        return CrossSection.square((width, self.bar))

    def _advance(self, character: str) -> float:
        ink = self.bar if character == POINT else self.typeface[character].width * self.height
        return ink + self.gap

    def _glyphs_used(self) -> list[Glyph]:
        return [self.typeface[digit] for digit in set("".join(self.labels))]


def tallest_digits(
    typeface: Typeface, labels: Iterable[str], room: float, finest: float, mark: MarkStyle
) -> float:
    """The greatest height at which every label, with its mark, fits a square `room` wide."""
    heights = [room]
    if share := _MARK_HEIGHTS.get(mark):
        heights += [room / (1 + _GAP + share), (room - finest) / (1 + share), room - 2 * finest]
    for label in labels:
        ink, gaps = sum(typeface[digit].width for digit in label), len(label) - 1
        heights += [room / (ink + gaps * _GAP), (room - gaps * finest) / ink]
    return max(0.0, min(heights))
