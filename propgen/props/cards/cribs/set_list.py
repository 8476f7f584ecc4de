"""The set list: the running order, and everything to pack for it."""

from collections.abc import Sequence
from itertools import zip_longest

from propgen.inputs.routines import Routine
from propgen.paper.blocks import Heading, Paragraph, numbered
from propgen.paper.flow import (
    Block,
    DoesNotFitError,
    as_drawing,
    boxed,
    paginate,
)
from propgen.paper.imposition import Piece
from propgen.paper.pen import Drawing
from propgen.paper.stock import Box
from propgen.props.cards.cribs.style import BODY, title

_GROWTH = 1.3


def set_list(routines: Sequence[Routine], area: Box) -> list[Piece]:
    """One card, or more for a long show."""
    order = numbered([routine.name for routine in routines], BODY.but(size=10), after=0.25)
    sides = [*_sides([title("Set list"), *order], area), *_sides(_packing(routines), area)]
    return [Piece(front, back) for front, back in zip_longest(sides[::2], sides[1::2])]


def _packing(routines: Sequence[Routine]) -> list[Block]:
    """By routine, since a deck that is stacked for one cannot serve another."""
    blocks: list[Block] = [title("To pack")]
    for routine in dict.fromkeys(routines):
        if routine.bring:
            blocks.append(Heading(routine.name, BODY.bold))
            blocks += [Paragraph(item, BODY, marker="•", after=0) for item in routine.bring]
    return blocks


def _sides(blocks: Sequence[Block], area: Box) -> list[Drawing]:
    try:
        return [boxed(area, blocks, _GROWTH)]
    except DoesNotFitError:
        return [as_drawing(area, strips) for strips in paginate(area, blocks)]
