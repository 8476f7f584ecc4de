"""Looks for what may hide words from OCR without its knowing: glare, smudges, the photo's edge."""

from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np

from propgen.books.layout.rows import gather_rows, measure_leading
from propgen.books.lines import Bounds, Line, Token
from propgen.books.scans.flattening.arrays import Array, find_percentile
from propgen.books.scans.flattening.flat_page import FlatPage
from propgen.books.scans.ink_patches import InkPatches
from propgen.books.scans.strips import X_HEIGHT, Flaw, LineStrip

FADED, BRIGHT = 0.62, 1.1  # times the usual darkness of a letter, and brightness of the paper
DAZZLING = 251  # of 255
SMUDGE = 0.55  # of the ink of a line of text: show-through has less
NARROWEST_PICTURE = 7  # ems: anything less may be a decorated initial
FEWEST_PIXELS = 8  # in the height of an x
SHARP = 3.2  # how many times the edge of a letter fits into the height of an x


def mark_flaws(strips: Sequence[LineStrip], page: FlatPage, glyphs: InkPatches) -> list[LineStrip]:
    """Mark the strips of a photo that run out of it, or that have glare on or beside them."""
    glare, x_height = _find_glare(page, glyphs), glyphs.x_height
    leading = measure_leading(gather_rows(strip.token() for strip in strips), x_height / X_HEIGHT)

    def find_flaw(strip: LineStrip) -> Flaw | None:
        # Next to a line of a paragraph there may be another, just outside the photo.
        in_paragraph = any(
            x_height < abs(other.baseline - strip.baseline) < 1.25 * leading for other in strips
        )
        reach = (1.2 * x_height, leading if in_paragraph else 0.1 * x_height)
        if not _crop(page.in_frame, strip.box, *reach).all():
            return Flaw.CUT_OFF
        return Flaw.GLARE if _crop(glare, strip.box, 2 * x_height, 1.5 * x_height).any() else None

    return [strip._replace(flaw=find_flaw(strip)) for strip in strips]


def _find_glare(page: FlatPage, glyphs: InkPatches) -> Array:
    """Where letters fade on paper that is brighter than the rest, or the paper is burnt out."""
    is_letter = glyphs.is_seen & (glyphs.height > 0.7 * glyphs.x_height)
    if not is_letter.any():
        return np.zeros_like(page.text)
    usual_paper = np.median(glyphs.paper[is_letter])
    glare: Array = page.paper > max(DAZZLING, BRIGHT * usual_paper)
    is_faded = glyphs.darkness < FADED * np.median(glyphs.darkness[is_letter])
    is_bright = glyphs.paper > max(usual_paper, min(DAZZLING, BRIGHT * usual_paper))
    for n in np.flatnonzero(is_letter & is_faded & is_bright):
        glare[glyphs.top[n] : glyphs.bottom[n], glyphs.left[n] : glyphs.right[n]] = True
    return glare


def find_softness(page: FlatPage, glyphs: InkPatches) -> Flaw | None:
    """The flaw of a page whose letters are too small or too soft to be sure of."""
    if glyphs.x_height < FEWEST_PIXELS:
        return Flaw.TINY
    darkness, text = page.darkness, page.text
    edges = (
        abs(darkness[::4, 2:].astype(np.int16) - darkness[::4, :-2])[text[::4, 2:]],
        abs(darkness[2:, ::4].astype(np.int16) - darkness[:-2, ::4])[text[2:, ::4]],
    )
    steepest = min(find_percentile(steps, 97) for steps in edges) / 2
    x_height = min(glyphs.x_height, 1.1 * page.x_height)  # letters that run together look taller
    return Flaw.BLURRED if steepest / 255 * x_height < SHARP else None


def find_smudges(darkness: Array, rows: Sequence[Line], large: Sequence[Bounds]) -> Iterator[Token]:
    """An illegible token wherever the text has as much ink as print would leave, but no strip."""
    style = rows[len(rows) // 2].style
    size, leading = style.size, measure_leading(rows, style.size)
    left, right = median(row.box.left for row in rows), median(row.box.right for row in rows)
    least = SMUDGE * median(_measure_ink(darkness, t.box) for row in rows for t in row.tokens)
    for above, row in zip([None, *rows], rows, strict=False):
        edges = [left, *(x for t in row.tokens for x in (t.box.left, t.box.right)), right]
        holes = [
            row.box._replace(left=start + size / 2, right=end - size / 2)
            for start, end in zip(edges[::2], edges[1::2], strict=True)
            if not _is_room_for_picture(start, end, row, rows)
        ]
        if above:
            has_room = 1.7 * leading < row.baseline - above.baseline < 4.5 * leading
        else:  # above a running head there is only the edge of the page
            has_room = len(rows) > 1 and rows[1].baseline - row.baseline < 1.3 * leading
        if has_room:
            holes.append(Bounds(left, row.box.top - leading, right, row.box.bottom - leading))
        for hole in holes:
            if (
                hole.width > size
                and not any(hole.find_share_in(box) for box in large)
                and _measure_ink(darkness, hole) > least
            ):
                yield Token("?", hole, hole.bottom - 0.22 * size, style, legible=False)


def _is_room_for_picture(start: float, end: float, row: Line, rows: Sequence[Line]) -> bool:
    """Whether the lines stop one above another at this gap, as smudged lines would not."""
    em = row.style.size
    near = [other.box for other in rows if abs(other.baseline - row.baseline) < 6 * em]
    stops = np.array(
        [box.left for box in near if end == row.box.left and abs(box.left - end) < 2 * em]
        + [box.right for box in near if start == row.box.right and abs(box.right - start) < em]
    )
    in_line = (abs(stops - stops[:, np.newaxis]) < em / 6).sum(axis=1)
    return end - start > NARROWEST_PICTURE * em and in_line.max(initial=0) >= 3


def _measure_ink(darkness: Array, box: Bounds) -> float:
    """The mean darkness within the box."""
    part = _crop(darkness, box)
    return float(part.mean()) if part.size else 0


def _crop(layer: Array, box: Bounds, across: float = 0, down: float = 0) -> Array:
    """The part of the layer within this reach of the box."""
    left, top = max(0, int(box.left - across)), max(0, int(box.top - down))
    return layer[top : max(0, int(box.bottom + down)), left : int(box.right + across)]
