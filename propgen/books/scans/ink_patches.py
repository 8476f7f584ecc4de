"""The separate patches of ink on a flat page: letters, mostly, or words whose letters touch."""

import numpy as np

from propgen.books.lines import Bounds
from propgen.books.scans.flattening import lighting
from propgen.books.scans.flattening.arrays import Array, Patches, find_percentile, spread
from propgen.books.scans.flattening.flat_page import COARSE, FlatPage

# Lengths are in x-heights.
SHORTEST_LETTER, TALLEST_LETTER = 0.7, 2.7
TALLEST_PAIR = 6.5  # of letters that touch from one line to the next
TALLEST_INITIAL = 22
THICK = 1.35  # times the usual stroke
FAINT = 120  # of 255, as shadows and show-through are


class InkPatches(Patches):
    """Each patch's darkness, width of stroke and nearness to text, besides its box."""

    def __init__(self, page: FlatPage) -> None:
        super().__init__(lighting.find_ink(page.darkness, 255, reach=0.8 * page.x_height))
        self.middle = self.top + self.height / 2
        self.step = max(1, int(page.x_height / 5))  # pixels, to each of a coarse copy

        def mean(layer: Array) -> Array:
            return np.asarray(self.add_up(layer) / self.area)

        self.darkness, self.paper = mean(page.darkness), mean(page.paper)
        self._seen = mean(page.text)  # the share of each that the OCR model takes for text
        self.is_seen = self._seen > 0.05
        by_text = spread(page.text[::COARSE], 3 * page.x_height, 0)  # its other rows are repeats
        self.is_by_text = mean(by_text.repeat(COARSE, axis=0)) > 0.05
        edges = sum(
            np.bincount(self.owners, ~self.mask.take(self.pixels - step)) / self.area
            for step in (self.mask.shape[1], 1)  # to the pixel above, and the one before
        )
        self.stroke = 1 / np.maximum(edges, 0.01)

        is_sample = self.is_seen & (self.height > 0.6 * page.x_height)
        self.x_height = find_percentile(self.height[is_sample], 25, if_empty=page.x_height)
        self.usual_stroke = find_percentile(self.stroke[is_sample], 50, if_empty=1)

    def find_drawn_ink(self) -> Array:
        """A coarse mask of the dark ink that is unlike letters, or far from any text."""
        height = self.height / self.x_height
        is_big = (height > TALLEST_PAIR) | ((height > TALLEST_LETTER) & (self._seen < 0.7))
        is_drawn = (is_big | ~self.is_by_text) & (self.darkness > FAINT)
        return self.paint(is_drawn)[:: self.step, :: self.step].copy()

    def may_end_in_hyphen(self, line: Bounds, baseline: float) -> bool:
        """Whether the last of the line's ink is thin, and does not hang below it."""
        left, top, right, bottom = map(int, line)
        rows = np.flatnonzero(self.mask[top:bottom, max(left, right - 2) : right].any(axis=1))
        if not len(rows):
            return True
        return bool(np.ptp(rows) < self.x_height / 3 and top + rows[-1] < baseline - 1)

    def tell_kinds(self) -> tuple[Array, Array, Array, Array]:
        """Which are punctuation, body letters, large letters, and letters of two lines fused."""
        height, width = self.height / self.x_height, self.width / self.x_height
        is_thick = self.stroke > THICK * self.usual_stroke
        is_speck = self.area < max(3, 0.015 * self.x_height**2)
        is_mark = (height < SHORTEST_LETTER) & (width < 5) & ~is_speck
        is_letter = (height >= SHORTEST_LETTER) & (height <= TALLEST_LETTER)
        is_tall = (height > TALLEST_LETTER) & (height < TALLEST_INITIAL) & self.is_by_text
        is_large = is_thick & (is_tall | (is_letter & (height > 1.5)))
        return is_mark, is_letter, is_large, is_tall & ~is_thick & (height < TALLEST_PAIR)
