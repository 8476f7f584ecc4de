"""What the dice add to the teacher's pages: practice rolls, every total, and each group's key."""

from collections.abc import Sequence
from dataclasses import dataclass

from propgen.inputs.lessons.dice import DiceWording
from propgen.inputs.lessons.vocabulary import fill
from propgen.language import labelled
from propgen.paper.blocks import Figure, Gap, Heading, Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.paper.table import Table
from propgen.props.dice.classroom.facts import work_out_set_facts
from propgen.props.dice.classroom.figures import DiceFigures
from propgen.props.dice.classroom.groups import Group
from propgen.props.dice.nets.marks import Mark
from propgen.props.lesson.lesson import Facts, TeachersPart
from propgen.props.lesson.pages import HEADING, TEACHERS_TEXT, TITLE, Together
from propgen.tricks.dice import DiceSet, last_digit_sum

_PRACTICE_ROLLS = range(10, 18)  # none that the key uses
_TOTALS_IN_A_ROW = 12
_MARKS_IN_A_ROW = 6


@dataclass(frozen=True)
class DiceKeys:
    wording: DiceWording
    groups: Sequence[Group]
    facts: Facts

    @property
    def _sets_differ(self) -> bool:
        return self.groups[-1].dice != self.groups[0].dice

    def set_practice_and_totals(self) -> list[Block]:
        words, dice = self.wording.secret, self.groups[0].dice
        return [
            *(self._list_constants() if self._sets_differ else []),
            Gap(2),
            Together([self._say(words.practice, dice), self._tabulate_practice(dice)]),
            Heading(words.totals_heading, HEADING, rule=True),
            self._say(words.totals, dice),
            _tabulate_totals(dice),
        ]

    def set_group_keys(self) -> list[TeachersPart]:
        if not self._sets_differ:
            return []
        words = self.wording.secret
        keys = [
            Together(
                [
                    _show_constants([group]),
                    DiceFigures(self.wording, group.dice, worked=True).tabulate_dice(group.dice),
                    Gap(1),
                    self._say(words.group_key, group.dice),
                    _tabulate_totals(group.dice),
                ]
            )
            for group in self.groups
        ]
        title = Paragraph(words.group_keys, TITLE, after=0.2)
        return [TeachersPart(words.group_keys, [title, *keys])]

    def _say(self, text: str, dice: DiceSet) -> Block:
        """Makes a paragraph whose placeholders are filled in for these dice."""
        return Paragraph(fill(text, {**self.facts, **work_out_set_facts(dice)}), TEACHERS_TEXT)

    def _tabulate_practice(self, dice: DiceSet) -> Block:
        labels, rows = self.wording.labels, []
        for roll in dice.example_rolls(_PRACTICE_ROLLS):
            front, back = dice.constant - last_digit_sum(roll), last_digit_sum(roll)
            rows.append([" + ".join(map(str, roll)), f"{back:02}", str(front), str(sum(roll))])
        header = [labels.roll, labels.back, labels.front, labels.total]
        return Table(rows, header, TEACHERS_TEXT, shares=(3, 1, 1, 1), padding=0.25, elastic=True)

    def _list_constants(self) -> list[Block]:
        starts = range(0, len(self.groups), _MARKS_IN_A_ROW)
        return [
            self._say(self.wording.secret.different_sets, self.groups[0].dice),
            *(_show_constants(self.groups[start : start + _MARKS_IN_A_ROW]) for start in starts),
        ]


def _tabulate_totals(dice: DiceSet) -> Block:
    totals = [*map(str, dice.totals), *[""] * (-len(dice.totals) % _TOTALS_IN_A_ROW)]
    rows = [totals[n : n + _TOTALS_IN_A_ROW] for n in range(0, len(totals), _TOTALS_IN_A_ROW)]
    return Table(rows, type=TEACHERS_TEXT, shares=[1] * _TOTALS_IN_A_ROW)


def _show_constants(groups: Sequence[Group]) -> Block:
    """Shows each group's mark, and beside it the number to take away from."""

    def draw(pen: Pen, box: Box) -> None:
        type, middle = Type("sans-bold", 13), box.centre[1]
        for place, group in enumerate(groups):
            left, mark = place * box.width / _MARKS_IN_A_ROW, Mark(group.number)
            mark.draw(pen, left, middle, type)
            baseline = middle + type.cap_height / 2
            pen.text(left + mark.width(type), baseline, labelled("", group.dice.constant), type)

    return Figure(8, draw)
