"""What each kind of 3D printer can resolve."""

from dataclasses import dataclass
from typing import Literal

PrinterName = Literal["fdm", "resin"]

FILLET, DEPTH = 1.5, 0.6  # mm: defaults that suit either printer


@dataclass(frozen=True)
class Printer:
    description: str
    finest: float  # mm: the narrowest groove, island or wall that still prints
    shallowest: float  # mm: the least depth that survives slicing
    material: str
    density: float  # g/cm³


PRINTERS: dict[PrinterName, Printer] = {
    "fdm": Printer("a 0.4 mm nozzle", finest=0.8, shallowest=0.2, material="PLA", density=1.24),
    "resin": Printer("a resin printer", finest=0.5, shallowest=0.1, material="resin", density=1.15),
}
