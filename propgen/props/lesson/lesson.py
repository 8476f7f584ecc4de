"""The base of every lesson: its wording for one class, and what its trick must supply."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Generic, NamedTuple

from propgen.inputs.lessons.parts import AnyWording, HintLadder, LessonStep, Slide, Worksheet
from propgen.inputs.lessons.vocabulary import fill_placeholders
from propgen.language import format_labelled
from propgen.paper.document import Document
from propgen.paper.flow import Block
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.lesson.figures import Diagram, Figures
from propgen.props.lesson.options import LessonOptions

Facts = Mapping[str, object]
TeachersPart = tuple[str, Sequence[Block]]  # a titled section, which starts a page of teacher.pdf

# Every lesson has these placeholders.
OPEN_CLASS_FACTS = ("students",)
TEACHER_CLASS_FACTS = ("minutes", "groups", "group_sizes", "grouping")


class Handout(NamedTuple):
    """One thing that pupils are handed: its pages in lesson.pdf, and how many to make."""

    title: str
    first: int
    last: int
    how_many: str  # in words, such as "one for each group"
    copies: int = 1  # of those pages, for the whole class


class PupilsSheet(NamedTuple):
    kind: str  # such as "Sheet 2" or "Extension"
    words: Worksheet  # with the tasks of one level

    @property
    def title(self) -> str:
        return format_labelled(self.kind, self.words.title)


class Lesson(ABC, Generic[AnyWording]):
    figures: Figures  # worked, as in the key
    has_badges = False

    def __init__(self, wording: AnyWording, options: LessonOptions, groups: Sequence[int]) -> None:
        self.wording = wording
        self.title = wording.plan.title
        self.options = options
        self.group_sizes = groups

    @abstractmethod
    def trick_facts(self) -> Facts:
        """The values of the placeholders that only this lesson has."""

    @abstractmethod
    def make_emblem(self) -> Diagram:
        """Makes the picture of dice or cards that heads the sheets and the title slides."""

    # A lesson with things to make, or with groups that differ, overrides these.

    def materials(self) -> list[str]:
        return [self.wording.plan.materials.always]

    def draw_before_sheets(self, document: Document) -> list[Handout]:
        return []

    def draw_after_sheets(self, document: Document) -> list[Handout]:
        return []

    def draw_badge(self, pen: Pen, box: Box, group: int | None) -> None:
        """Marks a worksheet as one group's. With no group, the badge is left empty."""
        return

    def more_secrets(self) -> list[Block]:
        """Blocks that follow the secret's steps in teacher.pdf."""
        return []

    def appendices(self) -> list[TeachersPart]:
        return []

    # The wording for this class. A single session has only the parts that its steps use.

    @cached_property
    def steps(self) -> list[LessonStep]:
        steps = self.options.select(self.wording.plan.steps)
        if self.options.sessions == 2:
            return steps
        return [
            step.model_copy(update={"minutes": step.hour, "pause": ""})
            for step in steps
            if step.hour
        ]

    @property
    def slides(self) -> list[Slide]:
        """The slides that this class sees, after a title slide."""
        slides = self.options.select(self.wording.slides)
        if self.options.sessions == 1:
            parts = {"", *(step.slides for step in self.steps)}
            slides = [slide for slide in slides if slide.part in parts]
        return [Slide.model_construct(title=self.title), *slides]

    @property
    def sheets(self) -> list[PupilsSheet]:
        sheets = self._select_sheets(self.wording.labels.sheet, self.wording.sheets)
        return [
            PupilsSheet(f"{kind} {number}", words)
            for number, (kind, words) in enumerate(sheets, 1)
            if self._uses_sheet(number)
        ]

    @property
    def hints(self) -> list[HintLadder]:
        ladders = self.options.select(self.wording.hints)
        return [each for each in ladders if not each.sheet or self._uses_sheet(each.sheet)]

    @property
    def extra_sheets(self) -> list[PupilsSheet]:
        """The support and extension sheets, which only some pupils get."""
        return [
            *self._select_sheets(self.wording.labels.support, self.wording.support),
            *self._select_sheets(self.wording.labels.extension, self.wording.extension),
        ]

    @property
    def exit_tickets(self) -> list[PupilsSheet]:
        return self._select_sheets(self.wording.labels.exit_ticket, self.wording.exit_tickets)

    @cached_property
    def facts(self) -> Facts:
        """The value of every placeholder."""
        sizes, labels = Counter(self.group_sizes).items(), self.wording.labels
        return {
            "students": self.options.students,
            "groups": len(self.group_sizes),
            "group_sizes": ", ".join(f"{count} {labels.of} {size}" for size, count in sizes),
            "grouping": f" {labels.also} ".join(
                f"{count} {labels.groups_of if count > 1 else labels.group_of} {size}"
                for size, count in sizes
            ),
            "minutes": sum(step.minutes for step in self.steps),
            **self.trick_facts(),
        }

    def say(self, text: str) -> str:
        """Fills in the text's placeholders."""
        return fill_placeholders(text, self.facts)

    def make_figure(self, name: str, *, worked: bool) -> Block:
        """Makes the table or picture of this name: empty, or `worked` with its answers."""
        return self.figures.BY_NAME[name](replace(self.figures, worked=worked))

    def _uses_sheet(self, number: int) -> bool:
        return self.options.sessions == 2 or any(step.sheet == number for step in self.steps)

    def _select_sheets(self, kind: str, sheets: Sequence[Worksheet]) -> list[PupilsSheet]:
        select = self.options.select
        return [
            PupilsSheet(kind, sheet.model_copy(update={"tasks": select(sheet.tasks)}))
            for sheet in select(sheets)
        ]
