"""Tells print from specks, thumbs and bits of pictures, by reading whatever could be either."""

from collections.abc import Callable, Sequence

from propgen.books.lines import Bounds, Token, around
from propgen.books.scans.figures import find_figures
from propgen.books.scans.ink_patches import InkPatches
from propgen.books.scans.ocr import SURE_LETTER, SURE_STRIP, StripReading
from propgen.books.scans.strips import LineStrip

MOST_DOUBTFUL = 6  # strips of each kind that are read to see whether they are text
NO_TEXT = 0.6  # the engine's confidence in a mark that is no text
LINES_OF_A_BOX = 3  # from which even its short strips are text, as a table's cells are
IN_A_FIGURE = 0.6  # the share of a strip's box

Read = Callable[[Sequence[LineStrip]], list[StripReading]]


def part_figures(
    strips: Sequence[LineStrip], glyphs: InkPatches, read: Read
) -> tuple[list[LineStrip], list[Bounds]]:
    """The strips that are no bits of a picture, and the pictures."""
    figures, text = find_figures(glyphs, strips), []
    outside = list(strips)
    for figure in figures:
        inside = [strip for strip in outside if strip.box.find_share_in(figure) > IN_A_FIGURE]
        outside = [strip for strip in outside if strip not in inside]
        text += _find_text_in_figure(inside, strips, read)
    return outside + text, find_figures(glyphs, strips, text) if text else figures


def _find_text_in_figure(
    inside: Sequence[LineStrip], strips: Sequence[LineStrip], read: Read
) -> list[LineStrip]:
    """A title or a drop cap may pass for a picture, and a box may be drawn round paragraphs."""
    widest = sorted((s for s in inside if s.is_long or s.is_large), key=lambda s: -s.box.width)
    tried = widest[:MOST_DOUBTFUL]
    legible = [
        strip
        for strip, reading in zip(tried, read(tried), strict=True)
        if reading.confidence > (NO_TEXT if strip.is_large else SURE_STRIP)
        and _is_wording(reading.tokens, strip)
        and (len(reading.tokens[0].text) > 1 or strip.is_long or not _is_stray(strip, strips))
    ]
    lines = sum(strip.is_long for strip in legible)
    if 2 * lines <= len(tried):
        return legible
    if lines >= LINES_OF_A_BOX:
        return list(inside)
    return [strip for strip in inside if strip in legible or not _is_stray(strip, strips)]


def text_among(strips: Sequence[LineStrip], read: Read, *, is_illustrated: bool) -> list[LineStrip]:
    """Without the marks that turn out, on reading, to be no text."""
    doubtful = sorted((s for s in strips if s.is_doubtful), key=lambda s: -s.box.width)
    doubtful = doubtful[:MOST_DOUBTFUL]
    strips = [strip for strip in strips if not strip.is_doubtful] + [
        strip
        for strip, reading in zip(doubtful, read(doubtful), strict=True)
        if reading.confidence > SURE_STRIP and _is_wording(reading.tokens, strip)
    ]
    strays = [strip for strip in strips if strip.is_large or _is_stray(strip, strips)]
    strays = strays[:MOST_DOUBTFUL]

    def is_blot(reading: StripReading) -> bool:
        is_unsure = reading.confidence < SURE_LETTER or not any(t.legible for t in reading.tokens)
        return reading.confidence < NO_TEXT or (is_illustrated and is_unsure)

    readings = zip(strays, read(strays), strict=True)
    blots = {
        strip
        for strip, reading in readings
        if _is_thumb(strip, reading.tokens, strips)
        or (_is_stray(strip, strips) and is_blot(reading))
    }
    return [strip for strip in strips if strip not in blots]


def _is_wording(tokens: Sequence[Token], strip: LineStrip) -> bool:
    """Whether it is a number, a drop cap or some words. A lone ring or bar reads as O or I."""
    text = "".join(token.text for token in tokens if token.legible)
    if len(text) == 1:
        return text.isalpha() if strip.is_large else text in "23456789"
    return sum(map(str.isalnum, text)) > 1


def _is_thumb(strip: LineStrip, tokens: Sequence[Token], strips: Sequence[LineStrip]) -> bool:
    """Whether it is a large shape out in the margin, which OCR takes for a D or an O."""
    lines = [s for s in strips if s.is_long]
    if not strip.is_large or len(lines) < 3 or sum(len(token.text) for token in tokens) > 1:
        return False
    text = around(line.box for line in lines)
    gap = max(text.left - strip.box.right, strip.box.left - text.right)
    return gap > (0 if strip.is_doubtful else lines[0].style.size / 2)


def _is_stray(strip: LineStrip, strips: Sequence[LineStrip]) -> bool:
    """Whether it is short, and no part of a paragraph."""

    def is_close(other: Bounds) -> bool:
        box, reach = strip.box, min(strip.style.size, other.height)
        across = max(other.left - box.right, box.left - other.right)
        down = max(other.top - box.bottom, box.top - other.bottom)
        return other.width > 8 * reach and across < 2 * reach and down < reach

    is_short = strip.box.width < 8 * strip.style.size
    return is_short and not any(is_close(other.box) for other in strips if other != strip)
