"""A page's rows before they have roles, with the measures by which pages are compared."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from propgen.books.layout.ocr_noise import find_footnotes
from propgen.books.layout.rows import gather_rows, measure_leading, raise_drop_caps
from propgen.books.lines import Bounds, FilePage, Line, Style, Token, find_usual_style
from propgen.books.tolerances import USUAL


@dataclass(eq=False)
class PageRows:
    """Rows right across the page, from top to bottom, and the style of its body text."""

    rows: Sequence[Line]
    body: Style
    size: tuple[float, float]  # of the page
    scanned: bool
    figures: Sequence[Bounds] = ()

    @classmethod
    def from_page(cls, page: FilePage) -> "PageRows":
        rows = gather_rows(raise_drop_caps(page.tokens))
        upper_half = rows[: max(USUAL.edge_rows, len(rows) // 2)]  # footnotes can outweigh the text
        body = find_usual_style(token for row in upper_half for token in row.tokens)
        if body.italic:  # as a caption or a summary at the top may be, unlike the rest
            body = find_usual_style(token for token in page.tokens if token.style.size == body.size)
        return cls(rows, body, (page.width, page.height), page.scanned, page.figures)

    @cached_property
    def leading(self) -> float:
        # OCR does not tell the footnotes by their size, and they are set closer.
        text = self.rows[: find_footnotes(self.rows)] if self.scanned else self.rows
        return measure_leading(text, self.body.size)

    @cached_property
    def left(self) -> float:
        return min(row.box.left for row in self.rows)

    @cached_property
    def width(self) -> float:
        return max(row.box.width for row in self.rows)

    def settle_body(self, others: Sequence["PageRows"]) -> "PageRows":
        """This page, with the body style that most of these pages have.

        A title page or a page of code cannot tell by itself what the body text looks like.
        """
        styles = [sheet.body for sheet in (self, *others)]
        lines = Counter(row.style for sheet in (self, *others) for row in sheet.rows)
        usual = max(styles, key=lambda style: (styles.count(style), lines[style]))
        if sum(row.style == self.body for row in self.rows) >= USUAL.full_page:
            usual = usual._replace(size=max(usual.size, self.body.size))
        if usual.mono:  # in a typewritten book, typewriter letters do not mean code
            rows = [Line(list(map(_drop_mono, row.tokens))) for row in self.rows]
            return replace(self, rows=rows, body=usual._replace(mono=False))
        return self if usual == self.body else replace(self, body=usual)


def _drop_mono(token: Token) -> Token:
    return token._replace(style=token.style._replace(mono=False))


# The pages nearby that have text, each with how many pages on it is. Lazy, as OCR is slow.
Neighbours = Callable[[], Iterator[tuple[int, PageRows]]]
