"""The dice lesson's figures. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from propgen.inputs.lessons.dice import CarryRow, DiceLabels
from propgen.paper.blocks import Columns, Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, MUTED, TINT, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.classroom.diagrams import HUNDREDS, TENS, UNITS, show_every_face, show_faces
from propgen.props.dice.classroom.facts import (
    MISPRINTS,
    PRACTICE_ROLLS,
    PRACTICE_SET,
    Roll,
    design_specimen,
)
from propgen.props.lesson.figures import Answer, Diagram, Figures, shrink_for_diagram, wrap_label
from propgen.tricks.dice import DiceSet, last_digit_sum, list_carries, outer_sum, tens_digit

# The numbers of the example rolls that each task uses.
_RACED, _RECORDED, _PREDICTED = range(1, 4), range(4, 7), range(7, 10)
_STUDIED = range(1, 7)  # the raced and the recorded
_ROOM = 9.5  # to write in a table's row

# A column addition.
_WIDTH, _LABEL_ROOM = 56, 14
_HEAD = 4.5  # room for the letters Th, H, T and U
_CARRY_ROW = 0.75  # as high as this share of a digit's row
_PLUS_PLACE = 3  # the plus sign stands in the thousands, just left of the last face
_SMALL = Type(size=8, colour=MUTED)
_ANSWER_LINE = Stroke(0.45)


@dataclass(frozen=True)
class DiceFigures(Figures):
    labels: DiceLabels
    carry_row: CarryRow
    dice: DiceSet

    BY_NAME: ClassVar[Mapping[str, Callable[["DiceFigures"], Block]]] = {
        "race": lambda self: self._ask_sums(self.dice.example_rolls(_RACED)),
        "record": lambda self: self._ask_sums(self.dice.example_rolls(_RECORDED), _RECORDED.start),
        "split": lambda self: self._measure(
            self.dice.example_rolls(_STUDIED), "total front back sum difference"
        ),
        "columns": lambda self: self._measure(
            self.dice.example_rolls(_STUDIED), "hundreds tens units"
        ),
        "predict": lambda self: self._measure(
            self.dice.example_rolls(_PREDICTED), "prediction total", _PREDICTED.start
        ),
        "dice": lambda self: self.tabulate_dice(self.dice),
        "design": lambda self: self.tabulate_dice(design_specimen()),
        "trial": lambda self: self._ask_sums(design_specimen().example_rolls(_RACED)),
        "practice_sums": lambda self: self._ask_sums(PRACTICE_ROLLS, given=True),
        "practice_split": lambda self: self._measure(
            PRACTICE_ROLLS, "front back parts_added units_added"
        ),
        "misprints": lambda self: self._ask_misprints(),
        "faces": lambda self: show_every_face(self.dice, self.labels.die),
        "roll": lambda self: show_faces(self.dice.example_roll()),
        "roll_units": lambda self: show_faces(self.dice.example_roll(), UNITS),
        "roll_tens": lambda self: show_faces(self.dice.example_roll(), TENS),
        "roll_outer": lambda self: show_faces(self.dice.example_roll(), HUNDREDS, UNITS),
        "one_die": lambda self: show_faces(sorted(self.dice.dice[0]), HUNDREDS, UNITS),
    }

    def tabulate_dice(self, dice: DiceSet) -> Block:
        """Makes a table of each die's faces, its fixed digit and the sum of its other two."""
        labels, parts, rows = self.labels, (tens_digit, outer_sum), []
        for number, die in enumerate(dice.dice, 1):
            answers = [", ".join(map(str, die)), *(part(die[0]) for part in parts)]
            rows.append([f"{labels.die} {number}", *map(Answer, answers)])
        totals = (Answer(sum(map(part, dice.example_roll()))) for part in parts)
        rows.append([labels.total, "", *totals])
        header = ["", labels.faces, labels.fixed_digit, labels.other_digits]
        return self.tabulate(header, rows, 1, 4.2, 1.2, 1.5, room=_ROOM)

    def _measure(self, rolls: Sequence[Roll], measures: str, first: int = 1) -> Block:
        """Makes a table with a column for each roll, and a row for each of the `measures`."""
        columns, rows = list(map(self._measure_roll, rolls)), []
        for measure in measures.split():  # each is the name of its label too
            # Pupils choose their own two experiments, so only the key names them.
            is_their_choice = measure in ("sum", "difference") and not self.worked
            name = self.labels.experiment if is_their_choice else getattr(self.labels, measure)
            rows.append([name, *(Answer(column[measure]) for column in columns)])
        header = ["", *(f"{self.labels.roll} {first + place}" for place in range(len(rolls)))]
        return self.tabulate(header, rows, 1, *[3.6 / len(rolls)] * len(rolls), room=_ROOM)

    def _measure_roll(self, roll: Roll) -> Mapping[str, object]:
        front, back = divmod(sum(roll), 100)
        return {
            "total": sum(roll),
            "front": front,
            "back": f"{back:02}",
            "sum": front + back,
            "parts_added": front + back,
            "difference": abs(front - back),
            "hundreds": sum(face // 100 for face in roll),
            "tens": sum(map(tens_digit, roll)),
            "units": last_digit_sum(roll),
            "units_added": last_digit_sum(roll),
            "prediction": self.dice.total_for(last_digit_sum(roll)),
        }

    def _ask_misprints(self) -> Block:
        rows, dice = [], zip(PRACTICE_SET.dice, MISPRINTS, strict=True)
        for number, (die, (place, slip)) in enumerate(dice, 1):
            printed = [*die[:place], die[place] + slip, *die[place + 1 :]]
            correction = Answer(f"{printed[place]} → {die[place]}")
            rows.append([f"{self.labels.die} {number}", ", ".join(map(str, printed)), correction])
        header = ["", self.labels.faces, self.labels.correction]
        return self.tabulate(header, rows, 1, 4, 2.5, room=_ROOM)

    # Column additions, side by side, with a row for carries.

    def _ask_sums(self, rolls: Sequence[Roll], first: int = 1, *, given: bool = False) -> Block:
        """Makes a sum for each roll, numbered from `first`. If `given`, the faces are printed."""
        rows = len(rolls[0]) + 1
        cell = 4.6 if self.worked else max(5.5, min(8, 46 / rows))
        height = _HEAD + (rows + _CARRY_ROW) * cell + 1.5
        name = Type("sans-bold", 9.5)
        columns: list[list[Block]] = [
            [
                Paragraph(f"{self.labels.roll} {number}", name, "centre", after=0),
                Diagram(_WIDTH, height, partial(self._draw_sum, roll, cell, given)),
            ]
            for number, roll in enumerate(rolls, first)
        ]
        return Columns(columns)

    def _draw_sum(self, roll: Roll, cell: float, given: bool, pen: Pen) -> None:
        digits = max(4, len(str(999 * len(roll))))
        across = min(9, (_WIDTH - _LABEL_ROOM) / digits)
        left = max(_LABEL_ROOM, (_WIDTH - digits * across) / 2)
        right, carry_height = left + digits * across, _CARRY_ROW * cell
        top = _HEAD + (carry_height if self.carry_row == "top" else 0)
        carry_top = _HEAD if self.carry_row == "top" else top + len(roll) * cell
        answer_top = _HEAD + carry_height + len(roll) * cell
        digit_type = Type(size=9 if self.worked else 12)

        def locate(place: int, y: float, height: float = cell) -> Box:
            return Box(right - (place + 1) * across, y, across, height)

        def write(number: str, y: float, shown: bool) -> None:
            for place, digit in enumerate(reversed(number)):
                pen.rect(locate(place, y), stroke=HAIRLINE)
                if shown:
                    pen.write_centred(*locate(place, y).centre, digit, digit_type)

        for place, heading in enumerate(self._name_places(digits)):
            type = shrink_for_diagram(_SMALL, heading, across - 0.5)
            text = type.shorten(heading, across - 0.5)
            pen.write_centred(*locate(place, 0, _HEAD).centre, text, type)
        for place, carry in enumerate(list_carries(roll), 1):
            carry_box = locate(place, carry_top, carry_height)
            pen.rect(carry_box, stroke=HAIRLINE, fill=TINT)
            if self.worked and carry:
                pen.write_centred(*carry_box.centre, str(carry), _SMALL)
        self._label_carries(pen, left - 1, carry_top + carry_height / 2)
        for row, face in enumerate(roll):
            write(str(face), top + row * cell, self.worked or given)
        write(str(sum(roll)).rjust(digits), answer_top, self.worked)
        pen.write_centred(
            *locate(_PLUS_PLACE, top + (len(roll) - 1) * cell).centre, "+", Type(size=12)
        )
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
