"""`dice lesson`: a class makes Heath's dice, and works out why they add up so fast."""

from collections.abc import Sequence
from dataclasses import replace

from propgen import limits
from propgen.framework.options import option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.lessons.dice import DiceWording
from propgen.inputs.lessons.vocabulary import Vocabulary, fill_placeholders
from propgen.language import format_labelled
from propgen.paper.blocks import Figure, Gap, Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_in_box, split_up
from propgen.paper.fonts import Type
from propgen.paper.ink import Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.paper.table import Table
from propgen.props.dice.classroom.diagrams import show_rolling_table, show_tumbling_dice
from propgen.props.dice.classroom.facts import (
    design_specimen,
    work_out_exercise_facts,
    work_out_set_facts,
)
from propgen.props.dice.classroom.figures import DiceFigures
from propgen.props.dice.classroom.groups import Group, form_groups, give_own_sets
from propgen.props.dice.nets.layout import CLOSE, ROOMY
from propgen.props.dice.nets.lettering import Mark
from propgen.props.dice.nets.sheets import PaperDiceOptions, draw_sheets
from propgen.props.lesson.figures import Diagram
from propgen.props.lesson.lesson import (
    OPEN_CLASS_FACTS,
    TEACHER_CLASS_FACTS,
    Facts,
    Handout,
    Lesson,
    TeachersPart,
)
from propgen.props.lesson.make import make_lesson
from propgen.props.lesson.options import LessonOptions
from propgen.props.lesson.pages import (
    HEADING,
    LABEL,
    TEACHERS_TEXT,
    TITLE,
    Together,
    draw_footer,
    text_area,
)
from propgen.props.lesson.worksheets import frame_intro, make_sheet_head, place_badge, pupils_type
from propgen.tricks.dice import DiceSet, last_digit_sum

_LARGEST_BLANK = 30  # at which three dice of any style fit one sheet
_PRACTICE_ROLLS = range(10, 18)  # none that the key uses
_TOTALS_IN_A_ROW = 12
_MARKS_IN_A_ROW = 6

VOCABULARY = Vocabulary(
    open_facts=(
        *("dice", "size", *OPEN_CLASS_FACTS),
        *("practice_back", "ticket_constant", "ticket_back", "ticket_small_back"),
    ),
    teacher_facts=(
        *(*TEACHER_CLASS_FACTS, "cubes", "spare_cubes", "rolls", "totals", "smallest", "largest"),
        *("constant", "hundreds_constant", "outer", "tens", "tens_worth", "carry"),
        *("least_back", "greatest_back", "design_constant"),
        *("example_roll", "example_digits", "example_front", "example_back", "example_total"),
        *("practice_constant", "practice_total", "digit_sums", "ticket_total"),
        "ticket_small_total",
    ),
    figures=DiceFigures.BY_NAME,
)


class DiceLessonOptions(LessonOptions, PaperDiceOptions):
    students: int = option(30, "How many pupils. Each makes a die.", ge=1, le=limits.PUPILS)
    different_sets: bool = option(False, "Give each group its own numbers and key.", rare=True)


