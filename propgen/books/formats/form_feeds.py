"""Text with a form feed between pages, laid out on a typewriter's grid like any printed page."""

import re
import textwrap

from propgen.books.lines import Bounds, FilePage, Style, Token
from propgen.books.page_source import PageSource, check_page_count

SIZE, PITCH, LEADING = 10, 5, 12
LONGEST_LINE, MEASURE = 130, 72  # characters


class FormFeedPages(PageSource):
    def __init__(self, text: str, name: str) -> None:
        check_page_count(text.count("\f"), name)
        if not text.rstrip("\r\n").endswith("\f"):  # then a form feed opens each page
            text = text.removeprefix("\f")
        self._pages = text.rstrip().split("\f")

    def __len__(self) -> int:
        return len(self._pages)

    def read_page(self, index: int, words: int = 0) -> FilePage:
        lines = self._pages[index].expandtabs().strip("\r\n").splitlines()
        rows = [row for line in lines for row in _wrap_line(line)]
        tokens = [
            Token(
                run[0],
                Bounds(PITCH * run.start(), LEADING * n - SIZE, PITCH * run.end(), LEADING * n),
                LEADING * n,
                Style(SIZE),
            )
            for n, row in enumerate(rows, start=1)
            for run in re.finditer(r"\S+", row)
        ]
        width = PITCH * max(map(len, rows), default=0)
        return FilePage(width, max(width, LEADING * len(rows)), tokens)  # never taken for a spread


def _wrap_line(line: str) -> list[str]:
    """Wrap a line that is a whole paragraph, as it was in print."""
    if len(line) <= LONGEST_LINE or "   " in line.strip():
        return [line]
    return textwrap.wrap(line, MEASURE, break_long_words=False, break_on_hyphens=False)
