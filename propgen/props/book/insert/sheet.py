"""crib.pdf: the insert for a notebook's cover, and the routine card that goes with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from propgen.books.entry import Entry
from propgen.errors import PropgenError
from propgen.paper.blocks import Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import (
    Block,
    DoesNotFitError,
    Strip,
    as_drawing,
    boxed,
    draw_strips,
    height_of,
    paginate,
    strips_of,
)
from propgen.paper.fonts import SMALLEST, FontName, Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.ink import MUTED
from propgen.paper.layout import CardLayout
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size
from propgen.props.book.insert import styles
from propgen.props.book.insert.options import PALM, CribOptions, stock_named
from propgen.props.book.insert.routine import routine
from propgen.props.book.insert.word_list import FittedList, WordList, largest_setting
from propgen.tricks.book_test import forces
from propgen.tricks.dice import DiceSet

QUIET_EDGE = 3.0
SMALLEST_SIDE = 30
MOST_CARDS = 4
ROOMY = 80  # mm of height, from which the edition and the dagger get lines of their own


@dataclass(frozen=True)
class BookLabel:
    """The lines of the insert that name its book and edition."""

    title: str
    edition: str
    check: str  # a line by which to know the right copy
    font: FontName | None = None  # the user's own


def crib_document(
    dice: DiceSet, entries: Sequence[Entry], label: BookLabel, options: CribOptions
) -> Document:
    stock = stock_named(options.stock)
    if min(stock.size) < SMALLEST_SIDE:
        raise PropgenError(
            "A crib of {label} is too small to read. Each side needs {smallest_side} mm; for "
            "inches, write the size like 3x5in.",
            label=stock.label,
            smallest_side=SMALLEST_SIDE,
        )
    area = stock.box.inset(QUIET_EDGE)
    has_sums = options.style == "table" and stock is not PALM
    notes = [] if has_sums else ["Your sum is either of the two numbers in its row."]
    if options.style == "table":
        listing = styles.table(
            forces(dice), entries, label.font, neighbours=options.neighbours, brief=not has_sums
        )
        head, foot = _head(label, area), _foot(label, entries, area)
    else:
        disguise = styles.shopping_list if options.style == "shopping" else styles.address_list
        listing = disguise(entries, label.font)
        title = Type("serif-italic", 15 if area.height > ROOMY else 9)
        head, foot = [Paragraph(styles.TITLES[options.style], title)], []
        notes += [styles.KEYS[options.style], f"{label.title}. {label.check}".strip(". ")]
    cards = _inserts(listing, area, strips_of(head, area.width), strips_of(foot, area.width))
    cards += _routine_cards(routine(dice, notes, Type(label.font or "sans", 7)), area)
    return impose("Book test crib", cards, CardLayout(stock, options.paper))


def _head(label: BookLabel, area: Box) -> list[Block]:
    is_roomy = area.height > ROOMY
    title = Type(label.font or "sans-bold", 9.5 if is_roomy else SMALLEST)
    small = Type(label.font or "sans", SMALLEST, MUTED)
    if not label.title:
        line = "Book: " + "_" * int((area.width - title.width("Book: ")) / title.width("_"))
        return [Paragraph(line, title)]
    lines = [(label.title, title), (label.edition, small)]
    if not is_roomy:
        lines = [(" · ".join(filter(None, (label.title, label.edition))), title)]
    return [
        Paragraph(fitted.shortened(text, area.width), fitted, after=0)
        for text, type in lines
        if text and (fitted := type.fitted(text, area.width))
    ]


def _foot(label: BookLabel, entries: Sequence[Entry], area: Box) -> list[Block]:
    small = Type(label.font or "sans", SMALLEST, MUTED)
    lines = [label.check]
    if area.height > ROOMY and any(entry.word and entry.warnings for entry in entries):
        lines.append(f"{styles.DOUBT_SIGN} They may count to another word: see the warnings.")
    return [Paragraph(small.shortened(line, area.width), small, after=0) for line in lines if line]


def _inserts(listing: WordList, area: Box, head: list[Strip], foot: list[Strip]) -> list[Piece]:
    """One card if the list fits on one. A word is broken over lines only as a last resort."""
    top, bottom = height_of(head) + 0.4, height_of(foot) + 0.6
    room = Size(area.width, area.height - top - bottom)

    def draw(setting: FittedList, pen: Pen) -> None:
        draw_strips(pen, area, head)
        setting.draw(pen.moved(area.x, area.y + top))
        draw_strips(pen, area._replace(y=area.bottom - height_of(foot)), foot)

    for break_words in (False, True):
        for cards in range(1, MOST_CARDS + 1):
            parts = [part for n in range(cards) if (part := listing.part(n, cards)).rows]
            settings = [largest_setting(part, room, break_words) for part in parts]
            if all(settings):
                return [Piece(partial(draw, setting)) for setting in settings if setting]
    longest = max((row.word for row in listing.rows), key=len)
    raise DoesNotFitError(
        "The crib, whose longest word is '{word:.60}', does not fit this stock in type large "
        "enough to read. Choose a larger {--stock}.",
        word=longest,
    )


def _routine_cards(blocks: Sequence[Block], area: Box) -> list[Piece]:
    try:
        return [Piece(boxed(area.inset(area.height / 80), blocks, grow=1.5))]
    except DoesNotFitError:
        pages = paginate(area, blocks, scale=0.8)
    return [Piece(as_drawing(area, strips)) for strips in pages]
