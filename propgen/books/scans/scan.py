"""One page of a picture, flattened and then read a line at a time, as far as is needed."""

import io
from collections.abc import Iterable, Iterator
from statistics import fmean

from PIL import Image

from propgen.books.entry import Cause
from propgen.books.layout.columns import split_into_columns
from propgen.books.layout.ocr_noise import find_footnotes
from propgen.books.layout.rows import gather_rows, measure_leading
from propgen.books.lines import Bounds, FilePage, Line
from propgen.books.scans import flaws
from propgen.books.scans.asides import part_asides
from propgen.books.scans.cores import map_on_cores
from propgen.books.scans.flattening.flat_page import FlatPage, flatten_pages
from propgen.books.scans.flattening.sketch import PictureAt, survey_picture
from propgen.books.scans.ink_patches import InkPatches
from propgen.books.scans.line_finding import find_strips
from propgen.books.scans.ocr import SURE_STRIP, StripReading, read_strip
from propgen.books.scans.stray_marks import drop_stray_marks, part_figures
from propgen.books.scans.strips import Flaw, LineStrip, find_haze
from propgen.language import N_
from propgen.progress import checkpoint

MOST_NARROW = 30  # strips, such as numbers in the margin
HEAD_WORDS = 6  # read besides those asked for, as the running head's do not count
EMS_A_WORD = 2.6
OPENING_ROWS = 3  # which are always read
MORE_LEGIBLE = 0.05  # what turning a page upside down must gain
MOSTLY_LEGIBLE = 0.5
VIETNAMESE = set("ơưƠƯ")  # which OCR can write, and no other language uses

LOST_ACCENTS = Cause(
    N_(
        "The page has accents that OCR cannot write, as Vietnamese has, so any word may "
        "be misspelt."
    ),
    is_unread=True,
)
UNSURE_PAGE = Cause(
    N_("OCR is unsure of this page: it needs a sharp picture and Latin script."), is_unread=True
)


def scan_picture(picture_at: PictureAt, *, is_photo: bool) -> list["Scan"]:
    """Flatten the picture's pages, from left to right, whichever way up it is."""
    if not (found := survey_picture(picture_at)):
        return []

    def scan_at(angle: float) -> tuple[list[Scan], float]:
        scans = [Scan(page, is_photo=is_photo) for page in flatten_pages(found, angle)]
        return scans, max((scan.measure_legibility() for scan in scans), default=0)

    scans, legibility = scan_at(found.angle)
    if legibility < SURE_STRIP:
        turned, turned_legibility = scan_at(found.angle + 180)
        if turned_legibility > legibility + MORE_LEGIBLE:
            scans = turned
    return [scan.put_away() for scan in scans if scan.rows]


