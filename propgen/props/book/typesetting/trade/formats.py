"""The trade sizes, and the rules of print on demand, from published guides to Amazon's KDP."""

import math
from dataclasses import dataclass
from typing import Literal

from propgen.paper.stock import INCH, POINT, Box, Size
from propgen.props.book.typesetting.pages import TypeStyle

TradeName = Literal["5x8", "6x9"]
BookPaper = Literal["cream", "white"]

FEWEST_PAGES = 24
MOST_PAGES: dict[BookPaper, int] = {"cream": 776, "white": 828}
FEWEST_PAGES_FOR_SPINE_TEXT = 80
SMALLEST_TYPE, LARGEST_USUAL_TYPE, LARGEST_TYPE = 9, 12, 14  # points
BLEED, SPINE_CLEARANCE = 0.125 * INCH, 0.0625 * INCH
BARCODE, BARCODE_MARGIN = Size(2 * INCH, 1.2 * INCH), 0.25 * INCH

_PAGE_THICKNESS = {"cream": 0.0025 * INCH, "white": 0.002252 * INCH}
_LEAST_GUTTER = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}  # up to so many pages
_GUTTER_TO_SPARE = 1.3  # mm, for letters that overhang their line
_INNER_SHARE = 0.54  # of the two side margins, at least
_LEADINGS = (1.28, 1.6)  # the closest and the widest, in ems
_USUAL_LEADING = 1.38


@dataclass(frozen=True)
class TradeFormat:
    page: Size
    width: float  # of the text block, which leaves room for the gutter of the thickest book
    depth: float  # from its first baseline to its last
    usual_size: float  # points
    margin_growth: float  # how much of the block each point of larger type gives to the margins
    largest_size: float = LARGEST_TYPE
    most_pages: int = MOST_PAGES["white"]
    last_leading: float = _LEADINGS[1]  # the widest in the largest type, which is the last resort

    @property
    def styles(self) -> list[TypeStyle]:
        """Every size and leading that may be used, closest first."""
        styles = []
        for size in (half / 2 for half in range(2 * SMALLEST_TYPE, int(2 * self.largest_size) + 1)):
            leadings = (_LEADINGS[0], self.last_leading) if size == LARGEST_TYPE else _LEADINGS
            depth = self._measure_block(size).height
            most, fewest = (depth / (size * POINT * leading) + 1 for leading in leadings)
            styles += [TypeStyle(size, n) for n in range(int(most), math.ceil(fewest) - 1, -1)]
        return styles

    @property
    def front_with_bleed(self) -> Size:
        """What a picture on the front cover must fill."""
        return Size(self.page.width + BLEED, self.page.height + 2 * BLEED)

    def measure_line(self, style: TypeStyle) -> float:
        """Return the length of a line, in ems."""
        return self._measure_block(style.size).width / (style.size * POINT)

    def measure_leading(self, style: TypeStyle) -> float:
        """Return the distance between baselines, in points."""
        return self._measure_block(style.size).height / (style.lines - 1) / POINT

    def cost_style(self, style: TypeStyle) -> float:
        """Return the cost of a style, which grows the less it is like a bookshop's."""
        larger = style.size - self.usual_size
        looser = self.measure_leading(style) / style.size - _USUAL_LEADING
        too_large = max(0, style.size - LARGEST_USUAL_TYPE)
        size_cost = (9000 if larger > 0 else 30_000) * larger**2 + 40_000 * too_large**2
        return size_cost + 500_000 * looser**2

    def place_block(self, style: TypeStyle, pages: int, is_right_hand: bool) -> Box:
        """Return the text's box. It moves out as the book thickens, so lines keep their breaks."""
        width, depth = self._measure_block(style.size)
        spare = self.page.width - width
        gutter = INCH * next(inches for most, inches in _LEAST_GUTTER.items() if pages <= most)
        inside = max(_INNER_SHARE * spare, gutter + _GUTTER_TO_SPARE)
        top = (self.page.height - depth) / 2 + 1
        return Box(inside if is_right_hand else spare - inside, top, width, depth)

    def _measure_block(self, size: float) -> Size:
        share = 1 - self.margin_growth * max(0, size - 11)
        return Size(share * self.width, share * self.depth)


TRADE_FORMATS: dict[str, TradeFormat] = {
    "5x8": TradeFormat(Size(5 * INCH, 8 * INCH), 92, 157, usual_size=10, margin_growth=0.015),
    "6x9": TradeFormat(Size(6 * INCH, 9 * INCH), 114, 180, usual_size=11, margin_growth=0.03),
}


def measure_spine(pages: int, paper: BookPaper) -> float:
    return pages * _PAGE_THICKNESS[paper]
