"""Sets made-up books as PDFs, in the many ways that real ones are laid out."""

from dataclasses import dataclass

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from propgen import resources

WIDTH, HEIGHT, MARGIN, GUTTER = 400, 560, 45, 14
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
TOPICS = ("Early days", "At sea", "A letter home", "Storm", "The keeper", "Landfall", "Old friends")


@dataclass(frozen=True)
class Text:
    """A paragraph or a heading. A newline ends a line, a tab starts a cell and ^ raises a mark."""

    words: str
    counted: bool = True
    font: str = "serif"
    size: float = 1  # times the body's
    centred: bool = False
    space: float = 0  # lines, above and below
    drop_cap: bool = False


def heading(words, **style):
    return Text(words, **{"counted": False, "font": "serif-bold", "space": 0.8, **style})


@dataclass(frozen=True)
class Design:
    title: str = ""
    front_pages: int = 2  # numbered in roman
    head: str = "{title}"  # or {topic}, which changes on every page, or {year}
    folio: str = "{page}"
    folio_at: str = "head"  # or "foot", "side", "outer" corner, or "above" the head
    advert: str = ""  # a line above the head and another at the foot
    unnumbered: tuple[int, ...] = ()  # pages with neither head nor number
    plates_after: tuple[int, ...] = ()  # an extra leaf follows these, outside the numbering
    width: float = WIDTH
    font: str = "serif"
    size: float = 10
    leading: float = 1.3
    columns: int = 1
    column_lines: int = 16
    spreads: bool = False
    turn: int = 0  # the text is drawn turned by this
    rotate: int = 0  # and the viewer is told to turn the page by this
    hidden: bool = False  # as OCR programs write their text


def write_pdf(path, texts, design):
    leaves = [(ROMAN[n], [Text("A word before we begin.")]) for n in range(design.front_pages)]
    for page, paragraphs in texts.items():
        leaves.append((None if page in design.unnumbered else page, paragraphs))
        leaves += [(None, [])] * (page in design.plates_after)
    across = 1 + design.spreads
    width = across * design.width
    canvas = Canvas(str(path), invariant=True)
    canvas.setTitle(design.title)
    for first in range(0, len(leaves), across):
        is_sideways = (design.turn + design.rotate) % 180  # reportlab swaps the sides for /Rotate
        canvas.setPageSize((HEIGHT, width) if is_sideways else (width, HEIGHT))
        canvas.setPageRotation(design.rotate)
        corner = {0: (0, 0), 90: (HEIGHT, 0), 180: (width, HEIGHT), 270: (0, width)}[design.turn]
        canvas.translate(*corner)
        canvas.rotate(design.turn)
        for number, paragraphs in leaves[first : first + across]:
            if number is not None:
                _draw_margins(canvas, number, design)
            _draw_body(canvas, paragraphs, design)
            canvas.translate(design.width, 0)
        canvas.showPage()
    canvas.save()


def _font(name):
    if name in pdfmetrics.standardFonts:
        return name
    if f"made-up {name}" not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(TTFont(f"made-up {name}", resources.font_path(name)))
    return f"made-up {name}"


def _draw_margins(canvas, page, design):
    topic = TOPICS[page % len(TOPICS)] if isinstance(page, int) else "Preface"
    folio, top = design.folio.format(page=page), HEIGHT - MARGIN
    mode = 3 * design.hidden
    canvas.setFont(_font(design.font), design.size)
    if design.folio_at == "head":
        canvas.drawRightString(design.width - MARGIN, top, folio, mode)
    elif design.folio_at == "side":
        canvas.drawString(12, top - 14 - design.size * design.leading, folio, mode)
    elif design.folio_at == "outer":
        canvas.drawString(
            design.width - MARGIN if str(page)[-1] in "13579" else MARGIN, 35, folio, mode
        )
    else:
        canvas.drawCentredString(
            design.width / 2, 35 if design.folio_at == "foot" else top + 15, folio, mode
        )
    year = 1800 + page // 2 if isinstance(page, int) else ""
    head = design.head.format(title=design.title, topic=topic, year=year)
    canvas.drawString(MARGIN, top, head, mode)
    for y in (18, top + 28):
        canvas.drawCentredString(design.width / 2, y, design.advert, mode)


def _draw_body(canvas, paragraphs, design):
    width = (design.width - 2 * MARGIN + GUTTER) / design.columns - GUTTER
    top, pitch = HEIGHT - MARGIN - 14, design.size * design.leading
    left, y = MARGIN, top
    for text in paragraphs:
        font = _font(design.font if text.font == "serif" else text.font)
        size, words = text.size * design.size, text.words[text.drop_cap :].lstrip()
        cap = pdfmetrics.stringWidth(text.words[0], font, 3.2 * size) + 2 if text.drop_cap else 0
        y -= text.space * pitch
        for number, line in enumerate(_lines(words, font, size, width - cap)):
            if design.columns > 1 and y < top - (design.column_lines - 0.5) * pitch:
                left, y = left + width + GUTTER, top
            y -= text.size * pitch
            x = left + (width - pdfmetrics.stringWidth(line, font, size)) / 2 * text.centred
            if cap and number == 0:
                canvas.setFont(font, 3.2 * size)
                canvas.drawString(x, y - pitch, text.words[0])
            for place, cell in enumerate(line.split("\t")):
                _draw_line(
                    canvas, x + cap * (number < 2) + 100 * place, y, cell, font, size, design
                )
        y -= text.space * pitch


def _lines(words, font, size, width):
    for line in words.split("\n"):
        yield from [line] if "\t" in line else simpleSplit(line, font, size, width)


def _draw_line(canvas, x, y, line, font, size, design):
    text = canvas.beginText(x, y)
    text.setTextRenderMode(3 * design.hidden)
    for place, piece in enumerate(line.split("^")):
        if place:
            text.setFont(font, 0.65 * size)
            text.setRise(0.35 * size)
            text.textOut(piece[0])
            text.setRise(0)
        text.setFont(font, size)
        text.textOut(piece[bool(place) :])
    canvas.drawText(text)
