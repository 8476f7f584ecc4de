"""A made-up paper book to photograph: our own story, in a design chosen by a seed."""

import io
import random
import re
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import pypdfium2
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from propgen import resources

TITLE = "The Inspector of Echoes"
FACES = {  # each with its bold and italic
    "serif": ("serif-bold", "serif-italic"),
    "sans": ("sans-bold", "sans-italic"),
    "Times-Roman": ("Times-Bold", "Times-Italic"),
    "Helvetica": ("Helvetica-Bold", "Helvetica-Oblique"),
}
FOLIOS = ("head", "head", "foot", "corner", "footer")
HEADINGS = ("The Complaint", "Hallow Under", "A Second Opinion", "The Brass Plate")
GUTTER = 14
TROUBLES = ("cards", "caption", "side note", "line numbers", "highlighter", "worn hyphens")


@dataclass(frozen=True)
class PaperBook:
    """Lengths are in points."""

    seed: int = 0
    face: str = "serif"
    size: float = 11
    leading: float = 1.3
    width: float = 380
    height: float = 590
    inner: float = 42
    outer: float = 42
    columns: int = 1
    justified: bool = True
    folio: str = "head"  # one of FOLIOS, or "" for none
    extras: float = 0  # the share of pages that open with a heading or a picture
    troubles: tuple[str, ...] = ()  # of TROUBLES: the pages take them in turn

    @classmethod
    def seeded(cls, seed, **fixed):
        dice = random.Random(seed)
        columns = dice.choice((1, 1, 1, 2))
        width = dice.uniform(320, 420) if columns == 1 else dice.uniform(420, 480)
        book = cls(
            seed=seed,
            face=dice.choice(("serif", "Times-Roman", *FACES)),
            size=dice.uniform(9.5, 12) if columns == 1 else dice.uniform(8.5, 10),
            leading=dice.uniform(1.15, 1.45),
            width=width,
            height=width * dice.uniform(1.4, 1.6),
            inner=dice.uniform(32, 52),
            outer=dice.uniform(30, 50),
            columns=columns,
            justified=dice.random() < 0.75,
            folio=dice.choice(FOLIOS),
            extras=0.12,
        )
        return replace(book, **fixed)

    def words(self, page):
        """The page's words, as a spectator counts them."""
        return _set_page(self, page).words

    def count_words_to_hyphen(self, page):
        pieces = _set_page(self, page).pieces
        return next((n for n, piece in enumerate(pieces) if piece.endswith("-")), len(pieces))

    def find_trouble(self, page):
        return self.troubles[page % len(self.troubles)] if self.troubles else ""

    def picture(self, page, scale):
        """The page as an array of greys, at so many pixels a point."""
        with resources.PDFIUM_LOCK, pypdfium2.PdfDocument(_set_page(self, page).pdf) as pdf:
            return np.array(pdf[0].render(scale=scale, grayscale=True).to_pil())


@dataclass(frozen=True)
class SetPage:
    pdf: bytes
    pieces: list[str]  # its words, with those split over two lines in halves

    @property
    def words(self):
        joined = " ".join(self.pieces).replace("- ", "").replace("’", "'")
        return [re.sub(r"^\W+|\W+$", "", word) for word in joined.split()]


@cache
def _paragraphs():
    text = resources.templates("texts")["the-inspector-of-echoes"].read_text(encoding="utf-8")
    paragraphs = (paragraph.replace("_", "") for paragraph in text.split("\n\n")[2:])
    return [paragraph.split() for paragraph in paragraphs if not paragraph.isupper()]


def _font(name):
    if name in pdfmetrics.standardFonts:
        return name
    if f"paper {name}" not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(f"paper {name}", resources.font_path(name)))
    return f"paper {name}"


@cache
def _set_page(book, page):
    dice, file = random.Random(f"{book.seed} {page}"), io.BytesIO()
    canvas = Canvas(file, (book.width, book.height), invariant=True)
    left = book.inner if page % 2 else book.outer
    measure = book.width - book.inner - book.outer
    _draw_margins(canvas, book, page, left, left + measure)
    top = book.height - 72
    extra = dice.random() < book.extras and dice.choice((_draw_heading, _draw_picture))
    trouble = book.find_trouble(page)
    if extra := {"cards": _draw_cards, "caption": _draw_captioned}.get(trouble, extra):
        top = extra(canvas, book, dice, left, measure, top)
    width = (measure + GUTTER) / book.columns - GUTTER
    lines, words = _lines(book, dice, width), []
    for column in range(book.columns):
        for row, y in enumerate(np.arange(top, 62, -book.size * book.leading)):
            line, indent, is_full = next(lines)
            x = left + column * (width + GUTTER)
            if not column:
                _draw_by_line(canvas, book, dice, trouble, row, x, y, width, page)
            text = canvas.beginText(x + indent, y)
            text.setFont(_font(book.face), book.size)
            slack = width - indent - _width(book, line)
            text.setWordSpace(slack / max(1, len(line) - 1) if book.justified and is_full else 0)
            is_worn = trouble == "worn hyphens" and "".join(line).endswith("-")
            text.textOut(" ".join(line).removesuffix("-" if is_worn else ""))
            canvas.drawText(text)
            if is_worn:  # only a dot of it is left
                end = x + indent + _width(book, line) + (slack if book.justified else 0)
                canvas.circle(end - book.size / 5, y + book.size / 6, book.size / 17, 0, 1)
            words += line
    canvas.save()
    return SetPage(file.getvalue(), words)


