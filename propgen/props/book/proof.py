"""proof.pdf: the top of each page with its words numbered, to check against the paper copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from propgen.books.book import Book, Excerpt
from propgen.books.entry import Entry
from propgen.framework.prop import Artefact
from propgen.language import _, printed
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips, height_of, strips_of
from propgen.paper.fonts import FontName, Type
from propgen.paper.ink import LINE
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box
from propgen.progress import track
from propgen.props.book.excerpts import counted_excerpt
from propgen.props.book.insert.crib_book import CribBook
from propgen.props.book.insert.make import font_of
from propgen.props.book.insert.options import CribOptions

GAP = 3
WHOLE_PAGE = 1000  # words


def proof_file(
    books: Sequence[Book | None], columns: Sequence[CribBook], letters: int, options: CribOptions
) -> Artefact:
    """Each book with a file starts a sheet. Its excerpts are the regions: 25, or 2:25 in book 2."""
    font = font_of(options)
    sections = [
        (number, book, column, _("Proof: {title}", title=column.title or book.file))
        for number, (book, column) in enumerate(zip(books, columns, strict=True), 1)
        if book
    ]
    document = Document(sections[0][-1], PAPERS[options.paper])
    area = document.area.inset(3)
    regions = {}
    for number, book, column, title in sections:
        prefix = f"{number}:" if number > 1 else ""
        bookmark = title[:200] if len(sections) > 1 else ""
        pen = document.page(bookmark)
        introduction = _introduction(title, prefix, letters, font, area.width)
        y = draw_strips(pen, area, strips_of(introduction, area.width)) + GAP
        for entry in track(column.entries, "Drawing the proof"):
            # Where the page ends before a long word, all the rest of it is read past.
            read_on = WHOLE_PAGE if letters and not entry.word else entry.read_on
            excerpt = book.excerpt(entry.page, entry.position + read_on)
            strips = _Proof(replace(entry, read_on=read_on), excerpt, font).strips(area.width)
            if y + height_of(strips) > area.bottom:
                pen, y = document.page(), area.y
            title_strip, excerpt_strip = strips[:2]
            picture = Box(area.x, y + title_strip.height, area.width, excerpt_strip.height)
            regions[f"{prefix}{entry.page}"] = (document.pages - 1, picture.inset(-0.5))
            y = draw_strips(pen, area._replace(y=y), strips) + GAP
    purpose = "each word on its page: check it against your copy"
    return replace(Artefact.pdf("proof.pdf", document, purpose), regions=regions)


def _introduction(
    title: str, prefix: str, letters: int, font: FontName | None, width: float
) -> list[Block]:
    heading = Type(font or "sans-bold", 16)
    check = _(
        "Open the copy that you will perform with at each page. Check that it begins as shown "
        "and that the ringed word is the one on the crib, then tick the box."
    )
    reading_on = _(
        "The spectator reads past the underlined words, so each must have under {letters} letters.",
        letters=letters,
    )
    # Translators: “word” is the name of an option, and stays in English.
    mend = _(
        "To mend a word, make the crib again with the setting “word”, written as {book}PAGE=WORD.",
        book=prefix,
    )
    return [
        Heading(heading.shortened(title, width), heading),
        Paragraph(" ".join([check, *[reading_on] * bool(letters), mend]), Type(size=9)),
    ]


@dataclass(frozen=True)
class _Proof:
    entry: Entry
    excerpt: Excerpt
    font: FontName | None

    def strips(self, width: float) -> list[Strip]:
        note = Type(self.font or "sans", 8.5)
        warnings = [
            Paragraph(printed(text)[:300], note, marker="!", after=0)
            for text in self.entry.warnings
        ]
        return [
            Strip(6.5, partial(self._draw_title, width)),
            counted_excerpt(
                self.excerpt, self.entry.position, width, self.font, self.entry.read_on
            ),
            Strip(1),
            *strips_of(warnings, width),
        ]

    def _draw_title(self, width: float, pen: Pen) -> None:
        entry, counted = self.entry, [word.text for word in self.excerpt.words if word.is_counted]
        reached = entry.position + entry.read_on
        at = {"page": entry.page, "position": entry.position}
        if entry.word and counted[reached - 1 : reached] != [entry.word]:
            place = _("Page {page}, word {position}, as you gave it:", **at)
        elif entry.read_on:
            place = _("Page {page}, reading on from word {position}:", **at)
        else:
            place = _("Page {page}, word {position}:", **at)
        plain, bold = Type(size=11), Type(self.font or "sans-bold", 11)
        x = 7.5 + plain.width(place)
        pen.rect(Box(0.1, 1, 3.6, 3.6), stroke=LINE)
        pen.text(6, 4.3, place, plain)
        pen.text(x, 4.3, bold.shortened(entry.word or _("no word"), width - x), bold)
