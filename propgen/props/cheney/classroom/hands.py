"""The hands of the lesson, chosen so that pupils meet one difficulty at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, factorial, perm
from random import Random
from typing import Literal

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


def work_every_play(method: Classic, dealt: Sequence[Card]) -> list[WorkedHand]:
    """Works out each way to lay these five cards out, and checks it by decoding it."""
    ways = []
    for play in method.plays(dealt):
        check_play(method, dealt, play)
        signal = method.read_signal(play.face_up)
        ways.append(WorkedHand(dealt, play.face_up, play.hidden, *signal))
    return ways


def count_hands_and_rows(picked: int) -> tuple[int, int]:
    """Counts an ordinary pack's hands of this size, and its rows of one card fewer."""
    return comb(len(DECK), picked), perm(len(DECK), picked - 1)


def find_largest_deck(picked: int) -> int:
    """Finds the largest deck that has no more hands than rows."""
    return factorial(picked) + picked - 1


class Hands:
    def __init__(self, method: Classic, seed: int) -> None:
        dealer = _Dealer(method, Random(seed))
        self.same_cards = dealer.deal_same_cards()
        self.varied = dealer.deal_several("plain", "plain", "plain", "wraps", "wraps", "wraps")
        self.easy = dealer.deal_several("plain", "plain")
        self.to_decode = dealer.deal_several("plain", "plain", "wraps", "tied")
        self.to_encode = dealer.deal_several("plain", "wraps", "tied")
        self.choices = dealer.deal_three_of_a_suit()
        self.opening = dealer.deal_several("plain", "wraps")
        self.practice = dealer.deal_several("plain", "wraps", "tied", "wraps")
        self.example = dealer.deal_one(4, "wraps")
        self.your_turn = dealer.deal_one(5, "plain")
        self.ticket = dealer.deal_one(3, "wraps")
        # For the younger pupils' support sheet.
        self.plain = dealer.deal_several("plain", "plain", "plain", "plain")


@dataclass(frozen=True)
class _Dealer:
    method: Classic
    chance: Random

    def deal_several(self, *difficulties: Difficulty) -> list[WorkedHand]:
        """Deals a hand of each difficulty, no two with the same jump."""
        jumps = self.chance.sample(JUMPS, len(difficulties))
        return list(map(self.deal_one, jumps, difficulties))

    def deal_one(self, jump: int, difficulty: Difficulty) -> WorkedHand:
        """Deals a hand in which only two cards share a suit, so there is one right answer."""
        if difficulty == "wraps":
            rank = self.chance.randint(CLOCK - jump + 1, CLOCK)
        else:
            rank = self.chance.choice(_NUMBER_RANKS[:-jump])
        first = Card(rank, self.chance.choice(SUITS))
        hidden = _count_on(first, jump)
        pool = _NUMBER_RANKS if difficulty == "plain" else range(2, CLOCK + 1)
        ranks = self.chance.sample([r for r in pool if r not in (first.rank, hidden.rank)], 3)
        if difficulty == "tied":
            ranks[0] = ranks[1]
        return self._lay_out([first, hidden, *self._give_other_suits(first, ranks)])

    def deal_same_cards(self) -> list[WorkedHand]:
        """Deals a hand for each jump, shuffled. Only the order of the shown cards changes.

        The three ranks lie far apart, to be compared at a glance.
        """
        first = Card(self.chance.choice((3, 4)), self.chance.choice(SUITS))
        others = self._give_other_suits(first, [2, self.chance.choice((6, 7)), 10])
        jumps = self.chance.sample(JUMPS, len(JUMPS))
        return [self._lay_out([first, _count_on(first, jump), *others]) for jump in jumps]

    def deal_three_of_a_suit(self) -> list[WorkedHand]:
        """Deals one hand with three cards of a suit, and returns each way to lay it out."""
        suit, *other_suits = self.chance.sample(SUITS, 3)
        ranks = self.chance.sample(range(2, CLOCK + 1), Classic.hand_size)
        dealt = list(map(Card, ranks, [suit, suit, suit, *other_suits]))
        return work_every_play(self.method, self.chance.sample(dealt, len(dealt)))

    def _give_other_suits(self, card: Card, ranks: Sequence[int]) -> list[Card]:
        suits = self.chance.sample(SUITS.replace(card.suit, ""), 3)
        convention = self.method.convention
        if convention.compare == "suit" and len(set(ranks)) == len(ranks):
            # Pupils compare numbers until they are told that suits come first, so the two agree.
            ranks, suits = sorted(ranks), sorted(suits, key=convention.suits.index)
        return list(map(Card, ranks, suits))

    def _lay_out(self, cards: Sequence[Card]) -> WorkedHand:
        [only_way] = work_every_play(self.method, self.chance.sample(cards, len(cards)))
        return only_way


def _count_on(card: Card, jump: int) -> Card:
    return Card((card.rank - 1 + jump) % CLOCK + 1, card.suit)
