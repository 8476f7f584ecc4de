"""Finds the gutters of a page of entries.

Such a page is a grid of equal columns, so it needs none of the caution that prose and tables do.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import inf
from statistics import median
from typing import NamedTuple

from propgen.books.lines import Token

# Lengths are in ems.
MOST_COLUMNS = 6
NARROWEST_COLUMN, NARROWEST_GUTTER = 8, 0.3
SHORT_GUTTER = 0.6  # beside a column of a few lines, where a word space would pass for less
CROSSING = 0.15  # the share of the lines that may cross a gutter, as heads and adverts do
UNEVEN = 0.28  # of a column's pitch: how far its start may lie from its place in the grid
EVEN = 0.6  # the least that a column's lines are long, as a share of the longest column's
THUMB_INDEX = 3  # its greatest width
SLICE = 1 / 8  # the width of the upright slices in which ink is counted
DEEPEST_INDENT = 4


class _Band(NamedTuple):
    """A run of slices that are full of ink."""

    first: int
    last: int


def find_cuts(tokens: Sequence[Token], em: float) -> list[float]:
    """The places that part the columns from each other and from the side margins."""
    grain = SLICE * em
    depth = _count_depths(tokens, grain)
    bands = _find_bands(depth, NARROWEST_GUTTER * em / grain)

    def find_middle(before: _Band, after: _Band) -> float:
        """The whitest part of a gutter, which a few outdented headwords may reach into."""
        gutter = depth[before.last : after.first]
        least = min(gutter)
        whitest = [x for x, lines in enumerate(gutter, before.last) if lines == least]
        return grain * (median(whitest) + 0.5)

    outer = [-inf, inf]
    for side in (0, -1):
        if len(bands) > 1 and _is_thumb_index(bands[side], tokens, grain, em):
            outer[side] = find_middle(*(bands[-2:] if side else bands[:2]))
            del bands[side]
    starts = _choose_starts(bands, depth, NARROWEST_COLUMN * em / grain)
    cuts = [find_middle(bands[n - 1], bands[n]) for n in starts]
    end, white = bands[-1].last, int(SHORT_GUTTER * em / grain)
    if (len(depth) - end) * grain > NARROWEST_COLUMN * em:  # a last column may be too short to show
        beside = range(end, end + int(DEEPEST_INDENT * em / grain))
        cuts += [grain * (x + white / 2) for x in beside if not any(depth[x : x + white])][:1]
    return [outer[0], *cuts, max([outer[1], *cuts])]


def _count_depths(tokens: Sequence[Token], grain: float) -> list[int]:
    """For each narrow slice down the page, how many words it cuts."""
    changes = [0] * (int(max(token.box.right for token in tokens) / grain) + 2)
    for token in tokens:
        changes[max(0, int(token.box.left / grain))] += 1
        changes[max(0, int(token.box.right / grain) + 1)] -= 1
    return list(accumulate(changes))


def _find_bands(depth: Sequence[int], narrowest_gutter: float) -> list[_Band]:
    bands: list[_Band] = []
    least = CROSSING * max(depth)
    for x in (x for x, lines in enumerate(depth) if lines > least):
        if bands and x - bands[-1].last - 1 < narrowest_gutter:
            bands[-1] = _Band(bands[-1].first, x)
        else:
            bands.append(_Band(x, x))
    return bands


def _is_thumb_index(band: _Band, tokens: Sequence[Token], grain: float, em: float) -> bool:
    inside = (token for token in tokens if band.first <= token.box.left / grain <= band.last)
    is_narrow = (band.last - band.first) * grain < THUMB_INDEX * em
    return is_narrow and all(len(token.text) <= 2 and token.text.isalpha() for token in inside)


def _choose_starts(bands: Sequence[_Band], depth: Sequence[int], narrowest: float) -> list[int]:
    """The indexes of the bands that start the later columns, in the finest grid that fits."""
    left, width = bands[0].first, bands[-1].last - bands[0].first
    for count in range(min(MOST_COLUMNS, len(bands)), 1, -1):
        pitch = width / count
        places = [left + n * pitch for n in range(1, count)]
        starts = [min(range(len(bands)), key=lambda n: abs(bands[n].first - x)) for x in places]
        edges = [left, *(bands[n].first for n in starts), left + width]
        # Headwords or numbers that are tabulated make shorter lines than the text beside them.
        lengths = [
            sum(depth[start:end]) / max(depth[start:end], default=1)
            for start, end in pairwise(edges)
        ]
        if (
            pitch > narrowest
            and all(abs(a - b) < UNEVEN * pitch for a, b in zip(edges[1:], places, strict=False))
            and min(lengths[:-1]) > EVEN * max(lengths)
        ):
            return starts
    return []
