"""The set list: the running order, and everything to pack for it."""

from collections.abc import Sequence
from itertools import zip_longest

from propgen.inputs.routines import Routine
from propgen.language import _
from propgen.paper.blocks import Gap, Paragraph, numbered
from propgen.paper.flow import (
    Block,
    DoesNotFitError,
    as_drawing,
    boxed,
    paginate,
)
from propgen.paper.imposition import Piece
from propgen.paper.ink import MUTED
from propgen.paper.pen import Drawing
from propgen.paper.stock import Box
from propgen.props.cards.cribs.packing import Thing
from propgen.props.cards.cribs.style import BODY, SMALL, title

_GROWTH = 1.3


def set_list(routines: Sequence[Routine], to_pack: Sequence[Thing], area: Box) -> list[Piece]:
    """One card, or more for a long show."""
    order = numbered([routine.name for routine in routines], BODY.but(size=10), after=0.25)
    sides = [*_sides([title(_("Set list")), *order], area), *_sides(_packing(to_pack), area)]
    return [Piece(front, back) for front, back in zip_longest(sides[::2], sides[1::2])]


def _packing(to_pack: Sequence[Thing]) -> list[Block]:
    things = [
        Paragraph(f"{name}\xa0({', '.join(map(str, needed_for))})", BODY, marker="•", after=0.15)
        for name, needed_for in to_pack
    ]
    key = Paragraph(_("The numbers say which routines need each thing."), SMALL.but(colour=MUTED))
    return [title(_("To pack")), *things, Gap(1), key] if things else [title(_("To pack"))]


def _sides(blocks: Sequence[Block], area: Box) -> list[Drawing]:
    try:
        return [boxed(area, blocks, _GROWTH)]
    except DoesNotFitError:
        return [as_drawing(area, strips) for strips in paginate(area, blocks)]
