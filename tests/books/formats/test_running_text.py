"""Text files and EPUBs."""

import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.books.manuscript import read_manuscript
from propgen.books.open_book import open_book
from propgen.books.passages import PassageKind
from propgen.errors import PropgenError
from tests.support.books import PAGES, TITLE, prose, write_book, write_epub, write_text_book
from tests.support.typesetting import TOPICS


def entries_of(path):
    with open_book(path) as book:
        return [book.find_entry(page, 50 - page) for page in PAGES]


def assert_clean_crib(made):
    assert [(e.word, e.warnings) for e in entries_of(made.path)] == [(w, ()) for w in made.crib]


@pytest.mark.parametrize(
    "marker",
    [
        "{{{}}} ",
        "[Pg {}] ",
        "[Page {}]\n",
        "<{}>",
        "--- Page {} ---\n",
        "- {} -\n",
        "[{}]\n",
        "\f",
        "[{}] ",
        "[[{}]] ",
        '<pb n="{}"/>',
        "<!-- page {} -->\n",
        "[Page {0}]\nThe Harbour Light {0}\n",
    ],
)
def test_text_with_page_markers_or_form_feeds(marker, tmp_path):
    assert_clean_crib(write_text_book(tmp_path / "book.txt", marker=marker))


def test_form_feeds_alone_number_the_pages_from_one(tmp_path):
    made = write_text_book(tmp_path / "book.txt")
    pages = ("\n\n".join(text.words for text in texts) for texts in made.texts.values())
    made.path.write_text("\f".join(pages))
    assert_clean_crib(made)


@pytest.mark.parametrize(
    "layout",
    ["\f{text}", "{text}\n\n[Page {page}]\n\f", "{topic}\n{text}\n\n{page}\n\f"],
    ids=["feed first", "marker at the foot", "changing head with no space below"],
)
def test_form_feeds_round_unwrapped_paragraphs(layout, tmp_path):
    made = write_text_book(tmp_path / "book.txt")
    made.path.write_text(
        "".join(
            layout.format(text=texts[0].words, page=page, topic=TOPICS[page % len(TOPICS)])
            for page, texts in made.texts.items()
        )
    )
    assert_clean_crib(made)


def test_footnote_numbers_are_no_page_markers(tmp_path):
    notes = (f"{prose(note)} [{note}]\n\n[{note}] {prose(-note)}\n\n" for note in range(1, 60))
    (tmp_path / "book.txt").write_text("".join(notes))
    with pytest.raises(PropgenError, match="no fixed pages"):
        open_book(tmp_path / "book.txt")


def test_form_feeds_and_markers_together(tmp_path):
    assert_clean_crib(write_text_book(tmp_path / "book.txt", marker="\f[Page {}]\n"))


def test_markers_at_the_foot_of_each_page(tmp_path):
    made = write_text_book(tmp_path / "book.txt")
    pages = (f"{texts[0].words}\n\nPage {page}\n\n" for page, texts in made.texts.items())
    made.path.write_text("".join(pages))
    assert_clean_crib(made)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_any_usual_encoding(encoding, tmp_path):
    special = {45: ["Un deux trois quatre fenêtre."]}
    made = write_text_book(tmp_path / "book.txt", special=special, encoding=encoding)
    assert entries_of(made.path)[-1].word == "fenêtre"


def test_text_skips_headings_footnote_marks_and_underscores(tmp_path):
    special = {45: ["CHAPTER IV.", "[Illustration: A boat]", "One[3] _two_ three--four _five_.[4]"]}
    entry = entries_of(write_text_book(tmp_path / "book.txt", special=special).path)[-1]
    assert entry.word == "five"
    assert len(entry.warnings) == 3  # the heading, the caption and the dash


def test_a_page_without_its_marker_has_no_word(tmp_path):
    made = write_text_book(tmp_path / "book.txt", [page for page in range(1, 51) if page != 25])
    entry = entries_of(made.path)[0]
    assert (entry.word, "no marker" in entry.warnings[0]) == (None, True)


@pytest.mark.parametrize(
    "marker",
    [
        '<span epub:type="pagebreak" title="{0}">{0}</span>',
        '<div role="doc-pagebreak" aria-label="Page {}"/>',
        '<span epub:type="pagebreak">{}</span>',
        '<span class="pagenum"><a id="Page_{0}"></a>[Pg {0}]</span>',
        '<a id="page{}"/>',
        '<hr role="doc-pagebreak" id="pg{}"/>',
        '<span ops:type="z3998:pagebreak" title="{}"/>',
    ],
)
def test_epub_page_breaks(marker, tmp_path):
    assert_clean_crib(write_epub(tmp_path / "book.epub", marker=marker))


