"""The five-card lesson's pictures: rows of cards to read or fill in, and a jump on the clock."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED, RED, TINT, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.cheney.pictures import CARD_PITCH, draw_clock, locate_rank, measure_row
from propgen.props.faces.drawing import ASPECT, draw_face
from propgen.props.lesson.figures import HIGHLIGHT, Diagram, wrap_label
from propgen.tricks.cards import Card
from propgen.tricks.cheney.classic import CLOCK

_GAP, _NAME_ROOM = 6.0, 5.5
_NOTE_ROOM, _ROW_GAP = 5.5, 1.8
_HEADING, _NAME = Type(size=8.5, colour=MUTED), Type("sans-bold", 11)
_ROW_NAME = Type("sans-italic", 13)  # as the questions set it
_OUTLINE = Stroke(0.2, MUTED)

_RADIUS = 21.0  # of a clock that is large enough to count on
_HOP, _HOP_ROOM = 4.5, 9.0
_HOP_STROKE, _HOP_COUNT = Stroke(0.5, RED), Type("sans-bold", 11, RED)


class Spread(NamedTuple):
    """Cards side by side. None is a card to fill in, and text stands in a grey square."""

    heading: str
    items: Sequence[Card | str | None]
    notes: Sequence[str] = ()  # one under each item
    marked: Collection[Card] = ()


def show_card_rows(
    rows: Sequence[Sequence[Spread]], card_width: float, names: Sequence[str] = ()
) -> Diagram:
    """Shows rows of spreads. All have the shape of the first, and stand under its headings."""
    widths = [card_width * measure_row(len(spread.items)) for spread in rows[0]]
    margin = _NAME_ROOM if names else _GAP / 2
    *lefts, end = accumulate((width + _GAP for width in widths), initial=margin)
    note_room = _NOTE_ROOM if any(spread.notes for spread in rows[0]) else 0
    pitch = ASPECT * card_width + _ROW_GAP + note_room
    heading = _HEADING.vary(size=max(_HEADING.size, card_width))  # larger cards are for slides too
    headings = [
        wrap_label(heading, spread.heading, width + _GAP - 1)
        for spread, width in zip(rows[0], widths, strict=True)
    ]
    head = max(type.em * len(lines) for type, lines in headings) + _ROW_GAP

    def draw(pen: Pen) -> None:
        for (type, lines), left, width in zip(headings, lefts, widths, strict=True):
            for row, line in enumerate(lines, 1 - len(lines)):
                pen.text(left + width / 2, head - _ROW_GAP + row * type.em, line, type, "centre")
        for number, spreads in enumerate(rows):
            top = head + number * pitch
            if names:
                pen.write_centred(1.8, top + ASPECT * card_width / 2, names[number], _ROW_NAME)
            for spread, left in zip(spreads, lefts, strict=True):
                _draw_spread(pen.move_to(left, top), spread, card_width)

    return Diagram(end - _GAP / 2, head + len(rows) * pitch - _ROW_GAP / 2, draw)


def _draw_spread(pen: Pen, spread: Spread, card_width: float) -> None:
    large = _NAME.vary(size=1.3 * card_width)
    for place, item in enumerate(spread.items):
        box = Box(place * CARD_PITCH * card_width, 0, card_width, ASPECT * card_width)
        if isinstance(item, Card):
            if item in spread.marked:
                pen.rect(box.inset(-0.05 * card_width), fill=HIGHLIGHT, radius=1.3)
            draw_face(pen, box, item)
        elif item is None:
            pen.rect(box, stroke=_OUTLINE, radius=1)
        else:
            square = Box(box.x, box.centre[1] - card_width / 2, card_width, card_width)
            pen.rect(square, stroke=_OUTLINE, fill=TINT)
            pen.write_centred(*box.centre, item, large)
        if note := spread.notes[place] if spread.notes else "":
            type, _ = wrap_label(large, note, card_width, most=1)
            pen.write_centred(box.centre[0], box.bottom + _NOTE_ROOM / 2, note, type)


def show_jump_clock(rank: int = CLOCK, jump: int = 0) -> Diagram:
    """Shows the rank clock, with the hops of a jump from this rank drawn round it."""
    reach = _RADIUS + (_HOP_ROOM if jump else 0)

    def draw(pen: Pen) -> None:
        middle = pen.move_to(reach, reach)
        draw_clock(middle, _RADIUS)
        for count, start in enumerate(range(rank, rank + jump), 1):
            rise, fall = (locate_rank(start + part, _RADIUS + _HOP) for part in (0.1, 0.9))
            hop = [locate_rank(start, _RADIUS), (*rise, *fall, *locate_rank(start + 1, _RADIUS))]
            middle.path([hop], stroke=_HOP_STROKE, closed=False)
            middle.write_centred(*locate_rank(start + 0.5, _RADIUS + 6), str(count), _HOP_COUNT)

    return Diagram(2 * reach, 2 * reach, draw)
