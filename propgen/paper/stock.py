"""Sizes of paper and card, in millimetres. Light to import: option models name these."""

import locale
import os
from dataclasses import dataclass
from typing import Literal, NamedTuple

INCH = 25.4
POINT = INCH / 72
MARGIN = 6.5  # printers cannot reach the outer 6 mm; the rest allows for a line's thickness

PaperName = Literal["a4", "letter"]
Sides = Literal["fold", "duplex-long", "duplex-short"]
StockName = Literal[
    "poker",
    "bridge",
    "business",
    "business-eu",
    "pocket",
    "a6",
    "a7",
    "index",
    "avery-5371",
    "avery-5388",
    "avery-l7165",
]


class Size(NamedTuple):
    width: float
    height: float


class Box(NamedTuple):
    """A rectangle, measured from the top left."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Box":
        x, y, width, height = self
        return Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin)


@dataclass(frozen=True)
class ReadyCut:
    """Where the pieces lie on a bought sheet of cards or labels."""

    paper: PaperName
    columns: int
    rows: int
    first: tuple[float, float]
    pitch: tuple[float, float]


@dataclass(frozen=True)
class Stock:
    label: str
    size: Size
    ready_cut: ReadyCut | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)


PAPERS: dict[PaperName, Size] = {"a4": Size(210, 297), "letter": Size(8.5 * INCH, 11 * INCH)}
STOCKS: dict[StockName, Stock] = {
    "poker": Stock("poker card", Size(63.5, 88.9)),
    "bridge": Stock("bridge card", Size(57.15, 88.9)),
    "business": Stock("US business card", Size(88.9, 50.8)),
    "business-eu": Stock("European business card", Size(85, 54)),
    "pocket": Stock("pocket notebook", Size(88.9, 139.7)),
    "a6": Stock("A6", Size(105, 148)),
    "a7": Stock("A7", Size(74, 105)),
    "index": Stock("3 × 5 in card", Size(76.2, 127)),
    "avery-5371": Stock(
        "Avery 5371", Size(88.9, 50.8), ReadyCut("letter", 2, 5, (19.05, 12.7), (88.9, 50.8))
    ),
    "avery-5388": Stock(
        "Avery 5388", Size(127, 76.2), ReadyCut("letter", 1, 3, (44.45, 25.4), (127, 76.2))
    ),
    "avery-l7165": Stock(
        "Avery L7165", Size(99.06, 67.73), ReadyCut("a4", 2, 4, (4.67, 13.04), (101.64, 67.73))
    ),
}

_LETTER_COUNTRIES = "US CA MX PH CL CO VE CR GT NI PA PR SV BZ".split()  # noqa: SIM905


def find_local_paper() -> PaperName:
    """Letter where the locale's country uses it, else A4."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    country = name.partition(".")[0].partition("@")[0].replace("-", "_").partition("_")[2]
    # Windows spells the country out.
    in_letter_country = country in (*_LETTER_COUNTRIES, "United States", "Canada", "Mexico")
    return "letter" if in_letter_country else "a4"
