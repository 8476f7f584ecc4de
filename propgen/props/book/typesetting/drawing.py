"""Draws the pages of a typeset book: its title page, running heads, page numbers and text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from propgen.books.passages import Kind
from propgen.paper.blocks import Figure, Gap, Paragraph
from propgen.paper.flow import Block, draw_strips, fit, height_of
from propgen.paper.fonts import SMALLEST, FontName, Type, runs
from propgen.paper.ink import BLACK, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.book.typesetting.formats import FIRST_PAGE, TypeSize
from propgen.props.book.typesetting.galley import Galley, GalleyWord, joined, width_in_ems
from propgen.props.book.typesetting.lines import LETTER_SPACING, LETTER_STRETCH, SPACE, SetLine
from propgen.props.book.typesetting.pages import SetPage

_WIDEST_SPACE = 0.8  # ems; a line that would need more is left short
_HEADING_SCALE, _HEADING_SPACING = 0.86, 0.05
_HEAD_RISE, _NUMBER_DROP = 9.5, 10  # from the first and last baselines


@dataclass(frozen=True)
class SetText:
    """The numbered pages, which are drawn alike in every size of book."""

    title: str
    author: str
    galley: Galley
    style: TypeSize
    pages: Sequence[SetPage]

    @cached_property
    def by_number(self) -> dict[int, SetPage]:
        return {page.number: page for page in self.pages}

    def draw_margins(self, pen: Pen, block: Box, number: int, with_head: bool) -> None:
        middle = block.centre[0]
        small = Type("serif", max(SMALLEST, 0.8 * min(self.style.size, 11)))
        pen.text(middle, block.bottom + _NUMBER_DROP, str(number), small, "centre")
        if with_head:
            italic = small.but(font="serif-italic")
            head = self.title if number % 2 else self.author or self.title
            head = italic.shortened(head, 0.85 * block.width)
            pen.text(middle, block.y - _HEAD_RISE, head, italic, "centre")

    def draw_lines(self, pen: Pen, block: Box, page: SetPage) -> None:
        for slot, line in page.lines.items():
            baseline = block.y + block.height * slot / (page.slots - 1)
            self._line(pen.moved(block.x, baseline), block.width, line)

    def _line(self, pen: Pen, width: float, line: SetLine) -> None:
        body = Type("serif", self.style.size)
        kind = self.galley.paragraph_of[line.start].kind
        if kind is Kind.BREAK:
            ornament(pen, width / 2, -body.cap_height / 2, width / 12)
        elif kind is Kind.HEADING:
            text = self.galley.text_of(line.start, line.end)
            _heading(pen, width, text, body.bold.scaled(_HEADING_SCALE))
        else:
            *words, last = self.galley.pieces[line.start : line.end]
            words.append(last._replace(text=last.text + self.galley.splits.get(line.end, "")))
            room = width / body.em - line.indent
            _justified(pen.moved(line.indent * body.em, 0), words, body, room, line.strain)


class FoldedBook(SetText):
    """A book to print and fold at home."""

    @property
    def length(self) -> int:
        """In pages, with the blank ones that make a back cover and complete the last folio."""
        return (self.pages[-1].number // 4 + 1) * 4

    def draw_page(self, pen: Pen, block: Box, number: int) -> None:
        if number == 1:
            self._title_page(pen, block)
        elif page := self.by_number.get(number):
            self.draw_margins(pen, block, number, with_head=number > FIRST_PAGE)
            self.draw_lines(pen, block, page)

    def _title_page(self, pen: Pen, block: Box) -> None:
        frame = block._replace(y=block.y - 7, height=block.height + 14)
        pen.rect(frame, stroke=Stroke(0.5))
        pen.rect(frame.inset(1.2), stroke=Stroke(0.15))
        scale, area = block.width / 80, frame.inset(8)
        title, author = Type("serif", 23 * scale), Type("serif-italic", 13 * scale)
        blocks: list[Block] = [
            Paragraph(title.shortened(self.title, 12 * area.width), title, "centre"),
            Figure(12, lambda pen, box: ornament(pen, *box.centre, box.width / 5)),
            Gap(2),
            Paragraph(author.shortened(self.author, 4 * area.width), author, "centre"),
        ]
        strips = fit(area, blocks)
        draw_strips(pen, area._replace(y=area.y + (area.height - height_of(strips)) / 3), strips)


def _heading(pen: Pen, width: float, text: str, type: Type) -> None:
    spacing = _HEADING_SPACING if len(runs(text, type.font)) == 1 else 0
    with _spaced(pen, type, letter=spacing):
        pen.text((width - spacing * type.em * (len(text) - 1)) / 2, 0, text, type, "centre")


def _justified(
    pen: Pen, words: list[GalleyWord], type: Type, room: float, strain: float | None
) -> None:
    spans = list(_spans([words[0]._replace(spaced=False), *words[1:]]))
    whole = "".join(text for text, _ in spans)
    widths = [width_in_ems(*span) for span in spans]
    share = max(-1, min(strain or 0, 1))
    stretch, letter = 1 + share * LETTER_STRETCH, share * LETTER_SPACING
    space = SPACE - width_in_ems(" ", type.font)
    if strain is not None and " " in whole:
        slack = room / stretch - sum(widths) - letter * (len(whole) - 1)
        space = min(slack / whole.count(" "), _WIDEST_SPACE - SPACE)
    x = 0.0
    with _spaced(pen, type, space, letter, stretch):
        for (text, font), width in zip(spans, widths, strict=True):
            pen.text(x, 0, text, type.but(font=font))
            x += (width + letter * len(text) + space * text.count(" ")) * stretch * type.em


def _spans(words: Sequence[GalleyWord]) -> Iterator[tuple[str, FontName]]:
    """Stretches in one font, split further wherever another font must stand in for it."""
    for font, in_font in groupby(words, key=lambda word: word.font):
        for run in runs(joined(in_font), font):
            yield run.text, font


@contextmanager
def _spaced(
    pen: Pen, type: Type, word: float = 0, letter: float = 0, stretch: float = 1
) -> Iterator[None]:
    """Text drawn in the block gets these extra ems after each word and letter, and is widened."""
    pen.canvas.saveState()
    pen.canvas.addLiteral(
        f"{word * type.size:.3f} Tw {letter * type.size:.3f} Tc {100 * stretch:.2f} Tz"
    )
    yield
    pen.canvas.restoreState()


def ornament(pen: Pen, x: float, y: float, reach: float, colour: Colour = BLACK) -> None:
    """A diamond between two tapering rules."""
    pen.path([[(x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)]], fill=colour)
    for side in (-1, 1):
        near, far = x + 2 * side, x + (2 + reach) * side
        pen.path(
            [[(near, y), (near + side, y - 0.22), (far, y), (near + side, y + 0.22)]], fill=colour
        )
