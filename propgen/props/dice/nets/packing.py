"""Fits as many copies of one shape on a sheet as a short search can, turned and interlocked.

The sheet is a grid of millimetres. All the places still open to a shape are the bits of one big
integer, so that laying a piece rules out every place it blocks with a single shift and mask.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
Footprint = tuple[Bounds, ...]  # boxes that cover a shape, whose top left corner is at (0, 0)

_EFFORT = 120  # pieces to a sheet, times the part-filled sheets kept in the running


class Placement(NamedTuple):
    turn: int  # which of the footprints
    x: int
    y: int


class _Arrangement(NamedTuple):
    places: tuple[Placement, ...]
    open_places: tuple[int, ...]  # one bit map for each turn

    def room_left(self) -> int:
        return sum(bits.bit_count() for bits in self.open_places)


class Space(NamedTuple):
    width: float
    height: float
    taken: Bounds  # kept clear for something else
    gap: float  # the least room for scissors


@lru_cache(maxsize=500)  # a preview lays out the same sheet at each change of its form
def pack(turns: tuple[Footprint, ...], space: Space, wanted: int) -> tuple[Placement, ...]:
    """Finds places for up to `wanted` pieces, each in any one of its `turns`."""
    grid = _BitGrid(turns, space)
    area = sum((right - left) * (bottom - top) for left, top, right, bottom in turns[0])
    kept = max(2, _EFFORT // max(1, min(wanted, int(space.width * space.height / area))))
    arrangements = [_Arrangement((), tuple(map(grid.find_open_places, turns)))]
    for _ in range(wanted):
        fuller = {
            frozenset(new.places): new for old in arrangements for new in grid.add_one_piece(old)
        }
        if not fuller:
            break
        arrangements = sorted(fuller.values(), key=_Arrangement.room_left, reverse=True)[:kept]
    return arrangements[0].places


class _BitGrid:
    """A sheet, on which place (x, y) is bit number y * row + x."""

    def __init__(self, turns: Sequence[Footprint], space: Space) -> None:
        self.space = space
        # No piece blocks a place further off than this. Rows are padded so that it cannot wrap.
        self.reach = ceil(max(max(box) for turn in turns for box in turn) + space.gap)
        self.row = ceil(space.width) + 2 * self.reach
        self.blocked = [
            [self._find_blocked(laid, turn, self.reach) for turn in turns] for laid in turns
        ]

    def find_open_places(self, turn: Footprint) -> int:
        spare_width = self.space.width - max(box[2] for box in turn)
        spare_height = self.space.height - max(box[3] for box in turn)
        on_the_sheet = self._fill_box(0, 0, floor(spare_width), floor(spare_height))
        return on_the_sheet & ~self._find_blocked((self.space.taken,), turn, 0)

    def add_one_piece(self, arrangement: _Arrangement) -> Iterator[_Arrangement]:
        """Tries a piece in each turn, as high as it goes and then far left or far right."""
        for turn, bits in enumerate(arrangement.open_places):
            if bits:
                lowest_bit = bits & -bits
                y, leftmost = divmod(lowest_bit.bit_length() - 1, self.row)
                top_row = (bits >> (y * self.row)) & ((1 << self.row) - 1)
                rightmost = top_row.bit_length() - 1
                for x in sorted({leftmost, rightmost}):
                    yield self._lay(arrangement, Placement(turn, x, y))

    def _lay(self, arrangement: _Arrangement, place: Placement) -> _Arrangement:
        shift = (place.y - self.reach) * self.row + place.x - self.reach
        blocked = (b << shift if shift > 0 else b >> -shift for b in self.blocked[place.turn])
        still_open = (bits & ~b for bits, b in zip(arrangement.open_places, blocked, strict=True))
        return _Arrangement((*arrangement.places, place), tuple(still_open))

    def _find_blocked(self, laid: Footprint, turn: Footprint, offset: int) -> int:
        """Returns the places where `turn` cannot go, with `laid` at (offset, offset)."""
        bits, near, far = 0, offset - self.space.gap, offset + self.space.gap
        for left, top, right, bottom in laid:
            for other_left, other_top, other_right, other_bottom in turn:
                bits |= self._fill_box(
                    max(0, floor(near + left - other_right) + 1),
                    max(0, floor(near + top - other_bottom) + 1),
                    ceil(far + right - other_left) - 1,
                    ceil(far + bottom - other_top) - 1,
                )
        return bits

    def _fill_box(self, left: int, top: int, right: int, bottom: int) -> int:
        """Returns the bits of every place in a box, its edges included."""
        if right < left or bottom < top:
            return 0
        bits, rows, wanted = (1 << right + 1) - (1 << left), 1, bottom - top + 1
        while rows < wanted:  # each pass doubles the rows
            more = min(rows, wanted - rows)
            bits |= bits << more * self.row
            rows += more
        return bits << top * self.row
