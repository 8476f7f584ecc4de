"""A PDF that prints true to size, and is the same bytes every time."""

import io

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFName
from reportlab.pdfgen.canvas import Canvas

from propgen.language import _
from propgen.messages import Message
from propgen.paper.fonts import FONT_LOCK, SMALLEST, Type, load_font
from propgen.paper.ink import BLACK, LINE, MUTED
from propgen.paper.layout import work_area
from propgen.paper.pen import Pen
from propgen.paper.stock import MARGIN, POINT, Box, Sides, Size
from propgen.progress import checkpoint

_DUPLEX = {"duplex-long": "DuplexFlipLongEdge", "duplex-short": "DuplexFlipShortEdge"}
_BAR_LENGTH = 100
_SMALL, _CAPTION = Type(size=SMALLEST + 0.5), Type(size=SMALLEST + 0.5, colour=MUTED)

rl_config.useA85 = 0  # ASCII streams are a quarter larger, and slow to write


class Document:
    def __init__(self, title: str, size: Size, sides: Sides = "fold") -> None:
        self.size = size
        self.pages = 0
        self._sides = sides
        self._missing: set[str] = set()
        self._buffer = io.BytesIO()
        self._canvas = Canvas(
            self._buffer,
            pagesize=(size.width / POINT, size.height / POINT),
            invariant=True,
            pageCompression=1,
            # Without this, an unembedded Helvetica appears.
            initialFontName=load_font("sans").fontName,  # type: ignore[arg-type]
        )
        self._canvas.setTitle(title.encode(errors="replace").decode())
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("propgen")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._canvas.setViewerPreference("Duplex", _DUPLEX.get(sides, "Simplex"))

    @property
    def area(self) -> Box:
        """Where to draw on a sheet: inside the margins and above the scale bar."""
        return work_area(self.size)

    @property
    def warnings(self) -> list[str]:
        signs = " ".join(sorted(self._missing)[:20]).encode(errors="replace").decode()
        warning = Message(
            "The fonts have no {signs}, so '?' is printed in each place. Write those in by "
            "hand: the fonts cover Latin, Greek and Cyrillic.",
            signs=signs,
        )
        return [warning] if self._missing else []

    def show_a_page_at_a_time(self) -> None:
        """Ask the viewer not to scroll, which would let the next page peep in."""
        self._canvas.setCatalogEntry("PageLayout", PDFName("SinglePage"))

    def start_page(self, bookmark: str = "") -> Pen:
        """Start an empty page. Pens of earlier pages must not be used again."""
        checkpoint()
        if self.pages:
            self._canvas.showPage()
        self.pages += 1
        self._canvas.setLineJoin(1)  # round, so that sharp corners grow no spikes
        if bookmark:
            self._canvas.bookmarkPage(str(self.pages))
            self._canvas.addOutlineEntry(bookmark, str(self.pages))
        return Pen(self._canvas, self._missing, (0, self.size.height / POINT))

    def start_sheet(self, caption: str = "", bookmark: str = "", label: str = "") -> Pen:
        """Start a page that will be cut up, and so needs the scale bar, with this `label`."""
        pen = self.start_page(bookmark)
        _draw_scale_bar(pen, self.size, caption, label)
        return pen

    def start_back(self, caption: str) -> Pen:
        """Start the back of the last sheet. Whatever the flip, its pen's top is the front's top."""
        pen = self.start_page()
        if self._sides == "duplex-short":
            pen = pen.move_to(*self.size, turn=180)
        _draw_scale_bar(pen, self.size, caption)
        return pen

    def finish(self) -> bytes:
        if not self._buffer.tell():
            self._canvas.showPage()
            with FONT_LOCK:
                self._canvas.save()
        return self._buffer.getvalue()


def _draw_scale_bar(pen: Pen, page: Size, caption: str, label: str = "") -> None:
    """Draw the footer that shows whether the printer scaled the page."""
    left, bottom = MARGIN + 0.5, page.height - MARGIN - 0.2
    label = label or _(
        "Print at 100% (actual size), not “fit to page”. This bar must measure 100 mm."
    )
    pen.line(left, bottom, left + _BAR_LENGTH, bottom, LINE)
    for tick in range(0, _BAR_LENGTH + 1, 10):
        pen.line(left + tick, bottom, left + tick, bottom - (1.2 if tick % 50 else 2))
    for start in range(0, _BAR_LENGTH, 20):
        pen.rect(Box(left + start, bottom - 0.6, 10, 0.6), fill=BLACK)
    pen.text(left, bottom - 2.9, *_SMALL.squeeze(label, _BAR_LENGTH))
    room = page.width - 2 * MARGIN - _BAR_LENGTH - 5
    for baseline, line in zip((bottom - 2.9, bottom - 0.4), caption.split("\n"), strict=False):
        pen.text(page.width - MARGIN, baseline, *_CAPTION.squeeze(line, room), "right")
