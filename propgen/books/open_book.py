"""Opens a book in whatever form it comes. Each reader is imported only if it is needed."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from propgen import limits
from propgen.books.book import Book
from propgen.books.formats.sniff import FileKind, identify_file, is_picture
from propgen.books.numbered_pages import NumberedPages
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedPages
from propgen.books.scans.layered import SecondReader
from propgen.books.spreads import choose_cutter, sample_pages
from propgen.errors import PropgenError, blaming
from propgen.inputs.text import read_text
from propgen.messages import Message

if TYPE_CHECKING:
    from propgen.books.passages import RunningText

FEWEST_FORM_FEEDS = 2


def open_book(path: Path, page_offset: int | None = None) -> Book:
    """Open any kind of book, whose printed page p is the file's page p + `page_offset`.

    One photo opens too, so that its words can be counted, but it gives no crib.
    """
    with blaming("book"):
        match FileKind.PHOTOS if is_picture(path) else identify_file(path):
            case FileKind.PDF:
                return open_pdf(path, path.name, page_offset)
            case FileKind.PHOTOS:
                from propgen.books.scans.photo_book import open_photos

                return open_photos(path, page_offset)
            case FileKind.EPUB:
                return _open_epub(path, page_offset)
            case FileKind.TEXT:
                return _open_text(path, page_offset)


def open_pdf(source: Path | bytes, name: str, page_offset: int | None = None) -> Book:
    """Open a PDF by its own text, or by OCR if most of its pages are pictures or gibberish."""
    from propgen.books.formats.pdf import PdfPages

    def open_scan() -> PageSource:
        from propgen.books.scans.scanned import ScannedPdf

        return ScannedPdf(pdf)

    def read_by_ocr(*warnings: Message) -> Book:
        scan = open_scan()
        pages = PrintedPages(name, choose_cutter(name, scan)(scan), page_offset)
        return Book(imprint, pages, warnings=warnings)

    pdf = PdfPages(source, name)
    imprint, samples = pdf.read_imprint(), sample_pages(pdf)
    if sum(map(pdf.is_picture, samples)) > len(samples) / 2:
        return read_by_ocr()
    if sum(map(pdf.is_gibberish, samples)) > len(samples) / 2:
        with suppress(PropgenError):  # without the ocr extra, each word has a warning instead
            return read_by_ocr(
                Message(
                    "The text in {file} is gibberish, so its pages were read by OCR. Check "
                    "proof.pdf closely.",
                    file=name,
                )
            )
    cut = choose_cutter(name, pdf)
    layer = PrintedPages(name, cut(pdf), page_offset)
    return Book(imprint, layer, second_reader=SecondReader(layer, lambda: cut(open_scan())))


def read_running_text(path: Path, found: FileKind) -> "RunningText":
    """Read an EPUB or a text file as passages, to be typeset afresh."""
    from propgen.books.formats.epub import read_epub
    from propgen.books.formats.plain_text import parse_text

    if found is FileKind.EPUB:
        return read_epub(path)
    return parse_text(read_text(path, limits.TEXT_BYTES).content, path.name)


def _open_epub(path: Path, page_offset: int | None) -> Book:
    from propgen.books.formats.epub import read_marked_epub
    from propgen.books.marked.pages import MarkedPages

    text = read_marked_epub(path)
    pages = MarkedPages(text, page_offset)
    return Book(text.imprint, pages, guessed_encoding=text.guessed_encoding)


def _open_text(path: Path, page_offset: int | None) -> Book:
    from propgen.books.formats.form_feeds import FormFeedPages
    from propgen.books.formats.plain_text import read_imprint, read_marked_text
    from propgen.books.formats.text_markers import has_page_markers
    from propgen.books.marked.pages import MarkedPages

    text, guessed_encoding = read_text(path, limits.TEXT_BYTES)
    pages: NumberedPages
    if text.count("\f") < FEWEST_FORM_FEEDS or has_page_markers(text):
        marked = read_marked_text(text, path.name)
        imprint, pages = marked.imprint, MarkedPages(marked, page_offset)
    else:
        imprint = read_imprint(text, path.name)
        pages = PrintedPages(path.name, FormFeedPages(text, path.name), page_offset)
    return Book(imprint, pages, guessed_encoding=guessed_encoding)
