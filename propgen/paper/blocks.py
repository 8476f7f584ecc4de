"""The blocks that cards and worksheets are made of. Text is never read as markup."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import accumulate

from propgen.paper.flow import Block, Strip, draw_strips, lay_out_blocks, measure_strips
from propgen.paper.fonts import TOLERANCE, Type
from propgen.paper.ink import BLACK, HAIRLINE, LINE, TINT, WHITE, Colour, Stroke
from propgen.paper.pen import ALIGN_SHARE, Align, Pen
from propgen.paper.stock import Box

LEADING = 1.28
PLAIN_TYPE, _HEADING_TYPE = Type(), Type("sans-bold", 11)
_DISC_RADIUS = 0.68  # ems
Span = tuple[str, Type]


@dataclass(frozen=True)
class Paragraph:
    text: str  # a newline breaks the line, and a no-break space holds it
    type: Type = PLAIN_TYPE
    align: Align = "left"
    lead: str = ""  # opening words in bold
    marker: str = ""  # a number or bullet, hung in the margin
    after: float = 0.4  # ems of space below
    ringed: bool = False  # the marker is white on a black disc

    def strips(self, width: float, scale: float) -> list[Strip]:
        return list(_set_paragraph(self, width, scale))


@lru_cache(maxsize=2000)  # each is set several times over, while its page or card is being fitted
def _set_paragraph(paragraph: Paragraph, width: float, scale: float) -> list[Strip]:
    type, marker, lead = paragraph.type.scale_by(scale), paragraph.marker, paragraph.lead
    em, indent = type.em, 0.0
    if paragraph.ringed:
        indent = 1.9 * em
    elif marker:
        indent = max(type.bold.width(marker) + em / 3, 1.3 * em)
    opening = [(f"{lead} ", type.bold)] if lead else []
    lines = wrap([*opening, (paragraph.text, type)], width - indent)
    baseline = (LEADING * em + type.cap_height) / 2 - 0.05 * em

    def draw(number: int, pen: Pen) -> None:
        if number == 0 and paragraph.ringed:
            middle = (_DISC_RADIUS * em, baseline - type.cap_height / 2)
            pen.circle(*middle, _DISC_RADIUS * em, fill=BLACK)
            pen.write_centred(*middle, marker, type.bold.vary(colour=WHITE))
        elif number == 0 and marker:
            pen.text(0, baseline, marker, type.bold)
        x = indent + ALIGN_SHARE[paragraph.align] * (width - indent - _measure_line(lines[number]))
        for text, span_type in lines[number]:
            pen.text(x, baseline, text, span_type)
            x += span_type.width(text)

    # Neither the first line nor the last may stand alone on a page.
    kept = (0, len(lines) - 2) if len(lines) > 1 else ()
    strips = [Strip(LEADING * em, partial(draw, n), n in kept) for n in range(len(lines))]
    return [*strips, Strip(paragraph.after * em * min(1, scale))]


@dataclass(frozen=True)
class Heading:
    text: str
    type: Type = _HEADING_TYPE
    rule: bool = False

    def strips(self, width: float, scale: float) -> list[Strip]:
        em = self.type.size * scale / 3
        *lines, _ = Paragraph(self.text, self.type).strips(width, scale)
        if self.rule:
            lines.append(Strip(0.2 * em, lambda pen: pen.line(0, 0.1 * em, width, 0.1 * em, LINE)))
        kept = [Strip(line.height, line.draw, keep_with_next=True) for line in lines]
        return [Strip(0.35 * em), *kept, Strip((0.35 if self.rule else 0.1) * em)]


@dataclass(frozen=True)
class Gap:
    height: float

    def strips(self, width: float, scale: float) -> list[Strip]:
        return [Strip(self.height * scale)]


@dataclass(frozen=True)
class Ruled:
    """Lines to write on."""

    lines: int
    pitch: float = 8

    def strips(self, width: float, scale: float) -> list[Strip]:
        pitch = self.pitch * scale
        return [Strip(pitch, lambda pen: pen.line(0, pitch, width, pitch, HAIRLINE))] * self.lines


@dataclass(frozen=True)
class Figure:
    """A picture of fixed height, drawn into the box that it is given."""

    height: float
    draw: Callable[[Pen, Box], None]

    def strips(self, width: float, scale: float) -> list[Strip]:
        return [Strip(self.height, lambda pen: self.draw(pen, Box(0, 0, width, self.height)))]


@dataclass(frozen=True)
class Panel:
    """Blocks kept together on a tint or in a frame."""

    blocks: Sequence[Block]
    fill: Colour | None = TINT
    stroke: Stroke | None = None
    padding: float = 1.8

    def strips(self, width: float, scale: float) -> list[Strip]:
        padding = self.padding * scale
        inner = lay_out_blocks(self.blocks, width - 2 * padding, scale)
        box = Box(0, 0, width, measure_strips(inner) + 2 * padding)

        def draw(pen: Pen) -> None:
            pen.rect(box, fill=self.fill, stroke=self.stroke, radius=min(1.2, padding))
            draw_strips(pen, box.inset(padding), inner)

        return [Strip(box.height, draw), Strip(0.8 * padding)]


@dataclass(frozen=True)
class Columns:
    """Stacks of blocks side by side."""

    columns: Sequence[Sequence[Block]]
    shares: Sequence[float] = ()  # of the width; equal if not given
    gutter: float = 3

    def strips(self, width: float, scale: float) -> list[Strip]:
        shares = self.shares or [1] * len(self.columns)
        room = width - self.gutter * (len(shares) - 1)
        widths = [room * share / sum(shares) for share in shares]
        stacks = [lay_out_blocks(*pair, scale) for pair in zip(self.columns, widths, strict=True)]
        lefts = [0, *accumulate(each + self.gutter for each in widths)]

        def draw(pen: Pen) -> None:
            for left, stack in zip(lefts, stacks, strict=False):
                draw_strips(pen, Box(left, 0, width, 0), stack)

        return [Strip(max(map(measure_strips, stacks)), draw)]


def number_paragraphs(
    steps: Iterable[str | tuple[str, str]], type: Type, after: float = 0.4
) -> list[Paragraph]:
    """Number steps from 1. Each is a text, or its opening words in bold and then the rest."""
    parts = (("", step) if isinstance(step, str) else step for step in steps)
    return [
        Paragraph(text, type, lead=lead, marker=str(number), after=after)
        for number, (lead, text) in enumerate(parts, 1)
    ]


def wrap(spans: Sequence[Span], width: float) -> list[list[Span]]:
    """Break text into lines at spaces, and inside a word only if it is longer than a line."""
    lines: list[list[Span]] = [[]]
    used, room = 0.0, width + TOLERANCE
    for text, type in spans:
        for word in re.findall(r"\n|[^ \n]+ *", text):
            if word == "\n":
                lines.append([])
                continue
            for part in [word] if type.width(word.rstrip()) <= room else list(word):
                if lines[-1] and used + type.width(part.rstrip()) > room:
                    lines.append([])
                line = lines[-1]
                used = (used if line else 0) + type.width(part)
                line.append((line.pop()[0] + part if line and line[-1][1] == type else part, type))
    return lines


def _measure_line(line: Sequence[Span]) -> float:
    if not line:
        return 0
    last_text, last_type = line[-1]
    return sum(type.width(text) for text, type in line[:-1]) + last_type.width(last_text.rstrip())
