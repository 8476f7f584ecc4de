"""The dice lesson, in which each group has dice to make and a mark of its own."""

from propgen.inputs.lessons.dice import DiceWording
from propgen.inputs.lessons.vocabulary import Vocabulary
from propgen.paper.document import Document
from propgen.paper.flow import Block, place
from propgen.paper.fonts import Type
from propgen.paper.ink import Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.classroom.facts import exercise_facts, facts_of, specimen_design
from propgen.props.dice.classroom.figures import DiceFigures
from propgen.props.dice.classroom.groups import Group
from propgen.props.dice.classroom.keys import DiceKeys
from propgen.props.dice.classroom.tiles import rolling_table, tumbling_dice
from propgen.props.dice.nets.layout import CLOSE, ROOMY
from propgen.props.dice.nets.marks import Mark
from propgen.props.dice.nets.options import PaperDiceOptions
from propgen.props.dice.nets.sheets import draw_sheets
from propgen.props.lesson.figures import Diagram
from propgen.props.lesson.lesson import (
    OPEN_CLASS_FACTS,
    TEACHER_CLASS_FACTS,
    Facts,
    Handout,
    Lesson,
    TeachersPart,
)
from propgen.props.lesson.options import LessonOptions
from propgen.props.lesson.pages import LABEL, draw_footer, text_area
from propgen.props.lesson.worksheets import head_sheet, introduce, place_badge, pupils_type

_LARGEST_BLANK = 30  # at which three dice of any style fit one sheet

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


class DiceLesson(Lesson[DiceWording]):
    has_badges = True

    def __init__(
        self,
        wording: DiceWording,
        options: LessonOptions,
        nets: PaperDiceOptions,
        groups: list[Group],
    ) -> None:
        super().__init__(wording, options, [group.pupils for group in groups])
        self.nets = nets
        self.groups = groups
        self.dice = groups[0].dice  # the set that the examples are worked for

    def trick_facts(self) -> Facts:
        return {
            "cubes": len(self.groups) * len(self.dice.dice),
            "spare_cubes": len(self.groups) * len(specimen_design().dice),
            "size": f"{self.nets.size:g}",
            **exercise_facts(self.dice),
            **facts_of(self.dice),
        }

    def figure(self, name: str, *, worked: bool) -> Block:
        return DiceFigures(self.wording, self.dice, worked).named(name)

    def emblem(self) -> Diagram:
        return tumbling_dice(self.dice)

    def materials(self) -> list[str]:
        style = self.nets.style if self.options.sessions == 2 else "table"
        return [getattr(self.wording.plan.materials, style), *super().materials()]

    def draw_before_sheets(self, document: Document) -> list[Handout]:
        """The set's name stays off the nets, where it would be one search from the secret."""
        if self.options.sessions == 1:
            return [self._draw_tables(document)]
        words, sets = self.wording.nets, [group.dice for group in self.groups]
        spacing = ROOMY if self._is_young else CLOSE
        draw_sheets(
            document,
            sets,
            self.nets,
            words,
            words.title,
            spacing=spacing,
            keeps_sets_apart=self._is_young,
        )
        return [Handout(words.title, 1, document.pages, self.wording.labels.each_set)]

    def draw_after_sheets(self, document: Document) -> list[Handout]:
        """A sheet of unnumbered dice for each group, if a task has the pupils design some."""
        if not any(task.figure == "design" for each in self.sheets for task in each.words.tasks):
            return []
        labels, first, nets = self.wording.labels, document.pages + 1, self.nets
        if nets.style != "stickers":  # which must suit the cubes
            nets = nets.model_copy(update={"size": min(nets.size, _LARGEST_BLANK)})
        draw_sheets(
            document,
            [specimen_design()] * len(self.groups),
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
        type = LABEL.fitted(label, box.width - 2)
        pen.rect(box, stroke=Stroke(0.3), radius=2)
        pen.centred(middle, box.y + 3.2, type.shortened(label, box.width - 2), type)
        if group is not None:
            mark, large = Mark(group), Type("sans-bold", 16)
            mark.draw(pen, middle - mark.width(large) / 2, box.y + 9.4, large)

    def more_secrets(self) -> list[Block]:
        return DiceKeys(self.wording, self.groups, self.facts).practice_and_totals()

    def appendices(self) -> list[TeachersPart]:
        return DiceKeys(self.wording, self.groups, self.facts).key_for_each_group()

    @property
    def _is_young(self) -> bool:
        return self.options.level == "arithmetic"

    def _draw_tables(self, document: Document) -> Handout:
        """Each group's numbers on a page, from which it rolls without making any dice."""
        words, labels, area = self.wording.table, self.wording.labels, text_area(document.size)
        for group in self.groups:
            pen = document.page("" if group.number else words.title).for_copier()
            blocks = [
                head_sheet(self, self.wording.plan.title, words.title, area.width),
                introduce(words.intro, pupils_type(self).but(size=14)),
                rolling_table(group.dice, labels.die, area.width),
            ]
            place(pen, area, blocks)
            self.draw_badge(pen, place_badge(area), group.number)
            draw_footer(pen, area, f"{self.wording.plan.title} · {words.title}")
        return Handout(words.title, 1, document.pages, labels.each_group)
