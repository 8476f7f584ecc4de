"""The spot cards' pips, in millimetres from the middle of a poker card."""

from propgen.props.faces.shapes import (
    PAPER,
    SUIT,
    Shape,
    both_sides,
    disc,
    lozenge,
    path,
    pip,
    rosette,
)
from propgen.tricks.cards import SUIT_SIGNS, Card

_CORNERS: list[tuple[float, float]] = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT_IN_COLUMNS = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
# From -1 to 1, across and up.
_LAYOUTS: dict[int, list[tuple[float, float]]] = {
    2: [(0, 1), (0, -1)],
    3: [(0, 1), (0, 0), (0, -1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, 1 / 2)],
    8: [*_SIX, (0, 1 / 2), (0, -1 / 2)],
    9: [*_EIGHT_IN_COLUMNS, (0, 0)],
    10: [*_EIGHT_IN_COLUMNS, (0, 2 / 3), (0, -2 / 3)],
}
_COLUMN, _ROW, _PIP_HEIGHT, _ACE_HEIGHT = 13.0, 26.5, 13.6, 19.0


def make_pips(card: Card) -> list[Shape]:
    """Makes a card's pips. The lower ones are upside down, so that it has no wrong way up."""
    sign = SUIT_SIGNS[card.suit]
    if card.rank == 1:
        return _ace_of_spades() if card.suit == "S" else [pip(sign, _ACE_HEIGHT)]
    return [
        pip(sign, _PIP_HEIGHT).turn(180 if y < 0 else 0).move(x * _COLUMN, y * _ROW)
        for x, y in _LAYOUTS[card.rank]
    ]


def _ace_of_spades() -> list[Shape]:
    """Larger than the other aces and engraved, as is the custom."""
    petal = path("M0,1.8 C1.7,3.6 1.4,5.4 0,7 C-1.4,5.4 -1.7,3.6 0,1.8", PAPER, SUIT)
    flower = [*rosette(petal.turn(22.5), 8), *rosette(petal, 8), disc(1.2, PAPER, None)]
    inlay = "M0,17.4 C5.6,9.4 15.6,3.6 15.6,-4.4 C15.6,-11.6 6.4,-13.6 2.6,-6.4"
    scroll = "M2,-24.6 C7,-22.4 11,-27.6 15.4,-25.4 C18,-24 16.6,-20.8 14.4,-21.6 L14.2,-23"
    return [
        pip("♠", 41),
        *both_sides(
            path(inlay, stroke=PAPER),
            *(disc(r, PAPER, None).move(x, y) for r, x, y in [(1.5, 10.4, -5), (0.9, 9.6, -1)]),
            path(scroll, stroke=SUIT),
        ),
        *(shape.scale(0.9, 0.9).move(0, 1.6) for shape in flower),
        lozenge(1.8, 3.6, PAPER).move(0, 11.4),
        *(lozenge(2.6, 4, SUIT).move(0, y) for y in (-24.8, 24.8)),
    ]
