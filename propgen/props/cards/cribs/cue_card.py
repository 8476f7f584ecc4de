"""One routine's card: what the audience sees on the front, and how it goes on the back."""

from collections.abc import Sequence

from propgen.errors import PropgenError
from propgen.inputs.routines import Routine
from propgen.language import _
from propgen.paper.blocks import Gap, Heading, Paragraph, Ruled, numbered
from propgen.paper.flow import Block, DoesNotFitError, boxed, draw_strips, fit, place
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece
from propgen.paper.ink import MUTED
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box
from propgen.props.cards.cribs.style import BODY, SMALL, TITLE

_LABEL = Type("narrow-bold", 8, MUTED)
_WRITING_PITCH = 6.5
_FULL_SIZE_WIDTH = 45  # mm; on a wider card the type grows in step, if there is room


def make_cue_card(routine: Routine, area: Box) -> Piece:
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
        Paragraph(routine.effect, BODY.but(font="serif", size=8)),
        *_set_section(_("Bring"), things),
        # Translators: who invented the trick.
        *_set_section(_("Credit"), credit),
    ]
    return boxed(area, blocks, grow)


def _set_name(routine: Routine) -> Block:
    """Sets the name on one line, unless that would make it no larger than the text."""
    size = TITLE.fitted(routine.name, _FULL_SIZE_WIDTH - 0.1).size
    return Heading(routine.name, TITLE.but(size=max(size, _LABEL.size)), rule=True)


def _make_back(routine: Routine, area: Box, grow: float) -> Drawing:
    """Makes the back. A routine with no beats gets lines on which to write your own."""
    start = [_set_name(routine), *_set_section(_("Set-up"), _set_paragraphs(routine.setup))]
    # Translators: how to get ready to perform the trick again.
    end = _set_section(_("Reset"), _set_paragraphs([routine.reset]))
    if routine.beats:
        # Translators: the steps of the performance.
        beats = _set_section(_("Beats"), numbered(routine.beats, BODY, after=0.25))
        return boxed(area, [*start, *beats, *end], grow)
    strips = fit(area, [*start, *end, *_set_section(_("Your handling"), [Gap(0)])], grow)

    def draw(pen: Pen) -> None:
        top = draw_strips(pen, area, strips)
        lines = int((area.bottom - top) / _WRITING_PITCH)
        place(pen, area._replace(y=top), [Ruled(lines, _WRITING_PITCH)])

    return draw


def _set_paragraphs(texts: Sequence[str]) -> list[Block]:
    return [Paragraph(text, BODY, after=0.25) for text in texts if text]


def _set_section(label: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(label, _LABEL), *blocks] if blocks else []
