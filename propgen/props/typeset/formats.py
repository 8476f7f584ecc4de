"""The sizes of book, and the sizes of type that each may be set in."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from propgen.paper.stock import PAPERS, POINT, Box, PaperName, Size

FormatName = Literal["pocket", "paperback"]


class Style(NamedTuple):
    size: float  # points
    lines: int  # to a page


@dataclass(frozen=True)
class Format:
    """The text block is the same on A4 and Letter, so one crib serves a book printed on either."""

    folios_per_sheet: int
    width: float  # of the text block
    depth: float  # from its first baseline to its last
    styles: tuple[Style, ...]  # closest first; the later ones spread a short text over more pages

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

    def measure(self, style: Style) -> float:
        """The length of a line, in ems."""
        return self.width / (style.size * POINT)


def _styles(*pairs: tuple[float, int]) -> tuple[Style, ...]:
    return tuple(Style(*pair) for pair in pairs)


FORMATS: dict[FormatName, Format] = {
    "pocket": Format(
        folios_per_sheet=2,
        width=80,
        depth=100,
        styles=_styles(
            *[(9.5, 22), (10, 21), (10, 20), (10.5, 19), (11, 18), (11, 17), (11.5, 17)],
            *[(11.5, 16), (12, 16), (12, 15), (12.5, 14), (13, 13), (13.5, 12), (14, 11)],
        ),
    ),
    "paperback": Format(
        folios_per_sheet=1,
        width=108,
        depth=163,
        styles=_styles(
            *[(10, 35), (10, 34), (10.5, 33), (10.5, 32), (11, 31), (11, 30), (11.5, 29)],
            *[(12, 28), (13, 25), (14, 22)],
        ),
    ),
}
