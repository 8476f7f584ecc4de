"""Lays dice out on a printer's bed."""

from dataclasses import dataclass
from math import ceil, sqrt

GAP = 6.0  # mm between dice: room for a brim
SMALLEST_BED = 180.0  # the Prusa MINI's and the Bambu A1 mini's
_MARGIN = 10.0


@dataclass(frozen=True)
class Plate:
    """A squarish grid, in the middle of the smallest common bed so that it lands on any bed."""

    count: int
    size: float

    @property
    def columns(self) -> int:
        return ceil(sqrt(self.count))

    @property
    def width(self) -> float:
        return self.columns * (self.size + GAP) - GAP

    @property
    def depth(self) -> float:
        return ceil(self.count / self.columns) * (self.size + GAP) - GAP

    @property
    def fits_any_bed(self) -> bool:
        return self.width + 2 * _MARGIN <= SMALLEST_BED

    @property
    def places(self) -> list[tuple[float, float, float]]:
        """Where the middle of each die's underside goes, in reading order from above."""
        left, front = (max((SMALLEST_BED - side) / 2, _MARGIN) for side in (self.width, self.depth))
        x, y, pitch = left + self.size / 2, front + self.depth - self.size / 2, self.size + GAP
        cells = (divmod(number, self.columns) for number in range(self.count))
        return [(x + column * pitch, y - row * pitch, 0) for row, column in cells]
