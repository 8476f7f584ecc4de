"""`dice lesson`: a class makes Heath's dice, and works out why they add up so fast."""

from dataclasses import replace

from propgen import limits
from propgen.framework.options import option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.lessons.dice import DiceWording
from propgen.inputs.lessons.vocabulary import Vocabulary
from propgen.paper.document import Document
from propgen.paper.flow import Block, place
from propgen.paper.fonts import Type
from propgen.paper.ink import Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.classroom.diagrams import show_rolling_table, show_tumbling_dice
from propgen.props.dice.classroom.facts import (
    design_specimen,
    work_out_exercise_facts,
    work_out_set_facts,
)
from propgen.props.dice.classroom.figures import DiceFigures
from propgen.props.dice.classroom.groups import Group, form_groups, give_own_sets
from propgen.props.dice.classroom.keys import DiceKeys
from propgen.props.dice.nets.layout import CLOSE, ROOMY
from propgen.props.dice.nets.marks import Mark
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
from propgen.props.lesson.pages import LABEL, draw_footer, text_area
from propgen.props.lesson.worksheets import frame_intro, make_sheet_head, place_badge, pupils_type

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


class DiceLessonOptions(LessonOptions, PaperDiceOptions):
    students: int = option(30, "How many pupils. Each makes a die.", ge=1, le=limits.PUPILS)
    different_sets: bool = option(False, "Give each group its own numbers and key.", rare=True)


class DiceLesson(Lesson[DiceWording]):
    """Each group has dice to make, and a mark of its own."""

    has_badges = True
    options: DiceLessonOptions

    def __init__(self, words: DiceWording, options: DiceLessonOptions, groups: list[Group]) -> None:
        super().__init__(words, options, [group.pupils for group in groups])
        self.groups = groups
        self.dice = groups[0].dice  # the set that the examples are worked for
        self._is_young = options.level == "arithmetic"
        self._keys = DiceKeys(words, groups, self.facts)

    def trick_facts(self) -> Facts:
        return {
            "cubes": len(self.groups) * len(self.dice.dice),
            "spare_cubes": len(self.groups) * len(design_specimen().dice),
            "size": f"{self.options.size:g}",
            **work_out_exercise_facts(self.dice),
            **work_out_set_facts(self.dice),
        }

    def make_figure(self, name: str, *, worked: bool) -> Block:
        return DiceFigures.BY_NAME[name](DiceFigures(self.wording, self.dice, worked))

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
        spacing = ROOMY if self._is_young else CLOSE
        draw_sheets(
            document,
            sets,
            self.options,
            words,
            words.title,
            spacing=spacing,
            keeps_sets_apart=self._is_young,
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
        type = LABEL.fitted(label, box.width - 2)
        pen.rect(box, stroke=Stroke(0.3), radius=2)
        pen.centred(middle, box.y + 3.2, type.shortened(label, box.width - 2), type)
        if group is not None:
            mark, large = Mark(group), Type("sans-bold", 16)
            mark.draw(pen, middle - mark.width(large) / 2, box.y + 9.4, large)

    def more_secrets(self) -> list[Block]:
        return self._keys.set_practice_and_totals()

    def appendices(self) -> list[TeachersPart]:
        return self._keys.set_group_keys()

    def _draw_tables(self, document: Document) -> Handout:
        """Draws each group a page of its numbers, to roll from without making any dice."""
        words, labels, area = self.wording.table, self.wording.labels, text_area(document.size)
        for group in self.groups:
            pen = document.page("" if group.number else words.title).for_copier()
            blocks = [
                make_sheet_head(self, self.title, words.title, area.width),
                frame_intro(words.intro, pupils_type(self).but(size=14)),
                show_rolling_table(group.dice, labels.die, area.width),
            ]
            place(pen, area, blocks)
            self.draw_badge(pen, place_badge(area), group.number)
            draw_footer(pen, area, f"{self.title} · {words.title}")
        return Handout(words.title, 1, document.pages, labels.each_group)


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
