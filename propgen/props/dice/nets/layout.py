"""Where the dice and the folding guide lie on a sheet."""

from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.messages import Setting
from propgen.paper.stock import Box, Size
from propgen.props.dice.nets.packing import Space, pack
from propgen.props.dice.nets.piece import Net
from propgen.props.dice.nets.styles import NetStyle

_GUIDE_BESIDE_STEM = 68.0  # from the top: five 30 mm nets leave a hole here


class Spacing(NamedTuple):
    gap: float  # between pieces, for scissors
    guide: Size
    caption: float  # points


CLOSE = Spacing(3, Size(30, 116), 7)
ROOMY = Spacing(8, Size(44, 150), 11)  # for young pupils


class SheetLayout(NamedTuple):
    """Where the pieces and the guide lie, which is the same on every sheet."""

    pieces: list[Net]  # each where it lies on the page
    guide: Box
    spacing: Spacing


def lay_out(
    style: NetStyle, size: float, area: Box, sets: int, dice: int, spacing: Spacing
) -> SheetLayout:
    """Finds the plainest layout that takes the fewest sheets, for `sets` sets of `dice` dice."""
    _check_size(style, size, area)
    wanted = sets * dice
    piece = style.piece(size)
    # The largest dice fit only beside the small guide.
    fits = [*_try_layouts(piece, area, wanted, spacing)] or _try_layouts(piece, area, wanted, CLOSE)
    best = min(fits, key=lambda layout: ceil(wanted / len(layout.pieces)))
    # A group would rather have a sheet of its own, where that wastes none.
    whole_sets = len(best.pieces) // dice
    if whole_sets and ceil(sets / whole_sets) == ceil(wanted / len(best.pieces)):
        return best._replace(pieces=best.pieces[: whole_sets * dice])
    return best


def _try_layouts(piece: Net, area: Box, wanted: int, spacing: Spacing) -> Iterator[SheetLayout]:
    """Packs the pieces upright, then turned; with the guide in a corner, then beside a stem."""
    turns, guide = piece.turns(), spacing.guide
    footprints = tuple(turn.boxes() for turn in turns)
    guide_tops = area.height - guide.height, _GUIDE_BESIDE_STEM
    for allowed, top in product((footprints[:1], footprints), guide_tops):
        taken = 0, top, guide.width, top + guide.height
        space = Space(area.width, area.height, taken, spacing.gap)
        places = sorted(pack(allowed, space, wanted), key=lambda at: (at.y, at.x))
        if places:
            pieces = [turns[turn].shift(area.x + x, area.y + y) for turn, x, y in places]
            yield SheetLayout(pieces, Box(area.x, area.y + top, *guide), spacing)


def _check_size(style: NetStyle, size: float, area: Box) -> None:
    if size < style.smallest:
        raise PropgenError(
            "{size:g} mm is too small to cut and read in the {style_name} style. The smallest "
            "size is {smallest:g} mm. Use {fix}.",
            size=size,
            style_name=style.name,
            smallest=style.smallest,
            fix=Setting("size", style.smallest),
            option="size",
        )
    if not _fits(style, size, area):
        largest = int(style.smallest)
        while _fits(style, largest + 1, area):
            largest += 1
        raise PropgenError(
            "{size:g} mm is too large for this paper in the {style_name} style. The largest size "
            "that fits is {largest} mm. Use {fix}.",
            size=size,
            style_name=style.name,
            largest=largest,
            fix=Setting("size", largest),
            option="size",
        )


def _fits(style: NetStyle, size: float, area: Box) -> bool:
    return size < area.width and any(_try_layouts(style.piece(size), area, 1, CLOSE))
