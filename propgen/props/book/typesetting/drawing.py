"""Draws what every typeset book has: running heads, page numbers, lines of text and ornaments."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from propgen.books.passages import PassageKind
from propgen.paper.blocks import Figure, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips, fit_blocks, measure_strips
from propgen.paper.fonts import SMALLEST, FontName, Type, split_by_font
from propgen.paper.ink import BLACK, Colour
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.book.typesetting.galley import Galley, GalleyWord, join_words, measure_in_ems
from propgen.props.book.typesetting.lines import LETTER_SPACING, LETTER_STRETCH, SPACE, SetLine
from propgen.props.book.typesetting.pages import SetPage, TypeStyle

_WIDEST_SPACE = 0.8  # ems; a line that would need more is left short
_HEADING_SCALE, _HEADING_SPACING = 0.86, 0.05
_HEAD_RISE, _NUMBER_DROP = 9.5, 10  # from the first and last baselines


@dataclass(frozen=True)
class SetText(ABC):
    """The numbered pages, which are drawn alike in every size of book."""

    title: str
    author: str
    galley: Galley
    style: TypeStyle
    pages: Sequence[SetPage]

    @abstractmethod
    def make_document(self) -> Document:
        """Draw the whole book, in reading order."""

    @cached_property
    def pages_by_number(self) -> dict[int, SetPage]:
        return {page.number: page for page in self.pages}

    def draw_margins(self, pen: Pen, block: Box, number: int, with_head: bool) -> None:
        """Draw the page's number and its running head."""
        middle = block.centre[0]
        small = Type("serif", max(SMALLEST, 0.8 * min(self.style.size, 11)))
        pen.text(middle, block.bottom + _NUMBER_DROP, str(number), small, "centre")
        if with_head:
            italic = small.vary(font="serif-italic")
            head = self.title if number % 2 else self.author or self.title
            head = italic.shorten(head, 0.85 * block.width)
            pen.text(middle, block.y - _HEAD_RISE, head, italic, "centre")

    def draw_lines(self, pen: Pen, block: Box, page: SetPage) -> None:
        for slot, line in page.lines.items():
            baseline = block.y + block.height * slot / (page.slots - 1)
            self._draw_line(pen.move_to(block.x, baseline), block.width, line)

    def _draw_line(self, pen: Pen, width: float, line: SetLine) -> None:
        body = Type("serif", self.style.size)
        kind = self.galley.paragraph_of[line.start].kind
        if kind is PassageKind.BREAK:
            _draw_ornament(pen, width / 2, -body.cap_height / 2, width / 12, BLACK)
        elif kind is PassageKind.HEADING:
            text = self.galley.get_text(line.start, line.end)
            _draw_heading(pen, width, text, body.bold.scale_by(_HEADING_SCALE))
        else:
            *words, last = self.galley.pieces[line.start : line.end]
            words.append(last._replace(text=last.text + self.galley.splits.get(line.end, "")))
            room = width / body.em - line.indent
            _draw_justified(pen.move_to(line.indent * body.em, 0), words, body, room, line.strain)


def centre_text(text: str, type: Type, longest: float, after: float = 0.4) -> Block:
    """Return a centred paragraph, cut short if its lines would add up to over `longest` mm."""
    return Paragraph(type.shorten(text, longest), type, "centre", after=after)


def make_ornament(height: float, colour: Colour = BLACK, reach: float = 1 / 5) -> Block:
    """Return an ornament whose rules each take this share of the width."""
    return Figure(
        height, lambda pen, box: _draw_ornament(pen, *box.centre, reach * box.width, colour)
    )


def draw_blocks(pen: Pen, box: Box, blocks: Sequence[Block], share_above: float) -> None:
    """Fit blocks into a box, and leave this share of the spare depth above them."""
    strips = fit_blocks(box, blocks)
    spare = box.height - measure_strips(strips)
    draw_strips(pen, box._replace(y=box.y + share_above * spare), strips)


def _draw_heading(pen: Pen, width: float, text: str, type: Type) -> None:
    spacing = _HEADING_SPACING if len(split_by_font(text, type.font)) == 1 else 0
    with _space_out(pen, type, letter=spacing):
        pen.text((width - spacing * type.em * (len(text) - 1)) / 2, 0, text, type, "centre")


def _draw_justified(
    pen: Pen, words: list[GalleyWord], type: Type, room: float, strain: float | None
) -> None:
    spans = list(_split_by_font([words[0]._replace(is_spaced=False), *words[1:]]))
    whole = "".join(text for text, _ in spans)
    widths = [measure_in_ems(*span) for span in spans]
    # The letters give first, and the word spaces take up the rest.
    share = max(-1, min(strain or 0, 1))
    stretch, letter = 1 + share * LETTER_STRETCH, share * LETTER_SPACING
    space = SPACE - measure_in_ems(" ", type.font)
    if strain is not None and " " in whole:
        slack = room / stretch - sum(widths) - letter * (len(whole) - 1)
        space = min(slack / whole.count(" "), _WIDEST_SPACE - SPACE)
    x = 0.0
    with _space_out(pen, type, space, letter, stretch):
        for (text, font), width in zip(spans, widths, strict=True):
            pen.text(x, 0, text, type.vary(font=font))
            x += (width + letter * len(text) + space * text.count(" ")) * stretch * type.em


def _split_by_font(words: Sequence[GalleyWord]) -> Iterator[tuple[str, FontName]]:
    """Yield stretches in one font, split further wherever another must stand in for it."""
    for font, in_font in groupby(words, key=lambda word: word.font):
        for run in split_by_font(join_words(in_font), font):
            yield run.text, font


@contextmanager
def _space_out(
    pen: Pen, type: Type, word: float = 0, letter: float = 0, stretch: float = 1
) -> Iterator[None]:
    """Add these ems after each word and letter of the text drawn meanwhile, and widen it."""
    pen.canvas.saveState()
    spacing = f"{word * type.size:.3f} Tw {letter * type.size:.3f} Tc"
    pen.canvas.addLiteral(f"{spacing} {100 * stretch:.2f} Tz")
    yield
    pen.canvas.restoreState()


def _draw_ornament(pen: Pen, x: float, y: float, reach: float, colour: Colour) -> None:
    """Draw a diamond between two tapering rules."""
    pen.path([[(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]], fill=colour)
    for side in (-1, 1):
        near, far = x + 2 * side, x + (2 + reach) * side
        rule = [(near, y), (near + side, y - 0.22), (far, y), (near + side, y + 0.22)]
        pen.path([rule], fill=colour)
