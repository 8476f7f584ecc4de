"""Which text the eye sees: that which changes the rendered page.

White, transparent, clipped, covered and switched-off text all fall to this one rule.
"""

import ctypes
import math
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from operator import attrgetter, sub

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen import limits
from propgen.books.formats.pdf.glyphs import Frame, PageGlyphs
from propgen.books.formats.pdf.objects import PageObject
from propgen.books.formats.pdf.pieces import WordPiece
from propgen.books.lines import Bounds, enclose
from propgen.books.tolerances import USUAL

PIXELS = 900  # on the page's long side
MOST_LAYERS = 8
SAMPLES = 30  # words, looked for in the picture of a page
NO_INK, FAINT, CLEAR = 0, 1, 2

# By how many grey levels a pixel changes.
_STRENGTHS = bytes(bisect((USUAL.faintest_ink, USUAL.clear_ink), level) for level in range(256))
_STRENGTHS_ON_WHITE = _STRENGTHS[::-1]  # by its own grey level

InkRows = Callable[[int], bytes]  # the strength of the ink in each pixel of a row


def render(
    page: pdfium.PdfPage, frame: Frame, scale: float, part: Bounds | None = None
) -> pdfium.PdfBitmap:
    """Draw the upright page, or a part of it, in grey."""
    width, height = frame.size
    cut = (part.left, height - part.bottom, width - part.right, part.top) if part else (0, 0, 0, 0)
    bitmap = page.render(
        scale=scale * frame.zoom,
        rotation=(90 * frame.turns - page.get_rotation()) % 360,
        crop=[length / frame.zoom for length in cut],
        grayscale=True,
    )
    bitmap.close()  # the pixels are Python's own, and outlive it
    return bitmap


def _compare_rows(picture: pdfium.PdfBitmap, background: pdfium.PdfBitmap | None) -> InkRows:
    """A function that gives a row's ink, on this background or else on white paper."""
    width, white = picture.width, b"\xff" * picture.width

    @cache  # few rows are wanted, but each for a whole line of words
    def read_row(y: int) -> bytes:
        row = slice(y * width, (y + 1) * width) if y >= 0 else slice(0)
        inked = bytes(memoryview(picture.buffer)[row])
        plain = bytes(memoryview(background.buffer)[row]) if background else white
        if plain == white:
            return inked.translate(_STRENGTHS_ON_WHITE)
        return bytes(map(abs, map(sub, inked, plain))).translate(_STRENGTHS)

    return read_row


