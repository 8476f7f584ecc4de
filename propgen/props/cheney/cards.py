"""`cheney cards`: a matched pair of wallet cards, one to encode and one to decode."""

from dataclasses import replace
from functools import partial
from typing import Any

from propgen import limits
from propgen.framework.options import CardOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import _, pgettext
from propgen.paper.blocks import Columns, Gap, Panel, Paragraph, number_paragraphs
from propgen.paper.flow import Block, draw_strips, fit_blocks, lay_out_blocks, measure_strips
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.ink import BLACK, HAIRLINE, WHITE, Stroke
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box, Size, StockName
from propgen.props.cheney.options import MethodOptions, describe_method, full_name
from propgen.props.cheney.pictures import CardRow, measure_row
from propgen.props.cheney.steps import describe_direction, describe_effect, list_cheat_steps
from propgen.props.cheney.tables import set_tables
from propgen.props.cheney.terms import ROLES, Role, method_name, role_name
from propgen.props.cheney.working import label_cards, work_through
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.method import Method
from propgen.tricks.cheney.proof import check_play, prove_sample
from propgen.tricks.cheney.reading import read_hand

_QUIET_EDGE = 3.1
_HANDS_TRIED = 200  # `cheney prove` tries them all

_BANNER_HEIGHT, _BANNER_PADDING, _GAP = 5.4, 1.8, 1.3
_LARGEST_SCALE = 1.6
_CAPTION_ROOM = 0.7  # card widths beside each picture, for a caption that is wider
_BODY, _SMALL = Type("narrow", 8.5), Type("narrow", 7)
_EXAMPLES = {
    "classic": "2H 6D 6S 9C JH",  # counts past the king, and has a tie
    "sideways": "5H 7H 2D JC 3D",  # the running total reaches a further card
    "four-card": "5C 7D 9S QH",  # counts on into the diamonds
    "kleber": "23 27 59 87 93",
}


class CheneyCardsOptions(CardOptions, MethodOptions):
    stock: StockName = option("poker", "The size of the cards.")
    copies: int = option(1, "How many pairs.", rare=True, ge=1, le=limits.COPIES)


def build(options: CheneyCardsOptions) -> Result:
    method = options.chosen_method()
    prove_sample(method, _HANDS_TRIED, seed=1)
    layout = options.layout(options.stock)
    upright = Size(*sorted(layout.stock.size))
    area = Box(0, 0, *upright).inset(_QUIET_EDGE)
    pair = [_make_cheat_card(method, role, area) for role in ROLES]
    if not layout.stock.ready_cut:
        layout = replace(layout, stock=replace(layout.stock, size=upright))
    elif layout.stock.size != upright:
        pair = [_lay_on_its_side(card, layout.stock.size) for card in pair]
    title = _("Cheney cards: {method}", method=full_name(method))
    document = impose(title, pair * options.copies, layout)
    return Result(
        files=[Artefact.pdf("cheney.pdf", document, "a cheat card for each partner")],
        facts=describe_method(method),
    )


def _lay_on_its_side(card: Piece, size: Size) -> Piece:
    """Turns the two sides opposite ways, so that the card still flips like a book's page."""

    def draw_turned(side: Drawing | None, x: float, y: float, turn: int, pen: Pen) -> None:
        if side:
            side(pen.move_to(x, y, turn=turn))

    return Piece(
        partial(draw_turned, card.front, size.width, 0, 90),
        partial(draw_turned, card.back, 0, size.height, -90),
    )


def _make_cheat_card(method: Method[Any], role: Role, area: Box) -> Piece:
    """Makes a partner's card: tables on the front; the trick, its steps and an example behind."""
    lead, rest = describe_effect(method, role)
    steps = number_paragraphs(list_cheat_steps(method, role), _BODY, after=0.25)
    back: list[Block] = [Paragraph(rest, _BODY, lead=lead), *steps, Gap(0.6)]
    footer = Paragraph(describe_direction(method), _SMALL, "centre")
    return Piece(
        front=_make_side(method, role, area, set_tables(method, role), [footer]),
        back=_make_side(method, role, area, [*back, _set_example(method, role)], []),
    )


def _make_side(
    method: Method[Any], role: Role, area: Box, blocks: list[Block], footer: list[Block]
) -> Drawing:
    foot = lay_out_blocks(footer, area.width)
    foot_top = area.bottom - measure_strips(foot)
    top = area.y + _BANNER_HEIGHT + _GAP
    body = Box(area.x, top, area.width, foot_top - top - (_GAP if foot else 0))
    strips = fit_blocks(body, blocks, _LARGEST_SCALE)

    def draw(pen: Pen) -> None:
        _draw_banner(pen, area._replace(height=_BANNER_HEIGHT), method, role)
        draw_strips(pen, body, strips)
        if foot:
            pen.line(area.x, foot_top - _GAP / 3, area.right, foot_top - _GAP / 3, HAIRLINE)
            draw_strips(pen, area._replace(y=foot_top), foot)

    return draw


def _draw_banner(pen: Pen, box: Box, method: Method[Any], role: Role) -> None:
    """Draws the role in black for one partner and white for the other, so none is mistaken."""
    fill, colour = (BLACK, WHITE) if role == "encode" else (None, BLACK)
    pen.rect(box, fill=fill, stroke=Stroke(0.3), radius=1.2)
    code = f" · {method.convention.code}" if isinstance(method, Classic) else ""
    name, tag = role_name(role).upper(), f"Cheney {method_name(method)}{code}"
    large, small = Type("sans-bold", 10, colour), Type("narrow-bold", 8.5, colour)
    shrink = min(1, (box.width - 4 * _BANNER_PADDING) / (large.width(name) + small.width(tag)))
    large, small = large.scale_by(shrink), small.scale_by(shrink)
    baseline = box.centre[1] + large.cap_height / 2
    pen.text(box.x + _BANNER_PADDING, baseline, name, large)
    pen.text(box.right - _BANNER_PADDING, baseline, tag, small, "right")


def _set_example(method: Method[Any], role: Role) -> Block:
    hand = read_hand(method, _EXAMPLES[method.name])
    play = method.encode(hand)
    check_play(method, hand, play)
    if role == "encode":
        shown = _("Show, sideways") if play.sideways else _("Show, left to right")
        # Translators: under the picture of one small card, so eight letters at most.
        hidden = pgettext("caption", "Hide")
    else:
        shown = _("You see, sideways") if play.sideways else _("You see, left to right")
        # Translators: the verb, under the picture of one small card, so eight letters at most.
        hidden = pgettext("caption", "Name")
    rows = {shown: CardRow(play.shown, 7), hidden: CardRow([play.hidden], 7)}
    picture = Columns(
        [[row, Paragraph(caption, _SMALL, "centre")] for caption, row in rows.items()],
        shares=[measure_row(len(row.cards)) + _CAPTION_ROOM for row in rows.values()],
        gutter=1,
    )
    lines = [
        Paragraph(line, _BODY.scale_by(0.92), after=0) for line in work_through(method, play, role)
    ]
    if role == "encode":
        heading = Paragraph(label_cards(hand), _BODY, lead=_("Example:"), after=0.2)
        return Panel([heading, *lines, Gap(1), picture], padding=1.4)
    heading = Paragraph(_("Example"), _BODY.bold, after=0.2)
    return Panel([heading, picture, Gap(0.4), *lines], padding=1.4)


PROP = Prop(CheneyCardsOptions, build)
