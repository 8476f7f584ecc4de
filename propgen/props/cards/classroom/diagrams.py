"""Pictures of dealt cards and gathered piles, for the worksheets and the slides."""

from collections.abc import Sequence

from propgen.paper.flow import draw_strips, height_of, strips_of
from propgen.paper.fonts import Type
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.cards.classroom.exercises import PILE_LETTERS
from propgen.props.cards.dealing.diagrams import DealtCards
from propgen.props.faces import ASPECT, draw_face
from propgen.props.lesson.figures import Diagram
from propgen.tricks.cards import Card
from propgen.tricks.dealing import Grid

_GRID_WIDTH = 33
_CARD, _PITCH, _LETTER_ROOM, _ROW_GAP = 11, 12.2, 11, 3
_LETTER = Type("sans-bold", 24)


def numbered_places(grid: Grid, possible: range = range(0), size: float = 1) -> Diagram:
    """The places as they are dealt, with those where the card can be shaded."""
    strips = strips_of([DealtCards(grid, possible)], _GRID_WIDTH * size, size)

    def draw(pen: Pen) -> None:
        draw_strips(pen, Box(0, 0, 0, 0), strips)

    return Diagram(_GRID_WIDTH * size, height_of(strips), draw)


def lettered_piles(piles: Sequence[Sequence[Card]]) -> Diagram:
    """Each pile is spread across, which suits a wide screen."""
    pitch = ASPECT * _CARD + _ROW_GAP

    def draw(pen: Pen) -> None:
        for row, (letter, pile) in enumerate(zip(PILE_LETTERS, piles, strict=True)):
            pen.centred(4, row * pitch + ASPECT * _CARD / 2, letter, _LETTER)
            for place, card in enumerate(pile):
                box = Box(_LETTER_ROOM + place * _PITCH, row * pitch, _CARD, ASPECT * _CARD)
                draw_face(pen, box, card)

    return Diagram(_LETTER_ROOM + len(piles[0]) * _PITCH, len(piles) * pitch - _ROW_GAP, draw)
