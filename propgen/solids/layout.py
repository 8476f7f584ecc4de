"""The 2D layout of a set of dice, from which both engines build."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from propgen.solids.cube import SIDES, Cube, Side
from propgen.solids.fonts.typeface import Typeface
from propgen.solids.lettering import Lettering, PlacedShape, tallest_digits
from propgen.solids.printers import PRINTERS, EdgeStyle, PrinterName

Labels = tuple[str, ...]  # a die's six numbers, in the order of SIDES

RIM = 0.02  # of the size: the flat left between the digits and the fillet
TILE_FLOOR = 1.2  # mm under a tile's digits: opaque, and a whole number of the usual layers


@dataclass(frozen=True)
class Layout:
    """The dice's dimensions and their lettering. `guards.check` says whether they will print."""

    dice: tuple[Labels, ...]
    typeface: Typeface
    size: float
    fillet: float
    depth: float
    printer: PrinterName
    digit_height: float | None = None  # the largest that fits, unless given
    edges: EdgeStyle = "printable"
    finned: bool = False  # each die stands on a corner
    clearance: float | None = None  # between the tiles of a die; None if it is in one piece

    @property
    def is_tiled(self) -> bool:
        return self.clearance is not None

    @property
    def cube(self) -> Cube:
        """A bevel just touches the fillet that it stands for, so both suit the same digits."""
        if self.edges == "round" or not self.fillet:
            return Cube(self.size, self.fillet)
        return Cube(self.size, max((2 - sqrt(2)) * self.fillet, self.least_edge), bevelled=True)

    @property
    def finest(self) -> float:
        return PRINTERS[self.printer].finest

    @property
    def least_edge(self) -> float:
        """Two tiles share each edge. Any less, and their rims would be too thin."""
        return self._wall_under_edges / sqrt(2) if self.is_tiled else 0

    @property
    def tile_thickness(self) -> float:
        return TILE_FLOOR + self.depth

    @property
    def room_inside_fillets(self) -> float:
        room = self.size - 2 * self.fillet - 2 * RIM * self.size
        return min(room, self.cube.flat - 2 * self.finest) if self.is_tiled else room

    @property
    def room_between_pockets(self) -> float:
        """Any wider, and the wall under an edge, between two sides' pockets, is too thin."""
        return self.size - 2 * self.depth - sqrt(2) * self._wall_under_edges

    @property
    def _wall_under_edges(self) -> float:
        return self.finest if self.clearance is None else 2 * self.finest + self.clearance

    @cached_property
    def lettering(self) -> Lettering:
        room = min(self.room_inside_fillets, self.room_between_pockets)
        labels = frozenset(label for die in self.dice for label in die)
        height = self.digit_height or self.tallest_in(room)
        return Lettering(self.typeface, labels, height, self.finest)

    def tallest_in(self, room: float) -> float:
        labels = (label for die in self.dice for label in die)
        return tallest_digits(self.typeface, labels, room, self.finest)

    def marks_on(self, die: Labels) -> list[tuple[Side, list[PlacedShape]]]:
        return list(zip(SIDES, map(self.lettering.underlined, die), strict=True))

    def engraved_volume(self, die: Labels) -> float:
        return self.depth * sum(map(self.lettering.area_of, die))
