"""The sizes of book, and the sizes of type that each may be set in."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from propgen.paper.stock import PAPERS, POINT, Box, PaperName, Size

FormatName = Literal["pocket", "paperback"]
FIRST_PAGE = 3  # after the title page and its back


class TypeSize(NamedTuple):
    size: float  # points
    lines: int  # to a page


@dataclass(frozen=True)
class BookFormat:
    """The text block is the same on A4 and Letter, so one crib serves a book printed on either."""

    folios_per_sheet: int
    width: float  # of the text block
    depth: float  # from its first baseline to its last
    styles: tuple[
        TypeSize, ...
    ]  # closest first; the later ones spread a short text over more pages

    def sheet(self, paper: PaperName) -> Size:
        upright = PAPERS[paper]
        return upright if self.folios_per_sheet == 2 else Size(upright.height, upright.width)

    def page(self, paper: PaperName) -> Size:
        sheet = self.sheet(paper)
        return Size(sheet.width / 2, sheet.height / self.folios_per_sheet)

    def block(self, paper: PaperName) -> Box:
        page = self.page(paper)
        left, top = (page.width - self.width) / 2, (page.height - self.depth) / 2
        return Box(left, top, self.width, self.depth)

    def measure(self, style: TypeSize) -> float:
        """The length of a line, in ems."""
        return self.width / (style.size * POINT)


def _styles(sizes: str) -> tuple[TypeSize, ...]:
    """10x21 is 10 pt type, with 21 lines to a page."""
    pairs = (each.split("x") for each in sizes.split())
    return tuple(TypeSize(float(size), int(lines)) for size, lines in pairs)


FORMATS: dict[FormatName, BookFormat] = {
    "pocket": BookFormat(
        folios_per_sheet=2,
        width=80,
        depth=100,
        styles=_styles(
            "9.5x22 10x21 10x20 10.5x19 11x18 11x17 11.25x17 11.5x17 11.5x16 12x16 12x15 12.5x15 "
            "12.5x14 13x14 13x13 13.5x13 13.5x12 14x12 14x11"
        ),
    ),
    "paperback": BookFormat(
        folios_per_sheet=1,
        width=108,
        depth=163,
        styles=_styles("10x35 10x34 10.5x33 10.5x32 11x31 11x30 11.5x29 12x28 13x25 14x22"),
    ),
}
