"""proof.pdf: the top of each page with its words numbered, to check against the paper copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from propgen.books.book import Book, Excerpt
from propgen.books.entry import Entry
from propgen.framework.prop import Artefact
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips, height_of, strips_of
from propgen.paper.fonts import FontName, Type
from propgen.paper.ink import LINE
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box
from propgen.props.book.excerpts import counted_excerpt
from propgen.props.book.insert.make import font_of
from propgen.props.book.insert.options import CribOptions

GAP = 3


def proof_file(book: Book, entries: Sequence[Entry], title: str, options: CribOptions) -> Artefact:
    font = font_of(options)
    document = Document(f"Proof: {title}", PAPERS[options.paper])
    area, pen = document.area.inset(3), document.page()
    y = draw_strips(pen, area, strips_of(_introduction(title, font, area.width), area.width)) + GAP
    regions = {}
    for entry in entries:
        strips = _Proof(entry, book.excerpt(entry.page, entry.position), font).strips(area.width)
        if y + height_of(strips) > area.bottom:
            pen, y = document.page(), area.y
        box = Box(area.x, y, area.width, height_of(strips))
        y = draw_strips(pen, box, strips) + GAP
        regions[str(entry.page)] = (document.pages - 1, box.inset(-1))
    purpose = "each word on its page: check it against your copy"
    return replace(Artefact.pdf("proof.pdf", document, purpose), regions=regions)


def _introduction(title: str, font: FontName | None, width: float) -> list[Block]:
    heading = Type(font or "sans-bold", 16)
    return [
        Heading(heading.shortened(f"Proof: {title}", width), heading),
        Paragraph(
            "Open the copy that you will perform with at each page. Check that it begins as shown "
            "and that the ringed word is the one on the crib, then tick the box. Mend a wrong "
            "word with --word PAGE=WORD.",
            Type(size=9),
        ),
    ]


@dataclass(frozen=True)
class _Proof:
    entry: Entry
    excerpt: Excerpt
    font: FontName | None

    def strips(self, width: float) -> list[Strip]:
        note = Type(self.font or "sans", 8.5)
        warnings = [
            Paragraph(text[:300], note, marker="!", after=0) for text in self.entry.warnings
        ]
        return [
            Strip(6.5, partial(self._draw_title, width)),
            counted_excerpt(self.excerpt, self.entry.position, width, self.font),
            Strip(1),
            *strips_of(warnings, width),
        ]

    def _draw_title(self, width: float, pen: Pen) -> None:
        entry, counted = self.entry, [word.text for word in self.excerpt.words if word.is_counted]
        is_given = entry.word and counted[entry.position - 1 : entry.position] != [entry.word]
        place = f"Page {entry.page}, word {entry.position}{', as you gave it' if is_given else ''}:"
        plain, bold = Type(size=11), Type(self.font or "sans-bold", 11)
        x = 7.5 + plain.width(place)
        pen.rect(Box(0.1, 1, 3.6, 3.6), stroke=LINE)
        pen.text(6, 4.3, place, plain)
        pen.text(x, 4.3, bold.shortened(entry.word or "no word", width - x), bold)
