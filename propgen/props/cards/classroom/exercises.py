"""The numbers and cards of the dealing lesson."""

from dataclasses import dataclass
from random import Random

from propgen.inputs.lessons.parts import Level
from propgen.tricks.cards import DECK, Card
from propgen.tricks.dealing import Grid, plan_for

TWENTY_ONE, TWENTY_SEVEN, EIGHT = Grid(3, 7), Grid(3, 9), Grid(2, 4)
CLASSIC = plan_for(TWENTY_ONE, TWENTY_ONE.centre)
OTHER_GRIDS = (Grid(3, 3), Grid(3, 5), Grid(5, 5), Grid(3, 11), Grid(7, 7))
PILE_LETTERS = "ABC"

# Piles above the named one in each round. Each but the last differs from the first in one round.
EXPERIMENTS = (
    *((0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 1, 0)),
    *((0, 2, 0), (0, 0, 1), (0, 0, 2), (2, 1, 1)),
)
# In each third of the pack, the places whose pick-ups are wrong if read backwards, and which no
# experiment gives away.
_TELLING_PLACES = ((6, 8), (12, 13, 16, 18), (22, 23, 26))
_EXAMPLE = 20  # middle, top, bottom: it shows all three ways to gather


@dataclass(frozen=True)
class Exercises:
    pack: list[Card]  # for the opening, in which the whole class thinks of a card
    starts: list[int]  # places from which to follow a card
    guided_start: int
    targets: list[int]  # from every third, so that the last round varies
    example: int
    your_turn: int
    ticket_place: int
    ticket_target: int
    binary_target: int

    @property
    def opening_deals(self) -> list[list[list[Card]]]:
        """The piles of each round. They are gathered in one order, whoever's card is where."""
        deals, pack = [], self.pack
        for _ in range(CLASSIC.rounds):
            deals.append([pack[first :: len(PILE_LETTERS)] for first in range(len(PILE_LETTERS))])
            pack = [card for pile in deals[-1] for card in pile]
        return deals

    @property
    def card_by_answers(self) -> dict[str, Card]:
        """Each card, under the letters of the piles that it is in, round by round, such as BCA."""
        answers = dict.fromkeys(self.pack, "")
        for piles in self.opening_deals:
            for letter, pile in zip(PILE_LETTERS, piles, strict=True):
                answers.update((card, answers[card] + letter) for card in pile)
        return dict(sorted((letters, card) for card, letters in answers.items()))


def choose_exercises(seed: int, level: Level) -> Exercises:
    chance = Random(seed)
    top, middle, bottom = (chance.sample(third, len(third)) for third in _TELLING_PLACES)
    grid = TWENTY_ONE if level == "arithmetic" else TWENTY_SEVEN
    return Exercises(
        pack=chance.sample(DECK, grid.cards),
        starts=[1, chance.randint(4, 9), chance.randint(13, 15), TWENTY_ONE.cards],
        guided_start=chance.choice((16, 17, 18)),
        targets=sorted([top.pop(), middle.pop(), middle.pop(), bottom.pop()]),
        example=_EXAMPLE,
        your_turn=top.pop(),
        ticket_place=chance.choice((4, 5, 16, 17)),
        ticket_target=middle.pop(),
        binary_target=chance.choice((4, 7)),
    )
