"""What playing cards are called on a printed prop, in its language."""

from propgen.language import pgettext
from propgen.tricks.cards import SUIT_SIGNS, Card


def rank_corner(rank: int) -> str:
    """The rank as it stands in a card's corner, where a French pack has V, D and R."""
    letters = {
        1: pgettext("card corner", "A"),
        11: pgettext("card corner", "J"),
        12: pgettext("card corner", "Q"),
        13: pgettext("card corner", "K"),
    }
    return letters.get(rank, str(rank))


def card_label(card: Card) -> str:
    """The card's corner and suit sign, such as 10♥."""
    return rank_corner(card.rank) + SUIT_SIGNS[card.suit]
