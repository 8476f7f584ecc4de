"""`cheney lesson`: a class cracks the code of the five-card trick, and then performs it."""

from collections.abc import Sequence
from dataclasses import replace

from propgen.framework.prop import Prop, Result
from propgen.inputs.lessons.cheney import CheneyWording, Rules
from propgen.inputs.lessons.parts import walk_texts
from propgen.inputs.lessons.vocabulary import Vocabulary
from propgen.language import number
from propgen.messages import Message
from propgen.props.cheney.classroom.figures import CheneyFigures
from propgen.props.cheney.classroom.hands import Hands, count_hands_and_rows, find_largest_deck
from propgen.props.cheney.options import ConventionOptions
from propgen.props.faces.names import card_label, rank_corner
from propgen.props.lesson.lesson import OPEN_CLASS_FACTS, TEACHER_CLASS_FACTS, Facts
from propgen.props.lesson.make import make_lesson
from propgen.props.lesson.options import LessonOptions
from propgen.props.lesson.pairs import LessonInPairs
from propgen.tricks.cards import DECK, SUIT_SIGNS, Card, parse_cards
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import PLACES, Convention

VOCABULARY = Vocabulary(
    open_facts=(*OPEN_CLASS_FACTS, "ace", "jack", "queen", "king", "suits", "rules"),
    teacher_facts=(
        *(*TEACHER_CLASS_FACTS, "packs", "unseen", "hands", "messages", "largest_deck"),
        *("example_hand", "example_shown", "example_first", "example_others"),
        *("example_hidden", "example_order", "example_jump", "opening_cards"),
        *("place", "mnemonic", "convention"),
    ),
    figures=CheneyFigures.BY_NAME,
)


class CheneyLessonOptions(ConventionOptions, LessonOptions):
    pass


class CheneyLesson(LessonInPairs[CheneyWording]):
    figures: CheneyFigures
    fan = (*parse_cards("7S QH 8C JD"), None)

    def __init__(self, wording: CheneyWording, options: CheneyLessonOptions) -> None:
        super().__init__(wording, options)
        self.method = Classic(options.load_convention())
        self.hands = Hands(self.method, options.seed)
        self.figures = CheneyFigures(wording.labels, self.method, self.hands, worked=True)

    def trick_facts(self) -> Facts:
        example, size = self.hands.example, self.method.hand_size
        hands, messages = count_hands_and_rows(size)
        return {
            "ace": rank_corner(1),
            "jack": rank_corner(11),
            "queen": rank_corner(12),
            "king": rank_corner(13),
            **_describe_convention(self.method.convention, self.wording.rules),
            "packs": self.packs,
            "unseen": len(DECK) - len(example.shown),
            "hands": number(hands),
            "messages": number(messages),
            "largest_deck": find_largest_deck(size),
            "opening_cards": ", ".join(card_label(hand.hidden) for hand in self.hands.opening),
            "example_hand": _label_on_one_line(example.dealt),
            "example_shown": _label_on_one_line(example.shown),
            "example_first": card_label(example.indicator),
            "example_others": _label_on_one_line(example.others),
            "example_hidden": card_label(example.hidden),
            "example_order": self.figures.spell_order(example.order),
            "example_jump": example.jump,
        }


def _label_on_one_line(cards: Sequence[Card]) -> str:
    return "\xa0".join(map(card_label, cards))


def _describe_convention(convention: Convention, words: Rules) -> Facts:
    suits = "\xa0".join(SUIT_SIGNS[suit] for suit in convention.suits)
    rules = [
        words.ace_low if convention.ace == "low" else words.ace_high,
        words.by_rank if convention.compare == "rank" else words.by_suit,
        f"{suits}.",
    ]
    if convention.indicator == "sum":
        place = words.moving_place
        rules.append(words.moving_rule)
    else:
        place = words.places[PLACES.index(convention.indicator)]
    return {
        "suits": suits,
        "rules": " ".join(rules),
        "place": place,
        "mnemonic": words.mnemonic if convention.orders == Convention().orders else "",
        "convention": convention.code,
    }


def _check_rules_are_stated(wording: CheneyWording, convention: Convention) -> list[Message]:
    """Warns of wording that may spell out the standard rules, when the hands follow others."""
    follows = all(
        "{rules}" in "".join(walk_texts(part)) for part in (wording.secret, wording.sheets)
    )
    warning = Message(
        "The hands follow convention {code}, but your wording does not state its rules, and "
        "may give the standard ones. Use {gaps} as the template cheney-en does.",
        code=convention.code,
        gaps="{rules}, {place} and {mnemonic}",
    )
    return [] if follows or convention == Convention(suits=convention.suits) else [warning]


def build(options: CheneyLessonOptions) -> Result:
    loaded = options.load_lesson(CheneyWording, VOCABULARY)
    lesson = CheneyLesson(loaded.wording, options)
    result, convention = make_lesson(lesson, loaded), lesson.method.convention
    return replace(
        result,
        facts={**result.facts, "convention": convention.code},
        warnings=[*result.warnings, *_check_rules_are_stated(loaded.wording, convention)],
    )


PROP = Prop(CheneyLessonOptions, build)
