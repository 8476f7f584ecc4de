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

    def is_plain(self, page, position):
        """Whether nothing on the page could lead a spectator to another word."""
        follows_split = _set_page(self, page - 1).pieces[-1].endswith("-")
        return not (follows_split or _set_page(self, page).is_tricky_at(position))

    def picture(self, page, scale):
        """The page as an array of greys, at so many pixels a point."""
        with resources.PDFIUM_LOCK, pypdfium2.PdfDocument(_set_page(self, page).pdf) as pdf:
            return np.array(pdf[0].render(scale=scale, grayscale=True).to_pil())


@dataclass(frozen=True)
class SetPage:
    pdf: bytes
    pieces: list[str]  # its words, with those split over two lines in halves
    has_heading: bool

    @property
    def words(self):
        joined = " ".join(self.pieces).replace("- ", "").replace("’", "'")
        return [re.sub(r"^\W+|\W+$", "", word) for word in joined.split()]

    def is_tricky_at(self, position):
        is_split = "-" in " ".join(self.pieces).replace("- ", "-").split()[position - 1]
        return self.has_heading or is_split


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
    if extra:
        top = extra(canvas, book, dice, left, measure, top)
    width = (measure + GUTTER) / book.columns - GUTTER
    lines, words = _lines(book, dice, width), []
    for column in range(book.columns):
        for y in np.arange(top, 62, -book.size * book.leading):
            line, indent, is_full = next(lines)
            text = canvas.beginText(left + column * (width + GUTTER) + indent, y)
            text.setFont(_font(book.face), book.size)
            slack = width - indent - _width(book, line)
            text.setWordSpace(slack / max(1, len(line) - 1) if book.justified and is_full else 0)
            text.textOut(" ".join(line))
            canvas.drawText(text)
            words += line
    canvas.save()
    return SetPage(file.getvalue(), words, extra is _draw_heading)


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
                if fits and half > 3 and word.isalpha():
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


def _draw_picture(canvas, book, dice, left, measure, top):
    """Hatching and blots, as in an engraving."""
    for _ in range(400):
        x, y = left + dice.uniform(0.2, 0.75) * measure, top - dice.uniform(5, 110)
        canvas.setLineWidth(dice.uniform(0.3, 1.2))
        canvas.line(x, y, x + dice.uniform(2, 16), y + dice.uniform(-9, 9))
        if dice.random() < 0.02:
            canvas.circle(x, y, dice.uniform(2, 12), fill=dice.random() < 0.5)
    return top - 145
