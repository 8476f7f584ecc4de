"""The tables of a worksheet. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from propgen.inputs.lessons import FigureName, Labels
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.table import Table
from propgen.props.dice.classroom.lesson import Lesson, Roll, specimen_design
from propgen.props.dice.classroom.sums import column_sums
from propgen.tricks.dice import DiceSet, last_digit_sum, outer_sum, tens_digit

ROLLS_IN_A_ROW = 3
RECORDED_ROLLS = 2 * ROLLS_IN_A_ROW

Measure = tuple[str, Callable[[Roll], object]]  # a row's name, and its value for one roll


@dataclass(frozen=True)
class Figures:
    lesson: Lesson
    worked: bool

    @property
    def labels(self) -> Labels:
        return self.lesson.wording.labels

    def named(self, name: FigureName) -> Block:
        dice, recorded = self.lesson.dice, range(1, RECORDED_ROLLS + 1)
        figures: dict[FigureName, Callable[[], Block]] = {
            "race": lambda: self._sums(dice, 1),
            "record": lambda: self._sums(dice, 1 + ROLLS_IN_A_ROW),
            "split": lambda: self.by_roll(recorded, self._parts_of_the_total()),
            "columns": lambda: self.by_roll(recorded, self._sums_of_digits()),
            "predict": self._predictions,
            "dice": lambda: self.by_die(dice),
            "design": lambda: self.by_die(specimen_design()),
            "trial": lambda: self._sums(specimen_design(), 1),
        }
        return figures[name]()

    def by_roll(self, numbers: range, measures: Sequence[Measure]) -> Block:
        rolls = self.lesson.dice.example_rolls(numbers)
        return self._table(
            ["", *(f"{self.labels.roll} {number}" for number in numbers)],
            [[name, *(self._shown(measure(roll)) for roll in rolls)] for name, measure in measures],
            shares=[1, *[3.6 / len(rolls)] * len(rolls)],
        )

    def by_die(self, dice: DiceSet) -> Block:
        labels = self.labels
        rows = [
            [
                f"{labels.die} {number}",
                *map(
                    self._shown, (", ".join(map(str, die)), tens_digit(die[0]), outer_sum(die[0]))
                ),
            ]
            for number, die in enumerate(dice.dice, 1)
        ]
        totals = (sum(map(part, dice.example_roll())) for part in (tens_digit, outer_sum))
        return self._table(
            ["", labels.faces, labels.fixed_digit, labels.other_digits],
            [*rows, [labels.total, "", *map(self._shown, totals)]],
            shares=[1, 4.2, 1.2, 1.5],
        )

    def _sums(self, dice: DiceSet, first: int) -> Block:
        rolls = dice.example_rolls(range(first, first + ROLLS_IN_A_ROW))
        digits = max(4, len(str(999 * len(dice.dice))))
        return column_sums(rolls, first, digits, self.labels, worked=self.worked)

    def _parts_of_the_total(self) -> list[Measure]:
        labels, spare = self.labels, self.labels.experiment
        return [
            (labels.total, sum),
            (labels.front, lambda roll: sum(roll) // 100),
            (labels.back, lambda roll: f"{sum(roll) % 100:02}"),
            (labels.sum if self.worked else spare, lambda roll: sum(divmod(sum(roll), 100))),
            (
                labels.difference if self.worked else spare,
                lambda roll: abs(sum(roll) // 100 - sum(roll) % 100),
            ),
        ]

    def _sums_of_digits(self) -> list[Measure]:
        return [
            (self.labels.hundreds, lambda roll: sum(face // 100 for face in roll)),
            (self.labels.tens, lambda roll: sum(map(tens_digit, roll))),
            (self.labels.units, last_digit_sum),
        ]

    def _predictions(self) -> Block:
        def by_the_rule(roll: Roll) -> int:
            return self.lesson.dice.total_for(last_digit_sum(roll))

        new_rolls = range(RECORDED_ROLLS + 1, RECORDED_ROLLS + 1 + ROLLS_IN_A_ROW)
        measures: list[Measure] = [(self.labels.prediction, by_the_rule), (self.labels.total, sum)]
        return self.by_roll(new_rolls, measures)

    def _shown(self, answer: object) -> str:
        return str(answer) if self.worked else ""

    def _table(self, header: list[str], rows: list[list[str]], shares: list[float]) -> Block:
        return Table(
            rows,
            header,
            Type(size=9 if self.worked else 10),
            shares=shares,
            row_height=0 if self.worked else 9.5,
            padding=0.2,
            grid=True,
        )
