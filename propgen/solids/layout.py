"""The 2D layout of a set of dice, from which both engines build."""

from dataclasses import dataclass
from functools import cached_property
from math import floor, sqrt

from propgen.solids.cube import SIDES, Cube, Side
from propgen.solids.fonts.typeface import Typeface
from propgen.solids.lettering import Lettering, PlacedShape, tallest_digits
from propgen.solids.printers import INLAY_DEPTH, PRINTERS, EdgeStyle, MarkStyle, PrinterName

Labels = tuple[str, ...]  # a die's six numbers, in the order of SIDES

RIM = 0.02  # of the size: the flat left between the digits and the fillet
TILE_BODY = 2.4  # mm under a tile's digits: a whole number of any of the usual layers
_WIDEST_SEAM = 1.0  # mm that the mitres may take from the width of a sharp-edged tile


@dataclass(frozen=True)
class Layout:
    """The dice's dimensions and their lettering. `guards.check` says whether they will print."""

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
        """Only a filament printer bridges, and only a die that lies flat has level ceilings."""
        return self.printer == "fdm" and not self.finned

    @property
    def cube(self) -> Cube:
        """A bevel just touches the fillet that it stands for, so both suit the same digits."""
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
        flat = min(self.cube.flat, self.cube.size - _WIDEST_SEAM) if self.is_tiled else self.size
        return min(self.size - 2 * self.fillet, flat) - 2 * RIM * self.size

    @property
    def room_between_pockets(self) -> float:
        """Any wider, and the wall under an edge, between two sides' pockets, is too thin."""
        return self.size if self.is_tiled else min(self._rooms_by_depth.values())

    @property
    def deepest_option(self) -> str:
        """The name of the depth that leaves the digits least room."""
        return min(self._rooms_by_depth, key=self._rooms_by_depth.__getitem__)

    @cached_property
    def lettering(self) -> Lettering:
        room = min(self.room_inside_fillets, self.room_between_pockets)
        labels = frozenset(label for die in self.dice for label in die)
        height = self.digit_height or self.tallest_in(room)
        return Lettering(self.typeface, labels, height, self.finest, self.mark)

    def tallest_in(self, room: float) -> float:
        labels = (label for die in self.dice for label in die)
        return tallest_digits(self.typeface, labels, room, self.finest, self.mark)

    def marks_on(self, die: Labels) -> list[tuple[Side, list[PlacedShape]]]:
        return list(zip(SIDES, map(self.lettering.set_label, die), strict=True))

    @property
    def _rooms_by_depth(self) -> dict[str, float]:
        return {
            "depth": self.size - 2 * self.depth - sqrt(2) * self.finest,
            "inlay_depth": self._room_for_inlays(self.inlay_depth or 0),
        }

    def _room_for_inlays(self, depth: float) -> float:
        """One bead is wall enough between two inlays, since they back it."""
        return self.size - 2 * depth - sqrt(2) * self.finest / 2
