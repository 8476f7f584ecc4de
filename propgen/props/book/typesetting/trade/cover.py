"""The wrap of a trade paperback: back, spine and front on one page, with bleed all round."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from PIL.Image import Image

from propgen.books.passages import Kind
from propgen.errors import PropgenError
from propgen.paper.blocks import Figure, Gap, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, DoesNotFitError, draw_strips, fit, height_of
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import WHITE, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import POINT, Box, Size
from propgen.props.book.typesetting.drawing import ornament
from propgen.props.book.typesetting.galley import plain_punctuated
from propgen.props.book.typesetting.trade import formats
from propgen.props.book.typesetting.trade.book import TradeBook
from propgen.props.book.typesetting.trade.cover_art import (
    CREAM,
    GOLD,
    GROUNDS,
    CoverColour,
    draw_waves,
)
from propgen.props.book.typesetting.trade.formats import BARCODE, BARCODE_MARGIN, BLEED, TradeFormat
from propgen.props.book.typesetting.trade.front_matter import (
    Edition,
    draw_device,
    largest_unbroken,
)

_WAVES_FROM = 0.64  # of the height
_MARGIN, _BAND_PADDING = 15, 6
_BARCODE_SPARE = 0.8  # mm of white beyond the area that must be clear
_LARGEST_ON_THE_SPINE = 20  # points
_SHORTEST_EXCERPT, _LONGEST_EXCERPT = 200, 480  # characters


class CoverDesign(NamedTuple):
    colour: CoverColour
    blurb: str
    spine_width: float
    picture: Image | None  # for the front, cut to `measure_picture`'s shape


def cover(book: TradeBook, design: CoverDesign) -> Document:
    width, height = book.format.page
    back = Box(BLEED, BLEED, width, height)
    spine = back._replace(x=back.right, width=design.spine_width)
    front = back._replace(x=spine.right)
    document = Document(book.title, Size(front.right + BLEED, front.bottom + BLEED))
    pen, sheet = document.page(), Box(0, 0, *document.size)
    # The ground and the waves run right round, so a fold that is a little off does not show.
    pen.rect(sheet, fill=GROUNDS[design.colour])
    shore = BLEED + _WAVES_FROM * height
    waves = sheet._replace(y=shore, height=sheet.bottom - shore)
    draw_waves(pen, waves, front.centre[0], width / 9, GROUNDS[design.colour])
    if design.picture:
        pen.picture(Box(front.x, 0, *measure_picture(book.format)), design.picture)
        _draw_title_band(pen, front, book.edition, GROUNDS[design.colour])
    else:
        _draw_front(pen, front._replace(height=shore - BLEED).inset(_MARGIN), book.edition)
    spine, back = (each._replace(height=shore - BLEED) for each in (spine, back))
    _draw_back(pen, back.inset(_MARGIN), book.edition, design.blurb, _excerpt(book))
    if size := spine_type_size(book, design.spine_width):
        _draw_spine(pen, spine, book.edition, size)
    corner = (back.right - BARCODE_MARGIN, BLEED + height - BARCODE_MARGIN)
    barcode = Box(corner[0] - BARCODE.width, corner[1] - BARCODE.height, *BARCODE)
    pen.rect(barcode.inset(-_BARCODE_SPARE), fill=WHITE)
    return document


def measure_picture(format: TradeFormat) -> Size:
    """Return the size of the front with its bleed, which a picture fills."""
    return Size(format.page.width + BLEED, format.page.height + 2 * BLEED)


def spine_type_size(book: TradeBook, width: float) -> float | None:
    """None if the spine is too thin for words."""
    room = width - 2 * formats.SPINE_CLEARANCE
    has_accents = any(sign.isalpha() and not sign.isascii() for sign in book.title + book.author)
    size = min(_LARGEST_ON_THE_SPINE, room / POINT * (0.72 if has_accents else 0.92))
    is_allowed = book.length >= formats.FEWEST_PAGES_FOR_SPINE_TEXT
    return size if is_allowed and size >= SMALLEST else None


def _draw_front(pen: Pen, area: Box, edition: Edition) -> None:
    scale = area.width / 97
    size = scale * (46 if len(edition.title) < 16 else 36 if len(edition.title) < 40 else 26)
    title = largest_unbroken(edition.title, Type("serif", size, CREAM), area.width)
    author = Type("serif-italic", 20 * scale, GOLD)
    if edition.publisher:
        small = Type("serif", 9 * scale, GOLD)
        name = small.shortened(edition.publisher.upper(), area.width)
        pen.text(area.centre[0], area.y + 2, name, small, "centre")
    blocks: list[Block] = [
        Paragraph(title.shortened(edition.title, 9 * area.width), title, "centre", after=0),
        _ornament(16, GOLD),
        Paragraph(author.shortened(edition.author, 3 * area.width), author, "centre"),
    ]
    _set_in_the_middle(pen, area._replace(y=area.y + 12, height=area.height - 4), blocks)


def _draw_title_band(pen: Pen, front: Box, edition: Edition, ground: Colour) -> None:
    """Lay the title across a picture, on a band of the cover's colour."""
    area, scale = front.inset(_MARGIN), front.inset(_MARGIN).width / 97
    title = largest_unbroken(edition.title, Type("serif", 28 * scale, CREAM), area.width)
    author = Type("serif-italic", 16 * scale, GOLD)
    blocks: list[Block] = [
        Paragraph(title.shortened(edition.title, 4 * area.width), title, "centre", after=0.1),
        Paragraph(author.shortened(edition.author, 2 * area.width), author, "centre"),
    ]
    strips = fit(area._replace(height=area.height / 4), blocks)
    top = area.bottom - 2 * _BAND_PADDING - height_of(strips)
    band = Box(front.x, top - _BAND_PADDING, front.width + BLEED, area.bottom - top)
    pen.rect(band, fill=ground)
    for y in (band.y, band.bottom):
        pen.line(band.x, y, band.right, y, Stroke(0.5, GOLD))
    draw_strips(pen, area._replace(y=top), strips)


