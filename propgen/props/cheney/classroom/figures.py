"""The five-card lesson's figures. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import ClassVar

from propgen.inputs.lessons.cheney import CheneyLabels
from propgen.language import number
from propgen.paper.blocks import Columns
from propgen.paper.flow import Block, split_up
from propgen.props.cheney.classroom.diagrams import Spread, show_card_rows, show_jump_clock
from propgen.props.cheney.classroom.hands import (
    JUMPS,
    Hands,
    WorkedHand,
    count_hands_and_rows,
    find_largest_deck,
)
from propgen.props.faces.names import rank_corner
from propgen.props.lesson.figures import Answer, Cells, Figures
from propgen.tricks.cards import SUIT_SIGNS
from propgen.tricks.cheney.classic import CLOCK, Classic

_CARD, _SMALL_CARD, _KEY_CARD = 12, 10.5, 7.5  # widths
_CLOCK_PAIRS = ((3, 5), (11, 2), (2, 12), (4, 9), (1, 8))  # one is as far apart as can be
_FIRST_HOPS = (11, 4)  # from the jack, past the king
_SPARE_ORDERS = 2  # empty boxes, so that pupils must argue that their list is whole


@dataclass(frozen=True)
class CheneyFigures(Figures):
    labels: CheneyLabels
    method: Classic
    hands: Hands

    BY_NAME: ClassVar[Mapping[str, Callable[["CheneyFigures"], Block]]] = {
        "watch": lambda self: self._ask_what_was_seen(),
        "evidence": lambda self: self._show_abreast(
            self.hands.same_cards + self.hands.varied, "shown hidden jump?"
        ),
        "suits": lambda self: self._ask_suits(),
        "clock": lambda self: self._ask_both_ways(),
        "orders": lambda self: self._ask_orders(_SPARE_ORDERS),
        "decode": lambda self: self._show_abreast(self.hands.to_decode, "shown jump? hidden?"),
        "encode": lambda self: self._ask_to_encode(self.hands.to_encode),
        "counts": lambda self: self._ask_counts(),
        "in_order": lambda self: self._show_abreast(self._hands_by_jump, "heights? hidden jump?"),
        "decode_easy": lambda self: self._show_abreast(self.hands.easy, "heights? jump? hidden?"),
        "choices": lambda self: self._ask_to_encode(self.hands.choices),
        "largest_decks": lambda self: self._ask_largest_decks(),
        "ticket": lambda self: self._show_performance(self.hands.ticket, unknown=None),
        "crib": lambda self: Columns([[show_jump_clock()], [self._ask_orders()]], shares=(1, 3.2)),
        "practice": lambda self: self._ask_to_encode(self.hands.practice),
        "opening_1": lambda self: self._show_performance(self.hands.opening[0]),
        "opening_2": lambda self: self._show_performance(self.hands.opening[1]),
        "same_cards": lambda self: self._show_abreast(self.hands.same_cards, "shown hidden"),
        "example_hand": lambda self: self._show_example("marked"),
        "example_clock": lambda self: show_jump_clock(
            self.hands.example.indicator.rank, self.hands.example.jump
        ),
        "six_orders": lambda self: self._show_six_orders(),
        "example": lambda self: self._show_example("heights? hidden"),
        "your_turn": lambda self: self._show_performance(self.hands.your_turn),
        "suit_clue": lambda self: self._show_abreast(self.hands.varied[:4], "shown hidden"),
        "hop_clock": lambda self: show_jump_clock(*_FIRST_HOPS),
        "hops": lambda self: self._ask_hops(self.hands.varied),
        "easy_hops": lambda self: self._ask_hops(self.hands.plain),
        "three_cards": lambda self: self._show_abreast(self.hands.plain, "order?"),
        "code": lambda self: self._ask_orders(are_jumps_given=True),
    }

    def spell_order(self, order: str) -> str:
        return "\xa0".join(self._translate_order(order))

    # Rows of hands.

    def _make_row(self, hand: WorkedHand, parts: str) -> list[Spread]:
        """Makes the spreads that `parts` names. One with a "?" is filled in only for the key."""
        labels, worked = self.labels, self.worked
        order = self._translate_order(hand.order)
        letters = order if worked else ["__"] * len(order)
        indicator_at = hand.shown.index(hand.indicator)
        heights = [*letters[:indicator_at], "", *letters[indicator_at:]]
        spreads = {
            "dealt": Spread(labels.dealt, hand.dealt),
            "marked": Spread(labels.dealt, hand.dealt, marked=(hand.indicator, hand.hidden)),
            "shown": Spread(labels.shown, hand.shown),
            "shown?": Spread(labels.shown, [card if worked else None for card in hand.shown]),
            "heights?": Spread(labels.shown, hand.shown, heights),
            "hidden": Spread(labels.hidden, [hand.hidden]),
            "hidden?": Spread(labels.hidden, [hand.hidden if worked else None]),
            "order": Spread(labels.order, hand.others, order),
            "order?": Spread(labels.order, hand.others, letters),
            "start": Spread(labels.start, [hand.indicator]),
            "jump": Spread(labels.jump, [str(hand.jump)]),
            "jump?": Spread(labels.jump, [str(hand.jump) if worked else ""]),
            "end?": Spread(labels.end, [hand.hidden if worked else None]),
        }
        return [spreads[part] for part in parts.split()]

    def _show_rows(
        self, hands: Sequence[WorkedHand], parts: str, width: float, first: int = 0
    ) -> Block:
        """Shows a lettered row for each hand, leaving out the `first` few letters."""
        rows = [self._make_row(hand, parts) for hand in hands]
        return show_card_rows(rows, _KEY_CARD if self.worked else width, ascii_lowercase[first:])

    def _show_abreast(self, hands: Sequence[WorkedHand], parts: str) -> Block:
        half = len(hands) // 2
        left = self._show_rows(hands[:half], parts, _SMALL_CARD)
        right = self._show_rows(hands[half:], parts, _SMALL_CARD, first=half)
        return Columns([[left], [right]])

    def _show_performance(self, hand: WorkedHand, unknown: str | None = "?") -> Block:
        hidden = Spread(self.labels.hidden, [hand.hidden if self.worked else unknown])
        return show_card_rows([[Spread(self.labels.shown, hand.shown), hidden]], _SMALL_CARD)

    def _show_example(self, parts: str) -> Block:
        return show_card_rows([self._make_row(self.hands.example, parts)], _CARD)

    def _show_six_orders(self) -> Block:
        """Shows them in three columns, by the card that comes first."""
        rows = [self._make_row(hand, "order jump?") for hand in self._hands_by_jump]
        return Columns([[show_card_rows(pair, _CARD)] for pair in split_up(rows, 2)])

    def _ask_to_encode(self, hands: Sequence[WorkedHand]) -> Block:
        return self._show_rows(hands, "dealt hidden? jump? shown?", _CARD)

    def _ask_hops(self, hands: Sequence[WorkedHand]) -> Block:
        """Asks where jumps end. Pupils also get a clock on which one is counted out."""
        rows = self._show_abreast(hands, "start jump end?")
        return rows if self.worked else Columns([[show_jump_clock(*_FIRST_HOPS)], [rows]], (1, 2))

    def _ask_what_was_seen(self) -> Block:
        """Leaves room for four performances. The key has the two that are on the slides."""
        hands = self.hands.opening if self.worked else self.hands.opening * 2
        return self._show_abreast(hands, "shown? hidden?")

    @property
    def _hands_by_jump(self) -> list[WorkedHand]:
        return sorted(self.hands.same_cards, key=lambda hand: hand.jump)

    def _translate_order(self, order: str) -> list[str]:
        letters = {"L": self.labels.low, "M": self.labels.middle, "H": self.labels.high}
        return [letters[height] for height in order]

    # Tables.

    def _ask_suits(self) -> Block:
        deals = [*self.hands.opening, self.hands.choices[0]]
        rows = []
        for deal, hand in enumerate(deals, 1):
            counts = (sum(card.suit == suit for card in hand.dealt) for suit in SUIT_SIGNS)
            rows.append([f"{self.labels.deal} {deal}", *map(Answer, counts)])
        return self.tabulate(["", *SUIT_SIGNS.values()], rows)

    def _ask_both_ways(self) -> Block:
        labels = self.labels
        there = [(second - first) % CLOCK for first, second in _CLOCK_PAIRS]
        rows: list[Cells] = [
            [labels.one_way, *map(Answer, there)],
            [labels.other_way, *(Answer(CLOCK - steps) for steps in there)],
            [labels.shorter, *(Answer(min(steps, CLOCK - steps)) for steps in there)],
        ]
        # Parted by a comma, 3 and 5 would be a decimal in most languages.
        pairs = ["\xa0→\xa0".join(map(rank_corner, pair)) for pair in _CLOCK_PAIRS]
        table = self.tabulate(["", *pairs], rows, 2.8, *[1] * len(pairs))
        return Columns([[show_jump_clock()], [table]], shares=(1, 5 if self.worked else 3))

    def _ask_orders(self, spare: int = 0, *, are_jumps_given: bool = False) -> Block:
        unused = [Answer("–")] * spare
        orders = (Answer(self.spell_order(order)) for order in self.method.convention.orders)
        rows: list[Cells] = [
            [self.labels.order, *orders, *unused],
            [self.labels.jump, *(JUMPS if are_jumps_given else map(Answer, JUMPS)), *unused],
        ]
        return self.tabulate([], rows, 1.3, *[1] * (len(JUMPS) + spare))

    def _ask_counts(self) -> Block:
        labels, rows = self.labels, []
        for picked in range(3, self.method.hand_size + 1):
            hands, messages = count_hands_and_rows(picked)
            enough = labels.yes if messages >= hands else labels.no
            rows.append([picked, Answer(number(hands)), Answer(number(messages)), Answer(enough)])
        header = [labels.picked, labels.hands, labels.messages, labels.enough]
        return self.tabulate(header, rows, 1, 1.6, 1.6, 1)

    def _ask_largest_decks(self) -> Block:
        sizes = range(2, 7)
        row = [self.labels.largest_deck, *(Answer(find_largest_deck(picked)) for picked in sizes)]
        return self.tabulate([self.labels.picked, *sizes], [row], 2, *[1] * len(sizes))
