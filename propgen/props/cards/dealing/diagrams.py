"""Pictures of a round, for the sheet and the lesson: the cards dealt, and the piles gathered."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from propgen.paper.flow import Strip, lay_out_blocks, make_drawing, measure_strips
from propgen.paper.fonts import Type
from propgen.paper.ink import BLACK, MUTED, RULE, WHITE, Stroke, grey
from propgen.paper.pen import Pen
from propgen.paper.shapes import rectangle
from propgen.paper.stock import Box
from propgen.props.faces.drawing import ASPECT, draw_face
from propgen.props.lesson.figures import Diagram
from propgen.tricks.cards import Card
from propgen.tricks.dealing import Grid

_WIDEST_CARD, _TALLEST_ROW, _TALLEST_GRID = 11, 7, 62
_PILE_WIDTH, _THICKEST_PILE, _TALLEST_STACK = 22, 3, 18
_NUMBER = Type("narrow-bold", 10)
_POSSIBLE = grey(0.78)
_GRID_WIDTH = 33
_CARD, _PITCH, _LETTER_ROOM, _ROW_GAP = 11, 12.2, 11, 3
_LETTER = Type("sans-bold", 24)


@dataclass(frozen=True)
class DealtCards:
    """The grid, numbered as dealt where there is room, with the possible places shaded."""

    grid: Grid
    possible: range

    def strips(self, width: float, scale: float) -> list[Strip]:
        columns, rows = self.grid.columns, self.grid.rows
        across = min(_WIDEST_CARD * scale, width / columns)
        down = min(1.4 * across, _TALLEST_ROW * scale, _TALLEST_GRID * scale / rows)
        left, gap = (width - across * columns) / 2, min(across, down) / 14
        corners = ((left + n * across, row * down) for row in range(rows) for n in range(columns))
        cards = {place: Box(*at, across, down).inset(gap) for place, at in enumerate(corners, 1)}
        return [Strip(rows * down, lambda pen: self._draw(pen, cards)), Strip(1.5)]

    def _draw(self, pen: Pen, cards: dict[int, Box]) -> None:
        _, _, width, height = cards[1]
        found = len(self.possible) == 1
        radius = height / 8 if min(width, height) > 2 else 0
        shaded = [rectangle(cards[place], radius) for place in self.possible]
        others = [rectangle(cards[place], radius) for place in cards if place not in self.possible]
        if others:
            pen.path(others, stroke=Stroke(0.1, RULE))
        if shaded:
            pen.path(shaded, stroke=Stroke(0.15, MUTED), fill=BLACK if found else _POSSIBLE)
        type = _NUMBER.scale_by(min(1, 0.75 * height / _NUMBER.em))
        type = type.shrink_to_fit(str(len(cards)), 0.85 * width)
        if type.width(str(len(cards))) > 0.9 * width or type.cap_height > 0.75 * height:
            return  # even the smallest type would not fit a card
        for place, card in cards.items():
            colour = MUTED if place not in self.possible else WHITE if found else BLACK
            pen.write_centred(*card.centre, str(place), type.vary(colour=colour))


@dataclass(frozen=True)
class GatheredPiles:
    """The face-down pack from the side, with the named pile in black."""

    piles: int
    above: int

    def strips(self, width: float, scale: float) -> list[Strip]:
        length = min(_PILE_WIDTH * scale, 0.8 * width)
        pitch = min(_THICKEST_PILE, _TALLEST_STACK / self.piles) * scale

        def draw(pen: Pen) -> None:
            for pile in range(self.piles):
                box = Box((width - length) / 2, pile * pitch, length, 0.75 * pitch)
                if pile == self.above:
                    jogged = box._replace(x=box.x + length / 10)
                    pen.rect(jogged, fill=BLACK, stroke=Stroke(0.15), radius=pitch / 6)
                else:
                    pen.rect(box, stroke=Stroke(min(0.2, pitch / 5)), radius=pitch / 6)

        return [Strip(self.piles * pitch, draw), Strip(0.6)]


def show_places(grid: Grid, possible: range, size: float = 1) -> Diagram:
    """Shows the places as they are dealt, shading those where the card can be."""
    strips = lay_out_blocks([DealtCards(grid, possible)], _GRID_WIDTH * size, size)
    box = Box(0, 0, _GRID_WIDTH * size, measure_strips(strips))
    return Diagram(box.width, box.height, make_drawing(box, strips))


def show_piles(piles: Sequence[Sequence[Card]]) -> Diagram:
    """Shows lettered piles, each spread across, which suits a wide screen."""
    pitch = ASPECT * _CARD + _ROW_GAP

    def draw(pen: Pen) -> None:
        for row, (letter, pile) in enumerate(zip(ascii_uppercase, piles, strict=False)):
            pen.write_centred(4, row * pitch + ASPECT * _CARD / 2, letter, _LETTER)
            for place, card in enumerate(pile):
                box = Box(_LETTER_ROOM + place * _PITCH, row * pitch, _CARD, ASPECT * _CARD)
                draw_face(pen, box, card)

    return Diagram(_LETTER_ROOM + len(piles[0]) * _PITCH, len(piles) * pitch - _ROW_GAP, draw)
