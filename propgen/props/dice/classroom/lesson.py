"""One lesson for one class: its groups, and its words with the facts of its dice filled in."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from propgen.inputs.lessons import LessonStep, Level, Wording, Worksheet, at_level, fill
from propgen.props.dice.classroom.groups import Group
from propgen.props.dice.nets.styles import StyleName
from propgen.tricks.dice import DiceSet, last_digit_sum, outer_sum, tens_digit
from propgen.tricks.dice_design import design

Roll = tuple[int, ...]


@dataclass(frozen=True)
class Lesson:
    wording: Wording
    level: Level
    groups: list[Group]
    style: StyleName
    size: float

    @property
    def dice(self) -> DiceSet:
        """The set that the examples are worked for."""
        return self.groups[0].dice

    @property
    def has_different_sets(self) -> bool:
        return self.groups[-1].dice != self.dice

    @property
    def students(self) -> int:
        return sum(group.pupils for group in self.groups)

    @property
    def steps(self) -> list[LessonStep]:
        return at_level(self.level, self.wording.plan.steps)

    @property
    def sheets(self) -> list[Worksheet]:
        return [
            sheet.model_copy(update={"tasks": at_level(self.level, sheet.tasks)})
            for sheet in at_level(self.level, self.wording.sheets)
        ]

    def say(self, text: str, dice: DiceSet | None = None) -> str:
        return fill(text, self._class_facts() | _facts_of(dice or self.dice))

    def _class_facts(self) -> dict[str, object]:
        sizes, of = Counter(group.pupils for group in self.groups), self.wording.labels.of
        return {
            "students": self.students,
            "group_sizes": ", ".join(f"{count} {of} {size}" for size, count in sizes.items()),
            "cubes": len(self.groups) * len(self.dice.dice),
            "size": f"{self.size:g}",
            "minutes": sum(step.minutes for step in self.steps),
            "design_constant": specimen_design().constant,
        }


@cache
def specimen_design() -> DiceSet:
    """One answer to "design three dice of your own"."""
    return design(3, upright=True)


def _facts_of(dice: DiceSet) -> dict[str, object]:
    roll = dice.example_roll()
    back, tens, totals = last_digit_sum(roll), sum(map(tens_digit, roll)), dice.totals
    return {
        "dice": len(dice.dice),
        "rolls": f"{dice.rolls:,}",
        "totals": len(totals),
        "smallest": totals[0],
        "largest": totals[-1],
        "constant": dice.constant,
        "hundreds_constant": 100 * dice.constant,
        "outer": sum(map(outer_sum, roll)),
        "tens": tens,
        "tens_worth": 10 * tens,
        "carry": tens // 10,
        "least_back": min(dice.rolls_by_sum),
        "greatest_back": max(dice.rolls_by_sum),
        "example_roll": " + ".join(map(str, roll)),
        "example_digits": " + ".join(str(face % 10) for face in roll),
        "example_front": dice.constant - back,
        "example_back": back,
        "example_total": sum(roll),
    }
