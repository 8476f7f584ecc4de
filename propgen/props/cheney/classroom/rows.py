"""Rows of cards under headings, with empty outlines for pupils to fill in."""

from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import NamedTuple

from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED, TINT, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.faces import ASPECT, draw_face
from propgen.props.lesson.figures import HIGHLIGHT, Diagram, label_lines
from propgen.tricks.cards import Card

_PITCH = 1.12  # in card widths
_GAP, _NAME_ROOM = 6.0, 5.5
_NOTE_ROOM, _ROW_GAP = 5.5, 1.8
_HEADING, _NAME = Type(size=8.5, colour=MUTED), Type("sans-bold", 11)
_ROW_NAME = Type("sans-italic", 13)  # as the questions set it
_OUTLINE = Stroke(0.2, MUTED)


class Spread(NamedTuple):
    """Cards side by side. None is a card to fill in, and text stands in a grey square."""

    heading: str
    items: Sequence[Card | str | None]
    notes: Sequence[str] = ()  # one under each item
    marked: Collection[Card] = ()


def card_rows(
    rows: Sequence[Sequence[Spread]], card_width: float, names: Sequence[str] = ()
) -> Diagram:
    """All rows have the shape of the first, and stand under its headings."""
    widths = [card_width * (_PITCH * (len(spread.items) - 1) + 1) for spread in rows[0]]
    margin = _NAME_ROOM if names else _GAP / 2
    *lefts, end = accumulate((width + _GAP for width in widths), initial=margin)
    has_notes = any(spread.notes for spread in rows[0])
    pitch = ASPECT * card_width + _ROW_GAP + _NOTE_ROOM * has_notes
    heading = _HEADING.but(size=max(_HEADING.size, card_width))  # larger cards are for slides too
    headings = [
        label_lines(heading, spread.heading, width + _GAP - 1)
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
                pen.centred(1.8, top + ASPECT * card_width / 2, names[number], _ROW_NAME)
            for spread, left in zip(spreads, lefts, strict=True):
                _draw_spread(pen.moved(left, top), spread, card_width)

    return Diagram(end - _GAP / 2, head + len(rows) * pitch - _ROW_GAP / 2, draw)


def _draw_spread(pen: Pen, spread: Spread, card_width: float) -> None:
    for place, item in enumerate(spread.items):
        box = Box(place * _PITCH * card_width, 0, card_width, ASPECT * card_width)
        if isinstance(item, Card):
            if item in spread.marked:
                pen.rect(box.inset(-0.05 * card_width), fill=HIGHLIGHT, radius=1.3)
            draw_face(pen, box, item)
        elif item is None:
            pen.rect(box, stroke=_OUTLINE, radius=1)
        else:
            square = Box(box.x, box.centre[1] - card_width / 2, card_width, card_width)
            pen.rect(square, stroke=_OUTLINE, fill=TINT)
            pen.centred(*box.centre, item, _NAME.but(size=1.3 * card_width))
        if note := spread.notes[place] if spread.notes else "":
            type, _ = label_lines(_NAME.but(size=1.3 * card_width), note, card_width, most=1)
            pen.centred(box.centre[0], box.bottom + _NOTE_ROOM / 2, note, type)
