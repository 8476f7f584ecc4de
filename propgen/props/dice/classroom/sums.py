"""Column additions, side by side, with a row for carries: empty, or worked in the key."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from propgen.inputs.lessons.dice import CarryRow, DiceLabels
from propgen.paper.blocks import Columns, Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, MUTED, TINT, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.classroom.facts import Roll
from propgen.props.lesson.figures import Diagram, shrink_for_diagram, wrap_label
from propgen.tricks.dice import carries

_WIDTH, _LABEL_ROOM = 56, 14
_HEAD = 4.5  # room for the letters Th, H, T and U
_CARRY_ROW = 0.75  # as high as this share of a digit's row
_PLUS_PLACE = 3  # the plus sign stands in the thousands, just left of the last face
_SMALL = Type(size=8, colour=MUTED)
_ANSWER_LINE = Stroke(0.45)


@dataclass(frozen=True)
class ColumnSums:
    labels: DiceLabels
    carry_row: CarryRow
    worked: bool

    def make(self, rolls: Sequence[Roll], first: int = 1, *, given: bool = False) -> Block:
        """Makes a sum for each roll, numbered from `first`. If `given`, the faces are printed."""
        rows = len(rolls[0]) + 1
        cell = 4.6 if self.worked else max(5.5, min(8, 46 / rows))
        height = _HEAD + (rows + _CARRY_ROW) * cell + 1.5
        name = Type("sans-bold", 9.5)
        columns: list[list[Block]] = [
            [
                Paragraph(f"{self.labels.roll} {number}", name, "centre", after=0),
                Diagram(_WIDTH, height, partial(self._draw, roll, cell, given)),
            ]
            for number, roll in enumerate(rolls, first)
        ]
        return Columns(columns)

    def _draw(self, roll: Roll, cell: float, given: bool, pen: Pen) -> None:
        digits = max(4, len(str(999 * len(roll))))
        across = min(9, (_WIDTH - _LABEL_ROOM) / digits)
        left = max(_LABEL_ROOM, (_WIDTH - digits * across) / 2)
        right, carry_height = left + digits * across, _CARRY_ROW * cell
        top = _HEAD + (carry_height if self.carry_row == "top" else 0)
        carry_top = _HEAD if self.carry_row == "top" else top + len(roll) * cell
        answer_top = _HEAD + carry_height + len(roll) * cell

        def locate(place: int, y: float, height: float = cell) -> Box:
            return Box(right - (place + 1) * across, y, across, height)

        def write(number: str, y: float, shown: bool) -> None:
            for place, digit in enumerate(reversed(number)):
                pen.rect(locate(place, y), stroke=HAIRLINE)
                if shown:
                    pen.centred(
                        *locate(place, y).centre, digit, Type(size=9 if self.worked else 12)
                    )

        for place, heading in enumerate(self._name_places(digits)):
            type = shrink_for_diagram(_SMALL, heading, across - 0.5)
            pen.centred(
                *locate(place, 0, _HEAD).centre, type.shortened(heading, across - 0.5), type
            )
        for place, carry in enumerate(carries(roll), 1):
            carry_box = locate(place, carry_top, carry_height)
            pen.rect(carry_box, stroke=HAIRLINE, fill=TINT)
            if self.worked and carry:
                pen.centred(*carry_box.centre, str(carry), _SMALL)
        self._label_carries(pen, left - 1, carry_top + carry_height / 2)
        for row, face in enumerate(roll):
            write(str(face), top + row * cell, self.worked or given)
        write(str(sum(roll)).rjust(digits), answer_top, self.worked)
        pen.centred(*locate(_PLUS_PLACE, top + (len(roll) - 1) * cell).centre, "+", Type(size=12))
        for y in (answer_top, answer_top + cell):
            pen.line(left, y, right, y, _ANSWER_LINE)

    def _name_places(self, digits: int) -> list[str]:
        """Heads each column, from the units up, by its name in the wording or else its value."""
        named = self.labels.place_values.split()[::-1][:digits]
        return [*named, *(str(10**place) for place in range(len(named), digits))]

    def _label_carries(self, pen: Pen, right: float, middle: float) -> None:
        type, lines = wrap_label(_SMALL, self.labels.carries, right)
        for row, line in enumerate(lines):
            y = middle + (row - (len(lines) - 1) / 2) * type.em
            pen.text(right, y + type.cap_height / 2, line, type, "right")
