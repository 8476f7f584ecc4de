"""`book words`: how one page is counted, for any book or for a single photo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL.Image import Image

from propgen import limits
from propgen.books.book import Book, Excerpt
from propgen.books.counting import Trait, Word
from propgen.books.open_book import open_book
from propgen.errors import PropgenError
from propgen.framework.options import PageOffsetOptions, PaperOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import N_, _, printed
from propgen.messages import Message
from propgen.paper.blocks import Figure, Gap, Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, as_drawing, draw_strips, paginate
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box
from propgen.props.book.excerpts import counted_excerpt

WHOLE_PAGE_HEIGHT, WHOLE_PAGE_PIXELS = 140, 1100


class BookWordsOptions(PaperOptions, PageOffsetOptions):
    book: Path = option(..., "Any book, or one photo of a page.", positional=True)
    page: int | None = option(None, "The printed page number. The default is the first.", ge=1)
    count: int = option(30, "How many words to count.", ge=1, le=limits.COUNTED_WORDS)


@dataclass(frozen=True)
class CountedPage:
    number: int | None  # None for a photo that shows no number
    words: list[str]
    warnings: list[str]  # about this page, and so printed with it
    book_warnings: Sequence[str]
    excerpt: Excerpt
    whole: Image | None  # if the file shows the page as printed


def build(options: BookWordsOptions) -> Result:
    with open_book(options.book, options.page_offset) as book:
        page = _count_page(book, options)
    words = " ".join(page.words)
    if page.number is None:
        note = Message("The page's words: {words}", words=words or "none")
    else:
        note = Message("Page {page}: {words}", page=page.number, words=words or "no words")
    purpose = "the page, with its words numbered"
    return Result(
        files=[Artefact.pdf("words.pdf", _draw_page(page, options), purpose)],
        warnings=[*page.book_warnings, *page.warnings],
        facts={"page": page.number, "words": page.words},
        notes=[note],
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
    words = book.page(number, options.count).counted[: options.count]
    last = max(1, len(words))
    entry = book.quick_entry(number, last)
    return CountedPage(
        None if is_unnumbered else number,
        [word.text for word in words],
        [*entry.warnings, *_doubt_spellings(words[:-1])],
        book.warnings_for([entry]),
        book.excerpt(number, last),
        book.whole_page(number, WHOLE_PAGE_PIXELS),
    )


def _doubt_spellings(words: Sequence[Word]) -> Iterator[str]:
    blurred = (word.text for word in words if Trait.BLURRED in word.traits)
    if unsure := [Message(N_("'{word}'"), word=text) for text in blurred]:
        yield Message(N_("These words may be misread: {words}."), words=unsure)


def _draw_page(page: CountedPage, options: BookWordsOptions) -> Document:
    title = (
        _("A page with no number") if page.number is None else _("Page {page}", page=page.number)
    )
    document = Document(title, PAPERS[options.paper])
    area, small = document.area.inset(3), Type(size=9)
    excerpt = counted_excerpt(page.excerpt, len(page.words), area.width, None)
    numbered = (f"{place}\N{NO-BREAK SPACE}{word}" for place, word in enumerate(page.words, 1))
    blocks: list[Block] = [
        Heading(title, Type("sans-bold", 16)),
        Figure(excerpt.height, lambda pen, box: as_drawing(box, [excerpt])(pen)),
        Gap(3),
        Paragraph(" · ".join(numbered), small, lead=_("Read as:")),
        *(Paragraph(printed(warning), small, marker="!") for warning in page.warnings),
    ]
    if whole := page.whole:
        blocks += [Gap(3), Figure(WHOLE_PAGE_HEIGHT, lambda pen, box: _draw_whole(pen, box, whole))]
    for strips in paginate(area, blocks):
        draw_strips(document.page(), area, strips)
    return document


def _draw_whole(pen: Pen, box: Box, picture: Image) -> None:
    scale = min(box.width / picture.width, box.height / picture.height)
    frame = Box(box.x, box.y, scale * picture.width, scale * picture.height)
    pen.picture(frame, picture)
    pen.rect(frame, stroke=HAIRLINE)


PROP = Prop(BookWordsOptions, build)
