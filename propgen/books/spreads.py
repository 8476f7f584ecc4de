"""Tells whether a file holds two-page spreads, which must be cut into single pages."""

from collections.abc import Callable

from propgen.books.page_source import Halves, PageSource, has_fold, looks_like_spread
from propgen.books.printed import PrintedPages

SAMPLE_PAGES = (24, 29, 34, 39, 44)


def sample_pages(source: PageSource) -> list[int]:
    """A few of the pages that will most likely be read in any case."""
    shrink = min(1, len(source) / (SAMPLE_PAGES[-1] + 1))
    return sorted({int(page * shrink) for page in SAMPLE_PAGES})


def choose_cutter(file: str, source: PageSource) -> Callable[[PageSource], PageSource]:
    """A function that cuts a source into single pages, if this one holds two-page spreads."""
    samples = sample_pages(source)
    if has_fold(source.page(samples[len(samples) // 2])):
        if PrintedPages(file, Halves(source)).numbering.anchor is not None:
            return Halves
        is_numbered = PrintedPages(file, source).numbering.anchor is not None
        if not is_numbered and any(looks_like_spread(source.page(index)) for index in samples):
            return Halves
    return lambda whole: whole
