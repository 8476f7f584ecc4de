"""A trade paperback that has been set, and the drawing of its pages."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from propgen.paper.blocks import Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips
from propgen.paper.fonts import Type
from propgen.paper.pen import Pen
from propgen.paper.stock import POINT, Box
from propgen.progress import track
from propgen.props.book.typesetting.drawing import SetText, draw_blocks, make_ornament
from propgen.props.book.typesetting.pages import SetPage, TypeStyle
from propgen.props.book.typesetting.trade import front_matter
from propgen.props.book.typesetting.trade.chapters import ChapterHeading
from propgen.props.book.typesetting.trade.formats import FEWEST_PAGES, TradeFormat
from propgen.props.book.typesetting.trade.front_matter import IMPRINT_PAGE, TITLE_PAGE, Edition

Headings = dict[int, list[ChapterHeading]]  # by their chapter's place in the galley

_HEAD_ROOM = 10  # mm that a long title may take, since its page has no running head
_LONG_TITLE = 60  # characters, from which a chapter's title is set smaller


class PageNumbering(NamedTuple):
    first_page: int  # the number on the text's first page
    leading_pages: int  # before that one, whether counted or not

    @property
    def uncounted_pages(self) -> int:
        return self.leading_pages + 1 - self.first_page


@dataclass(frozen=True)
class TradeBook(SetText):
    edition: Edition
    format: TradeFormat
    numbering: PageNumbering
    headings: Headings
    page_openers: Sequence[int]  # the chapters whose headings are displayed on a new page
    is_fine: bool

    @property
    def opening_pages(self) -> set[int]:
        return {page.number for page in self.pages if page.start in self.page_openers}

    @property
    def length(self) -> int:
        """In pages, with any blank ones at the end."""
        used = self.numbering.uncounted_pages + self.pages[-1].number
        return max(FEWEST_PAGES, used + used % 2)

    @cached_property
    def contents(self) -> list[tuple[ChapterHeading, int]]:
        """Each chapter's heading, with its page."""
        starts = [page.start for page in self.pages]
        return [
            (heading, self.pages[bisect_right(starts, start) - 1].number)
            for start, heading in _list_entries(self.headings)
        ]

    def make_document(self) -> Document:
        document = Document(self.title, self.format.page, "duplex-long")
        contents = front_matter.paginate_contents(self.format, self.contents)
        for place in track(range(1, self.length + 1), "Setting pages"):
            pen = document.start_page()
            if place <= self.numbering.leading_pages:
                self._draw_front_matter(pen, place, contents)
            elif page := self.pages_by_number.get(place - self.numbering.uncounted_pages):
                self._draw_page(pen, self._place_block(self.style, place), page)
        return document

    def draw_margins(self, pen: Pen, block: Box, number: int, with_head: bool) -> None:
        if not self.is_fine:
            super().draw_margins(pen, block, number, with_head)
            return
        # The number leaves room for a long page. The tag says that neither it nor the head is
        # text, which is hard to tell among short chapters, where few pages have a head.
        half_a_line = self.format.measure_leading(self.style) * POINT / 2
        deeper = block._replace(height=block.height + half_a_line)
        pen.canvas.addLiteral("/Artifact <</Type /Pagination>> BDC")
        super().draw_margins(pen, deeper, number, with_head)
        pen.canvas.addLiteral("EMC")

    def _place_block(self, style: TypeStyle, place: int) -> Box:
        return self.format.place_block(style, self.length, is_right_hand=place % 2 == 1)

    def _draw_front_matter(self, pen: Pen, place: int, contents: list[list[Strip]]) -> None:
        block = self._place_block(self.format.styles[0], place)
        if place == TITLE_PAGE:
            front_matter.draw_title_page(pen, block, self.edition)
        elif place == IMPRINT_PAGE:
            leading = self.format.measure_leading(self.style)
            front_matter.draw_imprint_page(pen, block, self.edition, self.style.size, leading)
        elif 0 <= (sheet := place - IMPRINT_PAGE - 1) < len(contents):
            draw_strips(pen, block, contents[sheet])
        elif place % 2:  # the first page, or a fly title
            front_matter.draw_half_title(pen, block, self.edition)

    def _draw_page(self, pen: Pen, block: Box, page: SetPage) -> None:
        is_opening = page.start in self.page_openers
        self.draw_margins(pen, block, page.number, with_head=not is_opening)
        if is_opening and (headings := self.headings[page.start]):
            first_baseline = block.height * min(page.lines) / (page.slots - 1)
            depth = first_baseline - 2.2 * Type(size=self.style.size).em
            area = block._replace(y=block.y - _HEAD_ROOM, height=depth + _HEAD_ROOM)
            draw_blocks(pen, area, list(self._set_headings(headings, area.width)), share_above=1)
        self.draw_lines(pen, block, page)

    def _set_headings(self, headings: Sequence[ChapterHeading], width: float) -> Iterator[Block]:
        # All are larger than the text, so that nobody takes them for a part of it.
        small = Type("serif", 1.14 * self.style.size)
        for place, (label, title) in enumerate(headings):
            if label:
                yield Paragraph(label, small if title else small.scale_by(1.4), "centre", after=0.6)
            if title:
                is_lesser = len(title) > _LONG_TITLE or (place and not label)
                type = small.scale_by(1 if is_lesser else 1.15 if title.isupper() else 1.45)
                type = front_matter.fit_longest_word(title, type, width)
                yield Paragraph(title, type, "centre", after=0.3)
        yield make_ornament(5, reach=1 / 9)


def count_front_pages(format: TradeFormat, headings: Headings) -> int:
    """Return how many pages come before the text, which starts on a right-hand one."""
    rows = [(heading, format.most_pages) for _, heading in _list_entries(headings)]
    pages = IMPRINT_PAGE + len(front_matter.paginate_contents(format, rows))
    return pages + pages % 2


def _list_entries(headings: Headings) -> Iterator[tuple[int, ChapterHeading]]:
    """Yield the headings that the contents give, with their places. Subtitles are left out."""
    for start, group in headings.items():
        numbered = [each for each in group if each.label]
        yield from ((start, each) for each in numbered or group[:1])
