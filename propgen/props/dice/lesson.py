"""`dice lesson`: everything for a class, as one file to hand out and one for the teacher."""

from collections.abc import Sequence

from propgen import limits
from propgen.errors import blaming
from propgen.framework.options import SeedOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.lessons import Level
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips
from propgen.paper.stock import PAPERS
from propgen.props.dice.classroom import keys
from propgen.props.dice.classroom.groups import form_groups, with_their_own_sets
from propgen.props.dice.classroom.lesson import Lesson
from propgen.props.dice.classroom.plan import plan
from propgen.props.dice.classroom.worksheets import CopiesFor, Handout, draw_worksheets
from propgen.props.dice.nets.marks import Mark
from propgen.props.dice.nets.options import PaperDiceOptions
from propgen.props.dice.nets.sheets import draw_sheets
from propgen.props.lesson.pages import draw_footer, fewest_pages, text_area


class DiceLessonOptions(SeedOptions, PaperDiceOptions):
    students: int = option(30, "How many pupils. Each makes a die.", ge=1, le=limits.PUPILS)
    level: Level = option("arithmetic", "Arithmetic for ages 8 to 11, or algebra for 12 and up.")
    worksheets: CopiesFor = option(
        "group", "A copy for each group, one for each pupil, or one master to photocopy.", rare=True
    )
    different_sets: bool = option(False, "Give each group its own numbers and key.", rare=True)


def build(options: DiceLessonOptions) -> Result:
    dice = load_set(options.set)
    groups = form_groups(options.students, dice)
    if options.different_sets:
        groups = with_their_own_sets(groups, options.seed)
    wording = options.printable_wording()
    lesson = Lesson(wording, options.level, groups, options.style, options.size)

    # The set's name stays off the pupils' pages, where it would be one search from the secret.
    handouts = Document(wording.plan.title or "Lesson", PAPERS[options.paper])
    draw_sheets(handouts, [g.dice for g in groups], options, wording.nets, wording.nets.title)
    nets = Handout(wording.nets.title, 1, handouts.pages)
    with blaming("wording"):
        sheets = draw_worksheets(handouts, lesson, options.worksheets)
        teacher = _teachers_pages(lesson, plan(lesson, nets, sheets, options.worksheets), options)

    return Result(
        dice=dice,
        files=[
            Artefact.pdf("lesson.pdf", handouts, "dice and worksheets, in handing-out order"),
            Artefact.pdf("teacher.pdf", teacher, "the plan, the secret and the answers"),
        ],
        facts={"net_sheets": nets.last, "pages": handouts.pages, "groups": _group_facts(lesson)},
        notes=[
            f"Groups: {len(groups)}. Sheets of dice: {nets.last}. Sheets in all: {handouts.pages}."
        ],
    )


def _teachers_pages(lesson: Lesson, the_plan: list[Block], options: DiceLessonOptions) -> Document:
    words = lesson.wording
    parts: list[tuple[str, Sequence[Block]]] = [
        (words.plan.title, the_plan),
        (words.secret.title, keys.secret(lesson)),
        (words.labels.answers, keys.answers(lesson)),
    ]
    if lesson.has_different_sets:
        parts.append((words.secret.group_keys, keys.group_keys(lesson)))
    document = Document(f"{words.plan.title}: {words.labels.answers}", PAPERS[options.paper])
    area = text_area(document.size)
    for title, blocks in parts:
        for number, strips in enumerate(fewest_pages(area, blocks)):
            pen = document.page("" if number else title)
            draw_strips(pen, area, strips)
            draw_footer(pen, area, f"{title} · {document.pages}")
    return document


def _group_facts(lesson: Lesson) -> list[dict[str, object]]:
    return [
        {
            "mark": Mark(group.number).letters,
            "pupils": group.pupils,
            "dice": [list(die) for die in group.dice.dice],
            "constant": group.dice.constant,
        }
        for group in lesson.groups
    ]


PROP = Prop(DiceLessonOptions, build)
