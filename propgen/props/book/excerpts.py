"""Draws the top of a book's page with the counted words numbered and the chosen one ringed."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median

from PIL.Image import Image

from propgen.books.book import Excerpt
from propgen.books.counting import Word
from propgen.books.rules import ENTRY, Rule
from propgen.paper.flow import Strip
from propgen.paper.fonts import SMALLEST, FontName, Type
from propgen.paper.ink import HAIRLINE, MUTED, RED, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box

# Lengths are in mm.
WORD_HEIGHT = 4.8  # pages are enlarged to this, so that the numbers fit between their lines
TALLEST, TALLEST_EMPTY = 150, 45  # an excerpt with counted words, and one with none
LINE_PITCH = 7.2

_NUMBER, _RING = Type("narrow-bold", SMALLEST + 0.5, RED), Stroke(0.45, RED)
_READ_PAST = Stroke(0.25, RED, dash=(0.5, 0.5))

DrawMarks = Callable[[Pen, Sequence[Box]], None]  # over the boxes of the counted words


def lay_out_excerpt(
    excerpt: Excerpt,
    position: int,
    width: float,
    font: FontName | None,
    rule: Rule,
    read_on: int = 0,
) -> Strip:
    """Lay out the excerpt, numbered up to `position` and with a ring `read_on` words further."""
    number = _number_entries if rule == ENTRY else _number_words

    def draw_marks(pen: Pen, counted: Sequence[Box]) -> None:
        number(pen, counted[:position], position + read_on)
        _draw_ring(pen, counted, position, read_on)

    if excerpt.picture:
        return _lay_out_picture(excerpt, excerpt.picture, draw_marks, width)
    return _retype_words(excerpt.words, draw_marks, width, Type(font or "serif", 12))


def _lay_out_picture(
    excerpt: Excerpt, picture: Image, draw_marks: DrawMarks, width: float
) -> Strip:
    part, boxes = excerpt.part, [word.box for word in excerpt.words if word.is_counted]
    scale = min(width / part.width, (TALLEST if boxes else TALLEST_EMPTY) / part.height)
    if boxes:
        scale = min(scale, WORD_HEIGHT / median(box.height for box in boxes))
    frame = Box(0, 0, scale * part.width, scale * part.height)
    in_part = ((box.left - part.left, box.top - part.top, box.width, box.height) for box in boxes)
    placed = [Box(*(scale * length for length in box)) for box in in_part]

    def draw(pen: Pen) -> None:
        pen.picture(frame, picture)
        pen.rect(frame, stroke=HAIRLINE)
        draw_marks(pen, placed)

    return Strip(frame.height, draw)


def _retype_words(words: Sequence[Word], draw_marks: DrawMarks, width: float, type: Type) -> Strip:
    """Set the words in type, where the file has no picture of the page. Skipped ones are grey."""
    types = [type if word.is_counted else type.vary(colour=MUTED, size=9) for word in words]
    texts = [each.shorten(word.text, width - 3) for word, each in zip(words, types, strict=True)]
    boxes = list(_flow_words(texts, types, width))

    def draw(pen: Pen) -> None:
        for text, word_type, box in zip(texts, types, boxes, strict=False):
            pen.text(box.x, box.y + 0.8 * type.em, text, word_type)
        counted = [box for word, box in zip(words, boxes, strict=False) if word.is_counted]
        draw_marks(pen, counted)

    return Strip(boxes[-1].bottom + 1 if boxes else 0, draw)


def _flow_words(texts: Sequence[str], types: Sequence[Type], width: float) -> Iterator[Box]:
    x, y = 1.0, 2.5
    for text, type in zip(texts, types, strict=True):
        if x + type.width(text) > width - 2:
            x, y = 1.0, y + LINE_PITCH
        if y > TALLEST:
            return
        yield Box(x, y, type.width(text), type.em)
        x += type.width(text) + 1.8


def _number_entries(pen: Pen, counted: Sequence[Box], ringed: int) -> None:
    """Number each entry at its left, where there is room since entries start their lines."""
    for number, box in enumerate(counted, 1):
        x = box.x - (1.1 if number == ringed else 0.4)
        pen.text(x, box.y + (box.height + _NUMBER.cap_height) / 2, str(number), _NUMBER, "right")


def _number_words(pen: Pen, counted: Sequence[Box], ringed: int) -> None:
    taken = Box(0, -10, 0, 0)  # by the number before, which a short word's would run into
    for number, box in enumerate(counted, 1):
        x = max(box.x, taken.right + 0.5) if abs(box.y - taken.y) < 1.5 else box.x
        pen.text(x, box.y - (0.6 if number == ringed else 0), str(number), _NUMBER)
        taken = Box(x, box.y, _NUMBER.width(str(number)), 0)


def _draw_ring(pen: Pen, counted: Sequence[Box], position: int, read_on: int) -> None:
    """Ring the word that is taken, and underline those that are read past on the way."""
    for number, box in enumerate(counted[: position + read_on], 1):
        if number == position + read_on:
            ring = Box(box.x - 0.7, box.y - 0.1, box.width + 1.4, box.height + 0.3)
            pen.rect(ring, stroke=_RING, radius=min(ring.width, ring.height) / 2.2)
        elif number >= position:
            pen.line(box.x, box.bottom, box.right, box.bottom, _READ_PAST)
