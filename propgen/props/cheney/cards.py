"""`cheney cards`: a matched pair of wallet cards, one to encode and one to decode."""

from dataclasses import replace
from functools import partial

from propgen import limits
from propgen.framework.options import CardOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import _
from propgen.paper.imposition import Piece, impose
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box, Size, StockName
from propgen.props.cheney.cheat_card import cheat_card
from propgen.props.cheney.options import MethodOptions, facts_of, full_name
from propgen.props.cheney.steps import ROLES
from propgen.tricks.cheney.proof import prove_sample

_QUIET_EDGE = 3.1
_HANDS_TRIED = 200  # `cheney prove` tries them all


class CheneyCardsOptions(CardOptions, MethodOptions):
    stock: StockName = option("poker", "The size of the cards.")
    copies: int = option(1, "How many pairs.", rare=True, ge=1, le=limits.COPIES)


def build(options: CheneyCardsOptions) -> Result:
    method = options.chosen_method()
    prove_sample(method, _HANDS_TRIED, seed=1)
    layout = options.layout(options.stock)
    upright = Size(*sorted(layout.stock.size))
    pair = [cheat_card(method, role, Box(0, 0, *upright).inset(_QUIET_EDGE)) for role in ROLES]
    if not layout.stock.ready_cut:
        layout = replace(layout, stock=replace(layout.stock, size=upright))
    elif layout.stock.size != upright:
        pair = [_on_its_side(card, layout.stock.size) for card in pair]
    title = _("Cheney cards: {method}", method=full_name(method))
    document = impose(title, pair * options.copies, layout)
    return Result(
        files=[Artefact.pdf("cheney.pdf", document, "a cheat card for each partner")],
        facts=facts_of(method),
    )


def _on_its_side(card: Piece, size: Size) -> Piece:
    """The sides turn opposite ways, so that the card still flips like the page of a book."""

    def turned(side: Drawing | None, x: float, y: float, turn: int, pen: Pen) -> None:
        if side:
            side(pen.moved(x, y, turn=turn))

    return Piece(
        partial(turned, card.front, size.width, 0, 90),
        partial(turned, card.back, 0, size.height, -90),
    )


PROP = Prop(CheneyCardsOptions, build)
