"""Fits as many copies of one shape on a sheet as a short search can, turned and interlocked.

The sheet is a grid of millimetres. All the places still open to a shape are the bits of one big
integer, so that laying a piece rules out every place it blocks with a single shift and mask.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, floor
from typing import NamedTuple

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
Footprint = Sequence[Bounds]  # boxes that cover a shape, whose top left corner is at (0, 0)

EFFORT = 120  # pieces to a sheet, times the part-filled sheets kept in the running


class Placement(NamedTuple):
    turn: int  # which of the footprints
    x: int
    y: int


@dataclass(frozen=True)
class _Arrangement:
    places: tuple[Placement, ...]
    open_places: tuple[int, ...]  # one bit map for each turn

    def room_left(self) -> int:
        return sum(bits.bit_count() for bits in self.open_places)


class Space(NamedTuple):
    width: float
    height: float
    taken: Bounds  # kept clear for something else
    gap: float  # the least room for scissors


def pack(turns: Sequence[Footprint], space: Space, wanted: int) -> tuple[Placement, ...]:
    """Places for up to `wanted` pieces, each in any one of its `turns`."""
    grid = _BitGrid(turns, space)
    area = sum((right - left) * (bottom - top) for left, top, right, bottom in turns[0])
    kept = max(2, EFFORT // max(1, min(wanted, int(space.width * space.height / area))))
    arrangements = [_Arrangement((), tuple(map(grid.open_to, turns)))]
    for _ in range(wanted):
        fuller = {
            frozenset(new.places): new for old in arrangements for new in grid.with_one_more(old)
        }
        if not fuller:
            break
        arrangements = sorted(fuller.values(), key=_Arrangement.room_left, reverse=True)[:kept]
    return arrangements[0].places


class _BitGrid:
    def __init__(self, turns: Sequence[Footprint], space: Space) -> None:
        self.space = space
        # No piece blocks a place further off than this. Rows are padded so that it cannot wrap.
        self.reach = ceil(max(max(box) for turn in turns for box in turn) + space.gap)
        self.row = ceil(space.width) + 2 * self.reach
        self.blocked = [[self._blocked(laid, turn, self.reach) for turn in turns] for laid in turns]

    def open_to(self, turn: Footprint) -> int:
        spare_width = self.space.width - max(box[2] for box in turn)
        spare_height = self.space.height - max(box[3] for box in turn)
        on_the_sheet = self._bits(0, 0, floor(spare_width), floor(spare_height))
        return on_the_sheet & ~self._blocked([self.space.taken], turn, 0)

    def with_one_more(self, arrangement: _Arrangement) -> Iterator[_Arrangement]:
        """A piece in each turn, pushed as high as it goes and then to the left or the right."""
        for turn, bits in enumerate(arrangement.open_places):
            if bits:
                y, leftmost = divmod((bits & -bits).bit_length() - 1, self.row)
                rightmost = (bits >> y * self.row & (1 << self.row) - 1).bit_length() - 1
                for x in sorted({leftmost, rightmost}):
                    yield self._laying(arrangement, Placement(turn, x, y))

    def _laying(self, arrangement: _Arrangement, place: Placement) -> _Arrangement:
        shift = (place.y - self.reach) * self.row + place.x - self.reach
        blocked = (b << shift if shift > 0 else b >> -shift for b in self.blocked[place.turn])
        still_open = (bits & ~b for bits, b in zip(arrangement.open_places, blocked, strict=True))
        return _Arrangement((*arrangement.places, place), tuple(still_open))

    def _blocked(self, laid: Footprint, turn: Footprint, offset: int) -> int:
        """Where `turn` cannot go, with `laid` at (offset, offset)."""
        bits, near, far = 0, offset - self.space.gap, offset + self.space.gap
        for left, top, right, bottom in laid:
            for other_left, other_top, other_right, other_bottom in turn:
                bits |= self._bits(
                    max(0, floor(near + left - other_right) + 1),
                    max(0, floor(near + top - other_bottom) + 1),
                    ceil(far + right - other_left) - 1,
                    ceil(far + bottom - other_top) - 1,
                )
        return bits

    def _bits(self, left: int, top: int, right: int, bottom: int) -> int:
        """Every place in a box, its edges included."""
        if right < left or bottom < top:
            return 0
        bits, rows, wanted = (1 << right + 1) - (1 << left), 1, bottom - top + 1
        while rows < wanted:
            more = min(rows, wanted - rows)
            bits |= bits << more * self.row
            rows += more
        return bits << top * self.row
