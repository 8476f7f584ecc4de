"""Opens a book in whatever form it comes. Each reader is imported only if it is needed."""

from contextlib import suppress
from pathlib import Path

from propgen import limits
from propgen.books.book import Book
from propgen.books.formats.sniff import FileKind, format_of
from propgen.books.marked.book import MarkedBook
from propgen.books.page_source import PageSource
from propgen.books.passages import RunningText
from propgen.books.printed import PrintedBook
from propgen.books.spreads import cutter, sample_pages
from propgen.errors import PropgenError, blaming
from propgen.inputs.text import read_text
from propgen.messages import Message

FEWEST_FORM_FEEDS = 2


def open_book(path: Path, page_offset: int | None = None) -> Book:
    """Opens any kind of book, whose printed page p is the file's page p + `page_offset`."""
    with blaming("book"):
        match format_of(path):
            case FileKind.PDF:
                return open_pdf(path, path.name, page_offset)
            case FileKind.PHOTOS:
                from propgen.books.scans.photo_book import open_photos

                return open_photos(path, page_offset)
            case FileKind.EPUB:
                from propgen.books.formats.epub import marked_epub

                return MarkedBook(marked_epub(path), page_offset)
            case FileKind.TEXT:
                return _open_text(path, page_offset)


def open_pdf(source: Path | bytes, name: str, page_offset: int | None = None) -> Book:
    from propgen.books.formats.pdf import PdfPages
    from propgen.books.scans.layered import LayeredBook

    def scan() -> PageSource:
        from propgen.books.scans.scanned import ScannedPdf

        return ScannedPdf(pdf)

    pdf = PdfPages(source, name)
    imprint, samples = pdf.imprint(), sample_pages(pdf)
    if sum(map(pdf.is_picture, samples)) > len(samples) / 2:
        pages = scan()
        return PrintedBook(imprint, cutter(imprint, pages)(pages), page_offset)
    if sum(map(pdf.is_gibberish, samples)) > len(samples) / 2:
        with suppress(PropgenError):  # without the ocr extra, each word has a warning instead
            pages = scan()
            book = PrintedBook(imprint, cutter(imprint, pages)(pages), page_offset)
            book.warn(
                Message(
                    "The text in {file} is gibberish, so its pages were read by OCR. Check "
                    "proof.pdf closely.",
                    file=name,
                )
            )
            return book
    cut = cutter(imprint, pdf)
    return LayeredBook(imprint, cut(pdf), page_offset, lambda: cut(scan()))


def running_text(path: Path, found: FileKind) -> RunningText:
    from propgen.books.formats.epub import read_epub
    from propgen.books.formats.plain_text import parse_text

    if found is FileKind.EPUB:
        return read_epub(path)
    return parse_text(read_text(path, limits.TEXT_BYTES).content, path.name)


def _open_text(path: Path, page_offset: int | None) -> Book:
    from propgen.books.formats.form_feeds import FormFeedPages
    from propgen.books.formats.plain_text import imprint_of, marked_text
    from propgen.books.formats.text_markers import has_page_markers

    text, guessed_encoding = read_text(path, limits.TEXT_BYTES)
    book: Book
    if text.count("\f") < FEWEST_FORM_FEEDS or has_page_markers(text):
        book = MarkedBook(marked_text(text, path.name), page_offset)
    else:
        book = PrintedBook(imprint_of(text, path.name), FormFeedPages(text, path.name), page_offset)
    book.guessed_encoding = guessed_encoding
    return book