def _draw_back(pen: Pen, area: Box, edition: Edition, blurb: str, excerpt: str) -> None:
    scale = area.width / 97
    heading = Type("serif", 15 * scale, GOLD)
    body = Type("serif" if blurb else "serif-italic", 12 * scale, CREAM)
    paragraphs = plain_punctuated(blurb).splitlines() or [excerpt]
    blocks: list[Block] = [
        Paragraph(heading.shortened(edition.title, 2 * area.width), heading, "centre"),
        _ornament(8, GOLD),
        Gap(4),
        *(Paragraph(text, body, "centre", after=0.8) for text in paragraphs if text.strip()),
    ]
    try:
        _set_in_the_middle(pen, area._replace(height=area.height + 6), blocks)
    except DoesNotFitError:
        raise PropgenError(
            "{--blurb} has too many lines for the back cover.", option="blurb"
        ) from None


def _draw_spine(pen: Pen, spine: Box, edition: Edition, size: float) -> None:
    """It reads from the top down."""
    along = pen.moved(spine.centre[0], spine.y + _MARGIN, turn=90)
    length = spine.height - _MARGIN - 5
    if edition.publisher and spine.width > 14:
        draw_device(pen, spine.centre[0], spine.bottom - 10, 4.2, GOLD)
        length -= 14
    title, author = Type("serif", size, CREAM), Type("serif-italic", size, GOLD).scaled(0.78)
    gap = 8 * bool(edition.author)
    shrink = min(1, (length - gap) / (title.width(edition.title) + author.width(edition.author)))
    title, author = title.scaled(shrink), author.scaled(shrink)
    name = author.shortened(
        edition.author, max(length / 3, length - gap - title.width(edition.title))
    )
    shown = title.shortened(edition.title, length - gap - author.width(name))
    along.text(0, 0.24 * title.em, shown, title)
    along.text(length, 0.24 * title.em, name, author, "right")


def _excerpt(book: TradeBook) -> str:
    """The opening sentences of the first long paragraph, as a publisher might quote."""
    galley = book.galley
    prose = [each for each in galley.paragraphs[:200] if each.kind is Kind.PROSE]
    texts = [galley.text_of(each.start, each.end) for each in prose] or [""]
    text = next((each for each in texts if len(each) >= _SHORTEST_EXCERPT), max(texts, key=len))
    if len(text) > _LONGEST_EXCERPT:
        ends = [
            stop.end() for stop in re.finditer(r"\w{4}[.!?][”’]?(?= )", text[:_LONGEST_EXCERPT])
        ]
        text = text[: ends[-1]] if ends else text[:_LONGEST_EXCERPT].rpartition(" ")[0] + "…"
    return text


def _ornament(height: float, colour: Colour) -> Block:
    return Figure(height, lambda pen, box: ornament(pen, *box.centre, box.width / 5, colour))


def _set_in_the_middle(pen: Pen, box: Box, blocks: Sequence[Block]) -> None:
    strips = fit(box, blocks)
    draw_strips(pen, box._replace(y=box.y + (box.height - height_of(strips)) / 2), strips)
