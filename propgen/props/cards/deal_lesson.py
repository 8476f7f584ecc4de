"""`deal lesson`: from the 21-card trick to the 27-card trick in base three."""

from propgen.framework.prop import Prop, Result
from propgen.inputs.lessons.deal import DealWording
from propgen.inputs.lessons.vocabulary import Vocabulary
from propgen.props.cards.classroom.exercises import CLASSIC, TWENTY_ONE, TWENTY_SEVEN, Exercises
from propgen.props.cards.classroom.figures import DealFigures, name_pickups
from propgen.props.cards.dealing.spelling import find_spelling
from propgen.props.cards.dealing.wording import format_digits, format_dwindling, format_place_values
from propgen.props.lesson.lesson import OPEN_CLASS_FACTS, TEACHER_CLASS_FACTS, Facts
from propgen.props.lesson.make import make_lesson
from propgen.props.lesson.options import LessonOptions
from propgen.props.lesson.pairs import LessonInPairs
from propgen.tricks.cards import parse_cards
from propgen.tricks.dealing import Grid, follow_card, plan_pickups, prove_plan

_STRAYING_PICKUPS = (1, 0, 0)  # middle, top, top: with 21 cards, these force no one place

VOCABULARY = Vocabulary(
    open_facts=(*OPEN_CLASS_FACTS, "ticket_place", "ticket_target", "binary_target"),
    teacher_facts=(
        *(*TEACHER_CLASS_FACTS, "packs", "spelling", "centre", "dwindling"),
        *("example_target", "example_above", "example_sum", "example_digits", "example_pickups"),
        *("turn_target", "turn_sum", "turn_pickups", "ticket_next", "ticket_sum"),
        *("ticket_pickups", "binary_sum", "binary_pickups", "forcible", "stray_places"),
    ),
    figures=DealFigures.BY_NAME,
)


class DealLesson(LessonInPairs[DealWording]):
    fan = parse_cards("3C 9D AS 7H KS")

    def __init__(self, wording: DealWording, options: LessonOptions) -> None:
        super().__init__(wording, options)
        self.exercises = Exercises(options.seed, options.level)
        self.figures = DealFigures(wording.labels, self.exercises, worked=True)

    def trick_facts(self) -> Facts:
        exercises, places = self.exercises, range(1, TWENTY_ONE.cards + 1)
        example = plan_pickups(TWENTY_SEVEN, exercises.example)
        forcible = [n for n in places if plan_pickups(TWENTY_ONE, n).rounds <= CLASSIC.rounds]
        strays = sorted({follow_card(TWENTY_ONE, place, _STRAYING_PICKUPS)[-1] for place in places})
        return {
            "packs": self.packs,
            "centre": CLASSIC.position,
            "spelling": find_spelling(CLASSIC.position),
            "dwindling": format_dwindling(prove_plan(CLASSIC)),
            "example_above": example.position - 1,
            "example_digits": format_digits(example),
            **self._describe_force("example", TWENTY_SEVEN, exercises.example),
            **self._describe_force("turn", TWENTY_SEVEN, exercises.your_turn),
            **self._describe_force("ticket", TWENTY_SEVEN, exercises.ticket_target),
            **self._describe_force("binary", Grid(2, 4), exercises.binary_target),
            "ticket_place": exercises.ticket_place,
            "ticket_next": follow_card(TWENTY_ONE, exercises.ticket_place, CLASSIC.pickups)[1],
            "forcible": ", ".join(map(str, forcible)),
            "stray_places": ", ".join(map(str, strays)),
        }

    def _describe_force(self, name: str, grid: Grid, target: int) -> Facts:
        """Returns the placeholders that say how to send a card to the target."""
        plan = plan_pickups(grid, target)
        prove_plan(plan)
        return {
            f"{name}_target": target,
            f"{name}_sum": format_place_values(plan, self.wording.labels.times),
            f"{name}_pickups": ", ".join(name_pickups(self.wording.labels, plan.pickups, grid)),
        }


def build(options: LessonOptions) -> Result:
    loaded = options.load_lesson(DealWording, VOCABULARY)
    return make_lesson(DealLesson(loaded.wording, options), loaded)


PROP = Prop(LessonOptions, build)
