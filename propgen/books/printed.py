"""A book whose file shows pages as they were printed, so that their layout must be worked out."""

from collections.abc import Iterator
from functools import cache, cached_property

from propgen.books.book import Book, Excerpt, Imprint
from propgen.books.entry import Entry
from propgen.books.layout.columns import columns_of
from propgen.books.layout.folios import ALONE, folios_in
from propgen.books.layout.numbering import Location, Numbering
from propgen.books.layout.reading import PageLayout
from propgen.books.layout.sheet import PageRows
from propgen.books.layout.speakers import replies_on
from propgen.books.lines import Line, Role
from propgen.books.page import Unread
from propgen.books.page_source import PageSource, top_part
from propgen.books.tolerances import USUAL
from propgen.language import N_
from propgen.messages import Message, Setting

EXCERPT_PIXELS = 1200
NEIGHBOURS = (1, -1, 2, -2, 4, -4)  # heads often differ between left and right pages


class PrintedBook(Book):
    def __init__(
        self, imprint: Imprint, source: PageSource, page_offset: int | None = None
    ) -> None:
        super().__init__(imprint)
        self.source = source
        self.is_scan = source.is_scan
        self._page_offset = page_offset
        self._rows = cache(lambda index, words: PageRows.of(source.page(index, words)))
        self._layouts = cache(self._laid_out)
        self._replies = cache(replies_on)
        self.numbering = Numbering(
            len(source), cache(lambda index: folios_in(self._rows(index, 0).rows))
        )

    @cached_property
    def _fixed_offset(self) -> int | None:
        """The offset to use throughout, or None to go by the printed numbers."""
        if self._page_offset is None and self.numbering.anchor is None:
            self.warn(
                Message(
                    "No printed page numbers were found in {file}, so the file's own pages are "
                    "used. If the paper copy is numbered otherwise, give {--page-offset}.",
                    file=self.file,
                )
            )
            return 0
        if self._page_offset is None and not self.is_scan and self.numbering.starts_again:
            self.warn(
                Message(
                    "The page numbers of {file} start again part of the way through. Check in "
                    "proof.pdf that the right part was read, and tell the spectator which it is.",
                    file=self.file,
                )
            )
        return self._page_offset

    @property
    def pages(self) -> range:
        if (offset := self._fixed_offset) is None:
            return self.numbering.span
        return range(max(1, 1 - offset), len(self.source) - offset + 1)

    def spans(self, number: int) -> bool:
        return self.place(number).file_page is not None or number in self.pages

    def place(self, number: int) -> Location:
        if (offset := self._fixed_offset) is None:
            return self.numbering.place(number)
        return Location(number + offset - 1 if number in self.pages else None)

    def lines(self, number: int, words: int = 0) -> list[Line]:
        layout = self._layout(number, words)
        return layout.lines if layout else []

    def text_of(self, number: int) -> list[Line]:
        if (index := self.place(number).file_page) is None:
            return []
        sheet = self._rows(index, 0)
        rows = [row.labelled(Role.BODY) for row in sheet.rows]
        return [line for column in columns_of(rows, sheet.body.size) for line in column]

    def other_orders(self, number: int, words: int = 0) -> list[list[Line]]:
        layout = self._layout(number, words)
        return layout.other_orders if layout else []

    def entry(self, number: int, position: int, letters: int = 0) -> Entry:
        entry, layout = super().entry(number, position, letters), self._layout(number, 0)
        above = layout.read(USUAL).words_before_columns if layout else None
        if above is not None and above < position + entry.read_on:
            self.warn("Some pages are in columns. Tell the spectator to count down the first one.")
        return entry

    def page_warnings(self, number: int) -> list[str]:
        index, is_sure = self.place(number)
        if index is None:
            return [Unread.because(Message(N_("The file has no page {page}."), page=number))]
        folio = None if self._page_offset is None else self.numbering.folio(index)
        if folio and folio.number != number:
            self.warn(
                Message(
                    "With {offset} the pages read bear other numbers than "
                    "the crib's. Leave it out to go by the printed numbers.",
                    offset=Setting("page_offset", self._page_offset),
                )
            )
        warnings: list[str] = [Unread.because(reason) for reason in self.source.troubles(index)]
        if not is_sure:
            warnings.append(
                Message(
                    N_(
                        "The page shows no number and the numbering jumps beside it, so the file's "
                        "page {index} is a guess. Check it in proof.pdf."
                    ),
                    index=index + 1,
                )
            )
        return warnings

    def excerpt(self, number: int, position: int) -> Excerpt:
        excerpt, index = super().excerpt(number, position), self.place(number).file_page
        if index is None:
            return excerpt
        page = self.source.page(index)
        part = top_part(page, [word.box for word in excerpt.words])
        pixels_wide = max(1, round(EXCERPT_PIXELS * part.width / max(part.width, part.height)))
        return Excerpt(excerpt.words, self.source.picture(index, part, pixels_wide), part)

    def close(self) -> None:
        super().close()
        self.source.close()

    def _neighbours(self, index: int) -> Iterator[tuple[int, PageRows]]:
        for step in NEIGHBOURS[: 4 if self.is_scan else None]:
            if 0 <= index + step < len(self.source) and self._rows(index + step, 0).rows:
                yield step, self._rows(index + step, 0)

    def _layout(self, number: int, words: int) -> PageLayout | None:
        index = self.place(number).file_page
        return None if index is None else self._layouts(index, number, words if self.is_scan else 0)

    def _laid_out(self, index: int, number: int, words: int) -> PageLayout | None:
        sheet = self._rows(index, words)
        if not sheet.rows:
            return None
        # A chapter's first page may print its number where its neighbours do not have theirs.
        strays = (f for f in folios_in(sheet.rows) if f.number == number and f.weight >= ALONE)
        folio = self.numbering.folio(index) or min(strays, key=lambda f: f.depth, default=None)
        nearby = [] if self.is_scan else [other for _, other in self._neighbours(index)]
        replies = [self._replies(each) for each in (sheet, *nearby)]
        return PageLayout(sheet, folio, lambda: self._neighbours(index), replies)
