"""`book words`: how one page is counted, for any book or for a single photo."""

from pathlib import Path

from propgen import limits
from propgen.books.open_book import open_book
from propgen.errors import PropgenError
from propgen.framework.options import PageOffsetOptions, PaperOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import _
from propgen.messages import Message
from propgen.paper.blocks import Heading
from propgen.paper.document import Document
from propgen.paper.flow import draw_strips, strips_of
from propgen.paper.fonts import Type
from propgen.paper.stock import PAPERS
from propgen.props.book.excerpts import counted_excerpt


class BookWordsOptions(PaperOptions, PageOffsetOptions):
    book: Path = option(..., "Any book, or one photo of a page.", positional=True)
    page: int | None = option(None, "The printed page number. The default is the first.", ge=1)
    count: int = option(30, "How many words to count.", ge=1, le=limits.COUNTED_WORDS)


def build(options: BookWordsOptions) -> Result:
    with open_book(options.book, options.page_offset) as book:
        number = options.page or book.pages[0]
        if not book.spans(number):
            raise PropgenError(
                "{file} has no page {page}.", file=book.file, page=number, option="page"
            )
        page = book.page(number, options.count)
        words = [word.text for word in page.counted[: options.count]]
        excerpt = book.excerpt(number, len(words))
        warnings = [*book.warnings, *page.entry(max(1, len(words))).warnings]
    title = _("Page {page}", page=number)
    document = Document(title, PAPERS[options.paper])
    area = document.area.inset(3)
    heading = strips_of([Heading(title, Type("sans-bold", 16))], area.width)
    draw_strips(
        document.page(), area, [*heading, counted_excerpt(excerpt, len(words), area.width, None)]
    )
    return Result(
        files=[Artefact.pdf("words.pdf", document, "the page, with its words numbered")],
        warnings=warnings,
        facts={"page": number, "words": words},
        notes=[Message("Page {page}: {words}", page=number, words=" ".join(words))],
    )


PROP = Prop(BookWordsOptions, build)
