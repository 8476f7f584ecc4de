"""The Invisible Deck's crib: where each named card hides, and the pairs to check a deck against."""

from propgen.language import _
from propgen.paper.blocks import Paragraph
from propgen.paper.flow import Block, fit_drawing
from propgen.paper.imposition import Piece
from propgen.paper.stock import Box
from propgen.paper.table import Cell, Table
from propgen.props.cards.cribs.style import BODY, FIGURES, SMALL, set_title, tabulate_deck
from propgen.props.faces.names import card_label
from propgen.tricks.cards import Card
from propgen.tricks.invisible_deck import Pairing


def make_pairing_crib(pairing: Pairing, area: Box) -> Piece:
    return Piece(
        fit_drawing(area, _set_look_up(pairing), 2), fit_drawing(area, _set_pairs(pairing), 2)
    )


def _set_look_up(pairing: Pairing) -> list[Block]:
    first, second = pairing.sides

    def name_partner(named: Card) -> Cell:
        side, partner = pairing.find(named)
        label = card_label(partner)
        return label if side == first else (f"({label})", FIGURES.vary(font="narrow"))

    advice = _(
        "It lies behind the card given. Spread with the {first} side up; for a card in brackets, "
        "the {second} side.",
        first=first,
        second=second,
    )
    title = set_title(_("Invisible Deck: named card"))
    return [title, tabulate_deck(name_partner), Paragraph(advice, BODY)]


def _set_pairs(pairing: Pairing) -> list[Block]:
    half = len(pairing.pairs) // 2
    rows = [
        [card_label(card) for pair in pairing.pairs[row::half] for card in pair]
        for row in range(half)
    ]
    header = [(side, BODY.vary(font="narrow-bold", size=8)) for side in pairing.sides * 2]
    return [
        set_title(_("Invisible Deck: the pairs")),
        Table(rows, header, FIGURES, ["right", "left"] * 2, shares=(1, 1, 1, 1), padding=0),
        Paragraph(pairing.note, SMALL, lead=_("Decks differ: check yours.")),
    ]
