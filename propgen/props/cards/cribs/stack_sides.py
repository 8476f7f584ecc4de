"""The four sides of a stack's two pocket cards."""

from collections.abc import Sequence

from propgen.language import _
from propgen.paper.blocks import Paragraph
from propgen.paper.flow import Block
from propgen.paper.ink import MUTED
from propgen.paper.table import Cell, Table
from propgen.props.cards.cribs.style import BODY, FIGURES, SMALL, by_rank_and_suit, title
from propgen.props.faces.names import card_label, rank_corner
from propgen.tricks.cards import DECK, RANKS, SUIT_SIGNS, Card
from propgen.tricks.stacks import Stack

_PLAIN = FIGURES.but(font="narrow")
_EXAMPLE_POSITION, _EXAMPLE_NUMBER = 9, 30  # the harder case: the number is past the card


def position_to_card(stack: Stack, name: str) -> list[Block]:
    return [
        title(_("Position to card")),
        _in_columns(stack, stack.cards),
        Paragraph(_("Position 1 is the top card."), SMALL, lead=f"{name}."),
    ]


def card_to_position(stack: Stack, name: str) -> list[Block]:
    return [
        title(_("Card to position")),
        by_rank_and_suit(lambda card: (str(stack.position_of(card)), _PLAIN)),
        Paragraph(_reminder(stack), SMALL, lead=f"{name}."),
    ]


def setup(stack: Stack, name: str) -> list[Block]:
    top, bottom = card_label(stack.cards[0]), card_label(stack.cards[-1])
    return [
        title(_("Set-up order")),
        Paragraph(_("Drop the cards face down on one pile, reading down each column."), BODY),
        _in_columns(stack, stack.setup_order),
        Paragraph(
            _("{top} ends on top, {bottom} on the face.", top=top, bottom=bottom),
            SMALL,
            lead=f"{name}.",
        ),
    ]


def any_card_at_any_number(stack: Stack, name: str) -> list[Block]:
    def figures(card: Card) -> Cell:
        return f"{stack.position_of(card)} / {stack.position_of(card) + len(DECK)}", _PLAIN

    card = stack.card_at(_EXAMPLE_POSITION)
    cut = stack.cut_for(card, _EXAMPLE_NUMBER)
    working = f"{cut + _EXAMPLE_NUMBER} − {_EXAMPLE_NUMBER} = {cut}"
    rule = _(
        "Take the number from the card’s position, or from the second figure if the position is "
        "too small. Cut that many from top to bottom."
    )
    example = _(
        "{card} at {number}: cut {working}, which brings {bottom} to the face.",
        card=card_label(card),
        number=_EXAMPLE_NUMBER,
        working=working,
        bottom=card_label(stack.card_at(cut)),
    )
    return [
        title(_("Any card at any number")),
        Paragraph(rule, BODY),
        by_rank_and_suit(figures),
        Paragraph(example, SMALL, lead=f"{name}."),
    ]


def _in_columns(stack: Stack, cards: Sequence[Card]) -> Table:
    """Four columns of thirteen, each card after its position."""
    muted = _PLAIN.but(colour=MUTED)
    rows = [
        [
            cell
            for card in cards[row :: len(RANKS)]
            for cell in ((str(stack.position_of(card)), muted), (card_label(card), FIGURES))
        ]
        for row in range(len(RANKS))
    ]
    return Table(rows, type=FIGURES, align=["right", "left"] * 4, shares=(2, 3) * 4, padding=0.08)


def _reminder(stack: Stack) -> str:
    """The cycles are found in the cards, so they are true of this very stack."""
    parts = [stack.note]
    if stack.rank_cycle:
        ranks = (rank_corner(card.rank) for card in stack.cards[: len(RANKS)])
        parts.append(_("Ranks:\xa0{ranks}.", ranks="-".join(ranks)))
    if suits := stack.suit_cycle:
        parts.append(_("Suits:\xa0{suits}", suits="".join(SUIT_SIGNS[suit] for suit in suits)))
    return " ".join(filter(None, parts))
