"""A strip of a picture that holds a line of text, or a part of one."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from propgen.books.lines import Bounds, Style, Token

TYPE_SIZE, PADDING, BASELINE = 0.8, 0.15, 0.72  # as shares of a strip's height

Point = tuple[float, float]
Gap = tuple[float, float]  # its ends, as shares of a strip's length


class LineStrip(NamedTuple):
    top_left: Point
    top_right: Point
    bottom_right: Point
    bottom_left: Point
    ink: Gap = (0, 1)  # where its ink starts and ends

    @property
    def length(self) -> float:
        return math.dist(self.top_left, self.top_right)

    @property
    def height(self) -> float:
        return math.dist(self.top_left, self.bottom_left)

    @property
    def slope(self) -> float:
        """Degrees clockwise."""
        (x1, y1), (x2, y2) = self.top_left, self.top_right
        return math.degrees(math.atan2(y2 - y1, x2 - x1))

    def x_at(self, share: float) -> float:
        return _along(self.top_left, self.top_right, share)[0]

    def without(self, gaps: Sequence[Gap]) -> Iterator["LineStrip"]:
        """What is left when these shares of its length are cut out."""
        padding = PADDING * self.height / self.length
        cuts = [0, *(at for start, end in gaps for at in (start + padding, end - padding)), 1]
        for start, end in zip(cuts[::2], cuts[1::2], strict=True):
            top, bottom = (self.top_left, self.top_right), (self.bottom_left, self.bottom_right)
            yield LineStrip(
                _along(*top, start), _along(*top, end), _along(*bottom, end), _along(*bottom, start)
            )

    def cut_from(self, picture: Image.Image) -> Image.Image:
        corners = (*self.top_left, *self.bottom_left, *self.bottom_right, *self.top_right)
        size = (max(4, round(self.length)), max(4, round(self.height)))
        return picture.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BILINEAR)

    def token(self, text: str = "", start: float = 0, end: float = 1) -> Token:
        """A token over this share of the strip's length."""
        (_, y1), (_, y2), height = self.top_left, self.top_right, self.height
        left, right = self.x_at(max(start, self.ink[0])), self.x_at(min(end, self.ink[1]))
        top = y1 + (start + end) / 2 * (y2 - y1)
        box = Bounds(
            left, top + PADDING * height, max(left + 1, right), top + (1 - PADDING) * height
        )
        return Token(text, box, (y1 + y2) / 2 + BASELINE * height, Style(TYPE_SIZE * height))


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])
