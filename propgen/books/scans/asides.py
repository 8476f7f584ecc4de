"""Parts the text of a flat page from what stands in its side margins: notes, numbers, scribbles."""

from collections.abc import Iterator, Sequence

import numpy as np

from propgen.books.scans.flattening.arrays import Array, find_runs
from propgen.books.scans.ink_patches import InkPatches
from propgen.books.scans.strips import LineStrip

# Lengths are in x-heights.
IN_LINE = 0.8  # how far from a straight margin its lines may start
SPACE, WIDE_SPACE = 0.8, 2.5  # that parts a note from a straight margin, and from a ragged one
INDENT = 3.5  # a word that sticks out no further may only be a paragraph's first
STRAIGHT, FEWEST_LINES = 0.35, 3  # the share and the number of lines that make a margin
WIDEST_NOTE = 0.6  # of a line of the text

LEFT, RIGHT = 1, -1


def part_asides(strips: Sequence[LineStrip], glyphs: InkPatches) -> list[LineStrip]:
    """Cut each strip that runs on into a side margin, and mark all that lies there."""
    for side in (LEFT, RIGHT):
        strips = list(_part_side(strips, glyphs, side))
    return list(strips)


def _part_side(strips: Sequence[LineStrip], glyphs: InkPatches, side: int) -> Iterator[LineStrip]:
    """Part the asides on one side. Places are measured inwards, so that one rule serves both."""
    x_height = glyphs.x_height
    widths = [strip.box.width for strip in strips if strip.is_long]
    if len(widths) <= FEWEST_LINES:
        yield from strips
        return
    widest_note = WIDEST_NOTE * np.percentile(widths, 75)
    inks = [np.sort(side * _find_ink(strip, glyphs), axis=None).reshape(-1, 2) for strip in strips]
    lines = [ink for ink in inks if np.ptp(ink) > widest_note]
    starts, ends = np.array([(ink[0, 0], ink[-1, 1]) for ink in lines]).T
    is_in_outer_column = starts < np.percentile(ends, 25)
    edge, is_straight = _find_edge(starts[is_in_outer_column], x_height)
    crossing = sum(
        ink[0, 0] < edge - 2 * IN_LINE * x_height
        and _count_outside(ink, edge, is_straight, x_height) in (0, len(ink))
        for ink in lines
    )
    if is_straight and crossing > 1 + len(lines) / 10:  # a hanging indent, or another column
        yield from strips
        return
    for strip, ink in zip(strips, inks, strict=True):
        count = 0 if strip.is_large else _count_outside(ink, edge, is_straight, x_height)
        if not count or np.ptp(ink[:count]) > widest_note:
            yield strip
            continue
        yield _cut(strip, side * ink[:count])._replace(is_aside=True)
        if count < len(ink):
            yield _cut(strip, side * ink[count:])


def _find_ink(strip: LineStrip, glyphs: InkPatches) -> Array:
    """Where each stretch of ink along the strip starts and ends."""
    left, top, right, bottom = map(int, strip.box)
    ink = find_runs(glyphs.mask[top:bottom, left:right].max(axis=0, initial=False))
    return left + ink if len(ink) else np.array([[left, right]])


def _find_edge(starts: Array, x_height: float) -> tuple[float, bool]:
    """The text's edge, and whether it is straight, with many lines starting right at it."""
    in_line = abs(starts - starts[:, np.newaxis]) < IN_LINE * x_height
    is_margin = in_line.sum(axis=1) >= max(FEWEST_LINES, STRAIGHT * len(starts))
    if not is_margin.any():
        return float(np.percentile(starts, 10)), False
    return float(np.median(starts[in_line[np.where(is_margin, starts, np.inf).argmin()]])), True


def _count_outside(ink: Array, edge: float, is_straight: bool, x_height: float) -> int:
    """How many of a strip's stretches of ink lie beyond the edge, with white after them."""
    count = int((ink[:, 1] < edge - 0.2 * x_height).sum())
    if count in (0, len(ink)):
        return count
    gap = (ink[count, 0] - ink[count - 1, 1]) / x_height
    is_clear = is_straight and gap > SPACE and edge - ink[0, 0] > INDENT * x_height
    is_parted = is_clear or gap > WIDE_SPACE
    return count if is_parted and ink[count, 0] > edge - 2 * IN_LINE * x_height else 0


def _cut(strip: LineStrip, ink: Array) -> LineStrip:
    return strip._replace(box=strip.box._replace(left=float(ink.min()), right=float(ink.max())))
