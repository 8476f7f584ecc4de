"""`dice lesson`: a class makes Heath's dice, and works out why they add up so fast."""

from dataclasses import replace
from typing import cast

from propgen import limits
from propgen.framework.options import option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.lessons.dice import DiceWording
from propgen.props.dice.classroom.groups import form_groups, with_their_own_sets
from propgen.props.dice.classroom.lesson import VOCABULARY, DiceLesson
from propgen.props.dice.nets.marks import Mark
from propgen.props.dice.nets.options import PaperDiceOptions
from propgen.props.lesson.lesson import Handout
from propgen.props.lesson.make import make_lesson
from propgen.props.lesson.options import LessonOptions


class DiceLessonOptions(LessonOptions, PaperDiceOptions):
    students: int = option(30, "How many pupils. Each makes a die.", ge=1, le=limits.PUPILS)
    different_sets: bool = option(False, "Give each group its own numbers and key.", rare=True)


def build(options: DiceLessonOptions) -> Result:
    dice = load_set(options.set)
    groups = form_groups(options.students, dice)
    if options.different_sets:
        groups = with_their_own_sets(groups, options.seed)
    loaded = options.load_lesson(DiceWording, VOCABULARY)
    result = make_lesson(DiceLesson(loaded.wording, options, options, groups), loaded)
    nets, *_ = cast(list[Handout], result.subject)
    group_facts = [
        {
            "mark": Mark(group.number).letters,
            "pupils": group.pupils,
            "dice": [list(die) for die in group.dice.dice],
            "constant": group.dice.constant,
        }
        for group in groups
    ]
    facts = {
        "net_sheets": nets.last if options.sessions == 2 else 0,
        **result.facts,
        "groups": group_facts,
    }
    return replace(result, dice=dice, facts=facts)


PROP = Prop(DiceLessonOptions, build)
