"""`cheney drill`: practice hands for both partners, with the worked answers behind a fold."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from propgen import limits
from propgen.framework.options import PaperOptions, SeedOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import _, pgettext
from propgen.paper.blocks import Columns, Gap, Heading, Paragraph, Ruled
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_in_box, split_up
from propgen.paper.fonts import Type
from propgen.paper.ink import FOLD, HAIRLINE, MUTED
from propgen.paper.stock import PAPERS, Box
from propgen.props.cheney.options import MethodOptions, describe_method, full_name
from propgen.props.cheney.pictures import CardRow
from propgen.props.cheney.steps import describe_direction
from propgen.props.cheney.terms import ROLES, Role, role_name
from propgen.props.cheney.working import label_cards, work_through
from propgen.tricks.cheney.cases import deal_every_order
from propgen.tricks.cheney.method import FACE_DOWN, Method, Play
from propgen.tricks.cheney.proof import check_play

_HANDS_PER_PAGE = 8

_PAGE_MARGIN, _HEADER_HEIGHT, _FOLD_MARGIN, _ROW_PADDING = 12, 28, 4, 2
_FOLD_AT = 0.63  # of the page's width, so that the flap is hidden when folded back
_TITLE, _BOLD = Type("sans-bold", 18), Type("sans-bold", 10.5)
_BODY, _SMALL = Type(size=8.5), Type(size=8, colour=MUTED)


class CheneyDrillOptions(SeedOptions, PaperOptions, MethodOptions):
    hands: int = option(_HANDS_PER_PAGE, "Hands for each partner.", ge=1, le=limits.DRILL_HANDS)


class Exercise(NamedTuple):
    number: int
    hand: Sequence[Any]
    plays: Sequence[Play[Any]]  # all are right, and the first is worked through


def build(options: CheneyDrillOptions) -> Result:
    method = options.chosen_method()
    random = Random(options.seed)
    title = _("Cheney drill: {subject}", subject=full_name(method))
    document = Document(title, PAPERS[options.paper])
    for role in ROLES:
        exercises = _deal_exercises(method, options.hands, random)
        for page in split_up(exercises, _HANDS_PER_PAGE):
            draw_drill_page(document, method, role, page, options.seed)
    return Result(
        files=[Artefact.pdf("drill.pdf", document, "practice hands; fold the answers back")],
        facts=describe_method(method),
    )


def _deal_exercises(method: Method[Any], hands: int, random: Random) -> list[Exercise]:
    deals = list(islice(deal_every_order(method, random), hands))
    for hand, plays in deals:
        for play in plays:
            check_play(method, hand, play)
    return [Exercise(number, *deal) for number, deal in enumerate(deals, 1)]


def draw_drill_page(
    document: Document, method: Method[Any], role: Role, exercises: Sequence[Exercise], seed: int
) -> None:
    """Draws hands on the left of a page, and their answers beyond the fold on the right."""
    numbers = f"{exercises[0].number}–{exercises[-1].number}"
    pen = document.start_page(f"{role_name(role).capitalize()} {numbers}")
    area = Box(0, 0, *document.size).inset(_PAGE_MARGIN)
    fold = _FOLD_AT * document.size.width
    front = area._replace(width=fold - _FOLD_MARGIN - area.x)
    flap = area._replace(x=fold + _FOLD_MARGIN, width=area.right - fold - _FOLD_MARGIN)
    pen.line(fold, area.y, fold, area.bottom, FOLD)
    draw_in_box(
        pen, front._replace(height=_HEADER_HEIGHT - 1), _set_instructions(method, role, seed)
    )
    draw_in_box(pen, flap._replace(height=_HEADER_HEIGHT - 1), _set_flap_heading(method, role))
    pitch = (area.height - _HEADER_HEIGHT) / _HANDS_PER_PAGE
    for row, exercise in enumerate(exercises):
        top = area.y + _HEADER_HEIGHT + row * pitch
        for column, part in ((front, _set_question), (flap, _set_answer)):
            pen.line(column.x, top, column.right, top, HAIRLINE)
            box = column._replace(y=top + _ROW_PADDING, height=pitch - 1.5 * _ROW_PADDING)
            draw_in_box(pen, box, part(method, role, exercise))


def _set_instructions(method: Method[Any], role: Role, seed: int) -> list[Block]:
    if role == "encode":
        task = _("Hide one card, and put the rest in order.")
    else:
        task = _("Name the hidden card.")
    return [
        Heading(_("Cheney drill: {subject}", subject=role_name(role)), _TITLE),
        # Translators: {method} is like "sideways method". The seed picks the random hands.
        Paragraph(_("The {method}. Seed {seed}.", method=full_name(method), seed=seed), _SMALL),
        Paragraph(describe_direction(method), _BODY, lead=task),
    ]


def _set_flap_heading(method: Method[Any], role: Role) -> list[Block]:
    advice = [_("First fold this side back at the dashes.")]
    if method.lays_face_down and role == "encode":
        advice.append(_("{sign} is a face-down card; either spare card will do.", sign=FACE_DOWN))
    return [Heading(_("Answers"), _TITLE), Paragraph(" ".join(advice), _SMALL)]


def _set_question(method: Method[Any], role: Role, exercise: Exercise) -> list[Block]:
    play = exercise.plays[0]
    show = _set_blank(pgettext("blank to fill in", "Show"))
    if role == "decode":
        turn = _("Handed over sideways") if play.sideways else _("Handed over straight")
        pile = [Paragraph(turn, _BOLD, after=0)] if method.free_choice else []
        prompts = [*pile, *_set_blank(_("Hidden card"))]
    elif method.free_choice:
        hide = Paragraph(_("Hide {card}", card=label_cards([play.hidden])), _BOLD, after=0)
        prompts = [hide, *show, Paragraph(_("straight  /  sideways"), _SMALL, "right")]
    else:
        prompts = [*_set_blank(pgettext("blank to fill in", "Hide")), *show]
    cards = play.shown if role == "decode" else exercise.hand
    number = Paragraph(str(exercise.number), _BOLD)
    return [Columns([[number], [CardRow(cards, 14)], prompts], (7, 67, 42), gutter=2.5)]


def _set_blank(name: str) -> list[Block]:
    return [Paragraph(name, _SMALL, after=0), Ruled(1, pitch=6), Gap(1)]


def _set_answer(method: Method[Any], role: Role, exercise: Exercise) -> list[Block]:
    play, *others = exercise.plays
    hidden, shown = label_cards([play.hidden]), label_cards(play.shown)
    if role == "decode":
        answer, others = hidden, []
    elif not method.free_choice:
        answer = _("Hide {card}, show {cards}", card=hidden, cards=shown)
    elif play.sideways:
        answer = _("Show {cards}, sideways", cards=shown)
    else:
        answer = _("Show {cards}, straight", cards=shown)
    blocks: list[Block] = [
        Paragraph(answer, _BOLD.vary(size=9.5), marker=f"{exercise.number}.", after=0.2),
        *(Paragraph(line, _BODY, after=0) for line in work_through(method, play, role)),
    ]
    if others:
        rows = "; ".join(label_cards(other.shown).replace(" ", "\xa0") for other in others)
        blocks.append(Paragraph(f"{rows}.", Type("narrow", 8.5), lead=_("Or show")))
    return blocks


PROP = Prop(CheneyDrillOptions, build)
