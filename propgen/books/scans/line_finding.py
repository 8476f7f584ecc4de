"""Finds the lines of text on a flat page from its ink, and how large and how bold each is."""

from collections.abc import Iterator, Sequence
from statistics import median

import numpy as np

from propgen.books.lines import Bounds, Style, enclose
from propgen.books.scans.flattening.arrays import Array, Patches, bridge, find_percentile, spread
from propgen.books.scans.ink_patches import TALLEST_LETTER, TALLEST_PAIR, InkPatches
from propgen.books.scans.strips import X_HEIGHT, LineStrip

# Lengths are in x-heights.
WIDEST_SPACE, NARROWEST_GUTTER, SHORTEST_GUTTER = 4.5, 1.1, 14
LONG_LINE = 12  # glyphs
SAME_SIZE = (0.8, 1.22)
BOLD = 1.26  # times the ink of the usual stroke

Group = Array  # the numbers of some glyphs


def find_strips(glyphs: InkPatches) -> list[LineStrip]:
    """A strip for each line of text, and for each drop cap or word in large type."""
    is_mark, is_letter, is_large, is_fused = glyphs.tell_kinds()
    large = [
        group
        for group in _chain_glyphs(glyphs, is_large, 0.5 * glyphs.height)
        if glyphs.height[group].max() > TALLEST_LETTER * glyphs.x_height
    ]
    for group in large:
        is_letter[group] = False
    pieces = _chain_glyphs(glyphs, is_letter, np.full(len(is_letter), 0.5 * glyphs.x_height))
    groups = [*large, *pieces]
    if not groups:
        return []
    boxes = np.array([_find_box(glyphs, group) for group in groups], float)
    _extend_over_marks(boxes, glyphs, is_mark | is_fused)
    lines = [[n] for n in range(len(large))]
    lines += [
        [len(large) + n for n in line] for line in _join_pieces(glyphs, pieces, boxes[len(large) :])
    ]
    members = [np.concatenate([groups[n] for n in line]) for line in lines]
    strips = [
        LineStrip(
            enclose(Bounds(*box) for box in boxes[line].tolist()),
            _find_baseline(glyphs, group),
            style,
            is_large=line[0] < len(large),
            is_doubtful=bool(glyphs.is_seen[group].mean() < 0.3),
        )
        for line, group, style in zip(lines, members, _find_styles(glyphs, members), strict=True)
    ]
    return [
        strip
        for strip, group in zip(_accept_short_lines(strips), members, strict=True)
        if not strip.is_doubtful or _may_be_text(strip, len(group), glyphs)
        if not any(
            _is_stray_part(other.box, strip.box) for other in strips if not other.is_doubtful
        )
    ]


def _accept_short_lines(strips: Sequence[LineStrip]) -> Iterator[LineStrip]:
    """Stop doubting a strip that stands in a paragraph: the model may overlook a short line."""
    seen = [strip for strip in strips if not strip.is_doubtful]
    for strip in strips:
        em = strip.style.size
        is_vouched_for = strip.box.width > em / 2 and any(
            0.8 * em < abs(other.baseline - strip.baseline) < 1.7 * em
            and other.style == strip.style
            and abs(other.box.left - strip.box.left) < 3 * em < other.box.width
            and strip.box.right > other.box.left - em
            for other in seen
        )
        yield strip._replace(is_doubtful=False) if is_vouched_for else strip


def _may_be_text(strip: LineStrip, length: int, glyphs: InkPatches) -> bool:
    return strip.is_large or length >= LONG_LINE or _stands_alone(strip.box, glyphs)


