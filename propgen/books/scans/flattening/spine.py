"""Parts the pages of an open book at its spine, which a gap between columns may resemble."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from propgen.books.scans.flattening.arrays import Array, find_runs, spread
from propgen.books.scans.flattening.sketch import X_HEIGHT, Sketch

LEANS = np.linspace(-0.35, 0.35, 47)  # of a spine in perspective: pixels across for each down
NEARLY_PARALLEL = np.linspace(-0.12, 0.12, 13)
NARROWEST, TWO_MARGINS, FLANK = 1.5 * X_HEIGHT, 6.5 * X_HEIGHT, 3 * X_HEIGHT
SHADOW = 0.07  # how much darker than both of its pages a spine is
CROSSED = 0.5  # what a shadow is worth if text runs across it: it may only be cutting off a corner
FEW_LINES, FEW_LETTERS = 4 * X_HEIGHT, 3 * X_HEIGHT**2  # in inked rows, and inked pixels
OVERHANG = 0.08  # the share of the lines that may reach into a spine, as notes do
RULES_OF_A_TABLE, FAINTEST_RULE = 3, 0.2  # how many, and how dark beside print
MOST_TRIED = 12  # channels
CUT_OFF = 0.3  # the share of a page's lines that run out of the picture


class Channel(NamedTuple):
    """A straight way between the text from top to bottom, along x = middle + lean * y."""

    middle: float
    lean: float
    width: float  # or 0, if a line runs right across it
    shadow: float

    def mask_left(self, shape: tuple[int, ...]) -> Array:
        y, x = np.ogrid[: shape[0], : shape[1]]
        return x < self.middle + self.lean * y


def find_pages(sketch: Sketch) -> list[Array]:
    """A mask for each page worth reading, from left to right: no mere strip of the facing one."""
    sides = _part_leaves(sketch)
    inks = [np.count_nonzero(sketch.ink & side) for side in sides]
    least = min(FEW_LETTERS, max(inks) / 2)
    sides = [side for side, ink in zip(sides, inks, strict=True) if ink > least]
    widths = [_measure_width(sketch.ink & side) for side in sides]
    whole = [
        side
        for side, width in zip(sides, widths, strict=True)
        if width > 0.85 * max(widths) or not _is_cut_off(sketch.ink & side, sketch)
    ]
    fullest = sorted(range(len(whole)), key=lambda n: -np.count_nonzero(sketch.ink & whole[n]))[:2]
    return [whole[n] for n in sorted(fullest)]


def _part_leaves(sketch: Sketch) -> list[Array]:
    """The sides of the spine, each without any other leaf that shows beyond its edge."""
    whole = np.ones_like(sketch.ink)
    if not (spine := _find_spine(sketch.ink, sketch, LEANS, OVERHANG)):
        return [whole]
    left, parts = spine.mask_left(whole.shape), []
    for side in (left, ~left):
        if edge := _find_spine(sketch.ink & side, sketch, spine.lean + NEARLY_PARALLEL, overhang=0):
            parts += [side & edge.mask_left(side.shape), side & ~edge.mask_left(side.shape)]
        else:
            parts.append(side)
    return parts


def _find_spine(ink: Array, sketch: Sketch, leans: Array, overhang: float) -> Channel | None:
    """The channel with the deepest shadow, or else the widest that lies between two pages."""
    channels = list(_find_channels(ink, sketch, leans, overhang)) if ink[::2].any() else []
    if shaded := [channel for channel in channels if channel.shadow > SHADOW]:
        return max(shaded, key=lambda c: c.shadow if c.width else CROSSED * c.shadow)
    wide = sorted((c for c in channels if c.width >= TWO_MARGINS), key=lambda c: -c.width)
    return next((c for c in wide[:MOST_TRIED] if _is_between_pages(c, ink, sketch)), None)


def _find_channels(ink: Array, sketch: Sketch, leans: Array, overhang: float) -> Iterator[Channel]:
    y, x = np.divmod(np.flatnonzero(ink[::2]), ink.shape[1])
    y, x = 2.0 * y, x.astype(float)
    levels = np.linspace(y.min(), y.max(), 16).astype(int)[:, np.newaxis]
    for lean in leans:
        places = (x - lean * y).astype(int)
        first = places.min()
        counts = np.bincount(places - first)
        for start, end in find_runs(counts <= max(1, overhang * counts.max())):
            if end - start < NARROWEST or start == 0 or end == len(counts):
                continue
            across = first + np.arange(start - FLANK, end + FLANK)
            columns = (across + lean * levels).astype(int).clip(0, ink.shape[1] - 1)
            shadow = _measure_shadow(sketch.paper[levels, columns], sketch.creases[levels, columns])
            clear = find_runs(counts[start:end] <= 1).tolist()
            left, right = max(clear, key=lambda run: run[1] - run[0], default=(0, 0))
            middle = shadow.argmax() if shadow.max() > SHADOW else (left + right) / 2
            width = end - start if right - left >= NARROWEST else 0
            yield Channel(first + start + middle, lean, width, shadow.max())


def _measure_shadow(paper: Array, creases: Array) -> Array:
    """How much darker than both sides each place across a channel is, for most of its length."""
    lights = np.sort([paper, paper * (1 - 0.8 * creases.clip(0, 1))], axis=1)[:, -len(paper) // 3]
    lights = spread(lights, X_HEIGHT / 2, 0) + 1  # a printed rule is thinner than a crease
    from_left, from_right = (np.maximum.accumulate(lights[:, ::way], axis=1) for way in (1, -1))
    shadow: Array = (1 - lights / np.minimum(from_left, from_right[:, ::-1])).max(axis=0)
    return shadow[FLANK:-FLANK]


def _is_between_pages(channel: Channel, ink: Array, sketch: Sketch) -> bool:
    """Whether a channel with no shadow has a page, or a cut strip of one, on either side."""
    left = channel.mask_left(ink.shape)
    sides = (ink & left, ink & ~left)
    if min(side.any(axis=1).sum() for side in sides) < FEW_LINES:
        return False
    if _count_rules(channel, ink, sketch) >= RULES_OF_A_TABLE:
        return False
    height, width = ink.shape
    is_spread = width > height and _measure_width(ink) > 0.55 * width
    is_spread &= min(map(_measure_width, sides)) > 0.25 * _measure_width(ink)
    return is_spread or any(_is_cut_off(side, sketch) for side in sides)


def _count_rules(channel: Channel, ink: Array, sketch: Sketch) -> float:
    """How many ruled lines cross the channel, between the top of the text and its foot."""
    top, bottom = np.flatnonzero(ink.any(axis=1))[[0, -1]]
    y = np.arange(top, bottom)[:, np.newaxis]
    x = channel.middle + channel.lean * y + np.linspace(-0.4, 0.4, 9) * channel.width
    is_dark = sketch.darkness[y, x.astype(int).clip(0, ink.shape[1] - 1)] > FAINTEST_RULE
    return float(np.percentile([len(find_runs(column)) for column in is_dark.T], 25))


def _measure_width(ink: Array) -> int:
    return int(np.ptp(np.flatnonzero(ink.any(axis=0))))


def _is_cut_off(ink: Array, sketch: Sketch) -> bool:
    at_edge = ink & spread(~sketch.in_frame, 1.5 * X_HEIGHT, 0)
    rows, rows_at_edge = (spread(mask, 0, X_HEIGHT / 2).any(axis=1) for mask in (ink, at_edge))
    return bool(rows_at_edge.sum() > CUT_OFF * rows.sum())
