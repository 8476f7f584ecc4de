"""One picture of a page, set upright and then read a line at a time, as far as is needed."""

from collections.abc import Callable, Sequence
from statistics import median

from PIL import Image

from propgen.books.layout.columns import columns_of
from propgen.books.layout.ocr_noise import evened, footnotes_start
from propgen.books.layout.rows import rows_of
from propgen.books.lines import Bounds, FilePage, Line, Token
from propgen.books.page_source import fold_of
from propgen.books.scans.ink import missed_text, parted
from propgen.books.scans.ocr import read_strip, strips_in
from propgen.books.scans.strips import LineStrip

LEVEL = 0.5  # degrees


class Scan:
    def __init__(self, picture: Callable[[], Image.Image]) -> None:
        """The picture is fetched when wanted: a book's worth would fill the memory."""
        self._picture = picture
        self._turn = 0.0
        upright, strips = self._straightened()
        strips = parted(upright, strips)
        self._size = upright.size
        self._strips = {strip.token().box: strip for strip in strips}
        self._read: dict[Bounds, list[Token]] = {}
        unread = evened(FilePage(*self._size, [strip.token() for strip in strips]))
        self._sides = [rows for side in _sides(unread) if (rows := rows_of(side))]
        self._missed = [token for rows in self._sides for token in missed_text(upright, rows)]

    def picture(self) -> Image.Image:
        picture = self._picture()
        if not self._turn:
            return picture
        return picture.rotate(self._turn, Image.Resampling.BICUBIC, expand=True, fillcolor=255)

    def page(self, words: int) -> FilePage:
        picture = self.picture()
        for rows in self._sides:
            # The margins hold the page's number; its last line may split a word with the next.
            body_end = footnotes_start(rows)
            for row in (*rows[:3], *rows[body_end - 2 : body_end], *rows[-2:]):
                self._read_line(picture, row)
            still_wanted = words + 6 if words else 0  # some are the running head's
            for column in columns_of(rows, rows[0].style.size):
                for line in column:
                    if still_wanted > 0:
                        still_wanted -= self._read_line(picture, line)
            if still_wanted > 0:  # a strip that lies on another is in no line
                self._read_line(picture, Line([strip.token() for strip in self._strips.values()]))
        tokens = [
            token
            for box, strip in self._strips.items()
            for token in self._read.get(box, [strip.token()])
        ]
        missed = [blot for blot in self._missed if not any(_is_initial(t, blot) for t in tokens)]
        return evened(FilePage(*self._size, tokens + missed))

    def _read_line(self, picture: Image.Image, line: Line) -> int:
        for box in (token.box for token in line.tokens if token.box not in self._read):
            self._read[box] = read_strip(picture, self._strips[box])
        return sum(len(self._read[token.box]) for token in line.tokens)

    def _straightened(self) -> tuple[Image.Image, list[LineStrip]]:
        picture = self.picture()
        strips = strips_in(picture)
        if sum(strip.height > 2 * strip.length for strip in strips) > len(strips) / 2:
            picture, strips = self._turned(90)
        if strips and (legible := _legible_share(picture, strips)) < 0.5:
            picture, strips = self._turned(180)
            if _legible_share(picture, strips) <= legible:
                picture, strips = self._turned(180)
        slopes = [strip.slope for strip in strips if strip.length > 8 * strip.height]
        if slopes and abs(median(slopes)) > LEVEL:
            return self._turned(median(slopes))
        return picture, strips

    def _turned(self, degrees: float) -> tuple[Image.Image, list[LineStrip]]:
        self._turn = (self._turn + degrees) % 360
        picture = self.picture()
        return picture, strips_in(picture)


def _is_initial(token: Token, blot: Token) -> bool:
    """Whether the ink that a line lacks is a drop cap, read with a line lower down."""
    x, y = (blot.box.left + blot.box.right) / 2, blot.baseline
    is_over = token.box.left < x < token.box.right and token.box.top < y < token.box.bottom
    return is_over and len(token.text) == 1


def _legible_share(picture: Image.Image, strips: Sequence[LineStrip]) -> float:
    longest = sorted(strips, key=lambda strip: -strip.length)[:2]
    tokens = [token for strip in longest for token in read_strip(picture, strip)]
    return sum(token.legible and token.is_clear for token in tokens) / (len(tokens) or 1)


def _sides(page: FilePage) -> list[list[Token]]:
    """A wide picture may be a spread, each side with a head and a first line of its own."""
    fold = fold_of(page)
    if any(token.box.left < fold < token.box.right for token in page.tokens):
        return [page.tokens]
    return [[t for t in page.tokens if (t.box.left >= fold) == side] for side in (False, True)]
