"""Column additions, side by side: empty for pupils, or worked in the key."""

from collections.abc import Sequence
from dataclasses import dataclass

from propgen.inputs.lessons import Labels
from propgen.paper.blocks import Columns, Figure, Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, MUTED, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.classroom.lesson import Roll

_HEAD = 4.5  # room for the letters H, T and U
_ANSWER_LINE = Stroke(0.45)


def column_sums(
    rolls: Sequence[Roll], first: int, digits: int, labels: Labels, *, worked: bool
) -> Block:
    """`digits` is the length of the longest total, and `first` the number of the first roll."""
    rows = len(rolls[0]) + 1
    cell = 4.6 if worked else max(5.5, min(8, 56 / rows))
    columns: list[list[Block]] = []
    for number, roll in enumerate(rolls, first):
        grid = _Sum(roll, digits, cell, labels.place_values.split()[-3:], worked)
        name = Paragraph(f"{labels.roll} {number}", Type("sans-bold", 9.5), "centre", after=0)
        columns.append([name, Figure(_HEAD + rows * cell + 1.5, grid.draw)])
    return Columns(columns)


@dataclass(frozen=True)
class _Sum:
    roll: Roll
    digits: int
    cell: float  # its height
    place_values: Sequence[str]
    worked: bool

    def draw(self, pen: Pen, box: Box) -> None:
        width = self.cell * 1.2
        right = box.centre[0] + self.digits * width / 2
        for place, name in enumerate(reversed(self.place_values)):
            type = Type(size=7.5, colour=MUTED).fitted(name, width - 0.5)
            x = right - (place + 0.5) * width
            pen.centred(x, _HEAD / 2, type.shortened(name, width - 0.5), type)
        rows = [*map(str, self.roll), str(sum(self.roll)).rjust(self.digits)]
        for row, number in enumerate(rows):
            for place, digit in enumerate(reversed(number)):
                cell = Box(right - (place + 1) * width, _HEAD + row * self.cell, width, self.cell)
                pen.rect(cell, stroke=HAIRLINE)
                if self.worked:
                    pen.centred(*cell.centre, digit, Type(size=9))
        line = _HEAD + len(self.roll) * self.cell
        pen.centred(right - 3.5 * width, line - self.cell / 2, "+", Type(size=12))
        for y in (line, line + self.cell):
            pen.line(right - self.digits * width, y, right, y, _ANSWER_LINE)