def test_epub_page_list(tmp_path):
    assert_clean_crib(write_epub(tmp_path / "book.epub", marker='<a id="at{}"/>', page_list=True))


@pytest.mark.parametrize(
    ("markup", "warning"),
    [
        ("<p><span class='drop'>O</span>ne t<i>w</i>o&#160;three<br/>four fi&shy;ve</p>", ""),
        ("<p>One<sup>1</sup> two <a epub:type='noteref'>2</a> three four five</p>", ""),
        ("<p>One <span style='display: none'>no</span> two three four five</p>", ""),
        ("<h2>The <i>Storm</i></h2><p>One two three four five</p>", "heading"),
        ("<p>One two</p><aside epub:type='footnote'><p>No</p></aside>three four five", "footnote"),
        ("<figure><figcaption>A boat</figcaption></figure><p>a b c, d five</p>", "caption"),
        ("<ol><li>two</li><li>four five</li></ol>", "list number"),
        ("<table><tr><td>One</td><td>two</td></tr></table><p>three four five</p>", "table"),
    ],
)
def test_epub_markup(markup, warning, tmp_path):
    entry = entries_of(write_epub(tmp_path / "book.epub", markup={45: markup}).path)[-1]
    assert entry.word == "five"
    assert warning in " ".join(entry.warnings) if warning else not entry.warnings


def test_a_page_that_starts_in_mid_word_carries_a_fragment(tmp_path):
    markup = {44: "<p>The lan", 45: "tern two three four five six</p>"}
    entry = entries_of(write_epub(tmp_path / "book.epub", markup=markup).path)[-1]
    assert (entry.word, entry.other_words) == ("five", ("six",))


def test_a_manuscript_has_the_authors_words_and_no_others(tmp_path):
    (tmp_path / "book.txt").write_text(
        "Title: Rain\nAuthor: Ann\n\n*** START OF THE PROJECT GUTENBERG EBOOK RAIN ***\n\n"
        "{1}\n\nCHAPTER I.\n\nIt {2} rained\n_all_ {3} day.\n\n* * *\n\n  Drip,\n  Drop.\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK RAIN ***\nLicence"
    )
    manuscript = read_manuscript(tmp_path / "book.txt")
    assert (manuscript.title, manuscript.author) == ("Rain", "Ann")
    assert [(passage.kind, passage.lines) for passage in manuscript.passages] == [
        (PassageKind.HEADING, ("CHAPTER I.",)),
        (PassageKind.PROSE, ("It rained _all_ day.",)),
        (PassageKind.BREAK, ()),
        (PassageKind.VERSE, ("Drip,", "Drop.")),
    ]


def test_an_epub_without_pages_is_a_manuscript_and_a_pdf_is_not(tmp_path):
    made = write_epub(tmp_path / "book.epub", 2, marker="")
    manuscript = read_manuscript(made.path)
    assert manuscript.title == TITLE
    assert [p.text for p in manuscript.passages] == [
        t.words for ts in made.texts.values() for t in ts
    ]
    with pytest.raises(PropgenError, match="book crib"):
        read_manuscript(write_book(tmp_path / "book.pdf", 2).path)


def scraps(*pieces):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=6), max_size=40).map("".join)


def assert_reads_or_refuses(path):
    with contextlib.suppress(PropgenError), open_book(path) as book:
        for page in range(5):
            entry = book.find_entry(page, 2)
            assert entry.word or entry.warnings
    with contextlib.suppress(PropgenError):
        assert all("\x02" not in passage.text for passage in read_manuscript(path).passages)


@given(scraps("{1}{2}{3}", "\f", "\n", "\n\n", "   ", "word ", "2", "-\n", "\u00ad", "•", "[1]"))
def test_any_text(tmp_path, text):
    (tmp_path / "book.txt").write_text(text, encoding="utf-8")
    assert_reads_or_refuses(tmp_path / "book.txt")


@given(scraps("<p>", "</p>", "<", ">", "<![", "<li>", "<i>", "</", "&#", "<br/>", '<ol start="'))
def test_any_markup(tmp_path, markup):
    assert_reads_or_refuses(write_epub(tmp_path / "book.epub", 3, markup={2: markup}).path)


@given(st.sampled_from(["book/book.opf", "book/nav.xhtml", "META-INF/container.xml"]), st.text())
def test_any_package(tmp_path, name, text):
    assert_reads_or_refuses(write_epub(tmp_path / "book.epub", 3, members={name: text}).path)
