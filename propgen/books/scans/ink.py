"""Checks the OCR engine's strips against the ink itself, for what it ran together or missed."""

from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from propgen.books.layout.rows import leading_of
from propgen.books.lines import Bounds, Line, Token
from propgen.books.scans.strips import PADDING, Gap, LineStrip

# Lengths are in strips' heights.
NARROWEST_GUTTER, WIDEST_SPACE, IN_LINE = 0.5, 1.8, 0.25
DARK = 0.87  # times the paper's brightness
INKED = 0.15  # the share of a row of pixels that is dark if print runs along it


def parted(picture: Image.Image, strips: Sequence[LineStrip]) -> list[LineStrip]:
    """Cut strips at wide gaps, and at narrow ones that line up to make a gutter."""
    gaps = [list(_white_gaps(picture, strip)) for strip in strips]
    starts = np.array(
        [s.x_at(end) for s, found in zip(strips, gaps, strict=True) for _, end in found]
        + [strip.x_at(_ink_of(picture, strip)[0]) for strip in strips]
    )

    def is_cut(strip: LineStrip, gap: Gap) -> bool:
        in_line = np.count_nonzero(abs(starts - strip.x_at(gap[1])) < IN_LINE * strip.height)
        is_wide = (gap[1] - gap[0]) * strip.length > WIDEST_SPACE * strip.height
        return is_wide or int(in_line) >= max(6, len(strips) / 4)

    return [
        part._replace(ink=_ink_of(picture, part))
        for strip, found in zip(strips, gaps, strict=True)
        for part in strip.without([gap for gap in found if is_cut(strip, gap)])
    ]


def _inked(picture: Image.Image, strip: LineStrip) -> NDArray[np.float64]:
    """The places along the strip that have ink, as shares of its length."""
    greys = np.asarray(strip.cut_from(picture))
    middle = greys[len(greys) // 4 : 3 * len(greys) // 4]
    is_dark = middle.mean(axis=0) < DARK * np.percentile(greys, 90)
    return np.flatnonzero(is_dark) / len(is_dark)


def _white_gaps(picture: Image.Image, strip: LineStrip) -> Iterator[Gap]:
    inked = _inked(picture, strip)
    for place in np.flatnonzero(np.diff(inked) * strip.length > NARROWEST_GUTTER * strip.height):
        yield float(inked[place]), float(inked[place + 1])


def _ink_of(picture: Image.Image, strip: LineStrip) -> Gap:
    """The engine pads its strips, at times right across a gutter and into the next column."""
    inked = _inked(picture, strip)
    padding = PADDING * strip.height / strip.length
    own = inked[(inked > padding) & (inked < 1 - padding)]
    return (float(own[0]), float(own[-1])) if len(own) else (0, 1)


def missed_text(picture: Image.Image, rows: Sequence[Line]) -> Iterator[Token]:
    """An illegible token wherever the text has ink but no strip: a smudge, or a drop cap."""
    style = rows[len(rows) // 2].style
    left = median(row.box.left for row in rows)
    right = max(left + style.size, median(row.box.right for row in rows))
    for place, row in enumerate(rows):
        above = _band_above(place, rows, left, right, style.size)
        if above and _has_print(picture, above, row.box):
            yield Token("?", above, (above.top + above.bottom) / 2, style, legible=False)
        edges = [left, *(x for t in row.tokens for x in (t.box.left, t.box.right)), right]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            hole = row.box._replace(left=start + style.size / 2, right=end - style.size / 2)
            if hole.width > style.size and _has_print(picture, hole, row.box):
                yield Token("?", hole, row.baseline, style, legible=False)


def _band_above(
    place: int, rows: Sequence[Line], left: float, right: float, size: float
) -> Bounds | None:
    """The space above a row, if a line could be missing from it."""
    leading, row = leading_of(rows, size), rows[place]
    if place:
        top = rows[place - 1].box.bottom + size / 3
        has_room = row.baseline - rows[place - 1].baseline > 1.7 * leading
    else:  # above a running head there is only the edge of the page
        top = row.box.top - leading
        has_room = len(rows) > 1 and top > 0 and rows[1].baseline - row.baseline < 1.3 * leading
    band = Bounds(left, top, right, row.box.top - size / 3)
    return band if has_room and band.height > size / 3 else None


def _has_print(picture: Image.Image, space: Bounds, line: Bounds) -> bool:
    # The paper's brightness is taken at each place across the page, as photos are lit unevenly.
    around = space._replace(top=max(0, space.top - line.height), bottom=line.bottom + line.height)
    paper = np.percentile(np.asarray(picture.crop(around)), 90, axis=0)
    is_dark = np.asarray(picture.crop(space)) < DARK * paper
    return bool(np.percentile(is_dark.mean(axis=1), 70) > INKED)
