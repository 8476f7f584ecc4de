"""Stacks blocks down a card or over pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from propgen.errors import PropgenError
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box

Item = TypeVar("Item")

_SCALE_STEP = 0.025
_SMALLEST_SCALE = 0.5


class DoesNotFitError(PropgenError):
    """Even in the smallest readable type."""


@dataclass(frozen=True)
class Strip:
    """A slice of a block that is never split: a line of text, a table's row, a picture."""

    height: float
    draw: Drawing | None = None  # None is empty space, dropped at the top and foot of a page
    keep_with_next: bool = False


class Block(Protocol):
    def strips(self, width: float, scale: float) -> list[Strip]:
        """Lay the block out in this width. Raises DoesNotFitError if it is too wide."""


def lay_out_blocks(blocks: Sequence[Block], width: float, scale: float = 1) -> list[Strip]:
    """Lay blocks out in this width, with no empty space above or below."""
    return _trim_space([strip for block in blocks for strip in block.strips(width, scale)])


def measure_strips(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips)


def draw_strips(pen: Pen, box: Box, strips: Sequence[Strip]) -> float:
    """Draw strips down from the box's top left. Returns the y at which they end."""
    y = box.y
    for strip in strips:
        if strip.draw:
            strip.draw(pen.move_to(box.x, y))
        y += strip.height
    return y


def fit_blocks(box: Box, blocks: Sequence[Block], grow: float = 1) -> list[Strip]:
    """Lay blocks out at the largest scale, up to `grow`, that fits the box."""
    for step in range(int((grow - _SMALLEST_SCALE) / _SCALE_STEP) + 1):
        try:
            strips = lay_out_blocks(blocks, box.width, grow - step * _SCALE_STEP)
        except DoesNotFitError:
            continue
        if measure_strips(strips) <= box.height:
            return strips
    raise DoesNotFitError(
        "The text does not fit {width:.0f} × {height:.0f} mm in type large enough to read. "
        "Shorten it, or choose a larger {--stock}.",
        width=box.width,
        height=box.height,
    )


def draw_in_box(pen: Pen, box: Box, blocks: Sequence[Block], grow: float = 1) -> float:
    """Draw blocks in a box, shrunk if need be. Returns the y at which they end."""
    return draw_strips(pen, box, fit_blocks(box, blocks, grow))


def fit_drawing(box: Box, blocks: Sequence[Block], grow: float = 1) -> Drawing:
    """Fit blocks to a box now, and return a drawing of them, such as one side of a card."""
    return make_drawing(box, fit_blocks(box, blocks, grow))


def make_drawing(box: Box, strips: Sequence[Strip]) -> Drawing:
    def draw(pen: Pen) -> None:
        draw_strips(pen, box, strips)

    return draw


def paginate(box: Box, blocks: Sequence[Block], scale: float = 1) -> list[list[Strip]]:
    """Lay blocks out over as many boxes as they need."""
    pages: list[list[Strip]] = [[]]
    for group in _group_strips(lay_out_blocks(blocks, box.width, scale), box.height):
        if measure_strips(_trim_space(pages[-1] + group)) > box.height:
            pages.append([])
        pages[-1] += group
    return [_trim_space(page) for page in pages]


def split_up(items: Sequence[Item], length: int) -> list[Sequence[Item]]:
    """Cut items into runs of this length, such as a sheetful each. The last may be shorter."""
    return [items[start : start + length] for start in range(0, len(items), length)]


def _group_strips(strips: Sequence[Strip], height: float) -> Iterator[list[Strip]]:
    """The runs of strips that should stay on one page, none taller than `height`."""
    group: list[Strip] = []
    for strip in strips:
        if strip.height > height:
            raise DoesNotFitError("A picture or table row is taller than the page. Shorten it.")
        if measure_strips(group) + strip.height > height:
            yield group
            group = []
        group.append(strip)
        if strip.draw and not strip.keep_with_next:
            yield group
            group = []
    yield group


def _trim_space(strips: list[Strip]) -> list[Strip]:
    inked = [place for place, strip in enumerate(strips) if strip.draw]
    return strips[inked[0] : inked[-1] + 1] if inked else []
