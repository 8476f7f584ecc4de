"""`routine cards`: a pocket cue card for each routine, and a set list for several."""

from collections.abc import Sequence

from propgen import limits, resources
from propgen.errors import PropgenError, blaming
from propgen.framework.options import CardOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.routines import Routine, load_pairing, load_routine
from propgen.language import ENGLISH, _, printing_in
from propgen.paper.blocks import Gap, Heading, Paragraph, Ruled, number_paragraphs
from propgen.paper.flow import (
    Block,
    DoesNotFitError,
    draw_in_box,
    draw_strips,
    fit_blocks,
    fit_drawing,
)
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.ink import MUTED
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box
from propgen.props.cards.cribs.built_ins import translate_pairing, translate_routine
from propgen.props.cards.cribs.pairing_crib import make_pairing_crib
from propgen.props.cards.cribs.set_list import list_things_to_pack, make_set_list
from propgen.props.cards.cribs.style import BODY, QUIET_EDGE, SMALL, TITLE, PocketStock

_LABEL = Type("narrow-bold", 8, MUTED)
_WRITING_PITCH = 6.5
_FULL_SIZE_WIDTH = 45  # mm; on a wider card the type grows in step, if there is room


class RoutineCardsOptions(CardOptions):
    names: tuple[str, ...] = option(
        (),
        "Routines, built in or your own files, in running order. Naming none prints them all.",
        positional=True,
        templates="routines",
    )
    stock: PocketStock = option("poker", "The size of the cards.")
    pairing: str = option(
        "common-pairing", "How your Invisible Deck is paired.", rare=True, templates="pairings"
    )


def build(options: RoutineCardsOptions) -> Result:
    if len(options.names) > limits.ROUTINES:
        raise PropgenError(
            "Name at most {limit} routines at once.", limit=limits.ROUTINES, option="names"
        )
    names = options.names or resources.templates("routines")
    written = [load_routine(name) for name in names]
    routines = list(map(translate_routine, written, names))
    pairing = translate_pairing(load_pairing(options.pairing), options.pairing)
    layout = options.layout(options.stock)
    area = layout.stock.box.inset(QUIET_EDGE)
    pieces = []
    for routine in dict.fromkeys(routines):
        pieces.append(_make_cue_card(routine, area))
        if routine.pairing_crib:
            with blaming("pairing"):
                pieces.append(make_pairing_crib(pairing, area))
    is_a_set = len(options.names) > 1
    if is_a_set:
        pieces = make_set_list(routines, list_things_to_pack(routines, written), area) + pieces
    purpose = "a set list and its cue cards" if is_a_set else "cue cards for your pocket"
    with printing_in(ENGLISH):
        to_pack = [thing.name for thing in list_things_to_pack(written, written)]
    commands = dict.fromkeys(command for routine in written for command in routine.commands)
    return Result(
        files=[Artefact.pdf("routines.pdf", impose(_("Cue cards"), pieces, layout), purpose)],
        facts={
            "routines": [routine.name for routine in written],
            "to_pack": to_pack,
            "commands": list(commands),
        },
    )


def _make_cue_card(routine: Routine, area: Box) -> Piece:
    """Makes a routine's card: what the audience sees on the front, and how it goes behind."""
    grow = area.width / _FULL_SIZE_WIDTH
    try:
        return Piece(_make_front(routine, area, grow), _make_back(routine, area, grow))
    except DoesNotFitError as error:
        raise PropgenError(
            "{name}: {cause}", name=routine.name[:60], cause=error.message, option="stock"
        ) from None


def _make_front(routine: Routine, area: Box, grow: float) -> Drawing:
    things = [Paragraph(item, BODY, marker="•", after=0.1) for item in routine.bring]
    credit: list[Block] = [Paragraph(routine.credit, BODY)]
    if not routine.credit:
        credit = [Paragraph(_("Note whose version you perform:"), SMALL), Ruled(1, 4.5)]
    blocks: list[Block] = [
        _set_name(routine),
        Paragraph(routine.effect, BODY.vary(font="serif", size=8)),
        *_set_section(_("Bring"), things),
        # Translators: who invented the trick.
        *_set_section(_("Credit"), credit),
    ]
    return fit_drawing(area, blocks, grow)


def _set_name(routine: Routine) -> Block:
    """Sets the name on one line, unless that would make it no larger than the text."""
    size = TITLE.shrink_to_fit(routine.name, _FULL_SIZE_WIDTH - 0.1).size
    return Heading(routine.name, TITLE.vary(size=max(size, _LABEL.size)), rule=True)


def _make_back(routine: Routine, area: Box, grow: float) -> Drawing:
    """Makes the back. A routine with no beats gets lines on which to write your own."""
    start = [_set_name(routine), *_set_section(_("Set-up"), _set_paragraphs(routine.setup))]
    # Translators: how to get ready to perform the trick again.
    end = _set_section(_("Reset"), _set_paragraphs([routine.reset]))
    if routine.beats:
        # Translators: the steps of the performance.
        beats = _set_section(_("Beats"), number_paragraphs(routine.beats, BODY, after=0.25))
        return fit_drawing(area, [*start, *beats, *end], grow)
    strips = fit_blocks(area, [*start, *end, *_set_section(_("Your handling"), [Gap(0)])], grow)

    def draw(pen: Pen) -> None:
        top = draw_strips(pen, area, strips)
        lines = int((area.bottom - top) / _WRITING_PITCH)
        draw_in_box(pen, area._replace(y=top), [Ruled(lines, _WRITING_PITCH)])

    return draw


def _set_paragraphs(texts: Sequence[str]) -> list[Block]:
    return [Paragraph(text, BODY, after=0.25) for text in texts if text]


def _set_section(label: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(label, _LABEL), *blocks] if blocks else []


PROP = Prop(RoutineCardsOptions, build)
