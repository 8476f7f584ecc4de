"""What all the pocket cards share: their sizes, their type, and a table of the whole deck."""

from collections.abc import Callable
from typing import Literal

from propgen.paper.blocks import Heading
from propgen.paper.fonts import Type
from propgen.paper.table import Cell, Table
from propgen.props.faces.names import rank_corner
from propgen.tricks.cards import RANKS, SUIT_SIGNS, Card

PocketStock = Literal["poker", "bridge", "a7", "index", "pocket", "a6"]
QUIET_EDGE = 4.0
TITLE, BODY, SMALL = Type("sans-bold", 10), Type(size=7.5), Type(size=6.5)
FIGURES = Type("narrow-bold", 9)


def set_title(text: str) -> Heading:
    return Heading(text, TITLE, rule=True)


def tabulate_deck(cell_for: Callable[[Card], Cell]) -> Table:
    """Makes a table with a row for each rank, a column for each suit and a cell for each card."""
    rows = [
        [rank_corner(rank), *(cell_for(Card(rank, suit)) for suit in SUIT_SIGNS)]
        for rank in range(1, len(RANKS) + 1)
    ]
    header = ["", *SUIT_SIGNS.values()]
    return Table(rows, header, FIGURES, shares=(3, 5, 5, 5, 5), padding=0)
