"""Tells whether a file holds two-page spreads, and cuts them into single pages."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from propgen.books.entry import Cause
from propgen.books.lines import Bounds, FilePage
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedPages

if TYPE_CHECKING:
    from PIL.Image import Image

SAMPLE_PAGES = (24, 29, 34, 39, 44)
MOST_ACROSS_FOLD = 4  # words, as of a stamp or a caption
INNER_MARGINS = 0.05  # of a spread's width, at the least


class Halves(PageSource):
    """A file of two-page spreads, as single pages."""

    def __init__(self, spreads: PageSource) -> None:
        self._spreads = spreads
        self.pace = spreads.pace

    def __len__(self) -> int:
        return 2 * len(self._spreads)

    def read_page(self, index: int, words: int = 0) -> FilePage:
        spread, is_right = self._spreads.read_page(index // 2, words), bool(index % 2)
        fold = _find_fold(spread)
        tokens = [token for token in spread.tokens if (token.box.left >= fold) == is_right]
        figures = [box for box in spread.figures if (box.left + box.right >= 2 * fold) == is_right]
        return spread._replace(tokens=tokens, figures=figures)

    def find_trouble(self, index: int) -> Cause | None:
        return self._spreads.find_trouble(index // 2)

    def draw_part(self, index: int, part: Bounds, pixels_wide: int) -> "Image | None":
        return self._spreads.draw_part(index // 2, part, pixels_wide)

    def close(self) -> None:
        self._spreads.close()


def sample_pages(source: PageSource) -> list[int]:
    """A few of the pages that will most likely be read in any case."""
    shrink = min(1, len(source) / (SAMPLE_PAGES[-1] + 1))
    return sorted({int(page * shrink) for page in SAMPLE_PAGES})


def choose_cutter(file: str, source: PageSource) -> Callable[[PageSource], PageSource]:
    """A function that cuts a source into single pages, if this one holds two-page spreads."""
    samples = sample_pages(source)
    if _has_fold(source.read_page(samples[len(samples) // 2])):
        if PrintedPages(file, Halves(source)).numbering.anchor is not None:
            return Halves
        is_numbered = PrintedPages(file, source).numbering.anchor is not None
        if not is_numbered and any(
            _has_inner_margins(source.read_page(index)) for index in samples
        ):
            return Halves
    return lambda whole: whole


def _find_fold(page: FilePage) -> float:
    """Where a spread parts: the place nearest its middle that the fewest words cross."""
    if page.width <= page.height:
        return page.width  # a cover or other single page among the spreads
    places = [page.width * (0.5 + side * step / 100) for step in range(9) for side in (-1, 1)]
    return min(places, key=lambda x: _count_words_at(x, page))


def _count_words_at(x: float, page: FilePage) -> int:
    return sum(token.box.left < x < token.box.right for token in page.tokens)


def _has_fold(page: FilePage) -> bool:
    """Whether it is wide, and could be cut in half without cutting its lines."""
    return page.width > page.height and _count_words_at(_find_fold(page), page) <= MOST_ACROSS_FOLD


def _has_inner_margins(page: FilePage) -> bool:
    """Whether it has text on both sides of the fold, and a wide band of white between."""
    fold = _find_fold(page)
    left = [token.box.right for token in page.tokens if token.box.left < fold]
    right = [token.box.left for token in page.tokens if token.box.left >= fold]
    return bool(left and right) and min(right) - max(left) > INNER_MARGINS * page.width
