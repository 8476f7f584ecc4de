"""The four sides of a stack's two pocket cards."""

from collections.abc import Sequence

from propgen.paper.blocks import Paragraph
from propgen.paper.flow import Block
from propgen.paper.ink import MUTED
from propgen.paper.table import Cell, Table
from propgen.props.cards.cribs.style import BODY, FIGURES, SMALL, by_rank_and_suit, title
from propgen.tricks.cards import DECK, RANKS, SUIT_SIGNS, Card
from propgen.tricks.stacks import Stack

_PLAIN = FIGURES.but(font="narrow")
_EXAMPLE_POSITION, _EXAMPLE_NUMBER = 9, 30  # the harder case: the number is past the card


def position_to_card(stack: Stack, name: str) -> list[Block]:
    return [
        title("Position to card"),
        _in_columns(stack, stack.cards),
        Paragraph("Position 1 is the top card.", SMALL, lead=f"{name}."),
    ]


def card_to_position(stack: Stack, name: str) -> list[Block]:
    return [
        title("Card to position"),
        by_rank_and_suit(lambda card: (str(stack.position_of(card)), _PLAIN)),
        Paragraph(_reminder(stack), SMALL, lead=f"{name}."),
    ]


def setup(stack: Stack, name: str) -> list[Block]:
    return [
        title("Set-up order"),
        Paragraph("Drop the cards face down on one pile, reading down each column.", BODY),
        _in_columns(stack, stack.setup_order),
        Paragraph(
            f"{stack.cards[0].label} ends on top, {stack.cards[-1].label} on the face.",
            SMALL,
            lead=f"{name}.",
        ),
    ]


def any_card_at_any_number(stack: Stack, name: str) -> list[Block]:
    def figures(card: Card) -> Cell:
        return f"{stack.position_of(card)} / {stack.position_of(card) + len(DECK)}", _PLAIN

    card = stack.card_at(_EXAMPLE_POSITION)
    cut = stack.cut_for(card, _EXAMPLE_NUMBER)
    return [
        title("Any card at any number"),
        Paragraph(
            "Take the number from the card’s position, or from the second figure if the position "
            "is too small. Cut that many from top to bottom.",
            BODY,
        ),
        by_rank_and_suit(figures),
        Paragraph(
            f"{card.label} at {_EXAMPLE_NUMBER}: cut {cut + _EXAMPLE_NUMBER} − {_EXAMPLE_NUMBER} "
            f"= {cut}, which brings {stack.card_at(cut).label} to the face.",
            SMALL,
            lead=f"{name}.",
        ),
    ]


def _in_columns(stack: Stack, cards: Sequence[Card]) -> Table:
    """Four columns of thirteen, each card after its position."""
    muted = _PLAIN.but(colour=MUTED)
    rows = [
        [
            cell
            for card in cards[row :: len(RANKS)]
            for cell in ((str(stack.position_of(card)), muted), (card.label, FIGURES))
        ]
        for row in range(len(RANKS))
    ]
    return Table(rows, type=FIGURES, align=["right", "left"] * 4, shares=(2, 3) * 4, padding=0.08)


def _reminder(stack: Stack) -> str:
    """The cycles are found in the cards, so they are true of this very stack."""
    parts = [stack.note]
    if ranks := stack.rank_cycle:
        parts.append("Ranks:\xa0" + "-".join(ranks) + ".")
    if suits := stack.suit_cycle:
        parts.append("Suits:\xa0" + "".join(SUIT_SIGNS[suit] for suit in suits))
    return " ".join(filter(None, parts))
