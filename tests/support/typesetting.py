"""Sets made-up books as PDFs, in the many ways that real ones are laid out."""

from contextlib import contextmanager
from dataclasses import dataclass

from PIL import Image
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from propgen import resources

WIDTH, HEIGHT, MARGIN, GUTTER = 400, 560, 45, 14
ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
TOPICS = ("Early days", "At sea", "A letter home", "Storm", "The keeper", "Landfall", "Old friends")
HIDING = ("white", "transparent", "invisible", "clipped", "covered", "tiny")

_ENGRAVING = ImageReader(Image.effect_mandelbrot((90, 60), (-2, -1, 1, 1), 30))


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
    lead: str = ""  # a speaker's name, or a chapter's number as a drop cap: never counted
    lead_font: str = "serif"
    indent: float = 0  # ems, of the first line
    inset: float = 0  # ems, on both sides
    line_numbers: bool = False  # on every fifth line
    hidden_by: str = ""  # one of HIDING; it then takes no room, and lies under the next line
    tag: str = ""  # marked content
    picture: float = 0  # lines: the height of an image that stands above it


def heading(words, **style):
    return Text(words, **{"counted": False, "font": "serif-bold", "space": 0.8, **style})


@dataclass(frozen=True)
class Design:
    title: str = ""
    front_pages: int = 2  # numbered in roman
    head: str = "{title}"  # or {topic}, which changes on every page, {year} or {sentence}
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
    justified: bool = False
    head_font: str = "serif"
    head_size: float = 1  # times the body's
    head_gap: float = 14  # more than the leading
    head_centred: bool = False
    head_tagged: bool = False
    verso_head: str = ""  # if the left-hand pages have a head of their own
    advert_every: int = 1  # pages
    advert_size: float = 1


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
    _draw_head(canvas, page, design)
    if not isinstance(page, int) or page % design.advert_every == 0:
        canvas.setFont(_font(design.font), design.advert_size * design.size)
        for y in (18, top + 28):
            canvas.drawCentredString(design.width / 2, y, design.advert, mode)


def _draw_head(canvas, page, design):
    number = page if isinstance(page, int) else 0
    topic = TOPICS[number % len(TOPICS)] if number else "Preface"
    head = (design.verso_head if number % 2 == 0 else "") or design.head
    sentence = f"{topic} and {TOPICS[number // 3 % len(TOPICS)].lower()} came to us that year."
    year = 1800 + number // 2 if number else ""
    text = head.format(title=design.title, topic=topic, year=year, sentence=sentence)
    font = design.font if design.head_font == "serif" else design.head_font
    canvas.setFont(_font(font), design.head_size * design.size)
    with _marked(canvas, "Artifact" * design.head_tagged):
        if design.head_centred:
            canvas.drawCentredString(design.width / 2, HEIGHT - MARGIN, text, 3 * design.hidden)
        else:
            canvas.drawString(MARGIN, HEIGHT - MARGIN, text, 3 * design.hidden)


@contextmanager
def _marked(canvas, tag):
    if tag:
        canvas.addLiteral(f"/{tag} BMC")
    yield
    if tag:
        canvas.addLiteral("EMC")


def _draw_body(canvas, paragraphs, design):
    column = (design.width - 2 * MARGIN + GUTTER) / design.columns - GUTTER
    top, pitch = HEIGHT - MARGIN - design.head_gap, design.size * design.leading
    left, y = MARGIN, top
    for text in paragraphs:
        font = _font(design.font if text.font == "serif" else text.font)
        if text.hidden_by:
            _draw_hidden(canvas, left, y - pitch, text, font, design.size)
            continue
        size = text.size * design.size
        width = column - 2 * text.inset * size
        opening, opening_font, opening_size, rows = _opening(text, font, size)
        room = pdfmetrics.stringWidth(opening, opening_font, opening_size) + (
            2 if rows > 1 else size / 3
        )
        room = room if opening else text.indent * size
        words = text.words[text.drop_cap and not text.lead :].lstrip()
        lines = list(_lines(words, font, size, width - room))
        if text.picture:
            y -= (text.picture + 0.5) * pitch
            canvas.drawImage(_ENGRAVING, left + column / 8, y, 0.75 * column, text.picture * pitch)
        y -= text.space * pitch
        for number, line in enumerate(lines):
            if design.columns > 1 and y < top - (design.column_lines - 0.5) * pitch:
                left, y = left + column + GUTTER, top
            y -= text.size * pitch
            shift = room * (number < rows)
            slack = width - shift - pdfmetrics.stringWidth(line, font, size)
            x = left + text.inset * size + slack / 2 * text.centred
            if opening and number == 0:
                canvas.setFont(opening_font, opening_size)
                canvas.drawString(x, y - (rows - 1) * pitch, opening)
            if text.line_numbers and number % 5 == 2:
                canvas.setFont(font, size)
                canvas.drawRightString(left + column + 3 * size, y, str(5 * (number // 5 + 7)))
            is_spread = design.justified and number < len(lines) - 1 and "\n" not in words
            spread = slack / max(1, line.count(" ")) * (is_spread and not text.centred)
            with _marked(canvas, text.tag):
                for place, cell in enumerate(line.split("\t")):
                    _draw_line(canvas, x + shift + 100 * place, y, cell, font, size, design, spread)
        y -= text.space * pitch


def _opening(text, font, size):
    """What stands before the first words: its text, font and size, and the lines beside it."""
    if text.drop_cap:
        return text.lead or text.words[0], font, 3.2 * size, 2
    return text.lead, font if text.lead_font == "serif" else _font(text.lead_font), size, 1


def _draw_hidden(canvas, x, y, text, font, size):
    canvas.saveState()
    canvas.setFont(font, 0.5 if text.hidden_by == "tiny" else size)
    if text.hidden_by == "white":
        canvas.setFillGray(1)
    elif text.hidden_by == "transparent":
        canvas.setFillAlpha(0)
    elif text.hidden_by == "clipped":
        canvas.addLiteral("0 0 1 1 re W n")
    canvas.drawString(x, y, text.words, 3 * (text.hidden_by == "invisible"))
    if text.hidden_by == "covered":
        canvas.setFillGray(1)
        width = pdfmetrics.stringWidth(text.words, font, size)
        canvas.rect(x - 1, y - 0.25 * size, width + 2, size, stroke=0, fill=1)
    canvas.restoreState()


def _lines(words, font, size, width):
    for line in words.split("\n"):
        yield from [line] if "\t" in line else simpleSplit(line, font, size, width)


def _draw_line(canvas, x, y, line, font, size, design, word_space):
    text = canvas.beginText(x, y)
    text.setWordSpace(word_space)
    text.setTextRenderMode(3 * design.hidden)
    for place, piece in enumerate(line.split("^")):
        if place:
            text.setFont(font, 0.65 * size)
            text.setRise(0.35 * size)
            text.textOut(piece[0])
            text.setRise(0)
        text.setFont(font, size)
        text.textOut(piece[bool(place) :])
    text.setWordSpace(0)
    canvas.drawText(text)
