"""A folder of photos, as a book."""

from pathlib import Path

from propgen.books.book import Book, Imprint
from propgen.books.printed import PrintedBook
from propgen.books.scans.photos import Photos
from propgen.books.spreads import cutter


def open_photos(folder: Path, page_offset: int | None) -> Book:
    photos, name = Photos(folder), folder.resolve().name
    imprint = Imprint(name, name, edition=f"{len(photos)} photos")
    return PrintedBook(imprint, cutter(imprint, photos)(photos), page_offset)
