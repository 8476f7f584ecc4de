"""Finds the pictures on a flat page: large patches of ink that are not lines of text."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from propgen.books.lines import Bounds, around
from propgen.books.scans.flattening.arrays import Patches, bridge
from propgen.books.scans.ink_patches import InkPatches
from propgen.books.scans.strips import LineStrip

# Lengths are in x-heights.
SMALLEST, WIDEST_GAP = 4, 1.5
THICKEST_EDGE = 12  # of a book's leaves, or of a page that curls
PAST_THE_TEXT = 3  # where there is only margin, unless the ink is the page's edge


def find_figures(
    glyphs: InkPatches, strips: Sequence[LineStrip], text: Sequence[LineStrip] = ()
) -> list[Bounds]:
    """The box of each picture. `text` has the strips that are known to be no part of one."""
    lines = [strip.box for strip in strips if strip.is_long and not strip.is_doubtful]
    if not lines:
        return []
    step, drawn = glyphs.step, glyphs.find_drawn_ink()
    for strip in text:
        left, top, right, bottom = (max(0, round(edge / step)) for edge in strip.frame)
        drawn[top:bottom, left:right] = False
    x_height, block = glyphs.x_height / step, around(lines)
    everything = around(strip.box for strip in strips if not strip.is_doubtful)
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