class Scan:
    """A flat page and its strips, each of which is read when it is first wanted."""

    def __init__(self, page: FlatPage, *, is_photo: bool) -> None:
        self.place, self.picture_size = page.place, page.picture_size
        self._file = io.BytesIO()  # as pictures, a book's pages would fill the memory
        self._fresh: Image.Image | None = Image.fromarray(greys := 255 - page.darkness)
        self._fresh.save(self._file, "JPEG", quality=92)
        self._readings: dict[LineStrip, StripReading] = {}
        glyphs = InkPatches(page)
        top = slice(len(greys) // 3)
        self._haze = find_haze(greys[top], page.text[top], glyphs.x_height)
        strips, self.figures = part_figures(find_strips(glyphs), glyphs, self._read)
        boxed = [s for s in strips if any(s.box.find_share_in(box) > 0.9 for box in self.figures)]
        strips = boxed + part_asides([strip for strip in strips if strip not in boxed], glyphs)
        if is_photo:
            strips = flaws.mark_flaws(strips, page, glyphs)
        self.softness = flaws.find_softness(page, glyphs)
        text = drop_stray_marks(strips, self._read, is_illustrated=bool(self.figures))
        self._strips = {strip.token().box: strip for strip in text}
        self.rows = gather_rows(strip.token() for strip in self._strips.values())
        large = [strip.box for strip in self._strips.values() if strip.is_large] + self.figures
        rows = gather_rows(strip.token() for strip in text if not strip.is_aside)
        self.smudges = list(flaws.find_smudges(page.darkness, rows, large)) if rows else []
        self._may_break_word = {
            strip for strip in text if glyphs.may_end_in_hyphen(strip.box, strip.baseline)
        }

    def put_away(self) -> "Scan":
        """Read the edges, which are always wanted, and then keep only the packed picture."""
        self._read(self._list_edges())
        self._fresh = None
        return self

    def unpack_picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self._file.getvalue()))

    def draw(self, part: Bounds, pixels_wide: int) -> Image.Image:
        size = (max(1, round(part.width)), max(1, round(part.height)))
        cut = self.unpack_picture().transform(size, Image.Transform.EXTENT, part, fillcolor=255)
        return cut.resize((pixels_wide, max(1, round(pixels_wide * part.height / part.width))))

    def read_page(self, words: int = 0) -> FilePage:
        """Read its edges, and its text as far as this many words. The rest has blank tokens."""
        wanted = {*self._list_edges(), *self._list_opening(words)}
        self._read(wanted)
        tokens = [
            token
            for strip in self._strips.values()
            for token in (self._readings[strip].tokens if strip in wanted else [strip.token()])
        ]
        size = (self.place.width, self.place.height)
        return FilePage(*size, tokens + self.smudges, scanned=True, figures=self.figures)

    def measure_legibility(self) -> float:
        """How sure OCR is of the longest of the first lines, or if unsure, of three."""
        first, lower = (
            sorted(self._strips_in(rows), key=lambda strip: -strip.box.width)
            for rows in (self.rows[:OPENING_ROWS], self.rows[OPENING_ROWS:])
        )
        if not first:
            return 0
        if (best := self._read(first[:1])[0].confidence) >= SURE_STRIP:
            return best
        return fmean(reading.confidence for reading in self._read(lower[:2] or first))

    def find_flaw(self, down_to: float) -> Flaw | None:
        """The first flaw in the lines that start above this height."""
        found = (strip.flaw for strip in self._strips_in(self.rows) if strip.box.top < down_to)
        return next(filter(None, found), None)

    def find_trouble(self) -> Cause | None:
        """Why none of its words is to be trusted, going by its first lines."""
        first = self._strips_in(self.rows[:OPENING_ROWS])
        readings = self._read(strip for strip in first if not strip.flaw)
        tokens = [token for reading in readings for token in reading.tokens]
        lost = sum(reading.lost_accents for reading in readings if reading.confidence > SURE_STRIP)
        is_vietnamese = any(VIETNAMESE & set(token.text) for token in tokens if token.legible)
        if is_vietnamese or lost > max(2, len(tokens) / 4):
            return LOST_ACCENTS
        if sum(token.legible and token.is_clear for token in tokens) < MOSTLY_LEGIBLE * len(tokens):
            return UNSURE_PAGE
        return None

    def _list_edges(self) -> Iterator[LineStrip]:
        """The strips that may hold the page's number, or a word that runs on to the next page."""
        rows, body_end = self.rows, find_footnotes(self.rows)
        yield from self._strips_in(rows[:OPENING_ROWS])
        yield from (strip for strip in self._strips.values() if strip.is_large)
        leading = measure_leading(rows, rows[len(rows) // 2].style.size) if rows else 0
        for end in {body_end, len(rows)}:
            for place in range(end - 1, max(0, end - 4), -1):
                last, strips = rows[place], self._strips_in([rows[place]])
                is_full = last.box.width > 0.8 * rows[place - 1].box.width
                is_prose = is_full and last.baseline - rows[place - 1].baseline < 1.25 * leading
                if not is_prose or strips[1:] or strips[0] in self._may_break_word:
                    yield from strips
                if is_prose:
                    break

    def _list_opening(self, words: int) -> list[LineStrip]:
        """The strips that hold the page's first words, which are read in order to count them."""
        if not (words and self.rows):
            return []
        columns = split_into_columns(self.rows, self.rows[len(self.rows) // 2].style.size)
        lines = [line for column in columns for line in column]
        # Only its text tells a number in the margin from a short word, and these are quick.
        read = [s for s in self._strips.values() if s.box.width < 2 * s.style.size][:MOST_NARROW]
        still_wanted = words + HEAD_WORDS
        while still_wanted > 0 and lines:
            batch, likely = [], 0.0  # lines are read several at once, to keep the cores busy
            while lines and likely < 0.8 * still_wanted:
                batch.append(lines.pop(0))
                likely += batch[-1].box.width / batch[-1].tokens[0].style.size / EMS_A_WORD
            strips = self._strips_in(batch)
            read += strips
            still_wanted -= sum(len(reading.tokens) for reading in self._read(strips))
        # A strip that lies on another is in no line.
        return list(self._strips.values()) if still_wanted > 0 else read

    def _strips_in(self, lines: Iterable[Line]) -> list[LineStrip]:
        return [self._strips[token.box] for line in lines for token in line.tokens]

    def _read(self, strips: Iterable[LineStrip]) -> list[StripReading]:
        """Each strip's reading. None is read twice."""
        checkpoint()
        strips = list(strips)
        if unread := [strip for strip in strips if strip not in self._readings]:
            (picture := self._fresh or self.unpack_picture()).load()
            readings = map_on_cores(lambda strip: read_strip(picture, strip, self._haze), unread)
            self._readings.update(zip(unread, readings, strict=True))
        return [self._readings[strip] for strip in strips]