def _width(book, words):
    return pdfmetrics.stringWidth(" ".join(words), _font(book.face), book.size)


def _lines(book, dice, width):
    """Each line's words, its indent and whether it is full. A page starts in mid-paragraph."""
    paragraphs = _paragraphs()
    start = dice.randrange(len(paragraphs))
    for count, paragraph in enumerate(paragraphs[start:] + paragraphs[:start]):
        skipped = 0 if count else dice.randrange(max(1, len(paragraph) - 12))
        line, indent = [], 0 if skipped else 1.3 * book.size
        for word in paragraph[skipped:]:
            if _width(book, [*line, word]) > width - indent:
                half = len(word) // 2
                fits = _width(book, [*line, f"{word[:half]}-"]) <= width - indent
                if fits and half > (2 if "worn hyphens" in book.troubles else 3) and word.isalpha():
                    line, word = [*line, f"{word[:half]}-"], word[half:]
                yield line, indent, True
                line, indent = [], 0
            line.append(word)
        yield line, indent, False


def _draw_margins(canvas, book, page, left, right):
    def outermost(y, text):
        (canvas.drawRightString if page % 2 else canvas.drawString)(
            right if page % 2 else left, y, text
        )

    middle, head = (left + right) / 2, book.height - 44
    is_italic = book.seed % 2
    canvas.setFont(_font(FACES[book.face][1] if is_italic else book.face), 0.9 * book.size)
    title = "Edith Marrable" if page % 2 else TITLE
    if book.folio != "footer":
        canvas.drawCentredString(middle, head, title if is_italic else title.upper())
    canvas.setFont(_font(book.face), 0.9 * book.size)
    if book.folio == "foot":
        canvas.drawCentredString(middle, 36, str(page))
    elif book.folio == "footer":
        outermost(34, f"{TITLE}  |  Page {page}" if page % 2 else f"Page {page}  |  {TITLE}")
    elif book.folio:
        outermost(head if book.folio == "head" else 36, str(page))


def _draw_heading(canvas, book, dice, left, measure, top):
    canvas.setFont(_font(FACES[book.face][0]), dice.uniform(1, 1.9) * book.size)
    canvas.drawCentredString(left + measure / 2, top - 20, dice.choice(HEADINGS))
    return top - 52


def _draw_by_line(canvas, book, dice, trouble, row, left, y, width, page):
    """What a reader or a printer has put beside this line, or behind it."""
    canvas.saveState()
    if trouble == "highlighter" and row < 4:
        canvas.setFillGray(dice.uniform(0.62, 0.8))
        start = dice.uniform(0, 0.5) * width
        canvas.rect(left + start, y - 0.25 * book.size, width / 2, 1.05 * book.size, 0, 1)
    is_note, is_number = trouble == "side note" and row in (1, 2), trouble == "line numbers"
    if is_note or (is_number and row % 5 == 1):
        note = dice.choice(("Note", "see p.", "why?")) if is_note else str(5 * (row // 5 + 3))
        canvas.setFont(_font(FACES[book.face][1]), 0.75 * book.size)
        if page % 2 and book.columns == 1:
            canvas.drawString(left + width + 0.7 * book.size, y, note)
        else:
            canvas.drawRightString(left - 0.7 * book.size, y, note)
    canvas.restoreState()


def _draw_cards(canvas, book, dice, left, measure, top):
    """Playing cards, whose pips stand in rows as letters do."""
    for x in np.arange(left + 20, left + measure - 50, 36):
        canvas.rect(x, top - 50, 32, 48)
        for across, down in dice.sample([(a, d) for a in (8, 24) for d in (10, 21, 32, 43)], 7):
            canvas.circle(x + across, top - down, 3, fill=dice.random() < 0.5)
    return top - 78


def _draw_captioned(canvas, book, dice, left, measure, top):
    top = _draw_picture(canvas, book, dice, left, measure, top) + 12
    canvas.setFont(_font(FACES[book.face][1]), 0.85 * book.size)
    for line in ("The valley as it was seen from the north,", "before the mill was built."):
        canvas.drawCentredString(left + measure / 2, top, line)
        top -= book.size
    return top - 1.6 * book.size


def _draw_picture(canvas, book, dice, left, measure, top):
    """Hatching and blots, as in an engraving."""
    for _ in range(400):
        x, y = left + dice.uniform(0.2, 0.75) * measure, top - dice.uniform(5, 110)
        canvas.setLineWidth(dice.uniform(0.3, 1.2))
        canvas.line(x, y, x + dice.uniform(2, 16), y + dice.uniform(-9, 9))
        if dice.random() < 0.02:
            canvas.circle(x, y, dice.uniform(2, 12), fill=dice.random() < 0.5)
    return top - 145
