"""What only the teacher sees: how the trick is done, and every answer, worked from the dice."""

from collections.abc import Sequence

from propgen.paper.blocks import Figure, Gap, Heading, Panel, Paragraph, numbered
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.paper.table import Table
from propgen.props.dice.classroom.figures import Figures
from propgen.props.dice.classroom.groups import Group
from propgen.props.dice.classroom.lesson import Lesson
from propgen.props.dice.classroom.worksheets import sheet_title
from propgen.props.dice.nets.marks import Mark
from propgen.props.lesson.pages import HEADING, TEACHERS_TEXT, TITLE, Together
from propgen.tricks.dice import DiceSet, last_digit_sum

_QUESTION = Type(size=9, colour=MUTED)
_PRACTICE_ROLLS = range(10, 18)  # none that the key uses
_TOTALS_IN_A_ROW = 12
_MARKS_IN_A_ROW = 6


def secret(lesson: Lesson) -> list[Block]:
    words, large = lesson.wording.secret, TEACHERS_TEXT.but(size=11)
    steps = numbered(map(lesson.say, words.steps), large, after=0.6)
    return [
        Paragraph(words.title, TITLE, after=0.3),
        Panel(steps, padding=3),
        *(_constants(lesson) if lesson.has_different_sets else []),
        Gap(2),
        Together([Paragraph(lesson.say(words.practice), TEACHERS_TEXT), _practice(lesson)]),
        Heading(words.totals_heading, HEADING, rule=True),
        Paragraph(lesson.say(words.totals), TEACHERS_TEXT),
        _all_totals(lesson.dice),
    ]


def answers(lesson: Lesson) -> list[Block]:
    figures = Figures(lesson, worked=True)
    blocks: list[Block] = [
        Paragraph(lesson.wording.labels.answers, TITLE, after=0.2),
        Paragraph(lesson.say(lesson.wording.secret.key_note), TEACHERS_TEXT),
    ]
    for number, sheet in enumerate(lesson.sheets, 1):
        blocks.append(Heading(sheet_title(lesson, number, sheet), HEADING, rule=True))
        for place, task in enumerate(sheet.tasks, 1):
            question = Paragraph(lesson.say(task.ask), _QUESTION, marker=str(place), after=0.3)
            figure = [figures.named(task.figure), Gap(1)] if task.figure else []
            answer = Paragraph(lesson.say(task.answer), TEACHERS_TEXT)
            blocks.append(Together([question, *figure, answer], after=2.5))
    return blocks


def group_keys(lesson: Lesson) -> list[Block]:
    words, figures = lesson.wording.secret, Figures(lesson, worked=True)
    keys = [
        Together(
            [
                _constants_row([group]),
                figures.by_die(group.dice),
                Gap(1),
                Paragraph(lesson.say(words.group_key, group.dice), TEACHERS_TEXT),
                _all_totals(group.dice),
            ]
        )
        for group in lesson.groups
    ]
    return [Paragraph(words.group_keys, TITLE, after=0.2), *keys]


def _practice(lesson: Lesson) -> Block:
    labels, rows = lesson.wording.labels, []
    for roll in lesson.dice.example_rolls(_PRACTICE_ROLLS):
        front, back = lesson.dice.constant - last_digit_sum(roll), last_digit_sum(roll)
        rows.append([" + ".join(map(str, roll)), f"{back:02}", str(front), str(sum(roll))])
    header = [labels.roll, labels.back, labels.front, labels.total]
    return Table(rows, header, TEACHERS_TEXT, padding=0.25)


def _all_totals(dice: DiceSet) -> Block:
    totals = [*map(str, dice.totals), *[""] * (-len(dice.totals) % _TOTALS_IN_A_ROW)]
    rows = [totals[n : n + _TOTALS_IN_A_ROW] for n in range(0, len(totals), _TOTALS_IN_A_ROW)]
    return Table(rows, type=TEACHERS_TEXT, shares=[1] * _TOTALS_IN_A_ROW)


def _constants(lesson: Lesson) -> list[Block]:
    starts = range(0, len(lesson.groups), _MARKS_IN_A_ROW)
    return [
        Paragraph(lesson.say(lesson.wording.secret.different_sets), TEACHERS_TEXT),
        *(_constants_row(lesson.groups[start : start + _MARKS_IN_A_ROW]) for start in starts),
    ]


def _constants_row(groups: Sequence[Group]) -> Block:
    """Each group's mark, with the number to take away from."""

    def draw(pen: Pen, box: Box) -> None:
        type, middle = Type("sans-bold", 13), box.centre[1]
        for place, group in enumerate(groups):
            left, mark = place * box.width / _MARKS_IN_A_ROW, Mark(group.number)
            mark.draw(pen, left, middle, type)
            baseline = middle + type.cap_height / 2
            pen.text(left + mark.width(type), baseline, f": {group.dice.constant}", type)

    return Figure(8, draw)
