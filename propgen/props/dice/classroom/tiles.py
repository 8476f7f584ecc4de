"""Dice faces drawn large, for the slides."""

from collections.abc import Sequence
from math import ceil

from propgen.paper.fonts import Type
from propgen.paper.ink import BLACK, MUTED, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.lesson.figures import HIGHLIGHT, Diagram
from propgen.tricks.dice import FACES, DiceSet

HUNDREDS, TENS, UNITS = range(3)  # a digit's place in a face, from the left

_PITCH, _SIDE, _DIGIT_PITCH = 20, 17, 4.4
_LIST_PITCH, _LIST_HEAD = 8.6, 6
_MOST_IN_A_ROW = 10
_DIGIT, _NAME = Type("sans-bold", 19), Type(size=9, colour=MUTED)
_EDGE = Stroke(0.35)


def faces_in_a_row(faces: Sequence[int], *marked: int) -> Diagram:
    """The digits in the `marked` places stand out."""
    rows = ceil(len(faces) / _MOST_IN_A_ROW)
    columns = ceil(len(faces) / rows)

    def draw(pen: Pen) -> None:
        for place, face in enumerate(faces):
            row, column = divmod(place, columns)
            cell = Box(column * _PITCH, row * _PITCH, _PITCH, _PITCH)
            _draw_face(pen, cell.inset((_PITCH - _SIDE) / 2), face, marked)

    return Diagram(columns * _PITCH, rows * _PITCH, draw)


def all_faces(dice: DiceSet, die_label: str) -> Diagram:
    """A column for each die, from which the class can choose a roll before it has any dice."""

    def draw(pen: Pen) -> None:
        for column, die in enumerate(dice.dice):
            name, left = f"{die_label} {column + 1}", column * _PITCH
            type = _NAME.fitted(name, _PITCH - 1)
            fits = type.width(name) < _PITCH
            pen.centred(left + _PITCH / 2, 2.5, name if fits else str(column + 1), type)
            outline = Box(left + (_PITCH - _SIDE) / 2, _LIST_HEAD, _SIDE, FACES * _LIST_PITCH)
            pen.rect(outline, stroke=_EDGE, radius=2)
            for row, face in enumerate(die):
                middle = _LIST_HEAD + (row + 0.5) * _LIST_PITCH
                pen.centred(left + _PITCH / 2, middle, str(face), _DIGIT)

    return Diagram(len(dice.dice) * _PITCH, _LIST_HEAD + FACES * _LIST_PITCH + 0.5, draw)


def _draw_face(pen: Pen, box: Box, face: int, marked: Sequence[int]) -> None:
    pen.rect(box, stroke=_EDGE, radius=2)
    x, y = box.centre
    for place, digit in enumerate(str(face)):
        middle = x + (place - TENS) * _DIGIT_PITCH
        if place in marked:
            pen.rect(
                Box(middle - _DIGIT_PITCH / 2, y - 4, _DIGIT_PITCH, 8), fill=HIGHLIGHT, radius=1
            )
        colour = BLACK if place in marked or not marked else MUTED
        pen.centred(middle, y, digit, _DIGIT.but(colour=colour))
