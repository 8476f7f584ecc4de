"""Reads an EPUB: as passages to be typeset afresh, or as the pages of a printed edition."""

from pathlib import Path

from propgen.books.formats.epub.appearance import Stylist
from propgen.books.formats.epub.archive import open_epub
from propgen.books.formats.epub.page_starts import mark_page_starts
from propgen.books.formats.epub.pagination import ChapterText, paginate
from propgen.books.formats.epub.to_count import paragraphs_in
from propgen.books.formats.epub.to_typeset import passages_in
from propgen.books.marked.text import MarkedText, lacking
from propgen.books.passages import RunningText


def read_epub(path: Path) -> RunningText:
    with open_epub(path) as epub:
        if epub.missing:
            raise lacking(path.name, epub.missing)
        stylist = Stylist(epub.stylesheet)
        passages = [
            passage
            for chapter in epub.chapters
            if chapter.is_linear
            for passage in passages_in(chapter.root, *stylist.apply(chapter))
        ]
        return RunningText(epub.imprint, passages)


def marked_epub(path: Path) -> MarkedText:
    with open_epub(path) as epub:
        dead_links = mark_page_starts(epub)
        stylist = Stylist(epub.stylesheet)
        texts = [
            ChapterText(
                paragraphs_in(chapter.root, *stylist.apply(chapter)),
                chapter.is_linear,
                is_missing=chapter.name in epub.missing,
            )
            for chapter in epub.chapters
        ]
        paragraphs, disputed = paginate(texts, dead_links)
        return MarkedText(epub.imprint, paragraphs, disputed, epub.missing, epub.guessed_encoding)
