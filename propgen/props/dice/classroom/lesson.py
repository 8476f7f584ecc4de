"""The dice lesson, in which each group has dice to make and a mark of its own."""

from propgen.inputs.lessons.dice import DiceWording
from propgen.paper.document import Document
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.classroom.facts import exercise_facts, facts_of, specimen_design
from propgen.props.dice.classroom.figures import DiceFigures
from propgen.props.dice.classroom.groups import Group
from propgen.props.dice.classroom.keys import DiceKeys
from propgen.props.dice.nets.marks import Mark
from propgen.props.dice.nets.options import PaperDiceOptions
from propgen.props.dice.nets.sheets import draw_sheets
from propgen.props.lesson.lesson import Facts, Handout, Lesson, TeachersPart
from propgen.props.lesson.options import LessonOptions
from propgen.props.lesson.pages import LABEL


class DiceLesson(Lesson[DiceWording]):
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

    def materials(self) -> list[str]:
        return [getattr(self.wording.plan.materials, self.nets.style), *super().materials()]

    def draw_before_sheets(self, document: Document) -> list[Handout]:
        """The set's name stays off the nets, where it would be one search from the secret."""
        words = self.wording.nets
        draw_sheets(document, [group.dice for group in self.groups], self.nets, words, words.title)
        return [Handout(words.title, 1, document.pages, self.wording.labels.each_set)]

    def draw_after_sheets(self, document: Document) -> list[Handout]:
        """Unnumbered dice, if a sheet has the pupils design some."""
        if not any(task.figure == "design" for each in self.sheets for task in each.words.tasks):
            return []
        labels, first = self.wording.labels, document.pages + 1
        words = self.wording.nets.model_copy(update={"title": labels.blank_dice})
        sets = [specimen_design()] * len(self.groups)
        draw_sheets(document, sets, self.nets, words, self.wording.nets.title, unnumbered=True)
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