def _is_stray_part(outer: Bounds, inner: Bounds) -> bool:
    """Whether the inner is a stray part of the outer, such as the dot of a large i."""
    x, y = (inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2
    is_inside = outer.left < x < outer.right and outer.top < y < outer.bottom
    return is_inside and outer.width > 2 * inner.width and inner.width < 2 * outer.height


def _chain_glyphs(glyphs: InkPatches, chosen: Array, reach: Array) -> list[Group]:
    """The chosen glyphs, in groups whose middles are level and within reach of each other."""
    numbers = np.flatnonzero(chosen)
    half = np.maximum(0.22 * glyphs.height, 0.3 * glyphs.x_height)
    bands = [glyphs.left - reach, glyphs.middle - half, glyphs.right + reach, glyphs.middle + half]
    step = max(1, glyphs.x_height / 5)
    corners = (np.array(bands).T[numbers].clip(0) / step).round().astype(int)
    canvas = np.zeros([int(side / step) + 3 for side in glyphs.mask.shape], bool)
    for left, top, right, bottom in corners.tolist():
        canvas[top:bottom, left:right] = True
    chains = Patches(canvas)
    chain = chains.paint(np.arange(len(chains.area), dtype=np.int32))[corners[:, 1], corners[:, 0]]
    return [numbers[chain == label] for label in np.unique(chain)]


def _find_box(glyphs: InkPatches, group: Group) -> Bounds:
    return Bounds(
        glyphs.left[group].min(),
        glyphs.top[group].min(),
        glyphs.right[group].max(),
        glyphs.bottom[group].max(),
    )


def _extend_over_marks(boxes: Array, glyphs: InkPatches, chosen: Array) -> None:
    """Lengthen each box over the punctuation and the fused letters at its ends."""
    x_height = glyphs.x_height
    left, right = glyphs.left[chosen], glyphs.right[chosen]
    middles = boxes[:, 1::2].mean(axis=1, keepdims=True)
    off_level = np.maximum(glyphs.top[chosen] - middles, middles - glyphs.bottom[chosen])
    is_level = off_level < 0.85 * x_height
    for _ in range(3):  # as for .”)
        gaps = np.maximum(left - boxes[:, 2:3], boxes[:, 0:1] - right)
        gaps = np.where(is_level, gaps, np.inf)
        is_near = (gaps < 1.1 * x_height) & (gaps <= gaps.min(axis=0).clip(0))
        box, mark = np.nonzero(is_near)
        np.minimum.at(boxes[:, 0], box, left[mark])
        np.maximum.at(boxes[:, 2], box, right[mark])


def _join_pieces(glyphs: InkPatches, pieces: Sequence[Group], boxes: Array) -> Iterator[list[int]]:
    """Join level pieces, except across a wide gap or the gutter between two columns."""
    if not pieces:
        return
    x_height, left, right = glyphs.x_height, boxes[:, 0], boxes[:, 2]
    middles = np.array([find_percentile(glyphs.middle[piece], 50) for piece in pieces])
    is_text = np.array([glyphs.is_by_text[piece].any() for piece in pieces])
    gaps, rises = left - right[:, np.newaxis], abs(middles - middles[:, np.newaxis])
    # A line may still curl by the spine, and then its pieces are level only where they meet.
    starts, ends = np.array([_find_end_levels(glyphs, piece) for piece in pieces]).T
    is_close = abs(gaps) < NARROWEST_GUTTER * x_height
    rises = np.where(is_close, np.minimum(rises, abs(starts - ends[:, np.newaxis])), rises)
    widest = np.where(is_text & is_text[:, np.newaxis], WIDEST_SPACE, NARROWEST_GUTTER) * x_height
    follows = (rises < 0.9 * x_height) & (gaps < widest) & (left > left[:, np.newaxis])
    gutters = _find_gutters(glyphs)
    line_of = np.arange(len(pieces))
    for before, after in np.argwhere(follows):
        if not gutters[int(middles[before]), int(right[before]) : int(left[after])].any():
            line_of[line_of == line_of[after]] = line_of[before]
    for line in np.unique(line_of):
        yield np.flatnonzero(line_of == line).tolist()


def _find_end_levels(glyphs: InkPatches, piece: Group) -> tuple[float, float]:
    """How far down the page its first three glyphs are, and its last three."""
    levels = glyphs.middle[piece[glyphs.left[piece].argsort()]].tolist()
    return median(levels[:3]), median(levels[-3:])


def _find_gutters(glyphs: InkPatches) -> Array:
    """The middles of the white channels that run down past several lines."""
    x_height = glyphs.x_height
    step = max(1, int(x_height / 2))  # coarse rows are enough, and much quicker
    text = np.zeros_like(glyphs.mask[::step])
    boxes = np.array(
        [glyphs.left, np.ceil(glyphs.top / step), glyphs.right, np.ceil(glyphs.bottom / step)], int
    ).T
    is_letter = glyphs.height < TALLEST_PAIR * x_height  # and not a rule between columns
    for left, top, right, bottom in boxes[is_letter].tolist():
        text[top:bottom, left:right] = True
    is_flanked = bridge(spread(text, 6 * x_height, 0), 0, 8 * x_height / step)
    blocked = spread(text, NARROWEST_GUTTER * x_height / 2, 0) | ~spread(is_flanked, 0, 1)
    blocked = bridge(blocked, 0, SHORTEST_GUTTER * x_height / step)
    return np.repeat(~blocked, step, axis=0)


def _find_baseline(glyphs: InkPatches, group: Group) -> float:
    return find_percentile(glyphs.bottom[group], 35)


def _find_styles(glyphs: InkPatches, lines: Sequence[Group]) -> Iterator[Style]:
    """Each line's size and weight, judged beside the page's usual ones."""

    def measure_heights(group: Group) -> Array:
        """The heights of its short and tall letters. Only another size of type changes both."""
        rise = _find_baseline(glyphs, group) - glyphs.top[group]
        return np.array([find_percentile(glyphs.height[group], 30), find_percentile(rise, 90)])

    measured = np.array([measure_heights(line) for line in lines])
    lengths = np.array([len(line) if glyphs.is_seen[line].any() else 0 for line in lines])
    lengths = lengths + 1e-6  # or all might be zero
    usual = np.quantile(measured, 0.5, axis=0, weights=lengths, method="inverted_cdf")
    weights = glyphs.stroke * glyphs.darkness  # blur widens a stroke, but pales it too
    usual_weight = np.median(weights[np.concatenate(lines)])
    for line, ratios in zip(lines, measured / usual, strict=True):
        size = median([*ratios.tolist(), 1])
        if SAME_SIZE[0] < size < SAME_SIZE[1] or (size < 1 and len(line) < 8):
            size = 1
        is_bold = (
            len(line) >= 3
            and find_percentile(weights[line], 50) > BOLD * max(1, size) * usual_weight
        )
        yield Style(size * glyphs.x_height / X_HEIGHT, bold=bool(is_bold))


def _stands_alone(box: Bounds, glyphs: InkPatches) -> bool:
    """Whether it has only paper round it, as a page number that the model overlooked would."""
    reach = 1.5 * glyphs.x_height
    left, top = int(box.left - reach), int(box.top - reach)
    right, bottom = box.right + reach, box.bottom + reach
    height, width = glyphs.mask.shape
    if min(left, top) < 0 or right > width or bottom > height:
        return False
    nearby = glyphs.mask[top : int(bottom), left : int(right)]
    inside = glyphs.mask[int(box.top) : int(box.bottom), int(box.left) : int(box.right)]
    return box.width > 0.4 * glyphs.x_height and bool(nearby.sum() < 1.1 * inside.sum())
