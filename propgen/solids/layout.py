"""The 2D layout of a set of dice, from which both engines build."""

from dataclasses import dataclass
from functools import cached_property
from math import floor, sqrt

from propgen.solids.cube import SIDES, Cube, Side
from propgen.solids.fonts.typeface import Typeface
from propgen.solids.lettering import Lettering, PlacedShape, find_tallest_digits
from propgen.solids.printers import INLAY_DEPTH, PRINTERS, EdgeStyle, MarkStyle, PrinterName

Labels = tuple[str, ...]  # a die's six numbers, in the order of SIDES

RIM = 0.02  # of the size: the flat left between the digits and the fillet
TILE_BODY = 2.4  # mm under a tile's digits: a whole number of any of the usual layers
_WIDEST_SEAM = 1.0  # mm that the mitres may take from the width of a sharp-edged tile


@dataclass(frozen=True)
class Layout:
    """The dice's dimensions and their lettering. `check_layout` says whether they will print."""

    dice: tuple[Labels, ...]
    typeface: Typeface
    size: float
    fillet: float
    depth: float  # of the engraving; on tiles, the digits stand out by as much
    printer: PrinterName
    digit_height: float | None = None  # the largest that fits, unless given
    edges: EdgeStyle = "printable"
    finned: bool = False  # each die stands on a corner
    clearance: float | None = None  # between the tiles of a die; None if it is in one piece
    mark: MarkStyle = "underline"
    inlay_depth: float | None = None  # as deep as the digits leave room for, unless given

    @property
    def is_tiled(self) -> bool:
        return self.clearance is not None

    @property
    def is_roofed(self) -> bool:
        """Whether pockets need sloping roofs: only with filament, on a die that lies flat."""
        return self.printer == "fdm" and not self.finned

    @property
    def cube(self) -> Cube:
        """The blank. A bevel just touches the fillet that it replaces, so the same digits fit."""
        size = self.size - 2 * self.depth if self.is_tiled else self.size
        if self.edges == "round" or not self.fillet:
            return Cube(size, self.fillet)
        return Cube(size, (2 - sqrt(2)) * self.fillet, bevelled=True)

    @property
    def finest(self) -> float:
        return PRINTERS[self.printer].finest

    @property
    def tile_thickness(self) -> float:
        return TILE_BODY + self.depth

    @property
    def inlay(self) -> float:
        """How deep the digits go in two colours."""
        deepest = (self._room_for_inlays(0) - self.lettering.span) / 2
        return self.inlay_depth or max(self.depth, min(INLAY_DEPTH, floor(20 * deepest) / 20))

    @property
    def room_inside_fillets(self) -> float:
        """How wide a label may be and still lie on the flat of a side."""
        flat = min(self.cube.flat, self.cube.size - _WIDEST_SEAM) if self.is_tiled else self.size
        return min(self.size - 2 * self.fillet, flat) - 2 * RIM * self.size

    @property
    def room_between_pockets(self) -> float:
        """How wide a label may be and still leave a wall between the pockets of two sides."""
        return self.size if self.is_tiled else min(self._rooms_by_depth.values())

    @property
    def deepest_option(self) -> str:
        """Which of "depth" and "inlay_depth" leaves the digits less room."""
        return min(self._rooms_by_depth, key=self._rooms_by_depth.__getitem__)

    @cached_property
    def lettering(self) -> Lettering:
        room = min(self.room_inside_fillets, self.room_between_pockets)
        height = self.digit_height or self.fit_digits(room)
        return Lettering(self.typeface, self._labels, height, self.finest, self.mark)

    def fit_digits(self, room: float) -> float:
        """Return the height of the tallest digits that fit a square this wide."""
        return find_tallest_digits(self.typeface, self._labels, room, self.finest, self.mark)

    def place_marks(self, die: Labels) -> list[tuple[Side, list[PlacedShape]]]:
        return list(zip(SIDES, map(self.lettering.set_label, die), strict=True))

    @property
    def _labels(self) -> frozenset[str]:
        return frozenset(label for die in self.dice for label in die)

    @property
    def _rooms_by_depth(self) -> dict[str, float]:
        return {
            "depth": self.size - 2 * self.depth - sqrt(2) * self.finest,
            "inlay_depth": self._room_for_inlays(self.inlay_depth or 0),
        }

    def _room_for_inlays(self, depth: float) -> float:
        # One bead is wall enough between two inlays, since they back it.
        return self.size - 2 * depth - sqrt(2) * self.finest / 2
