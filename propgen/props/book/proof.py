"""proof.pdf: the top of each page with its words numbered, to check against the paper copy."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from propgen.books.book import Excerpt
from propgen.books.entry import Entry
from propgen.framework.prop import Artefact
from propgen.language import _, translate_warning
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips, lay_out_blocks, measure_strips
from propgen.paper.fonts import Type
from propgen.paper.ink import LINE, MUTED, RED
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box, PaperName
from propgen.props.book.crib_data import LONGEST_TITLE, Crib, count_words_passed, join_detail
from propgen.props.book.excerpts import lay_out_excerpt
from propgen.props.book.own_book import name_row

_GAP = 3  # mm
_LONGEST_NOTICE = 300  # characters


def draw_proof(crib: Crib, paper: PaperName) -> Artefact:
    """Draw the proof, starting a sheet for each book. Its regions are the excerpts, by row."""
    sections = [
        (number, column, _("Proof: {title}", title=column.title or column.file.resolve().name))
        for number, column in enumerate(crib.columns, 1)
        if column.excerpts and column.file
    ]
    document = Document(sections[0][-1], PAPERS[paper])
    area = document.area.inset(3)
    regions = {}
    for number, column, title in sections:
        pen = document.start_page(title[:LONGEST_TITLE] if len(sections) > 1 else "")
        introduction = _introduce(crib, title, number, area.width)
        y = draw_strips(pen, area, lay_out_blocks(introduction, area.width)) + _GAP
        for entry in column.entries:
            shown = replace(entry, read_on=count_words_passed(entry, crib.rule))
            strips = _lay_out_entry(shown, column.excerpts[entry.page], crib, area.width)
            if y + measure_strips(strips) > area.bottom:
                pen, y = document.start_page(), area.y
            title_strip, excerpt_strip = strips[:2]
            picture = Box(area.x, y + title_strip.height, area.width, excerpt_strip.height)
            regions[name_row(number, entry.page)] = (document.pages - 1, picture.inset(-0.5))
            y = draw_strips(pen, area._replace(y=y), strips) + _GAP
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
    advice = " ".join(filter(None, [check, crib.rule.describe().proof_hint, mend]))
    pages = ", ".join(str(entry.page) for entry in crib.columns[number - 1].entries if entry.check)
    first = _("Check these pages first, since propgen may be wrong: {pages}.", pages=pages)
    return [
        Heading(heading.shorten(title, width), heading),
        Paragraph(advice, Type(size=9)),
        *([Paragraph(first, Type("sans-bold", 10, RED))] if pages else []),
    ]


def write_notices(checks: Sequence[str], cautions: Sequence[str], type: Type) -> list[Block]:
    """Write the checks in red, so that they stand out, and the cautions in grey."""
    loud, quiet, end = type.vary(colour=RED), type.vary(colour=MUTED), _LONGEST_NOTICE
    return [
        *(
            Paragraph(translate_warning(text)[:end], loud, lead=_("Check:"), after=0)
            for text in checks
        ),
        *(Paragraph(translate_warning(text)[:end], quiet, after=0) for text in cautions),
    ]


def _lay_out_entry(entry: Entry, excerpt: Excerpt, crib: Crib, width: float) -> list[Strip]:
    notices = write_notices(entry.checks, entry.cautions, Type(crib.font or "sans", 8.5))
    return [
        Strip(6.5, partial(_draw_title, entry, excerpt, crib, width)),
        lay_out_excerpt(excerpt, entry.position, width, crib.font, crib.rule, entry.read_on),
        Strip(1),
        *lay_out_blocks(notices, width),
    ]


def _draw_title(entry: Entry, excerpt: Excerpt, crib: Crib, width: float, pen: Pen) -> None:
    """Draw a box to tick, the place, and the word."""
    counted = [word.text for word in excerpt.words if word.is_counted]
    reached = entry.position + entry.read_on
    at = {"page": entry.page, "position": entry.position}
    if entry.word and counted[reached - 1 : reached] != [entry.word]:
        place = _(crib.rule.unit.given_place, **at)
    elif entry.read_on:
        place = _("Page {page}, reading on from word {position}:", **at)
    else:
        place = _(crib.rule.unit.place, **at)
    plain, bold = Type(size=11), Type(crib.font or "sans-bold", 11)
    x = 7.5 + plain.width(place)
    pen.rect(Box(0.1, 1, 3.6, 3.6), stroke=LINE)
    pen.text(6, 4.3, place, plain)
    word = join_detail(entry) or _("no word")
    pen.text(x, 4.3, bold.shorten(word, width - x), bold)
