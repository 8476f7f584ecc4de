"""Text with a form feed between pages, laid out on a typewriter's grid like any printed page."""

import re

from propgen.books.leaves import Leaves, check_page_count
from propgen.books.lines import Box, Leaf, Style, Token

SIZE, PITCH, LEADING = 10, 5, 12


class FormFeedLeaves(Leaves):
    def __init__(self, text: str, name: str) -> None:
        check_page_count(text.count("\f"), name)
        self._pages = text.rstrip().split("\f")

    def __len__(self) -> int:
        return len(self._pages)

    def leaf(self, index: int, words: int = 0) -> Leaf:
        rows = self._pages[index].expandtabs().strip("\r\n").splitlines()
        tokens = [
            Token(
                run[0],
                Box(PITCH * run.start(), LEADING * n - SIZE, PITCH * run.end(), LEADING * n),
                LEADING * n,
                Style(SIZE),
            )
            for n, row in enumerate(rows, start=1)
            for run in re.finditer(r"\S+", row)
        ]
        width = PITCH * max(map(len, rows), default=0)
        return Leaf(width, max(width, LEADING * len(rows)), tokens)  # never taken for a spread
