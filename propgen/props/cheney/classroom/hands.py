"""The hands of the lesson, chosen so that pupils meet one difficulty at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, factorial, perm
from random import Random
from typing import Literal, Self

from propgen.tricks.cards import DECK, SUITS, Card
from propgen.tricks.cheney.classic import CLOCK, Classic
from propgen.tricks.cheney.proof import check_play

JUMPS = range(1, CLOCK // 2 + 1)

# Number cards only; a count that passes the king; or two of the three cards of one rank.
Difficulty = Literal["plain", "wraps", "tied"]
_NUMBER_RANKS = range(2, 11)


@dataclass(frozen=True)
class WorkedHand:
    dealt: Sequence[Card]
    shown: Sequence[Card]
    hidden: Card
    indicator: Card
    others: Sequence[Card]  # the three whose order gives the jump
    order: str
    jump: int


def every_way(method: Classic, dealt: Sequence[Card]) -> list[WorkedHand]:
    """Each way to lay these five cards out, checked by decoding it."""
    ways = []
    for play in method.plays(dealt):
        check_play(method, dealt, play)
        signal = method.signal(play.face_up)
        ways.append(WorkedHand(dealt, play.face_up, play.hidden, *signal))
    return ways


def counts(picked: int) -> tuple[int, int]:
    """How many hands an ordinary pack has, and how many rows can be laid out with one card less."""
    return comb(len(DECK), picked), perm(len(DECK), picked - 1)


def largest_deck(picked: int) -> int:
    """The largest that has no more hands than rows."""
    return factorial(picked) + picked - 1


@dataclass(frozen=True)
class Hands:
    same_cards: list[WorkedHand]  # one for each jump, shuffled, all showing the same four cards
    varied: list[WorkedHand]  # one for each jump again; the last three pass the king
    easy: list[WorkedHand]
    to_decode: list[WorkedHand]
    to_encode: list[WorkedHand]  # each can be laid out in only one way
    choices: list[WorkedHand]  # the ways of one hand with three cards of a suit
    opening: list[WorkedHand]
    practice: list[WorkedHand]
    example: WorkedHand
    your_turn: WorkedHand
    ticket: WorkedHand
    plain: list[WorkedHand]  # for the younger pupils' support sheet

    @classmethod
    def dealt(cls, method: Classic, seed: int) -> Self:
        dealer = _Dealer(method, Random(seed))
        return cls(
            same_cards=dealer.with_the_same_cards(),
            varied=dealer.hands(["plain", "plain", "plain", "wraps", "wraps", "wraps"]),
            easy=dealer.hands(["plain"] * 2),
            to_decode=dealer.hands(["plain", "plain", "wraps", "tied"]),
            to_encode=dealer.hands(["plain", "wraps", "tied"]),
            choices=dealer.with_a_choice(),
            opening=dealer.hands(["plain", "wraps"]),
            practice=dealer.hands(["plain", "wraps", "tied", "wraps"]),
            example=dealer.hand(4, "wraps"),
            your_turn=dealer.hand(5, "plain"),
            ticket=dealer.hand(3, "wraps"),
            plain=dealer.hands(["plain"] * 4),
        )


@dataclass(frozen=True)
class _Dealer:
    method: Classic
    chance: Random

    def hands(self, difficulties: Sequence[Difficulty]) -> list[WorkedHand]:
        """No two have the same jump."""
        jumps = self.chance.sample(JUMPS, len(difficulties))
        return list(map(self.hand, jumps, difficulties))

    def hand(self, jump: int, difficulty: Difficulty) -> WorkedHand:
        """Only two cards share a suit, so there is one right answer."""
        if difficulty == "wraps":
            rank = self.chance.randint(CLOCK - jump + 1, CLOCK)
        else:
            rank = self.chance.choice(_NUMBER_RANKS[:-jump])
        first = Card(rank, self.chance.choice(SUITS))
        hidden = _after(first, jump)
        pool = _NUMBER_RANKS if difficulty == "plain" else range(2, CLOCK + 1)
        ranks = self.chance.sample([r for r in pool if r not in (first.rank, hidden.rank)], 3)
        if difficulty == "tied":
            ranks[0] = ranks[1]
        return self._laid_out([first, hidden, *self._in_other_suits(first, ranks)])

    def with_the_same_cards(self) -> list[WorkedHand]:
        """Only the order changes. The three ranks lie far apart, to be compared at a glance."""
        first = Card(self.chance.choice((3, 4)), self.chance.choice(SUITS))
        others = self._in_other_suits(first, [2, self.chance.choice((6, 7)), 10])
        jumps = self.chance.sample(JUMPS, len(JUMPS))
        return [self._laid_out([first, _after(first, jump), *others]) for jump in jumps]

    def with_a_choice(self) -> list[WorkedHand]:
        suit, *other_suits = self.chance.sample(SUITS, 3)
        ranks = self.chance.sample(range(2, CLOCK + 1), Classic.hand_size)
        dealt = list(map(Card, ranks, [suit, suit, suit, *other_suits]))
        return every_way(self.method, self.chance.sample(dealt, len(dealt)))

    def _in_other_suits(self, card: Card, ranks: Sequence[int]) -> list[Card]:
        suits = self.chance.sample(SUITS.replace(card.suit, ""), 3)
        convention = self.method.convention
        if convention.compare == "suit" and len(set(ranks)) == len(ranks):
            # Pupils compare numbers until they are told that suits come first, so the two agree.
            ranks, suits = sorted(ranks), sorted(suits, key=convention.suits.index)
        return list(map(Card, ranks, suits))

    def _laid_out(self, cards: Sequence[Card]) -> WorkedHand:
        [only_way] = every_way(self.method, self.chance.sample(cards, len(cards)))
        return only_way


def _after(card: Card, jump: int) -> Card:
    return Card((card.rank - 1 + jump) % CLOCK + 1, card.suit)
