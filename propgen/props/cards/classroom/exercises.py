"""The numbers and cards of the dealing lesson."""

from random import Random

from propgen.inputs.lessons.parts import Level
from propgen.tricks.cards import DECK, Card
from propgen.tricks.dealing import Grid, plan_pickups

TWENTY_ONE, TWENTY_SEVEN = Grid(3, 7), Grid(3, 9)
CLASSIC = plan_pickups(TWENTY_ONE, TWENTY_ONE.centre)
_PILE_LETTERS = "ABC"

# In each third of the pack, the places whose pick-ups are wrong if read backwards, and which no
# experiment gives away.
_TELLING_PLACES = ((6, 8), (12, 13, 16, 18), (22, 23, 26))


class Exercises:
    def __init__(self, seed: int, level: Level) -> None:
        chance = Random(seed)
        top, middle, bottom = (chance.sample(third, len(third)) for third in _TELLING_PLACES)
        grid = TWENTY_ONE if level == "arithmetic" else TWENTY_SEVEN
        # For the opening, in which the whole class thinks of a card.
        self.pack = chance.sample(DECK, grid.cards)
        # Places from which to follow a card.
        self.starts = [1, chance.randint(4, 9), chance.randint(13, 15), TWENTY_ONE.cards]
        self.guided_start = chance.choice((16, 17, 18))
        # From every third, so that the last round varies.
        self.targets = sorted([top.pop(), middle.pop(), middle.pop(), bottom.pop()])
        self.example = 20  # middle, top, bottom: it shows all three ways to gather
        self.your_turn = top.pop()
        self.ticket_place = chance.choice((4, 5, 16, 17))
        self.ticket_target = middle.pop()
        self.binary_target = chance.choice((4, 7))

    @property
    def opening_deals(self) -> list[list[list[Card]]]:
        """The piles of each round. They are gathered in one order, whoever's card is where."""
        deals, pack = [], self.pack
        for _ in range(CLASSIC.rounds):
            deals.append([pack[first :: len(_PILE_LETTERS)] for first in range(len(_PILE_LETTERS))])
            pack = [card for pile in deals[-1] for card in pile]
        return deals

    @property
    def card_by_answers(self) -> dict[str, Card]:
        """Each card, under the letters of the piles that it is in, round by round, such as BCA."""
        answers = dict.fromkeys(self.pack, "")
        for piles in self.opening_deals:
            for letter, pile in zip(_PILE_LETTERS, piles, strict=True):
                answers.update((card, answers[card] + letter) for card in pile)
        return dict(sorted((letters, card) for card, letters in answers.items()))
