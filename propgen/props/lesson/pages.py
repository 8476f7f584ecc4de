"""The type, margins and footer that the worksheets and the teacher's pages share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from propgen.paper.flow import Block, Strip, lay_out_blocks, paginate
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size

TITLE = Type("sans-bold", 20)
HEADING = Type("sans-bold", 12)
TEACHERS_TEXT = Type(size=10.5)
LABEL = Type(size=9.5, colour=MUTED)
_FOOTER = Type(size=7.5, colour=MUTED)
SCALES = (1, 0.95, 0.9, 0.85)  # type may shrink this far to save paper


@dataclass(frozen=True)
class Together:
    """Blocks that stay on one page, such as a question and the room for its answer."""

    blocks: Sequence[Block]
    after: float = 3.5

    def strips(self, width: float, scale: float) -> list[Strip]:
        strips = lay_out_blocks(self.blocks, width, scale)
        kept = [replace(strip, keep_with_next=True) for strip in strips[:-1]]
        return [*kept, *strips[-1:], Strip(self.after * scale)]


def text_area(page: Size) -> Box:
    return Box(16, 13, page.width - 32, page.height - 29)


def paginate_tightly(area: Box, blocks: Sequence[Block]) -> list[list[Strip]]:
    """Breaks blocks into pages, in slightly smaller type if that saves a page."""
    layouts = []
    for scale in SCALES:
        layouts.append(paginate(area, blocks, scale))
        if len(layouts[-1]) == 1:
            break
    return min(layouts, key=len)


def draw_footer(pen: Pen, area: Box, text: str) -> None:
    pen.text(area.right, area.bottom + 6.5, _FOOTER.shorten(text, area.width), _FOOTER, "right")
