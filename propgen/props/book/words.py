"""`book words`: how one page is counted, for any book or for a single photo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL.Image import Image

from propgen import limits
from propgen.books.book import Book, Excerpt
from propgen.books.counting import Trait, Word
from propgen.books.formats.sniff import is_picture
from propgen.books.lines import Bounds
from propgen.books.open_book import open_book
from propgen.books.printed import PrintedBook
from propgen.errors import PropgenError, blaming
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
    book_warnings: list[str]
    excerpt: Excerpt
    whole: Image | None  # if the file shows the page as printed


def build(options: BookWordsOptions) -> Result:
    page = _from_photo(options) if is_picture(options.book) else _from_book(options)
    words = " ".join(page.words)
    if page.number is None:
        note = Message("The page's words: {words}", words=words or "none")
    else:
        note = Message("Page {page}: {words}", page=page.number, words=words or "no words")
    purpose = "the page, with its words numbered"
    return Result(
        files=[Artefact.pdf("words.pdf", _document(page, options), purpose)],
        warnings=[*page.book_warnings, *page.warnings],
        facts={"page": page.number, "words": page.words},
        notes=[note],
    )


def _from_book(options: BookWordsOptions) -> CountedPage:
    with open_book(options.book, options.page_offset) as book:
        number = _chosen_page(book, options.page)
        return _counted(book, number, options.count, shown_as=number)


def _from_photo(options: BookWordsOptions) -> CountedPage:
    from propgen.books.scans.photo_book import open_photos

    with blaming("book"):
        book = open_photos(options.book, options.page_offset)
    with book:
        if not book.is_numbered and options.page_offset is None:
            return _counted(book, book.first_sound_page, options.count, shown_as=None)
        number = _chosen_page(book, options.page or book.first_sound_page)
        return _counted(book, number, options.count, shown_as=number)


def _chosen_page(book: Book, asked: int | None) -> int:
    if not book.pages:
        raise PropgenError(
            "With this {--page-offset}, {file} has no pages.", file=book.file, option="page_offset"
        )
    if asked is None or book.spans(asked):
        return asked or book.pages[0]
    first, last = book.pages[0], book.pages[-1]
    raise PropgenError(
        "{file} has no page {page}: it has {pages}.",
        file=book.file,
        page=asked,
        pages=f"pages {first} to {last}" if last > first else f"only page {first}",
        option="page",
    )


def _counted(book: Book, number: int, count: int, shown_as: int | None) -> CountedPage:
    words = book.page(number, count).counted[:count]
    last = max(1, len(words))
    entry, excerpt = book.entry(number, last), book.excerpt(number, last)
    warnings = [*entry.warnings, *_doubts_of_spelling(words[:-1])]
    texts = [word.text for word in words]
    return CountedPage(shown_as, texts, warnings, book.warnings, excerpt, _whole_page(book, number))


def _doubts_of_spelling(words: Sequence[Word]) -> Iterator[str]:
    blurred = (word.text for word in words if Trait.BLURRED in word.traits)
    if unsure := [Message(N_("'{word}'"), word=text) for text in blurred]:
        yield Message(N_("These words may be misread: {words}."), words=unsure)


def _whole_page(book: Book, number: int) -> Image | None:
    if not isinstance(book, PrintedBook) or (index := book.place(number).file_page) is None:
        return None
    width, height, *_rest = book.source.page(index)
    pixels_wide = max(1, round(WHOLE_PAGE_PIXELS * width / max(width, height)))
    return book.source.picture(index, Bounds(0, 0, width, height), pixels_wide)


def _document(page: CountedPage, options: BookWordsOptions) -> Document:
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