class InkCheck:
    """Finds the visible text by drawing the page with and without it.

    It switches the page's objects off and on, so the page is of no other use afterwards.
    """

    def __init__(
        self, page: pdfium.PdfPage, frame: Frame, glyphs: PageGlyphs, objects: Sequence[PageObject]
    ) -> None:
        self._page, self._frame, self._glyphs = page, frame, glyphs
        self._scale = PIXELS / max(frame.size)
        self._images = [each for each in objects if each.kind == raw.FPDF_PAGEOBJ_IMAGE]
        texts = (each for each in objects if each.kind == raw.FPDF_PAGEOBJ_TEXT)
        self._texts = {text.address: text.handle for text in texts}
        self._shown = set(self._texts)
        has_annotations = raw.FPDFPage_GetAnnotCount(page) > 0
        self._is_all_text = len(self._texts) == len(objects) and not has_annotations

    def split(self, pieces: Sequence[WordPiece]) -> tuple[list[WordPiece], list[WordPiece]]:
        """Return the pieces that leave ink, with the faint ones marked, and those that do not."""
        drawn = [
            piece
            for piece in pieces
            if not piece.setting.is_invisible and piece.size >= USUAL.smallest_type
        ]
        if self._images:
            self._leave_out_pictures([piece.box for piece in pieces])
        # PDFium gives no characters for text printed twice over, so that is always shown.
        doubles = self._texts.keys() - {piece.owner for piece in pieces}
        inked = set()
        for layer in _sort_into_layers(self._group_lines(drawn)):
            picture = self._render_with(doubles | {piece.owner for piece in layer})
            read_row = _compare_rows(picture, None if self._is_all_text else self._without_text)
            inked |= {piece.start for piece in layer}
            for piece in self._find_unclear(layer, read_row):
                strength = self._measure_ink(piece, read_row)
                piece.is_faint = strength == FAINT
                if strength == NO_INK:
                    inked.remove(piece.start)
        seen = [piece for piece in pieces if piece.start in inked]
        return seen, [piece for piece in pieces if piece.start not in inked]

    def are_pictured(self, pieces: Sequence[WordPiece]) -> bool:
        """Whether a picture has marks where most of these stand, as a scan has under its text."""
        sample = pieces[:: 1 + len(pieces) // SAMPLES]
        picture = self._without_text.to_pil()
        greys = (picture.crop(self._to_pixels(piece.box)).tobytes() for piece in sample)
        return sum(max(grey) - min(grey) >= USUAL.clear_ink for grey in greys) > len(sample) / 2

    @cached_property
    def _without_text(self) -> pdfium.PdfBitmap:
        return self._render_with(set())

    def _render_with(self, owners: set[int]) -> pdfium.PdfBitmap:
        for owner in (self._shown ^ owners) & self._texts.keys():
            raw.FPDFPageObj_SetIsActive(self._texts[owner], owner in owners)
        self._shown = owners
        return render(self._page, self._frame, self._scale)

    def _leave_out_pictures(self, text: Sequence[Bounds]) -> None:
        """Switch off the pictures that touch no text: they hide none, and are slow to draw."""
        for handle, _, _, forms in self._images:
            image = pdfium.PdfObject(handle, page=self._page)
            box = self._frame.place_box(*image.get_bounds())
            is_clear = not forms and not any(_overlap(box, word) for word in text)
            if is_clear or math.prod(image.get_px_size()) > limits.IMAGE_PIXELS:
                raw.FPDFPageObj_SetIsActive(handle, False)

    def _group_lines(self, pieces: Sequence[WordPiece]) -> list[list[WordPiece]]:
        """The stretches of text that run along one baseline, all painted alike."""
        lines: list[list[WordPiece]] = []
        last_paint = None
        for _, (first, *rest) in groupby(pieces, attrgetter("owner")):
            paint = self._read_paint(first)
            if paint != last_paint or not _follows(first, lines[-1][-1]):
                lines.append([])
            lines[-1] += [first, *rest]
            last_paint = paint
        return lines

    def _read_paint(self, piece: WordPiece) -> tuple[int, ...]:
        handle = self._glyphs.get_handle(piece.start)
        red, green, blue, alpha = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint()
        raw.FPDFPageObj_GetFillColor(handle, red, green, blue, alpha)
        return red.value, green.value, blue.value, alpha.value, raw.FPDFPageObj_CountMarks(handle)

    def _find_unclear(self, pieces: list[WordPiece], read_row: InkRows) -> Iterator[WordPiece]:
        """Yield the few pieces with no clear ink in a row of pixels through their small letters."""
        scale = self._scale
        for piece in pieces:
            row = read_row(int(scale * (piece.baseline - piece.size / 4)))
            left = int(scale * piece.left) + 1
            if row.find(CLEAR, max(0, left), int(scale * piece.right)) < 0:
                yield piece

    def _measure_ink(self, piece: WordPiece, read_row: InkRows) -> int:
        """NO_INK, FAINT or CLEAR, by the pixel that the piece changes most."""
        places = range(piece.start, piece.end)
        if all(map(self._glyphs.is_blank, places)) and not self._has_own_font(piece):
            return CLEAR  # this computer lacks its letters, but the printer's did not
        box = enclose(self._glyphs.find_outline(place, piece.setting) for place in places)
        # The middle of a word is enough, but a mark may be hollow there, or drawn a pixel out.
        cut, pixel = box.height / 4, 1 / self._scale
        is_word = cut > pixel and any(self._glyphs.text[place].isalnum() for place in places)
        cut, wider = (cut, 0) if is_word else (-pixel, pixel)
        middle = Bounds(box.left - wider, box.top + cut, box.right + wider, box.bottom - cut)
        left, top, right, bottom = self._to_pixels(middle)
        return max(b"".join(read_row(y)[left:right] for y in range(top, bottom)), default=NO_INK)

    def _has_own_font(self, piece: WordPiece) -> bool:
        font = raw.FPDFTextObj_GetFont(self._glyphs.get_handle(piece.start))
        return bool(raw.FPDFFont_GetIsEmbedded(font))

    def _to_pixels(self, box: Bounds) -> tuple[int, int, int, int]:
        left, top, right, bottom = (int(min(max(0, self._scale * at), PIXELS)) for at in box)
        return left, top, max(left, right) + 1, max(top, bottom) + 1


def _follows(piece: WordPiece, before: WordPiece) -> bool:
    is_level = abs(piece.baseline - before.baseline) < USUAL.same_row * piece.size
    return is_level and piece.left > before.right - USUAL.overhang * piece.size


def _sort_into_layers(lines: Sequence[list[WordPiece]]) -> list[list[WordPiece]]:
    """Part the lines that touch, so that none is credited with another's ink."""
    layers: list[list[WordPiece]] = [[] for _ in range(MOST_LAYERS)]
    open_lines: list[tuple[Bounds, int]] = []
    reaches = ((_find_reach(line), line) for line in lines)
    for box, line in sorted(reaches, key=lambda each: each[0].top):
        open_lines = [(other, layer) for other, layer in open_lines if other.bottom > box.top]
        taken = {layer for other, layer in open_lines if _overlap(box, other)}
        layer = min(set(range(MOST_LAYERS)) - taken, default=MOST_LAYERS - 1)
        layers[layer] += line
        open_lines.append((box, layer))
    return [layer for layer in layers if layer]


def _find_reach(line: Sequence[WordPiece]) -> Bounds:
    left, top, right, bottom = enclose((line[0].box, line[-1].box))
    overhang = USUAL.overhang * line[0].size
    return Bounds(left - overhang, top, right + overhang, bottom)


def _overlap(one: Bounds, other: Bounds) -> bool:
    is_level = one.top < other.bottom and other.top < one.bottom
    return is_level and one.left < other.right and other.left < one.right
