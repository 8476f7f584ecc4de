"""One lesson for one class: its words at the class's level, and what its trick fills them with."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple

from propgen.inputs.lessons.parts import AnyWording, LessonStep, Slide, Worksheet, at_level
from propgen.inputs.lessons.vocabulary import fill
from propgen.paper.document import Document
from propgen.paper.flow import Block
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.lesson.options import LessonOptions

Facts = Mapping[str, object]


class Handout(NamedTuple):
    """A run of pages in lesson.pdf."""

    title: str
    first: int
    last: int
    how_many: str


class PupilsSheet(NamedTuple):
    kind: str  # such as "Sheet 2" or "Extension"
    words: Worksheet  # with the tasks of one level

    @property
    def title(self) -> str:
        return f"{self.kind}: {self.words.title}"


class TeachersPart(NamedTuple):
    """Pages of teacher.pdf, the first of which is a new one."""

    title: str
    blocks: Sequence[Block]


class Lesson(ABC, Generic[AnyWording]):
    def __init__(self, wording: AnyWording, options: LessonOptions, groups: Sequence[int]) -> None:
        self.wording = wording
        self.options = options
        self.group_sizes = groups

    @abstractmethod
    def trick_facts(self) -> Facts:
        """The value of each placeholder that is this lesson's own."""

    @abstractmethod
    def figure(self, name: str, *, worked: bool) -> Block:
        """A table or picture: empty for pupils, or with its answers."""

    # What a lesson with things to make, or with groups that differ, may add.

    def materials(self) -> list[str]:
        return [self.wording.plan.materials.always]

    def draw_before_sheets(self, document: Document) -> list[Handout]:
        return []

    def draw_after_sheets(self, document: Document) -> list[Handout]:
        return []

    def draw_badge(self, pen: Pen, box: Box, group: int | None) -> None:
        """Marks a worksheet as one group's. A group of None is left to be written in."""
        return

    def more_secrets(self) -> list[Block]:
        return []

    def appendices(self) -> list[TeachersPart]:
        return []

    # The wording, at this class's level.

    @property
    def steps(self) -> list[LessonStep]:
        return at_level(self.options.level, self.wording.plan.steps)

    @property
    def slides(self) -> list[Slide]:
        """The first bears the lesson's title."""
        title = Slide.model_construct(title=self.wording.plan.title)
        return [title, *at_level(self.options.level, self.wording.slides)]

    @property
    def sheets(self) -> list[PupilsSheet]:
        sheets = self._sheets(self.wording.labels.sheet, self.wording.sheets)
        return [PupilsSheet(f"{kind} {n}", words) for n, (kind, words) in enumerate(sheets, 1)]

    @property
    def extra_sheets(self) -> list[PupilsSheet]:
        """Those that only some pupils get."""
        return [
            *self._sheets(self.wording.labels.support, self.wording.support),
            *self._sheets(self.wording.labels.extension, self.wording.extension),
        ]

    @property
    def exit_tickets(self) -> list[PupilsSheet]:
        return self._sheets(self.wording.labels.exit_ticket, self.wording.exit_tickets)

    @cached_property
    def facts(self) -> Facts:
        sizes, of = Counter(self.group_sizes), self.wording.labels.of
        return {
            "students": self.options.students,
            "groups": len(self.group_sizes),
            "group_sizes": ", ".join(f"{count} {of} {size}" for size, count in sizes.items()),
            "minutes": sum(step.minutes for step in self.steps),
            **self.trick_facts(),
        }

    def say(self, text: str) -> str:
        return fill(text, self.facts)

    def _sheets(self, kind: str, sheets: Sequence[Worksheet]) -> list[PupilsSheet]:
        level = self.options.level
        return [
            PupilsSheet(kind, sheet.model_copy(update={"tasks": at_level(level, sheet.tasks)}))
            for sheet in at_level(level, sheets)
        ]