class DiceLesson(Lesson[DiceWording]):
    """Each group has dice to make, and a mark of its own."""

    has_badges = True
    options: DiceLessonOptions
    figures: DiceFigures

    def __init__(self, words: DiceWording, options: DiceLessonOptions, groups: list[Group]) -> None:
        super().__init__(words, options, [group.pupils for group in groups])
        self.groups = groups
        self.dice = groups[0].dice  # the set that the examples are worked for
        self._is_young = options.level == "arithmetic"
        self._sets_differ = groups[-1].dice != self.dice
        self.figures = DiceFigures(words.labels, words.carry_row, self.dice, worked=True)

    def trick_facts(self) -> Facts:
        return {
            "cubes": len(self.groups) * len(self.dice.dice),
            "spare_cubes": len(self.groups) * len(design_specimen().dice),
            "size": f"{self.options.size:g}",
            **work_out_exercise_facts(self.dice),
            **work_out_set_facts(self.dice),
        }

    def make_emblem(self) -> Diagram:
        return show_tumbling_dice(self.dice)

    def materials(self) -> list[str]:
        style = self.options.style if self.options.sessions == 2 else "table"
        return [getattr(self.wording.plan.materials, style), *super().materials()]

    def draw_before_sheets(self, document: Document) -> list[Handout]:
        """Draws the nets, without the set's name: it would be one search from the secret."""
        if self.options.sessions == 1:
            return [self._draw_tables(document)]
        words, sets = self.wording.nets, [group.dice for group in self.groups]
        options, is_young = self.options, self._is_young
        spacing = ROOMY if is_young else CLOSE
        draw_sheets(
            document, sets, options, words, words.title, spacing=spacing, keeps_sets_apart=is_young
        )
        return [Handout(words.title, 1, document.pages, self.wording.labels.each_set)]

    def draw_after_sheets(self, document: Document) -> list[Handout]:
        """Draws a sheet of unnumbered dice for each group, if a task has them design some."""
        if not any(task.figure == "design" for each in self.sheets for task in each.words.tasks):
            return []
        labels, first, nets = self.wording.labels, document.pages + 1, self.options
        if nets.style != "stickers":  # stickers must still fit the cubes
            nets = nets.model_copy(update={"size": min(nets.size, _LARGEST_BLANK)})
        draw_sheets(
            document,
            [design_specimen()] * len(self.groups),
            nets,
            self.wording.nets.model_copy(update={"title": labels.blank_dice}),
            self.wording.nets.title,
            unnumbered=True,
            # Three dice of strips fit a sheet only close together.
            spacing=ROOMY if self._is_young and nets.style != "strips" else CLOSE,
            keeps_sets_apart=True,
        )
        return [Handout(labels.blank_dice, first, document.pages, labels.each_set)]

    def draw_badge(self, pen: Pen, box: Box, group: int | None) -> None:
        label, middle = self.wording.labels.group, box.centre[0]
        pen.rect(box, stroke=Stroke(0.3), radius=2)
        pen.write_centred(middle, box.y + 3.2, *LABEL.squeeze(label, box.width - 2))
        if group is not None:
            mark, large = Mark(group), Type("sans-bold", 16)
            mark.draw(pen, middle - mark.width(large) / 2, box.y + 9.4, large)

    def more_secrets(self) -> list[Block]:
        """Sets rolls to practise on and every total, after any groups' own constants."""
        words, dice = self.wording.secret, self.dice
        marks = map(_show_constants, split_up(self.groups, _MARKS_IN_A_ROW))
        return [
            *(
                [self._make_paragraph(dice, words.different_sets), *marks]
                if self._sets_differ
                else []
            ),
            Gap(2),
            Together([self._make_paragraph(dice, words.practice), self._tabulate_practice()]),
            Heading(words.totals_heading, HEADING, rule=True),
            self._make_paragraph(dice, words.totals),
            _tabulate_totals(dice),
        ]

    def appendices(self) -> list[TeachersPart]:
        """Sets a key for each group, if their dice differ."""
        if not self._sets_differ:
            return []
        words, keys = self.wording.secret, []
        for group in self.groups:
            faces = [_show_constants([group]), self.figures.tabulate_dice(group.dice), Gap(1)]
            totals = [
                self._make_paragraph(group.dice, words.group_key),
                _tabulate_totals(group.dice),
            ]
            keys.append(Together([*faces, *totals]))
        return [(words.group_keys, [Paragraph(words.group_keys, TITLE, after=0.2), *keys])]

    def _make_paragraph(self, dice: DiceSet, text: str) -> Block:
        """Makes a paragraph whose placeholders are filled in for these dice."""
        return Paragraph(
            fill_placeholders(text, {**self.facts, **work_out_set_facts(dice)}), TEACHERS_TEXT
        )

    def _tabulate_practice(self) -> Block:
        labels, dice, rows = self.wording.labels, self.dice, []
        for roll in dice.example_rolls(_PRACTICE_ROLLS):
            front, back = dice.constant - last_digit_sum(roll), last_digit_sum(roll)
            rows.append([" + ".join(map(str, roll)), f"{back:02}", str(front), str(sum(roll))])
        header = [labels.roll, labels.back, labels.front, labels.total]
        return Table(rows, header, TEACHERS_TEXT, shares=(3, 1, 1, 1), padding=0.25, elastic=True)

    def _draw_tables(self, document: Document) -> Handout:
        """Draws each group a page of its numbers, to roll from without making any dice."""
        words, labels, area = self.wording.table, self.wording.labels, text_area(document.size)
        for group in self.groups:
            pen = document.start_page("" if group.number else words.title).adapt_to_copier()
            blocks = [
                make_sheet_head(self, self.title, words.title, area.width),
                frame_intro(words.intro, pupils_type(self).vary(size=14)),
                show_rolling_table(group.dice, labels.die, area.width),
            ]
            draw_in_box(pen, area, blocks)
            self.draw_badge(pen, place_badge(area), group.number)
            draw_footer(pen, area, f"{self.title} · {words.title}")
        return Handout(words.title, 1, document.pages, labels.each_group)


def _tabulate_totals(dice: DiceSet) -> Block:
    totals = [*map(str, dice.totals), *[""] * (-len(dice.totals) % _TOTALS_IN_A_ROW)]
    rows = split_up(totals, _TOTALS_IN_A_ROW)
    return Table(rows, type=TEACHERS_TEXT, shares=[1] * _TOTALS_IN_A_ROW)


def _show_constants(groups: Sequence[Group]) -> Block:
    """Shows each group's mark, and beside it the number to take away from."""

    def draw(pen: Pen, box: Box) -> None:
        type, middle = Type("sans-bold", 13), box.centre[1]
        for column, group in enumerate(groups):
            left, mark = column * box.width / _MARKS_IN_A_ROW, Mark(group.number)
            mark.draw(pen, left, middle, type)
            baseline = middle + type.cap_height / 2
            pen.text(
                left + mark.width(type), baseline, format_labelled("", group.dice.constant), type
            )

    return Figure(8, draw)


def build(options: DiceLessonOptions) -> Result:
    dice = load_set(options.set)
    groups = form_groups(options.students, dice)
    if options.different_sets:
        groups = give_own_sets(groups, options.seed)
    loaded = options.load_lesson(DiceWording, VOCABULARY)
    result = make_lesson(DiceLesson(loaded.wording, options, groups), loaded)
    group_facts = [
        {
            "mark": Mark(group.number).letters,
            "pupils": group.pupils,
            "dice": [list(die) for die in group.dice.dice],
            "constant": group.dice.constant,
        }
        for group in groups
    ]
    net_sheets = result.facts["handouts"][0]["last_page"] if options.sessions == 2 else 0
    facts = {"net_sheets": net_sheets, **result.facts, "groups": group_facts}
    return replace(result, dice=dice, facts=facts)


PROP = Prop(DiceLessonOptions, build)
