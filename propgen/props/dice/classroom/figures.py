"""The dice lesson's figures. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar

from propgen.inputs.lessons.dice import DiceWording
from propgen.paper.flow import Block
from propgen.props.dice.classroom.diagrams import HUNDREDS, TENS, UNITS, show_every_face, show_faces
from propgen.props.dice.classroom.facts import (
    MISPRINTS,
    PRACTICE_ROLLS,
    PRACTICE_SET,
    Roll,
    design_specimen,
)
from propgen.props.dice.classroom.sums import ColumnSums
from propgen.props.lesson.figures import Answer, make_answer_table
from propgen.tricks.dice import DiceSet, last_digit_sum, outer_sum, tens_digit

# The numbers of the example rolls that each task uses.
_RACED, _RECORDED, _PREDICTED = range(1, 4), range(4, 7), range(7, 10)
_STUDIED = range(1, 7)  # the raced and the recorded

Measure = tuple[str, Callable[[Roll], object]]  # a row's name, and its value for one roll


class DiceFigures:
    def __init__(self, wording: DiceWording, dice: DiceSet, worked: bool) -> None:
        self.labels, self.dice, self.worked = wording.labels, dice, worked
        self._sums = ColumnSums(wording.labels, wording.carry_row, worked)

    BY_NAME: ClassVar[Mapping[str, Callable[["DiceFigures"], Block]]] = {
        "race": lambda self: self._sums.make(self.dice.example_rolls(_RACED)),
        "record": lambda self: self._sums.make(self.dice.example_rolls(_RECORDED), _RECORDED.start),
        "split": lambda self: self._measure(self.dice.example_rolls(_STUDIED), self._experiments),
        "columns": lambda self: self._measure(self.dice.example_rolls(_STUDIED), self._digit_sums),
        "predict": lambda self: self._ask_predictions(),
        "dice": lambda self: self.tabulate_dice(self.dice),
        "design": lambda self: self.tabulate_dice(design_specimen()),
        "trial": lambda self: self._sums.make(design_specimen().example_rolls(_RACED)),
        "practice_sums": lambda self: self._sums.make(PRACTICE_ROLLS, given=True),
        "practice_split": lambda self: self._measure(PRACTICE_ROLLS, self._guided_steps),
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
        labels, parts = self.labels, (tens_digit, outer_sum)
        rows = [
            [
                f"{labels.die} {number}",
                Answer(", ".join(map(str, die))),
                *(Answer(part(die[0])) for part in parts),
            ]
            for number, die in enumerate(dice.dice, 1)
        ]
        totals = (Answer(sum(map(part, dice.example_roll()))) for part in parts)
        return make_answer_table(
            ["", labels.faces, labels.fixed_digit, labels.other_digits],
            [*rows, [labels.total, "", *totals]],
            shares=[1, 4.2, 1.2, 1.5],
            worked=self.worked,
        )

    def _measure(self, rolls: Sequence[Roll], measures: Sequence[Measure], first: int = 1) -> Block:
        """Makes a table with a column for each roll and a row for each measure."""
        return make_answer_table(
            ["", *(f"{self.labels.roll} {first + place}" for place in range(len(rolls)))],
            [[name, *(Answer(measure(roll)) for roll in rolls)] for name, measure in measures],
            shares=[1, *[3.6 / len(rolls)] * len(rolls)],
            worked=self.worked,
        )

    @property
    def _front_and_back(self) -> list[Measure]:
        return [
            (self.labels.front, lambda roll: sum(roll) // 100),
            (self.labels.back, lambda roll: f"{sum(roll) % 100:02}"),
        ]

    @property
    def _experiments(self) -> list[Measure]:
        """Pupils choose their own two experiments, so only the key names them."""
        labels = self.labels
        names = (labels.sum, labels.difference) if self.worked else (labels.experiment,) * 2
        experiments = _add_front_and_back, lambda roll: abs(sum(roll) // 100 - sum(roll) % 100)
        return [(labels.total, sum), *self._front_and_back, *zip(names, experiments, strict=True)]

    @property
    def _guided_steps(self) -> list[Measure]:
        return [
            *self._front_and_back,
            (self.labels.parts_added, _add_front_and_back),
            (self.labels.units_added, last_digit_sum),
        ]

    @property
    def _digit_sums(self) -> list[Measure]:
        return [
            (self.labels.hundreds, lambda roll: sum(face // 100 for face in roll)),
            (self.labels.tens, lambda roll: sum(map(tens_digit, roll))),
            (self.labels.units, last_digit_sum),
        ]

    def _ask_predictions(self) -> Block:
        measures: list[Measure] = [
            (self.labels.prediction, lambda roll: self.dice.total_for(last_digit_sum(roll))),
            (self.labels.total, sum),
        ]
        return self._measure(self.dice.example_rolls(_PREDICTED), measures, _PREDICTED.start)

    def _ask_misprints(self) -> Block:
        rows, dice = [], zip(PRACTICE_SET.dice, MISPRINTS, strict=True)
        for number, (die, (place, slip)) in enumerate(dice, 1):
            printed = [*die[:place], die[place] + slip, *die[place + 1 :]]
            correction = Answer(f"{printed[place]} → {die[place]}")
            rows.append([f"{self.labels.die} {number}", ", ".join(map(str, printed)), correction])
        header = ["", self.labels.faces, self.labels.correction]
        return make_answer_table(header, rows, shares=[1, 4, 2.5], worked=self.worked)


def _add_front_and_back(roll: Roll) -> int:
    return sum(divmod(sum(roll), 100))
