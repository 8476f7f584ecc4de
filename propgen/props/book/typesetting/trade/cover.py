"""The wrap of a trade paperback: back, spine and front on one page, with bleed all round."""

import re

from PIL.Image import Image

from propgen.books.passages import PassageKind
from propgen.errors import PropgenError
from propgen.paper.blocks import Gap, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, DoesNotFitError, draw_strips, fit_blocks, measure_strips
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import WHITE, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import POINT, Box, Size
from propgen.props.book.typesetting.drawing import centre_text, draw_blocks, make_ornament
from propgen.props.book.typesetting.galley import punctuate_title
from propgen.props.book.typesetting.trade import formats
from propgen.props.book.typesetting.trade.artwork import CREAM, GOLD, GROUNDS, draw_waves
from propgen.props.book.typesetting.trade.book import TradeBook
from propgen.props.book.typesetting.trade.formats import BARCODE, BARCODE_MARGIN, BLEED
from propgen.props.book.typesetting.trade.front_matter import Edition, draw_device, fit_longest_word
from propgen.props.book.typesetting.trade.options import TradeOptions

_WAVES_FROM = 0.64  # of the height
_MARGIN, _BAND_PADDING = 15, 6
_DRAWN_FOR = 97  # mm: sizes of type are for a panel this wide, and grow with it
_BARCODE_SPARE = 0.8  # mm of white beyond the area that must be clear
_LARGEST_ON_THE_SPINE = 20  # points
_SHORTEST_EXCERPT, _LONGEST_EXCERPT = 200, 480  # characters
_SENTENCE_END = re.compile(r"\w{4}[.!?][”’]?(?= )")  # a shorter word may be an abbreviation


def make_cover(
    book: TradeBook, options: TradeOptions, spine_width: float, picture: Image | None
) -> Document:
    (width, height), ground = book.format.page, GROUNDS[options.cover_colour]
    back = Box(BLEED, BLEED, width, height)
    spine = back._replace(x=back.right, width=spine_width)
    front = back._replace(x=spine.right)
    document = Document(book.title, Size(front.right + BLEED, front.bottom + BLEED))
    pen, sheet = document.start_page(), Box(0, 0, *document.size)
    # The ground and the waves run right round, so a fold that is a little off does not show.
    pen.rect(sheet, fill=ground)
    shore = BLEED + _WAVES_FROM * height
    waves = sheet._replace(y=shore, height=sheet.bottom - shore)
    draw_waves(pen, waves, front.centre[0], width / 9, ground)
    if picture:
        pen.picture(Box(front.x, 0, *book.format.front_with_bleed), picture)
        _draw_title_band(pen, front, book.edition, ground)
    else:
        _draw_front(pen, front._replace(height=shore - BLEED).inset(_MARGIN), book.edition)
    spine, back = (each._replace(height=shore - BLEED) for each in (spine, back))
    _draw_back(pen, back.inset(_MARGIN), book.edition, options.blurb.strip(), _choose_excerpt(book))
    if size := choose_spine_type(book, spine_width):
        _draw_spine(pen, spine, book.edition, size)
    corner = (back.right - BARCODE_MARGIN, BLEED + height - BARCODE_MARGIN)
    barcode = Box(corner[0] - BARCODE.width, corner[1] - BARCODE.height, *BARCODE)
    pen.rect(barcode.inset(-_BARCODE_SPARE), fill=WHITE)
    return document


def choose_spine_type(book: TradeBook, width: float) -> float | None:
    """Return the size of the type on the spine, or None if that is too thin for words."""
    room = width - 2 * formats.SPINE_CLEARANCE
    has_accents = any(sign.isalpha() and not sign.isascii() for sign in book.title + book.author)
    size = min(_LARGEST_ON_THE_SPINE, room / POINT * (0.72 if has_accents else 0.92))
    is_allowed = book.length >= formats.FEWEST_PAGES_FOR_SPINE_TEXT
    return size if is_allowed and size >= SMALLEST else None


