"""Sets numbers in a typeface, in millimetres, each over a mark to show which way is up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from manifold3d import CrossSection

from propgen.solids.fonts.typeface import Glyph, Typeface
from propgen.solids.printers import MarkStyle

_MARK, _POINT = "_", "."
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
    """One size of digits for a whole set of labels. A label is the number on a face."""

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
        """The height of a label with its mark."""
        return self.height if self.mark == "none" else self.height + self.gap + self._mark_height

    @property
    def span(self) -> float:
        """The side of the smallest square that holds any label."""
        return max(self.block_height, *map(self.width_of, self.labels))

    @property
    def stroke(self) -> float:
        """The width of the thinnest stroke."""
        return min(self._mark_height, *(glyph.stroke * self.height for glyph in self._glyphs))

    @property
    def counter(self) -> float:
        """The width of the smallest island, such as the eye of a 9."""
        return min(glyph.counter for glyph in self._glyphs) * self.height

    @cached_property
    def shapes(self) -> dict[str, CrossSection]:
        """Each digit, the mark and the point, once, so that an engine can place copies of them."""
        digits = {digit: glyph.ink.scale(self.height) for digit, glyph in self.typeface.items()}
        point = CrossSection.square((self.bar, self.bar))
        return {**digits, _MARK: self._draw_mark(), _POINT: point}

    def width_of(self, text: str) -> float:
        return sum(map(self._measure_advance, text)) - self.gap

    def set_line(self, text: str, y: float) -> list[PlacedShape]:
        """Place digits and decimal points in a centred row that stands on `y`."""
        marks, x = [], -self.width_of(text) / 2
        for character in text:
            marks.append(PlacedShape(character, x, y))
            x += self._measure_advance(character)
        return marks

    def set_label(self, label: str) -> list[PlacedShape]:
        """Place a label and its mark, together centred on the middle of a side."""
        digits = self.set_line(label, self.block_height / 2 - self.height)
        if self.mark == "none":
            return digits
        width = self.shapes[_MARK].bounds()[2]
        return [*digits, PlacedShape(_MARK, -width / 2, -self.block_height / 2)]

    @property
    def _mark_height(self) -> float:
        # With no mark, this must not count as the thinnest stroke.
        return max(_MARK_HEIGHTS.get(self.mark, 1) * self.height, self.finest)

    def _draw_mark(self) -> CrossSection:
        if self.mark == "dot":
            radius = self._mark_height / 2
            return CrossSection.circle(radius, _DOT_SIDES).translate((radius, radius))
        width = max(min(map(self.width_of, self.labels)), 2 * self.bar)
        return CrossSection.square((width, self.bar))

    def _measure_advance(self, character: str) -> float:
        ink = self.bar if character == _POINT else self.typeface[character].width * self.height
        return ink + self.gap

    @property
    def _glyphs(self) -> list[Glyph]:
        return [self.typeface[digit] for digit in set("".join(self.labels))]


def find_tallest_digits(
    typeface: Typeface, labels: Iterable[str], room: float, finest: float, mark: MarkStyle
) -> float:
    """Return the greatest height at which each label, with its mark, fits a square `room` wide."""
    heights = [room]
    if share := _MARK_HEIGHTS.get(mark):
        heights += [room / (1 + _GAP + share), (room - finest) / (1 + share), room - 2 * finest]
    for label in labels:
        ink, gaps = sum(typeface[digit].width for digit in label), len(label) - 1
        heights += [room / (ink + gaps * _GAP), (room - gaps * finest) / ink]
    return max(0.0, min(heights))
