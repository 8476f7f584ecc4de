"""Tells print from pictures, specks and thumbs, by reading whatever could be either."""

from collections.abc import Callable, Sequence
from itertools import compress

import numpy as np

from propgen.books.lines import Bounds, Token, enclose
from propgen.books.scans.flattening.arrays import Patches, bridge
from propgen.books.scans.ink_patches import InkPatches
from propgen.books.scans.ocr import SURE_LETTER, SURE_STRIP, StripReading
from propgen.books.scans.strips import LineStrip

MOST_DOUBTFUL = 6  # strips of each kind that are read to see whether they are text
NO_TEXT = 0.6  # the engine's confidence in a mark that is no text
LINES_OF_A_BOX = 3  # from which even its short strips are text, as a table's cells are
IN_A_FIGURE = 0.6  # the share of a strip's box

# Lengths are in x-heights.
SMALLEST, WIDEST_GAP = 4, 1.5  # of a picture, and within one
THICKEST_EDGE = 12  # of a book's leaves, or of a page that curls
PAST_THE_TEXT = 3  # where there is only margin, unless the ink is the page's edge

Read = Callable[[Sequence[LineStrip]], list[StripReading]]


def part_figures(
    strips: Sequence[LineStrip], glyphs: InkPatches, read: Read
) -> tuple[list[LineStrip], list[Bounds]]:
    """The strips that are no bits of a picture, and the pictures."""
    figures, text = _find_figures(glyphs, strips), []
    outside = list(strips)
    for figure in figures:
        inside = [strip for strip in outside if strip.box.find_share_in(figure) > IN_A_FIGURE]
        outside = [strip for strip in outside if strip not in inside]
        text += _find_text_in_figure(inside, strips, read)
    return outside + text, _find_figures(glyphs, strips, text) if text else figures


def _find_figures(
    glyphs: InkPatches, strips: Sequence[LineStrip], text: Sequence[LineStrip] = ()
) -> list[Bounds]:
    """The box of each large patch of ink that is not lines, leaving out the known `text`."""
    lines = [strip.box for strip in strips if strip.is_long and not strip.is_doubtful]
    if not lines:
        return []
    step, drawn = glyphs.step, glyphs.find_drawn_ink()
    for strip in text:
        left, top, right, bottom = (max(0, round(edge / step)) for edge in strip.frame)
        drawn[top:bottom, left:right] = False
    x_height, block = glyphs.x_height / step, enclose(lines)
    everything = enclose(strip.box for strip in strips if not strip.is_doubtful)
    left, right = int(block.left / step), int(block.right / step)
    past = round(PAST_THE_TEXT * x_height)
    margins = drawn[:, : max(0, left - past)], drawn[:, right + past :]
    joined = bridge(drawn[:, left : right + 1], WIDEST_GAP * x_height, WIDEST_GAP * x_height)
    figures, found = [], Patches(joined)
    boxes = np.array([found.left, found.top, found.width, found.height]).T
    for x, y, width, height in boxes[boxes[:, 2:].min(axis=1) > SMALLEST * x_height].tolist():
        box = Bounds(*(step * edge for edge in (left + x, y, left + x + width, y + height)))
        is_outermost = box.top < everything.top or box.bottom > everything.bottom
        is_at_end = y < x_height or y + height > len(drawn) - x_height
        may_be_edge = is_outermost and (is_at_end or height < THICKEST_EDGE * x_height)
        reaches = (x < x_height, left + x + width > right - x_height)  # each side of the text
        runs_out = any(margin[y : y + height].any() for margin in compress(margins, reaches))
        if not (may_be_edge and runs_out):
            figures.append(box)
    return figures


def _find_text_in_figure(
    inside: Sequence[LineStrip], strips: Sequence[LineStrip], read: Read
) -> list[LineStrip]:
    """The strips that are text after all: a title, a drop cap, or paragraphs in a box."""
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


def drop_stray_marks(
    strips: Sequence[LineStrip], read: Read, *, is_illustrated: bool
) -> list[LineStrip]:
    """Leave out the strips that turn out, on reading, to be no text."""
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
    text = enclose(line.box for line in lines)
    gap = max(text.left - strip.box.right, strip.box.left - text.right)
    return gap > (0 if strip.is_doubtful else lines[0].style.size / 2)


def _is_stray(strip: LineStrip, strips: Sequence[LineStrip]) -> bool:
    """Whether it is short, and no part of a line or a paragraph."""

    def is_close(other: Bounds) -> bool:
        box, reach = strip.box, min(strip.style.size, other.height)
        across = max(other.left - box.right, box.left - other.right)
        down = max(other.top - box.bottom, box.top - other.bottom)
        return other.width > 8 * reach and across < 2 * reach and down < reach

    if strip.box.width >= 8 * strip.style.size or _is_between_words(strip, strips):
        return False
    return not any(is_close(other.box) for other in strips if other != strip)


def _is_between_words(strip: LineStrip, strips: Sequence[LineStrip]) -> bool:
    box, em = strip.box, strip.style.size
    level = [other.box for other in strips if abs(other.baseline - strip.baseline) < em / 10]
    follows_one = any(0 < box.left - other.right < em for other in level)
    return follows_one and any(0 < other.left - box.right < em for other in level)
