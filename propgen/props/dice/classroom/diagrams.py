"""Pictures of dice: faces drawn large, a table to roll from, and the lesson's emblem."""

from collections.abc import Sequence
from itertools import cycle
from math import ceil

from propgen.paper.fonts import Type
from propgen.paper.ink import BLACK, MUTED, WHITE, Stroke
from propgen.paper.outlines import trace_text
from propgen.paper.pen import Pen
from propgen.paper.shapes import map_points, rectangle
from propgen.paper.stock import Box
from propgen.props.lesson.figures import HIGHLIGHT, Diagram
from propgen.tricks.dice import FACES, DiceSet

HUNDREDS, TENS, UNITS = range(3)  # a digit's place in a face, from the left

_PITCH, _SIDE, _DIGIT_PITCH = 20, 17, 4.4
_LIST_PITCH, _LIST_HEAD = 8.6, 6
_MOST_IN_A_ROW = 10
_DIGIT, _NAME = Type("sans-bold", 19), Type(size=9, colour=MUTED)
_EDGE = Stroke(0.35)
# An ordinary die's pips, among nine places that are numbered row by row.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_PIPS_ROOM = 10
_LEAST_IN_A_TABLE = 4  # a table of fewer dice is drawn no larger than one of this many
# A cube's top, left and right sides: each one's centre, and where its across and down point.
_CUBE_SIDES = (
    ((0, -0.5), (0.866, -0.5), (0.866, 0.5)),
    ((-0.433, 0.25), (0.866, 0.5), (0, 1)),
    ((0.433, 0.25), (0.866, -0.5), (0, 1)),
)
_CUBE_EDGE = 11
_TUMBLES = ((11.5, 20, -14), (32, 12.5, 9), (52.5, 21, 22))  # x, y and turn


def show_faces(faces: Sequence[int], *marked: int) -> Diagram:
    """Shows faces side by side, with the digits in the `marked` places highlighted."""
    rows = ceil(len(faces) / _MOST_IN_A_ROW)
    columns = ceil(len(faces) / rows)

    def draw(pen: Pen) -> None:
        for place, face in enumerate(faces):
            row, column = divmod(place, columns)
            cell = Box(column * _PITCH, row * _PITCH, _PITCH, _PITCH)
            _draw_face(pen, cell.inset((_PITCH - _SIDE) / 2), face, marked)

    return Diagram(columns * _PITCH, rows * _PITCH, draw)


def show_every_face(dice: DiceSet, die_label: str) -> Diagram:
    """Shows each die as a column, from which the class can choose a roll before it has dice."""

    def draw(pen: Pen) -> None:
        for column, die in enumerate(dice.dice):
            name, left = f"{die_label} {column + 1}", column * _PITCH
            type = _NAME.shrink_to_fit(name, _PITCH - 1)
            fits = type.width(name) < _PITCH
            pen.write_centred(left + _PITCH / 2, 2.5, name if fits else str(column + 1), type)
            outline = Box(left + (_PITCH - _SIDE) / 2, _LIST_HEAD, _SIDE, FACES * _LIST_PITCH)
            pen.rect(outline, stroke=_EDGE, radius=2)
            for row, face in enumerate(die):
                middle = _LIST_HEAD + (row + 0.5) * _LIST_PITCH
                pen.write_centred(left + _PITCH / 2, middle, str(face), _DIGIT)

    return Diagram(len(dice.dice) * _PITCH, _LIST_HEAD + FACES * _LIST_PITCH + 0.5, draw)


def show_rolling_table(dice: DiceSet, die_label: str, width: float) -> Diagram:
    """Shows every face, beside the pips of an ordinary die with which to choose one."""
    faces = show_every_face(dice, die_label)
    scale = width / (_PIPS_ROOM + max(faces.width, _LEAST_IN_A_TABLE * _PITCH))

    def draw(pen: Pen) -> None:
        pen = pen.move_to(0, 0, scale=scale)
        faces.draw(pen.move_to(_PIPS_ROOM, 0))
        for row, pips in enumerate(_PIPS):
            y = _LIST_HEAD + (row + 0.5) * _LIST_PITCH
            pen.rect(Box(1, y - 3.5, 7, 7), stroke=_EDGE, radius=1.2)
            for pip in pips:
                pen.circle(2.6 + 1.9 * (pip % 3), y + 1.9 * (pip // 3 - 1), 0.65, fill=BLACK)

    return Diagram(scale * (_PIPS_ROOM + faces.width), scale * faces.height, draw)


def show_tumbling_dice(dice: DiceSet) -> Diagram:
    """Shows three of the set in the air. The numbers are outlines, so that they can lean."""

    def draw(pen: Pen) -> None:
        for die, (x, y, turn) in zip(cycle(dice.dice), _TUMBLES):
            for face, side in zip(die, _CUBE_SIDES, strict=False):
                _draw_cube_side(pen.move_to(x, y, turn=turn), face, side)

    return Diagram(64, 33, draw)


def _draw_cube_side(pen: Pen, face: int, side: Sequence[tuple[float, float]]) -> None:
    centre, across, down = side
    x, y = (_CUBE_EDGE * each for each in centre)

    def project(a: float, b: float) -> tuple[float, float]:
        return x + a * across[0] + b * down[0], y + a * across[1] + b * down[1]

    type, half = _DIGIT.vary(size=14), _CUBE_EDGE / 2
    square = rectangle(Box(-half, -half, _CUBE_EDGE, _CUBE_EDGE), radius=0.9)
    digits = trace_text(-type.width(str(face)) / 2, type.cap_height / 2, str(face), type)
    pen.path([map_points(square, project)], fill=WHITE, stroke=Stroke(0.45))
    pen.path([map_points(contour, project) for contour in digits], fill=BLACK)


def _draw_face(pen: Pen, box: Box, face: int, marked: Sequence[int]) -> None:
    pen.rect(box, stroke=_EDGE, radius=2)
    x, y = box.centre
    for place, digit in enumerate(str(face)):
        middle = x + (place - TENS) * _DIGIT_PITCH
        if place in marked:
            patch = Box(middle - _DIGIT_PITCH / 2, y - 4, _DIGIT_PITCH, 8)
            pen.rect(patch, fill=HIGHLIGHT, radius=1)
        colour = BLACK if place in marked or not marked else MUTED
        pen.write_centred(middle, y, digit, _DIGIT.vary(colour=colour))
