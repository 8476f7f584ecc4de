"""`book words`: how one page is counted, for any book or for a single photo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Literal

from PIL.Image import Image

from propgen import limits
from propgen.books.book import Book, Excerpt
from propgen.books.open_book import open_book
from propgen.books.rules import ENTRY, PLAIN, Rule
from propgen.errors import PropgenError
from propgen.framework.options import PageOffsetOptions, PaperOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import N_, _
from propgen.messages import Message
from propgen.paper.blocks import Figure, Gap, Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips, make_drawing, paginate
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box
from propgen.props.book.excerpts import lay_out_excerpt
from propgen.props.book.proof import write_notices
from propgen.props.book.rule import RuleName, advise_entries

_WHOLE_HEIGHT, _WHOLE_PIXELS = 140, 1100


class BookWordsOptions(PaperOptions, PageOffsetOptions):
    book: Path = option(..., "Any book, or one photo of a page.", positional=True)
    page: int | None = option(None, "The printed page number. The default is the first.", ge=1)
    count: int = option(30, "How many words to count.", ge=1, le=limits.COUNTED_WORDS)
    rule: Literal[RuleName, "entry"] = option(
        "word", "With entry, count the entries of a dictionary or phone book, and not its words."
    )

    @property
    def counting_rule(self) -> Rule:
        """The rule to count by. Reading on to a long word does not change the count."""
        return ENTRY if self.rule == "entry" else PLAIN


@dataclass(frozen=True)
class CountedPage:
    number: int | None  # None for a photo that shows no number
    words: list[str]
    unsure: list[int]  # the positions, from 1, whose word needs checking
    checks: Sequence[str]  # why
    cautions: Sequence[str]  # how a spectator might count to another last word
    book_warnings: Sequence[str]
    excerpt: Excerpt
    whole: Image | None  # if the file shows the page as printed


def build(options: BookWordsOptions) -> Result:
    with open_book(options.book, options.page_offset) as book:
        page = _count_page(book, options)
    words = (", " if options.rule == "entry" else " ").join(page.words)
    if page.number is None:
        note = Message("The page's words: {words}", words=words or "none")
    else:
        note = Message("Page {page}: {words}", page=page.number, words=words or "no words")
    purpose = "the page, with its words numbered"
    return Result(
        files=[Artefact.pdf("words.pdf", _draw_page(page, options), purpose)],
        warnings=[*page.book_warnings, *page.checks],
        facts={"page": page.number, "words": page.words, "unsure": page.unsure},
        notes=[*_name_unsure(page), note, *page.cautions],
    )


def _choose_page(book: Book, asked: int | None) -> int:
    if not book.pages:
        raise PropgenError(
            "With this {--page-offset}, {file} has no pages.", file=book.file, option="page_offset"
        )
    if asked is None or book.spans(asked):
        return asked or book.first_sound_page
    first, last = book.pages[0], book.pages[-1]
    raise PropgenError(
        "{file} has no page {page}: it has {pages}.",
        file=book.file,
        page=asked,
        pages=f"pages {first} to {last}" if last > first else f"only page {first}",
        option="page",
    )


def _count_page(book: Book, options: BookWordsOptions) -> CountedPage:
    is_unnumbered = not book.is_numbered and options.page_offset is None
    number = book.first_sound_page if is_unnumbered else _choose_page(book, options.page)
    rule = options.counting_rule
    words = book.count_page(number, options.count, rule).counted[: options.count]
    # The longest count first, so that a scan is read once.
    entries = [book.find_entry(number, at, rule) for at in range(max(1, len(words)), 0, -1)][::-1]
    last, counted = entries[-1], entries[: len(words)]
    # Each kind of doubt is told once, where it is first met.
    doubts = {doubt.cause: doubt for entry in reversed(entries) for doubt in entry.doubts}
    return CountedPage(
        None if is_unnumbered else number,
        [entry.word or word.text for entry, word in zip(counted, words, strict=True)],
        [entry.position for entry in counted if entry.check],
        replace(last, doubts=tuple(doubts.values())).checks,
        last.cautions,
        [
            *advise_entries(book, [number, number + 1, number - 1], rule),
            *book.list_warnings([last]),
        ],
        book.cut_excerpt(number, last.position, last.reading, rule),
        book.draw_page(number, _WHOLE_PIXELS),
    )


def _name_unsure(page: CountedPage) -> list[Message]:
    """Name the positions to check, with runs written as 4–9."""
    groups = groupby(enumerate(page.unsure), lambda pair: pair[1] - pair[0])
    runs = [[position for _index, position in group] for _offset, group in groups]
    places = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return [Message(N_("Words to check: {positions}."), positions=places)] if places else []


def _draw_page(page: CountedPage, options: BookWordsOptions) -> Document:
    number, rule = page.number, options.counting_rule
    title = _("A page with no number") if number is None else _("Page {page}", page=number)
    document = Document(title, PAPERS[options.paper])
    area, small = document.area.inset(3), Type(size=9)
    excerpt = lay_out_excerpt(page.excerpt, len(page.words), area.width, None, rule)
    numbered = (f"{place}\N{NO-BREAK SPACE}{word}" for place, word in enumerate(page.words, 1))
    blocks: list[Block] = [
        Heading(title, Type("sans-bold", 16)),
        Figure(excerpt.height, lambda pen, box: make_drawing(box, [excerpt])(pen)),
        Gap(3),
        Paragraph(" · ".join(numbered), small, lead=_("Read as:")),
        *write_notices([*_name_unsure(page), *page.checks], page.cautions, small),
    ]
    if whole := page.whole:
        blocks += [Gap(3), Figure(_WHOLE_HEIGHT, lambda pen, box: _draw_whole(pen, box, whole))]
    for strips in paginate(area, blocks):
        draw_strips(document.start_page(), area, strips)
    return document


def _draw_whole(pen: Pen, box: Box, picture: Image) -> None:
    scale = min(box.width / picture.width, box.height / picture.height)
    frame = Box(box.x, box.y, scale * picture.width, scale * picture.height)
    pen.picture(frame, picture)
    pen.rect(frame, stroke=HAIRLINE)


PROP = Prop(BookWordsOptions, build)
