"""Lays parts out on a printer's bed."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil, sqrt

from propgen.messages import Message
from propgen.solids.mesh import Mesh
from propgen.solids.printers import Bed


@dataclass(frozen=True)
class Plate:
    """A grid of parts, shaped like the bed. It is centred on a small bed, so it lands on any."""

    count: int
    footprint: tuple[float, float]  # of each part, about its middle
    bed: Bed
    least_columns: int = 1

    @property
    def columns(self) -> int:
        shaped = ceil(sqrt(self.count * self.bed.width / self.bed.depth))
        return min(self.count, max(self.least_columns, shaped))

    @property
    def width(self) -> float:
        return self.columns * (self.footprint[0] + self.bed.gap) - self.bed.gap

    @property
    def depth(self) -> float:
        return ceil(self.count / self.columns) * (self.footprint[1] + self.bed.gap) - self.bed.gap

    @property
    def fits_any_bed(self) -> bool:
        return min(self.bed.width - self.width, self.bed.depth - self.depth) >= 2 * self.bed.margin

    @property
    def places(self) -> list[tuple[float, float, float]]:
        """Where the middle of each part's underside goes, in reading order from above."""
        (wide, deep), bed = self.footprint, self.bed
        x = max((bed.width - self.width) / 2, bed.margin) + wide / 2
        y = max((bed.depth - self.depth) / 2, bed.margin) + self.depth - deep / 2
        cells = (divmod(number, self.columns) for number in range(self.count))
        return [
            (x + column * (wide + bed.gap), y - row * (deep + bed.gap), 0) for row, column in cells
        ]

    def warn_if_large(self, what: str) -> list[str]:
        warning = Message(
            "{what} cover {width:.0f} × {depth:.0f} mm. If that overhangs your bed, use the "
            "slicer's Arrange on the 3MF, or print a few at a time.",
            what=what,
            width=self.width,
            depth=self.depth,
        )
        return [] if self.fits_any_bed else [warning]

    def arrange(self, parts: Mapping[str, Mesh]) -> dict[str, Mesh]:
        """Move each part to its place."""
        placed = zip(parts.items(), self.places, strict=True)
        return {name: part.translate(place) for (name, part), place in placed}
