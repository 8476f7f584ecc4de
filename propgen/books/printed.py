"""A book whose file shows pages as they were printed, so that their layout must be worked out."""

from collections.abc import Iterator
from functools import cache, cached_property

from propgen.books.book import Book, Excerpt, Imprint
from propgen.books.layout.columns import columns_of
from propgen.books.layout.folios import folios_in
from propgen.books.layout.margins import Sheet, stray_folio, without_margins
from propgen.books.layout.numbering import LooseNumbering, Numbering, Place
from propgen.books.layout.roles import assign_roles
from propgen.books.layout.rough import footnotes_start
from propgen.books.layout.rows import rows_of, with_drop_caps_raised
from propgen.books.leaves import Leaves, top_part
from propgen.books.lines import Line, Role, Style, usual_style
from propgen.books.page import LOOK_IT_UP

EXCERPT_PIXELS = 1200
HANDFUL = 40  # photos: so few that it costs little more to read the number on each
NEIGHBOURS = (1, -1, 2, -2, 4, -4)  # heads often differ between left and right pages


class PrintedBook(Book):
    def __init__(self, imprint: Imprint, leaves: Leaves, page_offset: int | None = None) -> None:
        super().__init__(imprint)
        self.leaves = leaves
        self.is_scan = leaves.is_scan
        self._page_offset = page_offset
        self._sheet = cache(self._read_sheet)
        self._lines = cache(self._read_lines)
        is_handful = leaves.may_be_shuffled and len(leaves) <= HANDFUL
        self.numbering = (LooseNumbering if is_handful else Numbering)(
            len(leaves), cache(lambda index: folios_in(self._sheet(index, 0).rows))
        )

    @cached_property
    def _fixed_offset(self) -> int | None:
        """The offset to use throughout, or None to go by the printed numbers."""
        if self._page_offset is None and self.numbering.anchor is None:
            self.warn(
                f"No printed page numbers were found in {self.file}, so the file's own pages are "
                "used. If the paper copy is numbered otherwise, give --page-offset."
            )
            return 0
        return self._page_offset

    @property
    def pages(self) -> range:
        if (offset := self._fixed_offset) is None:
            return self.numbering.span
        return range(max(1, 1 - offset), len(self.leaves) - offset + 1)

    def spans(self, number: int) -> bool:
        return self.place(number).leaf is not None or number in self.pages

    def place(self, number: int) -> Place:
        if (offset := self._fixed_offset) is None:
            return self.numbering.place(number)
        return Place(number + offset - 1 if number in self.pages else None)

    def lines(self, number: int, words: int = 0) -> list[Line]:
        index = self.place(number).leaf
        return [] if index is None else self._lines(index, number, words if self.is_scan else 0)

    def page_warnings(self, number: int) -> list[str]:
        index, is_sure = self.place(number)
        if index is None:
            return [f"The file has no page {number}. {LOOK_IT_UP}"]
        folio = None if self._page_offset is None else self.numbering.folio(index)
        if folio and folio.number != number:
            self.warn(
                f"With --page-offset {self._page_offset} the pages read bear other numbers than "
                "the crib's. Leave it out to go by the printed numbers."
            )
        warnings = [f"{reason} {LOOK_IT_UP}" for reason in self.leaves.troubles(index)]
        if not is_sure:
            warnings.append(
                "The page shows no number and the numbering jumps beside it, so the file's page "
                f"{index + 1} is a guess. Check it in proof.pdf."
            )
        return warnings

    def excerpt(self, number: int, position: int) -> Excerpt:
        excerpt, index = super().excerpt(number, position), self.place(number).leaf
        if index is None:
            return excerpt
        leaf = self.leaves.leaf(index)
        part = top_part(leaf, [word.box for word in excerpt.words])
        pixels_wide = max(1, round(EXCERPT_PIXELS * part.width / max(part.width, part.height)))
        return Excerpt(excerpt.words, self.leaves.picture(index, part, pixels_wide), part)

    def close(self) -> None:
        super().close()
        self.leaves.close()

    def _read_sheet(self, index: int, words: int) -> Sheet:
        leaf = self.leaves.leaf(index, words)
        rows = rows_of(with_drop_caps_raised(leaf.tokens))
        # The upper half, because a page's footnotes can outweigh its text.
        upper = rows[: max(6, len(rows) // 2)]
        return Sheet(rows, usual_style(t for row in upper for t in row.tokens), leaf.scanned)

    def _neighbours(self, index: int) -> Iterator[Sheet]:
        for step in NEIGHBOURS[: 4 if self.is_scan else None]:
            if 0 <= index + step < len(self.leaves):
                yield self._sheet(index + step, 0)

    def _body_style(self, index: int, sheet: Sheet) -> Style:
        """A title page or a page of code cannot tell what the body text looks like by itself."""
        if sheet.scanned:
            return sheet.body
        styles = [sheet.body, *(other.body for other in self._neighbours(index) if other.rows)]
        usual = max(styles, key=styles.count)
        is_full = sum(row.style == sheet.body for row in sheet.rows) >= 8
        return (
            usual._replace(size=sheet.body.size)
            if is_full and sheet.body.size > usual.size
            else usual
        )

    def _read_lines(self, index: int, number: int, words: int) -> list[Line]:
        sheet = self._sheet(index, words)
        if not sheet.rows:
            return []
        body = self._body_style(index, sheet)
        folio = self.numbering.folio(index) or stray_folio(folios_in(sheet.rows), number)
        rows = without_margins(
            Sheet(sheet.rows, body, sheet.scanned), folio, lambda: self._neighbours(index)
        )
        columns = columns_of([_fresh(row, body) for row in rows], body.size)
        if len(columns) > 1:
            self.warn("Some pages are in columns. Tell the spectator to count down the first one.")
        others = () if sheet.scanned else self._neighbours(index)
        top = min(other.rows[0].baseline for other in (sheet, *others) if other.rows)
        for column in columns:
            assign_roles(
                column,
                body._replace(mono=False),
                top if column is columns[0] else column[0].baseline,
            )
            for line in column[footnotes_start(column) :] if sheet.scanned else ():
                line.role = Role.NOTE
        return [line for column in columns for line in column]


def _fresh(row: Line, body: Style) -> Line:
    """A copy to give a role to. In a typewritten book, typewriter letters do not mean code."""
    if body.mono:
        return Line([t._replace(style=t.style._replace(mono=False)) for t in row.tokens])
    return Line(row.tokens)
