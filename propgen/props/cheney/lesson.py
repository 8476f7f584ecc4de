"""`cheney lesson`: a class cracks the code of the five-card trick, and then performs it."""

from collections.abc import Sequence

from propgen.framework.prop import Prop, Result
from propgen.inputs.lessons.cheney import CheneyWording
from propgen.language import number
from propgen.paper.flow import Block
from propgen.props.cheney.classroom.figures import CheneyFigures
from propgen.props.cheney.classroom.hands import METHOD, Hands, counts, largest_deck
from propgen.props.faces.names import card_label, rank_corner
from propgen.props.lesson.lesson import Facts
from propgen.props.lesson.make import make_lesson
from propgen.props.lesson.options import LessonOptions
from propgen.props.lesson.pairs import LessonInPairs
from propgen.tricks.cards import DECK, SUIT_SIGNS, Card


class CheneyLessonOptions(LessonOptions):
    pass


class CheneyLesson(LessonInPairs[CheneyWording]):
    def __init__(self, wording: CheneyWording, options: LessonOptions) -> None:
        super().__init__(wording, options)
        self.hands = Hands.dealt(options.seed)

    def trick_facts(self) -> Facts:
        example, size = self.hands.example, METHOD.hand_size
        hands, messages = counts(size)
        return {
            "ace": rank_corner(1),
            "jack": rank_corner(11),
            "queen": rank_corner(12),
            "king": rank_corner(13),
            "suits": "\xa0".join(SUIT_SIGNS[suit] for suit in METHOD.convention.suits),
            "packs": self.packs,
            "unseen": len(DECK) - len(example.shown),
            "hands": number(hands),
            "messages": number(messages),
            "largest_deck": largest_deck(size),
            "opening_cards": ", ".join(card_label(hand.hidden) for hand in self.hands.opening),
            "example_hand": _unbroken(example.dealt),
            "example_shown": _unbroken(example.shown),
            "example_first": card_label(example.shown[0]),
            "example_others": _unbroken(example.shown[1:]),
            "example_hidden": card_label(example.hidden),
            "example_order": self._figures(worked=True).spelt(example.order),
            "example_jump": example.jump,
        }

    def figure(self, name: str, *, worked: bool) -> Block:
        return self._figures(worked=worked).named(name)

    def _figures(self, *, worked: bool) -> CheneyFigures:
        return CheneyFigures(self.wording.labels, self.hands, worked)


def _unbroken(cards: Sequence[Card]) -> str:
    return "\xa0".join(map(card_label, cards))


def build(options: CheneyLessonOptions) -> Result:
    loaded = options.load_wording(CheneyWording)
    return make_lesson(CheneyLesson(loaded.wording, options), loaded)


PROP = Prop(CheneyLessonOptions, build)
