"""Encodings, and files that are missing or ill-formed."""

import zipfile

import pytest

from propgen.books.manuscript import read_manuscript
from propgen.books.open_book import open_book
from propgen.errors import PropgenError
from propgen.tricks.book_test import Force
from tests.support.epubs import assert_pages_are_right, document, pack, pages, third_words

TEXT = document(pages(range(1, 9)))
XML = '<?xml version="1.0" encoding="{}"?>'


@pytest.mark.parametrize(
    ("word", "encoding", "declaration"),
    [
        ("cœur", "cp1252", XML.format("ISO-8859-1")),
        ("cœur", "iso8859-15", XML.format("iso-8859-15")),
        ("дверь", "koi8-r", '<meta http-equiv="Content-Type" content="text/html; charset=KOI8-R">'),
        ("mąka", "iso8859-2", "<meta charset='iso-8859-2'/>"),
        ("été", "utf-16", XML.format("UTF-16")),
        ("été", "utf-8", XML.format("ISO-8859-1")),
        ("Größe", "cp1252", XML.format("UTF-8")),
        ("été", "cp1252", XML.format("nonsense")),
    ],
)
def test_a_chapter_is_read_in_its_encoding(word, encoding, declaration, tmp_path):
    chapter = (declaration + TEXT.replace("w1", word)).encode(encoding)
    assert third_words(pack(tmp_path, {"a.xhtml": chapter}), [1]) == [(word,)]


def test_a_guessed_encoding_is_warned_of(tmp_path):
    with open_book(pack(tmp_path, {"a.xhtml": TEXT.replace("w1", "été").encode("cp1252")})) as book:
        assert "was read as cp1252" in book.list_warnings(book.read([Force(1, 3, (), 1)]))[-1]


def test_a_chapter_may_define_its_own_entities(tmp_path):
    chapter = '<!DOCTYPE html [<!ENTITY ship "Hispaniola">]>' + TEXT.replace("w1", "&ship;")
    assert third_words(pack(tmp_path, {"a.xhtml": chapter}), [1]) == [("Hispaniola",)]


@pytest.mark.parametrize("name", ["toc.ncx", "nav.xhtml", "cover.xhtml", "notes.xhtml", "a.css"])
@pytest.mark.parametrize("content", [None, b"<a><b></a>&nbsp;\xff<"])
def test_a_needless_file_may_be_missing_or_ill_formed(name, content, tmp_path):
    path = pack(tmp_path, {name: content, "a.xhtml": TEXT}, aside=["notes.xhtml"])
    assert_pages_are_right(path)
    assert read_manuscript(path).passages[-1].text == "one two w8 four five six."


def test_a_package_may_be_ill_formed_and_misspell_a_name(tmp_path):
    package = (
        '<opf:package><dc:title>Fish & Chips&nbsp;II</dc:title><opf:item id="a" href="A%20b.HTML"/>'
        '<opf:itemref idref="a"/></opf:package>'
    )
    path = pack(tmp_path, {"book.opf": package, "a b.html": TEXT})
    assert_pages_are_right(path)
    assert read_manuscript(path).title == "Fish & Chips II"


def test_a_missing_chapter_is_refused_only_where_it_is_needed(tmp_path):
    last = document("the end of page five" + pages([6, 7]))
    path = pack(tmp_path, {"a.xhtml": document(pages([1, 2])), "b.xhtml": None, "c.xhtml": last})
    with open_book(path) as book:
        assert [e.word for e in book.read([Force(2, 3, (), 1), Force(6, 3, (), 1)])] == [
            "w2",
            "w6",
        ]
        assert book.find_entry(2, 8).word is None
        with pytest.raises(PropgenError, match=r"lacks book/b\.xhtml"):
            book.read([Force(4, 3, (), 1)])
    with pytest.raises(PropgenError, match=r"lacks book/b\.xhtml"):
        read_manuscript(path)


@pytest.mark.parametrize(
    ("member", "advice"),
    [
        ("word/document.xml", "Word document.*PDF.*plain text"),
        ("content.xml", "OpenDocument"),
        ("IMG_1.jpg", "unpack it"),
    ],
)
def test_another_kind_of_zip_file_gets_advice_that_fits(member, advice, tmp_path):
    with zipfile.ZipFile(tmp_path / "book", "w") as archive:
        archive.writestr(member, "text")
    for read in (open_book, read_manuscript):
        with pytest.raises(PropgenError, match=advice):
            read(tmp_path / "book")
