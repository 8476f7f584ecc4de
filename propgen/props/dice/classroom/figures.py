"""The dice lesson's figures. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from propgen.inputs.lessons.dice import DiceLabels, DiceWording
from propgen.paper.flow import Block
from propgen.props.dice.classroom.facts import (
    MISPRINTS,
    PRACTICE_ROLLS,
    PRACTICE_SET,
    Roll,
    specimen_design,
)
from propgen.props.dice.classroom.sums import ColumnSums
from propgen.props.dice.classroom.tiles import HUNDREDS, TENS, UNITS, all_faces, faces_in_a_row
from propgen.props.lesson.figures import Answer, answer_table
from propgen.tricks.dice import DiceSet, last_digit_sum, outer_sum, tens_digit

_RACED, _RECORDED, _PREDICTED = range(1, 4), range(4, 7), range(7, 10)
_STUDIED = range(1, 7)

Measure = tuple[str, Callable[[Roll], object]]  # a row's name, and its value for one roll


@dataclass(frozen=True)
class DiceFigures:
    wording: DiceWording
    dice: DiceSet
    worked: bool

    @property
    def labels(self) -> DiceLabels:
        return self.wording.labels

    @property
    def _sums(self) -> ColumnSums:
        return ColumnSums(self.labels, self.wording.carry_row, self.worked)

    BY_NAME: ClassVar[Mapping[str, Callable[["DiceFigures"], Block]]] = {
        "race": lambda self: self._sums.of(self.dice.example_rolls(_RACED)),
        "record": lambda self: self._sums.of(
            self.dice.example_rolls(_RECORDED), first=_RECORDED.start
        ),
        "split": lambda self: self._by_roll(self.dice.example_rolls(_STUDIED), self._experiments()),
        "columns": lambda self: self._by_roll(
            self.dice.example_rolls(_STUDIED), self._sums_of_digits()
        ),
        "predict": lambda self: self._predictions(),
        "dice": lambda self: self.by_die(self.dice),
        "design": lambda self: self.by_die(specimen_design()),
        "trial": lambda self: self._sums.of(specimen_design().example_rolls(_RACED)),
        "practice_sums": lambda self: self._sums.of(PRACTICE_ROLLS, given=True),
        "practice_split": lambda self: self._by_roll(PRACTICE_ROLLS, self._guided_steps()),
        "misprints": lambda self: self._misprints(),
        "faces": lambda self: all_faces(self.dice, self.labels.die),
        "roll": lambda self: faces_in_a_row(self.dice.example_roll()),
        "roll_units": lambda self: faces_in_a_row(self.dice.example_roll(), UNITS),
        "roll_tens": lambda self: faces_in_a_row(self.dice.example_roll(), TENS),
        "roll_outer": lambda self: faces_in_a_row(self.dice.example_roll(), HUNDREDS, UNITS),
        "one_die": lambda self: faces_in_a_row(sorted(self.dice.dice[0]), HUNDREDS, UNITS),
    }

    def named(self, name: str) -> Block:
        return self.BY_NAME[name](self)

    def by_die(self, dice: DiceSet) -> Block:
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
        return answer_table(
            ["", labels.faces, labels.fixed_digit, labels.other_digits],
            [*rows, [labels.total, "", *totals]],
            shares=[1, 4.2, 1.2, 1.5],
            worked=self.worked,
        )

    def _by_roll(self, rolls: Sequence[Roll], measures: Sequence[Measure], first: int = 1) -> Block:
        return answer_table(
            ["", *(f"{self.labels.roll} {first + place}" for place in range(len(rolls)))],
            [[name, *(Answer(measure(roll)) for roll in rolls)] for name, measure in measures],
            shares=[1, *[3.6 / len(rolls)] * len(rolls)],
            worked=self.worked,
        )

    def _front_and_back(self) -> list[Measure]:
        return [
            (self.labels.front, lambda roll: sum(roll) // 100),
            (self.labels.back, lambda roll: f"{sum(roll) % 100:02}"),
        ]

    def _experiments(self) -> list[Measure]:
        labels, spare = self.labels, self.labels.experiment
        return [
            (labels.total, sum),
            *self._front_and_back(),
            (labels.sum if self.worked else spare, _front_plus_back),
            (
                labels.difference if self.worked else spare,
                lambda roll: abs(sum(roll) // 100 - sum(roll) % 100),
            ),
        ]

    def _guided_steps(self) -> list[Measure]:
        return [
            *self._front_and_back(),
            (self.labels.parts_added, _front_plus_back),
            (self.labels.units_added, last_digit_sum),
        ]

    def _sums_of_digits(self) -> list[Measure]:
        return [
            (self.labels.hundreds, lambda roll: sum(face // 100 for face in roll)),
            (self.labels.tens, lambda roll: sum(map(tens_digit, roll))),
            (self.labels.units, last_digit_sum),
        ]

    def _predictions(self) -> Block:
        def by_the_rule(roll: Roll) -> int:
            return self.dice.total_for(last_digit_sum(roll))

        measures: list[Measure] = [(self.labels.prediction, by_the_rule), (self.labels.total, sum)]
        return self._by_roll(self.dice.example_rolls(_PREDICTED), measures, _PREDICTED.start)

    def _misprints(self) -> Block:
        rows = []
        for number, (die, (place, slip)) in enumerate(
            zip(PRACTICE_SET.dice, MISPRINTS, strict=True), 1
        ):
            printed = [*die[:place], die[place] + slip, *die[place + 1 :]]
            correction = Answer(f"{printed[place]} → {die[place]}")
            rows.append([f"{self.labels.die} {number}", ", ".join(map(str, printed)), correction])
        header = ["", self.labels.faces, self.labels.correction]
        return answer_table(header, rows, shares=[1, 4, 2.5], worked=self.worked)


def _front_plus_back(roll: Roll) -> int:
    return sum(divmod(sum(roll), 100))