def _draw_front(pen: Pen, area: Box, edition: Edition) -> None:
    scale = area.width / _DRAWN_FOR
    size = scale * (46 if len(edition.title) < 16 else 36 if len(edition.title) < 40 else 26)
    title = fit_longest_word(edition.title, Type("serif", size, CREAM), area.width)
    author = Type("serif-italic", 20 * scale, GOLD)
    if edition.publisher:
        small = Type("serif", 9 * scale, GOLD)
        name = small.shorten(edition.publisher.upper(), area.width)
        pen.text(area.centre[0], area.y + 2, name, small, "centre")
    blocks = [
        centre_text(edition.title, title, 9 * area.width, after=0),
        make_ornament(16, GOLD),
        centre_text(edition.author, author, 3 * area.width),
    ]
    draw_blocks(pen, area._replace(y=area.y + 12, height=area.height - 4), blocks, share_above=0.5)


def _draw_title_band(pen: Pen, front: Box, edition: Edition, ground: Colour) -> None:
    """Lay the title across a picture, on a band of the cover's colour."""
    area = front.inset(_MARGIN)
    scale = area.width / _DRAWN_FOR
    title = fit_longest_word(edition.title, Type("serif", 28 * scale, CREAM), area.width)
    author = Type("serif-italic", 16 * scale, GOLD)
    blocks = [
        centre_text(edition.title, title, 4 * area.width, after=0.1),
        centre_text(edition.author, author, 2 * area.width),
    ]
    strips = fit_blocks(area._replace(height=area.height / 4), blocks)
    top = area.bottom - 2 * _BAND_PADDING - measure_strips(strips)
    band = Box(front.x, top - _BAND_PADDING, front.width + BLEED, area.bottom - top)
    pen.rect(band, fill=ground)
    for y in (band.y, band.bottom):
        pen.line(band.x, y, band.right, y, Stroke(0.5, GOLD))
    draw_strips(pen, area._replace(y=top), strips)


def _draw_back(pen: Pen, area: Box, edition: Edition, blurb: str, excerpt: str) -> None:
    scale = area.width / _DRAWN_FOR
    heading = Type("serif", 15 * scale, GOLD)
    body = Type("serif" if blurb else "serif-italic", 12 * scale, CREAM)
    paragraphs = punctuate_title(blurb).splitlines() or [excerpt]
    blocks: list[Block] = [
        centre_text(edition.title, heading, 2 * area.width),
        make_ornament(8, GOLD),
        Gap(4),
        *(Paragraph(text, body, "centre", after=0.8) for text in paragraphs if text.strip()),
    ]
    try:
        draw_blocks(pen, area._replace(height=area.height + 6), blocks, share_above=0.5)
    except DoesNotFitError:
        raise PropgenError(
            "{--blurb} has too many lines for the back cover.", option="blurb"
        ) from None


def _draw_spine(pen: Pen, spine: Box, edition: Edition, size: float) -> None:
    """Draw the title and the author, to read from the top down."""
    along = pen.move_to(spine.centre[0], spine.y + _MARGIN, turn=90)
    length = spine.height - _MARGIN - 5
    if edition.publisher and spine.width > 14:
        draw_device(pen, spine.centre[0], spine.bottom - 10, 4.2, GOLD)
        length -= 14
    title, author = Type("serif", size, CREAM), Type("serif-italic", size, GOLD).scale_by(0.78)
    room = length - 8 if edition.author else length
    shrink = min(1, room / (title.width(edition.title) + author.width(edition.author)))
    title, author = title.scale_by(shrink), author.scale_by(shrink)
    name = author.shorten(edition.author, max(length / 3, room - title.width(edition.title)))
    shown = title.shorten(edition.title, room - author.width(name))
    along.text(0, 0.24 * title.em, shown, title)
    along.text(length, 0.24 * title.em, name, author, "right")


def _choose_excerpt(book: TradeBook) -> str:
    """Return the opening sentences of the first long paragraph, as a publisher might quote."""
    galley = book.galley
    prose = [each for each in galley.paragraphs[:200] if each.kind is PassageKind.PROSE]
    texts = [galley.get_text(each.start, each.end) for each in prose] or [""]
    text = next((each for each in texts if len(each) >= _SHORTEST_EXCERPT), max(texts, key=len))
    if len(text) <= _LONGEST_EXCERPT:
        return text
    text = text[:_LONGEST_EXCERPT]
    ends = [stop.end() for stop in _SENTENCE_END.finditer(text)]
    return text[: ends[-1]] if ends else text.rpartition(" ")[0] + "…"
