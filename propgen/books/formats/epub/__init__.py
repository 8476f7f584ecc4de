"""Reads an EPUB: as passages to be typeset afresh, or as the pages of a printed edition."""

from pathlib import Path

from propgen.books.formats.epub.appearance import Stylist
from propgen.books.formats.epub.archive import open_epub
from propgen.books.formats.epub.page_starts import find_page_breaks
from propgen.books.formats.epub.pagination import ChapterText, choose_page_breaks
from propgen.books.formats.epub.to_count import read_paragraphs
from propgen.books.formats.epub.to_typeset import read_passages
from propgen.books.marked.text import MarkedText, make_lack_error
from propgen.books.passages import RunningText


def read_epub(path: Path) -> RunningText:
    with open_epub(path) as epub:
        if epub.missing:
            raise make_lack_error(path.name, epub.missing)
        stylist = Stylist(epub.read_stylesheet)
        passages = [
            passage
            for chapter in epub.chapters
            if chapter.is_linear
            for passage in read_passages(chapter.root, *stylist.apply(chapter))
        ]
        return RunningText(epub.imprint, passages)


def read_marked_epub(path: Path) -> MarkedText:
    with open_epub(path) as epub:
        page_breaks, dead_links = find_page_breaks(epub)
        stylist = Stylist(epub.read_stylesheet)
        texts = [
            ChapterText(
                read_paragraphs(chapter.root, page_breaks, *stylist.apply(chapter)),
                chapter.is_linear,
                is_missing=chapter.name in epub.missing,
            )
            for chapter in epub.chapters
        ]
        paragraphs, disputed = choose_page_breaks(texts, dead_links)
        return MarkedText(epub.imprint, paragraphs, disputed, epub.missing, epub.guessed_encoding)
