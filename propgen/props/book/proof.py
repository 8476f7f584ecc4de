"""proof.pdf: the top of each page with its words numbered, to check against the paper copy."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from propgen.books.book import Excerpt
from propgen.books.entry import Entry
from propgen.framework.prop import Artefact
from propgen.language import _, printed
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips, height_of, strips_of
from propgen.paper.fonts import Type
from propgen.paper.ink import LINE, MUTED, RED
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box, PaperName
from propgen.props.book.crib_data import Column, Crib, join_detail
from propgen.props.book.excerpts import counted_excerpt
from propgen.props.book.own_book import name_row
from propgen.props.book.reading import count_words_passed

GAP = 3


def draw_proof(crib: Crib, paper: PaperName) -> Artefact:
    """Each book with a file starts a sheet. Its excerpts are the file's regions."""
    sections = [
        (number, column, _("Proof: {title}", title=column.title or column.file.resolve().name))
        for number, column in enumerate(crib.columns, 1)
        if column.excerpts and column.file
    ]
    document = Document(sections[0][-1], PAPERS[paper])
    area = document.area.inset(3)
    regions = {}
    for number, column, title in sections:
        pen = document.page(title[:200] if len(sections) > 1 else "")
        introduction = [*_introduce(crib, title, number, area.width), *_list_checks(column)]
        y = draw_strips(pen, area, strips_of(introduction, area.width)) + GAP
        for entry in column.entries:
            shown = replace(entry, read_on=count_words_passed(entry, crib.rule))
            strips = _Proof(shown, column.excerpts[entry.page], crib).strips(area.width)
            if y + height_of(strips) > area.bottom:
                pen, y = document.page(), area.y
            title_strip, excerpt_strip = strips[:2]
            picture = Box(area.x, y + title_strip.height, area.width, excerpt_strip.height)
            regions[name_row(number, entry.page)] = (document.pages - 1, picture.inset(-0.5))
            y = draw_strips(pen, area._replace(y=y), strips) + GAP
    purpose = "each word on its page: check it against your copy"
    return replace(Artefact.pdf("proof.pdf", document, purpose), regions=regions)


def _introduce(crib: Crib, title: str, number: int, width: float) -> list[Block]:
    heading = Type(crib.font or "sans-bold", 16)
    check = _(
        "Open the copy that you will perform with at each page. Check that it begins as shown "
        "and that the ringed word is the one on the crib, then tick the box."
    )
    book = f"{number}:" if number > 1 else ""
    # Translators: “word” is the name of an option, and stays in English.
    mend = _(
        "To mend a word, make the crib again with the setting “word”, written as {book}PAGE=WORD.",
        book=book,
    )
    return [
        Heading(heading.shortened(title, width), heading),
        Paragraph(
            " ".join(filter(None, [check, crib.rule.describe().proof_hint, mend])), Type(size=9)
        ),
    ]


def _list_checks(column: Column) -> list[Block]:
    pages = ", ".join(str(entry.page) for entry in column.entries if entry.check)
    first = _("Check these pages first, since propgen may be wrong: {pages}.", pages=pages)
    return [Paragraph(first, Type("sans-bold", 10, RED))] if pages else []


def write_notices(checks: Sequence[str], cautions: Sequence[str], type: Type) -> list[Block]:
    """The two kinds of notice: where to check stands out, and the spectator's kind is quiet."""
    loud, quiet = type.but(colour=RED), type.but(colour=MUTED)
    return [
        *(Paragraph(printed(text)[:300], loud, lead=_("Check:"), after=0) for text in checks),
        *(Paragraph(printed(text)[:300], quiet, after=0) for text in cautions),
    ]


@dataclass(frozen=True)
class _Proof:
    entry: Entry
    excerpt: Excerpt
    crib: Crib

    def strips(self, width: float) -> list[Strip]:
        note = Type(self.crib.font or "sans", 8.5)
        return [
            Strip(6.5, partial(self._draw_title, width)),
            counted_excerpt(
                self.excerpt,
                self.entry.position,
                width,
                self.crib.font,
                self.crib.rule,
                self.entry.read_on,
            ),
            Strip(1),
            *strips_of(write_notices(self.entry.checks, self.entry.cautions, note), width),
        ]

    def _draw_title(self, width: float, pen: Pen) -> None:
        entry, counted = self.entry, [word.text for word in self.excerpt.words if word.is_counted]
        reached = entry.position + entry.read_on
        at = {"page": entry.page, "position": entry.position}
        if entry.word and counted[reached - 1 : reached] != [entry.word]:
            place = _(self.crib.rule.unit.given_place, **at)
        elif entry.read_on:
            place = _("Page {page}, reading on from word {position}:", **at)
        else:
            place = _(self.crib.rule.unit.place, **at)
        plain, bold = Type(size=11), Type(self.crib.font or "sans-bold", 11)
        x = 7.5 + plain.width(place)
        pen.rect(Box(0.1, 1, 3.6, 3.6), stroke=LINE)
        pen.text(6, 4.3, place, plain)
        word = join_detail(entry) or _("no word")
        pen.text(x, 4.3, bold.shortened(word, width - x), bold)
