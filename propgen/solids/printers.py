"""What each kind of 3D printer can resolve."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

PrinterName = Literal["fdm", "resin"]
EdgeStyle = Literal["printable", "round"]
MarkStyle = Literal["underline", "dot", "none"]

FILLET, DEPTH = 1.5, 0.6  # mm: defaults that suit either printer
INLAY_DEPTH = 1.2  # mm: any less, and a digit in a wall is one bead thick, in short dashes
CLEARANCE = 0.15  # mm between tiles, and of play for a peg in its socket
LID_GAP = 0.25  # mm on each side of the case's lid
LARGEST_SIZE = 200.0


class Bed(NamedTuple):
    width: float
    depth: float
    margin: float  # kept clear all round
    gap: float  # between dice


@dataclass(frozen=True)
class Printer:
    description: str
    finest: float  # mm: the narrowest groove, island or wall that still prints
    shallowest: float  # mm: the least depth that survives slicing
    material: str
    density: float  # g/cm³
    edges: EdgeStyle  # unless the user chooses
    fin_contact: float  # mm: the width of a fin where it meets the die
    bed: Bed  # the smallest in common use


PRINTERS: dict[PrinterName, Printer] = {
    "fdm": Printer(
        "a 0.4 mm nozzle",
        finest=0.8,
        shallowest=0.2,
        material="PLA",
        density=1.24,
        edges="printable",
        fin_contact=0.45,
        bed=Bed(180, 180, margin=10, gap=6),  # a Prusa MINI or Bambu A1 mini, with room for brims
    ),
    "resin": Printer(
        "a resin printer",
        finest=0.5,
        shallowest=0.1,
        material="resin",
        density=1.15,
        edges="round",
        fin_contact=0.3,
        bed=Bed(120, 68, margin=2, gap=3),  # a Prusa SL1
    ),
}
