"""proof.pdf: the top of each page with its words numbered, to check against the paper copy."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import median

import pypdfium2

from propgen.books.book import Book, Excerpt
from propgen.books.counting import Word
from propgen.books.entry import Entry
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips, height_of, paginate, strips_of
from propgen.paper.fonts import SMALLEST, FontName, Type
from propgen.paper.ink import HAIRLINE, LINE, MUTED, RED, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box, PaperName, Size
from propgen.resources import PDFIUM_LOCK

WORD_HEIGHT = 4.8  # pages are enlarged to this, so that the numbers fit between their lines
TALLEST, TALLEST_EMPTY = 150, 45
PNG_PIXELS = 1200

_NUMBER, _RING = Type("narrow-bold", SMALLEST + 0.5, RED), Stroke(0.45, RED)
_BODY = Type(size=9)


def proof_document(
    book: Book, entries: Sequence[Entry], title: str, paper: PaperName, font: FontName | None
) -> Document:
    document = Document(f"Proof: {title}", PAPERS[paper])
    area = document.area.inset(3)
    heading = Type(font or "sans-bold", 16)
    blocks: list[Block] = [
        Heading(heading.shortened(f"Proof: {title}", area.width), heading),
        Paragraph(
            "Open the copy that you will perform with at each page. Check that it begins as shown "
            "and that the ringed word is the one on the crib, then tick the box. Mend a wrong "
            "word with --word PAGE=WORD.",
            _BODY,
        ),
        *(_Proof(entry, book.excerpt(entry.page, entry.position), font) for entry in entries),
    ]
    for strips in paginate(area, blocks):
        draw_strips(document.page(), area, strips)
    return document


def proof_png(book: Book, entry: Entry) -> bytes:
    """One entry's proof by itself, for a screen."""
    width, margin = 180, 2
    strips = strips_of([_Proof(entry, book.excerpt(entry.page, entry.position), None)], width)
    size = Size(width + 2 * margin, height_of(strips) + 2 * margin)
    document = Document("Proof", size)
    draw_strips(document.page(), Box(0, 0, *size).inset(margin), strips)
    png = io.BytesIO()
    with PDFIUM_LOCK, pypdfium2.PdfDocument(document.finish()) as pdf:
        bitmap = pdf[0].render(scale=PNG_PIXELS / pdf[0].get_width())
        bitmap.to_pil().save(png, "PNG")
        bitmap.close()
    return png.getvalue()


@dataclass(frozen=True)
class _Proof:
    entry: Entry
    excerpt: Excerpt
    font: FontName | None

    def strips(self, width: float, scale: float) -> list[Strip]:
        shown = self._pictured(width) if self.excerpt.picture else self._retyped(width)
        note = Type(self.font or "sans", 8.5)
        warnings = [Paragraph(text, note, marker="!", after=0) for text in self.entry.warnings]
        title = Strip(6.5, partial(self._draw_title, width))
        *kept, last = [title, *shown, Strip(1), *strips_of(warnings, width)]
        return [
            Strip(3),
            *(replace(strip, keep_with_next=True) for strip in kept),
            replace(last, draw=last.draw or (lambda pen: None)),
        ]

    def _draw_title(self, width: float, pen: Pen) -> None:
        place, word = f"Page {self.entry.page}, word {self.entry.position}:", self.entry.word
        plain, bold = Type(size=11), Type(self.font or "sans-bold", 11)
        x = 7.5 + plain.width(place)
        pen.rect(Box(0.1, 1, 3.6, 3.6), stroke=LINE)
        pen.text(6, 4.3, place, plain)
        pen.text(x, 4.3, bold.shortened(word or "no word", width - x), bold)

    def _pictured(self, width: float) -> list[Strip]:
        words, picture, part = self.excerpt
        assert picture is not None
        scale = min(width / part.width, (TALLEST if words else TALLEST_EMPTY) / part.height)
        if heights := [word.box.height for word in words if word.is_counted]:
            scale = min(scale, WORD_HEIGHT / median(heights))
        frame = Box(0, 0, scale * part.width, scale * part.height)
        boxes = [
            Box(
                scale * (word.box.left - part.left),
                scale * (word.box.top - part.top),
                scale * word.box.width,
                scale * word.box.height,
            )
            for word in words
        ]

        def draw(pen: Pen) -> None:
            pen.picture(frame, picture)
            pen.rect(frame, stroke=HAIRLINE)
            self._draw_count(pen, boxes)

        return [Strip(frame.height, draw)]

    def _retyped(self, width: float) -> list[Strip]:
        """The words alone, where the file has no picture of the page. Skipped ones are grey."""
        placed = list(self._flowed(width))

        def draw(pen: Pen) -> None:
            for text, type, box in placed:
                pen.text(box.x, box.y + 0.8 * type.em, text, type)
            self._draw_count(pen, [box for _, _, box in placed])

        return [Strip(placed[-1][2].bottom + 1, draw)] if placed else []

    def _flowed(self, width: float) -> Iterator[tuple[str, Type, Box]]:
        x, y = 1.0, 2.5
        for word in self.excerpt.words:
            type = self._type_of(word)
            text = type.shortened(word.text, width - 2)
            if x + type.width(text) > width - 2:
                x, y = 1.0, y + 7.2
            if y > TALLEST:
                return
            yield text, type, Box(x, y, type.width(text), type.em)
            x += type.width(text) + 1.8

    def _type_of(self, word: Word) -> Type:
        type = Type(self.font or "serif", 12)
        return type if word.is_counted else type.but(colour=MUTED, size=9)

    def _draw_count(self, pen: Pen, boxes: Sequence[Box]) -> None:
        pairs = zip(self.excerpt.words, boxes, strict=False)
        counted = [box for word, box in pairs if word.is_counted][: self.entry.position]
        taken = Box(0, -10, 0, 0)  # by the number before, which short words would run into
        for number, box in enumerate(counted, 1):
            is_target = number == self.entry.position
            x = max(box.x, taken.right + 0.5) if abs(box.y - taken.y) < 2.5 else box.x
            pen.text(x, box.y - 0.6 * is_target, str(number), _NUMBER)
            taken = Box(x, box.y, _NUMBER.width(str(number)), 0)
            if is_target:
                ring = Box(box.x - 0.7, box.y - 0.1, box.width + 1.4, box.height + 0.3)
                pen.rect(ring, stroke=_RING, radius=min(ring.width, ring.height) / 2.2)
