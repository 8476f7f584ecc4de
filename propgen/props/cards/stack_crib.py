"""`stack crib`: two pocket cards for a stacked deck, and a chart for any card at any number."""

from collections.abc import Sequence

from propgen.errors import blaming
from propgen.framework.options import CardOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.stacks import load_stack
from propgen.language import _, pgettext
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_in_box, fit_drawing
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.ink import HAIRLINE, LINE, MUTED, TINT
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.paper.table import Cell, Table
from propgen.props.cards.cribs.built_ins import translate_stack
from propgen.props.cards.cribs.style import (
    BODY,
    FIGURES,
    QUIET_EDGE,
    SMALL,
    PocketStock,
    set_title,
    tabulate_deck,
)
from propgen.props.faces.names import card_label, rank_corner
from propgen.tricks.cards import DECK, RANKS, SUIT_SIGNS, SUITS, Card
from propgen.tricks.stacks import Stack

_PLAIN = FIGURES.vary(font="narrow")
_EXAMPLE_POSITION, _EXAMPLE_NUMBER = 9, 30  # the harder case: the number is past the card

# The chart of every cut.
_NUMBERS = range(1, len(DECK) + 1)
_CELL = Type("narrow", 7)
_LABEL_WIDTH, _GAP = 7.0, 1.5


class StackCribOptions(CardOptions):
    stack: str = option(
        "si-stebbins",
        "A built-in stack, or your own file of 52 cards, top first.",
        positional=True,
        templates="stacks",
    )
    stock: PocketStock = option("poker", "The size of the cards.")


def build(options: StackCribOptions) -> Result:
    written, warnings = load_stack(options.stack)
    stack = translate_stack(written, options.stack)
    layout = options.layout(options.stock)
    area = layout.stock.box.inset(QUIET_EDGE)
    name = SMALL.bold.shorten(stack.name, area.width - 2)
    cards = (_set_position_to_card, _set_card_to_position), (_set_setup, _set_any_number)
    with blaming("stock"):
        pieces = [
            Piece(*(fit_drawing(area, side(stack, name), 2) for side in card)) for card in cards
        ]
    document = impose(_("{stack}: stack crib", stack=name), pieces, layout)
    _add_cut_chart(document, stack, name)
    return Result(
        files=[Artefact.pdf("stack.pdf", document, "two pocket cribs, and a chart of every cut")],
        warnings=warnings,
        facts={"name": written.name, "cards": [str(card) for card in stack.cards]},
        notes=[f"The {stack.cards[0].name} is on top, and the {stack.cards[-1].name} on the face."],
    )


def _set_position_to_card(stack: Stack, name: str) -> list[Block]:
    return [
        set_title(_("Position to card")),
        _tabulate_order(stack, stack.cards),
        Paragraph(_("Position 1 is the top card."), SMALL, lead=f"{name}."),
    ]


def _set_card_to_position(stack: Stack, name: str) -> list[Block]:
    return [
        set_title(_("Card to position")),
        tabulate_deck(lambda card: (str(stack.position_of(card)), _PLAIN)),
        Paragraph(_write_reminder(stack), SMALL, lead=f"{name}."),
    ]


def _set_setup(stack: Stack, name: str) -> list[Block]:
    top, bottom = card_label(stack.cards[0]), card_label(stack.cards[-1])
    ends = _("{top} ends on top, {bottom} on the face.", top=top, bottom=bottom)
    return [
        set_title(_("Set-up order")),
        Paragraph(_("Drop the cards face down on one pile, reading down each column."), BODY),
        _tabulate_order(stack, stack.setup_order),
        Paragraph(ends, SMALL, lead=f"{name}."),
    ]


def _set_any_number(stack: Stack, name: str) -> list[Block]:
    def write_positions(card: Card) -> Cell:
        return f"{stack.position_of(card)} / {stack.position_of(card) + len(DECK)}", _PLAIN

    card = stack.card_at(_EXAMPLE_POSITION)
    cut = stack.count_cut(card, _EXAMPLE_NUMBER)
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
        set_title(_("Any card at any number")),
        Paragraph(rule, BODY),
        tabulate_deck(write_positions),
        Paragraph(example, SMALL, lead=f"{name}."),
    ]


def _tabulate_order(stack: Stack, cards: Sequence[Card]) -> Table:
    """Makes four columns of thirteen, each card after its position."""
    muted = _PLAIN.vary(colour=MUTED)
    rows = [
        [
            cell
            for card in cards[row :: len(RANKS)]
            for cell in ((str(stack.position_of(card)), muted), (card_label(card), FIGURES))
        ]
        for row in range(len(RANKS))
    ]
    return Table(rows, type=FIGURES, align=["right", "left"] * 4, shares=(2, 3) * 4, padding=0.08)


def _write_reminder(stack: Stack) -> str:
    """Joins the stack's note to any cycles of rank and suit that its own cards show."""
    parts = [stack.note]
    if stack.rank_cycle:
        ranks = (rank_corner(card.rank) for card in stack.cards[: len(RANKS)])
        parts.append(_("Ranks:\xa0{ranks}.", ranks="-".join(ranks)))
    if suits := stack.suit_cycle:
        parts.append(_("Suits:\xa0{suits}", suits="".join(SUIT_SIGNS[suit] for suit in suits)))
    return " ".join(filter(None, parts))


def _add_cut_chart(document: Document, stack: Stack, name: str) -> None:
    """Adds a page with the cut for every card and number, to do without arithmetic."""
    pen, area = document.start_page(_("Every cut")), document.area.inset(1)
    advice = _(
        "Find the card’s row and the number’s column. Cut that many cards from top to bottom, "
        "starting with {card} on top.",
        card=card_label(stack.cards[0]),
    )
    heading = Heading(_("{stack}: every cut", stack=name), Type("sans-bold", 14))
    top = draw_in_box(pen, area, [heading, Paragraph(advice)])
    height = (area.bottom - top) / len(SUITS)
    for number, suit in enumerate(SUITS):
        box = Box(area.x, top + _GAP + number * height, area.width, height - _GAP)
        _draw_suit(pen, box, stack, [card for card in DECK if card.suit == suit])


def _draw_suit(pen: Pen, box: Box, stack: Stack, cards: Sequence[Card]) -> None:
    pitch, left = box.height / (len(cards) + 1), box.x + _LABEL_WIDTH
    width = (box.width - 2 * _LABEL_WIDTH) / len(_NUMBERS)

    def draw_row(row: int, label: str, figures: Sequence[int], type: Type) -> None:
        y = box.y + (row + 0.5) * pitch
        pen.write_centred(box.x + _LABEL_WIDTH / 2, y, label, type.bold)
        for column, figure in enumerate(figures):
            pen.write_centred(left + (column + 0.5) * width, y, str(figure), type)
        pen.write_centred(box.right - _LABEL_WIDTH / 2, y, label, type.bold)

    # Translators: heads the row of numbers at which a card is wanted, in three letters at most.
    draw_row(0, pgettext("cut chart", "at"), _NUMBERS, _CELL.bold)
    for row, card in enumerate(cards, 1):
        if row % 2 == 0:
            pen.rect(Box(box.x, box.y + row * pitch, box.width, pitch), fill=TINT)
        draw_row(
            row, card_label(card), [stack.count_cut(card, number) for number in _NUMBERS], _CELL
        )
    for column in (*range(0, len(_NUMBERS), 5), len(_NUMBERS)):
        pen.line(left + column * width, box.y, left + column * width, box.bottom, HAIRLINE)
    pen.line(box.x, box.y + pitch, box.right, box.y + pitch, LINE)


PROP = Prop(StackCribOptions, build)
