"""The 2D layout of a set of dice, from which both engines build."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from propgen.solids.cube import SIDES, Cube, Side
from propgen.solids.fonts.typeface import Typeface
from propgen.solids.lettering import Lettering, PlacedShape, tallest_digits
from propgen.solids.printers import PRINTERS, PrinterName

Labels = tuple[str, ...]  # a die's six numbers, in the order of SIDES

RIM = 0.02  # of the size: the flat left between the digits and the fillet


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

    @property
    def cube(self) -> Cube:
        return Cube(self.size, self.fillet)

    @property
    def finest(self) -> float:
        return PRINTERS[self.printer].finest

    @property
    def room_inside_fillets(self) -> float:
        return self.cube.flat - 2 * RIM * self.size

    @property
    def room_between_pockets(self) -> float:
        """Any wider, and the wall under an edge, between two sides' pockets, is too thin."""
        return self.size - 2 * self.depth - sqrt(2) * self.finest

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
