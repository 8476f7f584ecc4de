"""One routine's card: what the audience sees on the front, and how it goes on the back."""

from collections.abc import Sequence

from propgen.errors import PropgenError
from propgen.inputs.routines import Routine
from propgen.paper.blocks import Gap, Heading, Panel, Paragraph, Ruled, numbered
from propgen.paper.flow import Block, DoesNotFitError, boxed, draw_strips, fit, height_of, place
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece
from propgen.paper.ink import MUTED
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box
from propgen.props.cards.cribs.style import BODY, SMALL, TITLE

_LABEL = Type("narrow-bold", 8, MUTED)
_COMMAND = Type(size=6.5)  # in the narrow font, two hyphens run into one
_WRITING_PITCH = 6.5
_FULL_SIZE_WIDTH = 45  # mm; on a wider card the type grows in step, if there is room


def cue_card(routine: Routine, area: Box) -> Piece:
    grow = area.width / _FULL_SIZE_WIDTH
    try:
        return Piece(_front(routine, area, grow), _back(routine, area, grow))
    except DoesNotFitError as error:
        raise PropgenError(
            "{name}: {cause}", name=routine.name[:60], cause=error.message, option="stock"
        ) from None


def _front(routine: Routine, area: Box, grow: float) -> Drawing:
    """The commands stand at the foot, in the same place on every card."""
    commands = [Paragraph(command, _COMMAND, after=0.1) for command in routine.commands]
    foot = fit(area, [Panel(commands, padding=1.4)] if commands else [], 0.9 * grow)
    foot_area = area._replace(y=area.bottom - height_of(foot))
    blocks: list[Block] = [
        _name(routine),
        Paragraph(routine.effect, BODY.but(font="serif", size=8)),
        *_section(
            "Bring", [Paragraph(item, BODY, marker="•", after=0.1) for item in routine.bring]
        ),
        *_section("Credit", [Paragraph(routine.credit, BODY)] if routine.credit else _own_source()),
    ]
    body = boxed(area._replace(height=area.height - height_of(foot) - 1.5), blocks, grow)

    def draw(pen: Pen) -> None:
        body(pen)
        draw_strips(pen, foot_area, foot)

    return draw


def _name(routine: Routine) -> Block:
    """On one line, unless that would make it no larger than the text."""
    size = TITLE.fitted(routine.name, _FULL_SIZE_WIDTH - 0.1).size
    return Heading(routine.name, TITLE.but(size=max(size, _LABEL.size)), rule=True)


def _own_source() -> list[Block]:
    return [Paragraph("Note whose version you perform:", SMALL), Ruled(1, 4.5)]


def _back(routine: Routine, area: Box, grow: float) -> Drawing:
    start = [_name(routine), *_section("Set-up", _paragraphs(routine.setup))]
    end = _section("Reset", _paragraphs([routine.reset]))
    if routine.beats:
        return boxed(
            area,
            [*start, *_section("Beats", numbered(routine.beats, BODY, after=0.25)), *end],
            grow,
        )
    strips = fit(area, [*start, *end, *_section("Your handling", [Gap(0)])], grow)

    def draw(pen: Pen) -> None:
        top = draw_strips(pen, area, strips)
        lines = int((area.bottom - top) / _WRITING_PITCH)
        place(pen, area._replace(y=top), [Ruled(lines, _WRITING_PITCH)])

    return draw


def _paragraphs(texts: Sequence[str]) -> list[Block]:
    return [Paragraph(text, BODY, after=0.25) for text in texts if text]


def _section(label: str, blocks: Sequence[Block]) -> list[Block]:
    return [Heading(label, _LABEL), *blocks] if blocks else []
