"""Any card at any number with no arithmetic: the cut for every card and number, on one page."""

from collections.abc import Sequence

from propgen.language import _, pgettext
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import place
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, LINE, TINT
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.faces.names import card_label
from propgen.tricks.cards import DECK, SUITS, Card
from propgen.tricks.stacks import Stack

_NUMBERS = range(1, len(DECK) + 1)
_CELL = Type("narrow", 7)
_LABEL_WIDTH, _GAP = 7.0, 1.5


def add_cut_chart(document: Document, stack: Stack, name: str) -> None:
    pen, area = document.page(_("Every cut")), document.area.inset(1)
    advice = _(
        "Find the card’s row and the number’s column. Cut that many cards from top to bottom, "
        "starting with {card} on top.",
        card=card_label(stack.cards[0]),
    )
    heading = Heading(_("{stack}: every cut", stack=name), Type("sans-bold", 14))
    top = place(pen, area, [heading, Paragraph(advice)])
    height = (area.bottom - top) / len(SUITS)
    for number, suit in enumerate(SUITS):
        box = Box(area.x, top + _GAP + number * height, area.width, height - _GAP)
        _draw_suit(pen, box, stack, [card for card in DECK if card.suit == suit])


def _draw_suit(pen: Pen, box: Box, stack: Stack, cards: Sequence[Card]) -> None:
    pitch, left = box.height / (len(cards) + 1), box.x + _LABEL_WIDTH
    width = (box.width - 2 * _LABEL_WIDTH) / len(_NUMBERS)

    def draw_row(row: int, label: str, figures: Sequence[int], type: Type) -> None:
        y = box.y + (row + 0.5) * pitch
        pen.centred(box.x + _LABEL_WIDTH / 2, y, label, type.bold)
        for column, figure in enumerate(figures):
            pen.centred(left + (column + 0.5) * width, y, str(figure), type)
        pen.centred(box.right - _LABEL_WIDTH / 2, y, label, type.bold)

    # Translators: heads the row of numbers at which a card is wanted, in three letters at most.
    draw_row(0, pgettext("cut chart", "at"), _NUMBERS, _CELL.bold)
    for row, card in enumerate(cards, 1):
        if row % 2 == 0:
            pen.rect(Box(box.x, box.y + row * pitch, box.width, pitch), fill=TINT)
        draw_row(row, card_label(card), [stack.cut_for(card, number) for number in _NUMBERS], _CELL)
    for column in (*range(0, len(_NUMBERS), 5), len(_NUMBERS)):
        pen.line(left + column * width, box.y, left + column * width, box.bottom, HAIRLINE)
    pen.line(box.x, box.y + pitch, box.right, box.y + pitch, LINE)
