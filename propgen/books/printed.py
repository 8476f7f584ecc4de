"""The pages of a file that shows them as they were printed, whose layout must be worked out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

from propgen.books.entry import Cause, Doubt, Entry, Miscount
from propgen.books.layout.columns import split_into_columns
from propgen.books.layout.folios import ALONE, Folio, find_folios
from propgen.books.layout.numbering import Location, Numbering
from propgen.books.layout.reading import PageLayout
from propgen.books.layout.sheet import PageRows
from propgen.books.layout.speakers import count_replies
from propgen.books.lines import Bounds, FilePage, Line
from propgen.books.numbered_pages import NumberedPages, Picture
from propgen.books.page import Page
from propgen.books.page_source import PageSource, find_top_part
from propgen.books.tolerances import USUAL
from propgen.language import N_
from propgen.messages import Message, Setting

NO_SUCH_PAGE = Cause(N_("The file has no page {page}."), is_unread=True)
GUESSED_PAGE = Cause(
    N_(
        "The page shows no number and the numbering jumps beside it, so the file's "
        "page {index} is a guess. Check it in proof.pdf."
    )
)


class PrintedPages(NumberedPages):
    def __init__(
        self,
        file: str,
        source: PageSource,
        page_offset: int | None = None,
        numbering: Numbering | None = None,  # if it is known already
    ) -> None:
        self.file, self.page_offset, self.pace = file, page_offset, source.pace
        self._source = source
        self._rows = cache(lambda index, words: PageRows.from_page(source.read_page(index, words)))
        self._layouts = cache(self._lay_out)
        self._words_read: dict[int, int] = {}  # the most that each page has been read for
        self._replies = cache(count_replies)
        self.numbering = numbering or Numbering(
            len(source), cache(lambda index: find_folios(self._rows(index, 0).rows))
        )

    @cached_property
    def _fixed_offset(self) -> int | None:
        """The offset to use throughout, or None to go by the printed numbers."""
        if self.page_offset is None and self.numbering.anchor is None:
            return 0
        return self.page_offset

    @property
    def numbers(self) -> range:
        if (offset := self._fixed_offset) is None:
            return self.numbering.span
        return range(max(1, 1 - offset), len(self._source) - offset + 1)

    def spans(self, number: int) -> bool:
        return self.locate(number).file_page is not None or number in self.numbers

    def locate(self, number: int) -> Location:
        if (offset := self._fixed_offset) is None:
            return self.numbering.locate(number)
        return Location(number + offset - 1 if number in self.numbers else None)

    def is_by_ocr(self, number: int) -> bool:
        index = self.locate(number).file_page
        return index is not None and self._source.read_page(index).scanned

    def read_orders(self, number: int, words: int = 0) -> list[list[Line]]:
        self._words_read[number] = max(words, self._words_read.get(number, 0))
        layout = self._find_layout(number, words)
        return [layout.lines, *layout.other_orders] if layout else [[]]

    def read_tokens(self, number: int, words: int = 0) -> FilePage | None:
        index = self.locate(number).file_page
        return None if index is None else self._source.read_page(index, words)

    def read_plainly(self, number: int) -> list[Line]:
        if (index := self.locate(number).file_page) is None:
            return []
        sheet = self._rows(index, 0)
        return [
            line for column in split_into_columns(sheet.rows, sheet.body.size) for line in column
        ]

    def find_doubts(self, number: int) -> list[Doubt]:
        index, is_sure = self.locate(number)
        if index is None:
            return [Doubt(NO_SUCH_PAGE, details={"page": number})]
        doubts = [Doubt(trouble)] if (trouble := self._source.find_trouble(index)) else []
        return doubts if is_sure else [*doubts, Doubt(GUESSED_PAGE, details={"index": index + 1})]

    def explain(self, entry: Entry, page: Page) -> Entry:
        """Doubt the word if the page is not plain on the way to it, and say if it is in columns."""
        if entry.position < 1 or entry.page not in self._words_read:
            return entry
        layout = self._find_layout(entry.page, self._words_read[entry.page])
        if layout is None:
            return entry
        place = entry.position + entry.read_on
        doubts = layout.find_doubts(page.counted[place - 1].box if entry.word else None)
        above = layout.read(USUAL).words_before_columns
        across = {Miscount.COLUMNS} if above is not None and above < place else set()
        return replace(entry, doubts=(*entry.doubts, *doubts), miscounts=entry.miscounts | across)

    def list_warnings(self) -> Iterator[Message]:
        if self.page_offset is not None:
            return
        if self.numbering.anchor is None:
            yield Message(
                "No printed page numbers were found in {file}, so the file's own pages are "
                "used. If the paper copy is numbered otherwise, give {--page-offset}.",
                file=self.file,
            )
        elif not self.pace.is_slow and self.numbering.starts_again:
            yield Message(
                "The page numbers of {file} start again part of the way through. Check in "
                "proof.pdf that the right part was read, and tell the spectator which it is.",
                file=self.file,
            )

    def list_warnings_at(self, entry: Entry) -> Iterator[Message]:
        if (index := self.locate(entry.page).file_page) is None:
            return
        folio = None if self.page_offset is None else self.numbering.folio(index)
        if folio and folio.number != entry.page:
            yield Message(
                "With {offset} the pages read bear other numbers than "
                "the crib's. Leave it out to go by the printed numbers.",
                offset=Setting("page_offset", self.page_offset),
            )

    def draw(self, number: int, words: Sequence[Bounds], pixels: int) -> Picture:
        if (index := self.locate(number).file_page) is None:
            return Picture()
        part = find_top_part(self._source.read_page(index), words)
        pixels_wide = max(1, round(pixels * part.width / max(part.width, part.height)))
        return Picture(self._source.draw_part(index, part, pixels_wide), part)

    def close(self) -> None:
        self._source.close()

    def _find_neighbours(self, index: int, steps: Sequence[int]) -> Iterator[tuple[int, PageRows]]:
        for step in steps:
            if 0 <= index + step < len(self._source) and self._rows(index + step, 0).rows:
                yield step, self._rows(index + step, 0)

    def _find_layout(self, number: int, words: int) -> PageLayout | None:
        if (index := self.locate(number).file_page) is None:
            return None
        # A quick source gives the whole page at once, so one layout serves every count.
        return self._layouts(index, number, words if self.pace.is_slow else 0)

    def _find_folio(self, index: int, number: int, sheet: PageRows) -> Folio | None:
        """The page's number among these rows, of which a scan may now have read more."""
        known, own = self.numbering.folio(index), find_folios(sheet.rows)
        if known in own:
            return known
        if known:
            alike = (f for f in own if (f.number, f.at_top) == (known.number, known.at_top))
            return min(alike, key=lambda f: f.depth, default=None if known.depth else known)
        # A chapter's first page may print its number where its neighbours do not have theirs.
        strays = (f for f in own if f.number == number and f.weight >= ALONE)
        return min(strays, key=lambda f: f.depth, default=None)

    def _lay_out(self, index: int, number: int, words: int) -> PageLayout | None:
        sheet, pace = self._rows(index, words), self.pace
        if not sheet.rows:
            return None
        folio = self._find_folio(index, number, sheet)
        nearby = [other for _, other in self._find_neighbours(index, pace.speaker_steps)]
        replies = [self._replies(each) for each in (sheet, *nearby)]
        return PageLayout(
            sheet, folio, lambda: self._find_neighbours(index, pace.head_steps), replies
        )
