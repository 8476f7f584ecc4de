"""The five-card lesson's figures. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import ClassVar

from propgen.inputs.lessons.cheney import CheneyLabels
from propgen.language import number
from propgen.paper.blocks import Columns
from propgen.paper.flow import Block
from propgen.props.cheney.classroom.hands import (
    JUMPS,
    Hands,
    WorkedHand,
    counts,
    largest_deck,
)
from propgen.props.cheney.classroom.jump_clock import jump_clock
from propgen.props.cheney.classroom.rows import Spread, card_rows
from propgen.props.faces.names import rank_corner
from propgen.props.lesson.figures import Answer, answer_table
from propgen.tricks.cards import SUIT_SIGNS, Card
from propgen.tricks.cheney.classic import CLOCK, Classic

_CARD, _SMALL_CARD, _KEY_CARD = 12, 10.5, 7.5  # widths
_CLOCK_PAIRS = ((3, 5), (11, 2), (2, 12), (4, 9), (1, 8))  # one is as far apart as can be
_FIRST_HOPS = (11, 4)  # from the jack, past the king
_SPARE_ORDERS = 2  # empty boxes, so that pupils must argue that their list is whole

Part = Callable[[WorkedHand], Spread]


@dataclass(frozen=True)
class CheneyFigures:
    labels: CheneyLabels
    method: Classic
    hands: Hands
    worked: bool

    BY_NAME: ClassVar[Mapping[str, Callable[["CheneyFigures"], Block]]] = {
        "watch": lambda self: self._watch(),
        "evidence": lambda self: self._two_columns(
            [*self.hands.same_cards, *self.hands.varied], self._shown, self._hidden, self._jump
        ),
        "suits": lambda self: self._suits(),
        "clock": lambda self: self._clock(),
        "orders": lambda self: self._orders(_SPARE_ORDERS),
        "decode": lambda self: self._two_columns(self.hands.to_decode, *self._decoding),
        "encode": lambda self: self._rows(self.hands.to_encode, self._dealt, *self._encoding),
        "counts": lambda self: self._counts(),
        "in_order": lambda self: self._two_columns(
            self._by_jump, self._lettered, self._hidden, self._jump
        ),
        "decode_easy": lambda self: self._two_columns(
            self.hands.easy, self._lettered, self._jump, self._to_name
        ),
        "choices": lambda self: self._rows(self.hands.choices, self._dealt, *self._encoding),
        "largest_decks": lambda self: self._largest_decks(),
        "ticket": lambda self: self._on_stage(self.hands.ticket, unknown=None),
        "crib": lambda self: Columns([[jump_clock()], [self._orders(0)]], shares=(1, 3.2)),
        "practice": lambda self: self._rows(self.hands.practice, self._dealt, *self._encoding),
        "opening_1": lambda self: self._on_stage(self.hands.opening[0]),
        "opening_2": lambda self: self._on_stage(self.hands.opening[1]),
        "same_cards": lambda self: self._two_columns(
            self.hands.same_cards, self._shown, self._hidden
        ),
        "example_hand": lambda self: self._example_hand(),
        "example_clock": lambda self: jump_clock(
            self.hands.example.indicator.rank, self.hands.example.jump
        ),
        "six_orders": lambda self: self._six_orders(),
        "example": lambda self: card_rows(
            [[self._lettered(self.hands.example), self._hidden(self.hands.example)]], _CARD
        ),
        "your_turn": lambda self: self._on_stage(self.hands.your_turn),
        "suit_clue": lambda self: self._two_columns(
            self.hands.varied[:4], self._shown, self._hidden
        ),
        "hop_clock": lambda self: jump_clock(*_FIRST_HOPS),
        "hops": lambda self: self._hops(self.hands.varied),
        "easy_hops": lambda self: self._hops(self.hands.plain),
        "three_cards": lambda self: self._two_columns(self.hands.plain, self._three_lettered),
        "code": lambda self: self._orders(0, are_jumps_given=True),
    }

    def named(self, name: str) -> Block:
        return self.BY_NAME[name](self)

    def spelt(self, order: str) -> str:
        return "\xa0".join(self._letters(order))

    # Rows of hands.

    def _rows(
        self, hands: Sequence[WorkedHand], *parts: Part, first: int = 0, width: float = _CARD
    ) -> Block:
        rows = [[part(hand) for part in parts] for hand in hands]
        return card_rows(rows, _KEY_CARD if self.worked else width, ascii_lowercase[first:])

    def _two_columns(self, hands: Sequence[WorkedHand], *parts: Part) -> Block:
        half = len(hands) // 2
        left = self._rows(hands[:half], *parts, width=_SMALL_CARD)
        right = self._rows(hands[half:], *parts, first=half, width=_SMALL_CARD)
        return Columns([[left], [right]])

    def _on_stage(self, hand: WorkedHand, unknown: str | None = "?") -> Block:
        hidden = Spread(self.labels.hidden, [hand.hidden if self.worked else unknown])
        return card_rows([[self._shown(hand), hidden]], _SMALL_CARD)

    def _example_hand(self) -> Block:
        hand = self.hands.example
        return card_rows(
            [[self._dealt(hand)._replace(marked=(hand.indicator, hand.hidden))]], _CARD
        )

    def _six_orders(self) -> Block:
        """In three columns, by the card that comes first."""
        rows = [
            [Spread(self.labels.order, hand.others, self._letters(hand.order)), self._jump(hand)]
            for hand in self._by_jump
        ]
        return Columns([[card_rows(rows[top : top + 2], _CARD)] for top in (0, 2, 4)])

    def _hops(self, hands: Sequence[WorkedHand]) -> Block:
        """Beside a clock on which one jump is counted out."""
        rows = self._two_columns(hands, self._start, self._given_jump, self._end)
        return rows if self.worked else Columns([[jump_clock(*_FIRST_HOPS)], [rows]], (1, 2))

    def _watch(self) -> Block:
        """The key has the two performances that are on the slides."""
        hands = self.hands.opening * (1 if self.worked else 2)
        return self._two_columns(hands, self._to_show, self._to_name)

    @property
    def _by_jump(self) -> list[WorkedHand]:
        return sorted(self.hands.same_cards, key=lambda hand: hand.jump)

    @property
    def _decoding(self) -> list[Part]:
        return [self._shown, self._jump, self._to_name]

    @property
    def _encoding(self) -> list[Part]:
        return [self._to_name, self._jump, self._to_show]

    # The parts of a row.

    def _dealt(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.dealt, hand.dealt)

    def _shown(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.shown, hand.shown)

    def _hidden(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.hidden, [hand.hidden])

    def _lettered(self, hand: WorkedHand) -> Spread:
        notes = self._ask_letters(hand)
        notes.insert(hand.shown.index(hand.indicator), "")
        return self._shown(hand)._replace(notes=notes)

    def _three_lettered(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.order, hand.others, self._ask_letters(hand))

    def _start(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.start, [hand.indicator])

    def _given_jump(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.jump, [str(hand.jump)])

    def _end(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.end, self._asked([hand.hidden]))

    def _to_show(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.shown, self._asked(hand.shown))

    def _to_name(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.hidden, self._asked([hand.hidden]))

    def _jump(self, hand: WorkedHand) -> Spread:
        return Spread(self.labels.jump, [str(hand.jump) if self.worked else ""])

    def _asked(self, cards: Sequence[Card]) -> list[Card | None]:
        return [card if self.worked else None for card in cards]

    def _ask_letters(self, hand: WorkedHand) -> list[str]:
        return self._letters(hand.order) if self.worked else ["__"] * len(hand.order)

    def _letters(self, order: str) -> list[str]:
        letters = {"L": self.labels.low, "M": self.labels.middle, "H": self.labels.high}
        return [letters[height] for height in order]

    # Tables.

    def _table(
        self, header: Sequence[object], rows: Sequence[Sequence[object]], *shares: float
    ) -> Block:
        return answer_table(header, rows, shares, worked=self.worked, room=8.5)

    def _suits(self) -> Block:
        deals = [*self.hands.opening, self.hands.choices[0]]
        rows = [
            [
                f"{self.labels.deal} {count}",
                *(Answer(sum(card.suit == suit for card in hand.dealt)) for suit in SUIT_SIGNS),
            ]
            for count, hand in enumerate(deals, 1)
        ]
        return self._table(["", *SUIT_SIGNS.values()], rows)

    def _clock(self) -> Block:
        labels = self.labels
        there = [(second - first) % CLOCK for first, second in _CLOCK_PAIRS]
        rows: list[list[object]] = [
            [labels.one_way, *map(Answer, there)],
            [labels.other_way, *(Answer(CLOCK - steps) for steps in there)],
            [labels.shorter, *(Answer(min(steps, CLOCK - steps)) for steps in there)],
        ]
        # Parted by a comma, 3 and 5 would be a decimal in most languages.
        pairs = ["\xa0→\xa0".join(map(rank_corner, pair)) for pair in _CLOCK_PAIRS]
        table = self._table(["", *pairs], rows, 2.8, *[1] * len(pairs))
        return Columns([[jump_clock()], [table]], shares=(1, 5 if self.worked else 3))

    def _orders(self, spare: int, *, are_jumps_given: bool = False) -> Block:
        unused = [Answer("–")] * spare
        orders = (Answer(self.spelt(order)) for order in self.method.convention.orders)
        rows: list[list[object]] = [
            [self.labels.order, *orders, *unused],
            [self.labels.jump, *(JUMPS if are_jumps_given else map(Answer, JUMPS)), *unused],
        ]
        return self._table([], rows, 1.3, *[1] * (len(JUMPS) + spare))

    def _counts(self) -> Block:
        labels, rows = self.labels, []
        for picked in range(3, self.method.hand_size + 1):
            hands, messages = counts(picked)
            enough = labels.yes if messages >= hands else labels.no
            rows.append([picked, Answer(number(hands)), Answer(number(messages)), Answer(enough)])
        header = [labels.picked, labels.hands, labels.messages, labels.enough]
        return self._table(header, rows, 1, 1.6, 1.6, 1)

    def _largest_decks(self) -> Block:
        sizes = range(2, 7)
        row = [self.labels.largest_deck, *(Answer(largest_deck(picked)) for picked in sizes)]
        return self._table([self.labels.picked, *sizes], [row], 2, *[1] * len(sizes))
