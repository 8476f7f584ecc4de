"""Opens a book in whatever form it comes."""

from pathlib import Path

from propgen import limits
from propgen.books.book import Book, Imprint
from propgen.books.formats.sniff import Format, format_of
from propgen.books.leaves import Halves, Leaves, looks_like_spread
from propgen.books.marked import MarkedBook
from propgen.books.passages import RunningText
from propgen.books.printed import PrintedBook
from propgen.errors import blaming
from propgen.inputs.text import read_text

FEWEST_FORM_FEEDS = 2


def open_book(path: Path, page_offset: int | None = None) -> Book:
    """With `page_offset`, printed page p is the file's page p + page_offset."""
    with blaming("book"):
        match format_of(path):
            case Format.PDF:
                return open_pdf(path, path.name, page_offset)
            case Format.PHOTOS:
                return _open_photos(path, page_offset)
            case Format.EPUB:
                return MarkedBook(running_text(path, Format.EPUB), page_offset)
            case Format.TEXT:
                return _open_text(path, page_offset)


def open_pdf(source: Path | bytes, name: str, page_offset: int | None = None) -> Book:
    from propgen.books.formats.pdf import PdfLeaves

    leaves = PdfLeaves(source, name)
    return _printed(leaves.imprint(), leaves, page_offset)


def running_text(path: Path, found: Format) -> RunningText:
    from propgen.books.formats.epub import read_epub
    from propgen.books.formats.plain_text import parse_text

    return read_epub(path) if found is Format.EPUB else parse_text(_text_of(path), path.name)


def _text_of(path: Path) -> str:
    return read_text(path, limits.TEXT_BYTES).content


def _open_text(path: Path, page_offset: int | None) -> Book:
    from propgen.books.formats.form_feeds import FormFeedLeaves
    from propgen.books.formats.plain_text import parse_text

    text = _text_of(path)
    running = parse_text(text, path.name)
    if text.count("\f") < FEWEST_FORM_FEEDS:
        return MarkedBook(running, page_offset)
    return PrintedBook(running.imprint, FormFeedLeaves(text), page_offset)


def _open_photos(folder: Path, page_offset: int | None) -> Book:
    raise NotImplementedError


def _printed(imprint: Imprint, leaves: Leaves, page_offset: int | None) -> PrintedBook:
    """Read each page of the file as one page of the book, or as two if they are spreads."""
    whole = PrintedBook(imprint, leaves, page_offset)
    sample = leaves.leaf(min(len(leaves) // 2, 20))
    if sample.width <= sample.height:
        return whole
    halves = PrintedBook(imprint, Halves(leaves), page_offset)
    if halves.numbering.anchor is not None:
        return halves
    return halves if whole.numbering.anchor is None and looks_like_spread(sample) else whole
