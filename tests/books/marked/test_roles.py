"""Summaries, speakers' names and drop caps, in EPUBs and in texts with page markers."""

import pytest

from propgen.books.open_book import open_book
from tests.support.epubs import MARKER, PROSE, document, pack

CSS = """<style>.c1 { font-style: italic } .c2 { text-align: center } .c3 { font-weight: bold }
.c4 { float: left; font-size: 3em } .c5 { font-variant: small-caps }</style>"""
OPENING = "The lamps were lit along the quay, and the last of the boats had come in for the night."
SPEECHES = ["Who goes there?", "A friend, and cold.", "Come in, then.", "With all my heart."] * 2


@pytest.fixture
def epub(tmp_path):
    def page(body):
        chapter = document(f"{MARKER.format(1)}{PROSE}{MARKER.format(2)}{body}", CSS)
        with open_book(pack(tmp_path, {"a.xhtml": chapter})) as book:
            return book.count_page(2, 30)

    return page


@pytest.fixture
def text(tmp_path):
    def page(body):
        pages = (f"{{{n}}}\n\n{body if n == 2 else OPENING}\n\n" for n in range(1, 5))
        (tmp_path / "book.txt").write_text("".join(pages), encoding="utf-8")
        with open_book(tmp_path / "book.txt") as book:
            return book.count_page(2, 30)

    return page


def opening(page, count=3):
    return " ".join(word.text for word in page.counted[:count])


@pytest.mark.parametrize(
    "heading",
    [
        "<h2>IV</h2><p><i>The captain goes ashore, and is sorry for it.</i></p>",
        '<h2>IV</h2><p class="c1">The captain goes ashore.</p>',
        '<h2>IV</h2><p class="c2">The captain goes ashore.</p>',
        '<h2>IV</h2><div class="chapter-summary"><p>He goes ashore.</p><p>It rains.</p></div>',
        '<h2>IV</h2><p epub:type="bridgehead">He goes ashore.</p>',
        "<header><h2>IV</h2><p>He goes ashore.</p></header>",
        '<p class="x">CHAPTER IV</p><p class="x">Going ashore</p>',
        '<p class="ChapterTitle">Going ashore</p>',
        '<p class="c3">Going ashore</p>',
    ],
)
def test_a_subtitle_or_summary_is_skipped_with_a_warning(heading, epub):
    page = epub(heading + PROSE)
    assert opening(page) == "The lamps were"
    assert "heading" in page.find_entry(3).warnings[0]


@pytest.mark.parametrize(
    "summary",
    [
        "_The captain goes ashore, and\nis sorry for it._",
        "  The harbour--A storm--We are\n  saved--Home again.",
        "Going ashore",
        "The Captain Goes Ashore.",
    ],
)
def test_a_summary_in_plain_text(summary, text):
    assert opening(text(f"CHAPTER IV.\n\n{summary}\n\n{OPENING}")) == "The lamps were"


@pytest.mark.parametrize(
    "first",
    [
        "<p>It was night.</p>",
        '<p class="first-after-heading">It was night.</p>',
        '<p><span class="c5">It was</span> night.</p>',
        '<p><span class="title">It</span> was night.</p>',
        "<p><i>It was night.</i></p><p><i>And it was cold.</i></p>",
        '<div class="poem"><p class="c1">It was night</p></div>',
    ],
)
def test_a_chapters_first_words_are_no_summary(first, epub):
    assert opening(epub(f"<h2>IV</h2>{first}{PROSE}")) == "It was night"


def test_an_epigraph_is_counted_and_the_word_without_it_is_named(epub):
    entry = epub(f'<h2>IV</h2><p class="epigraph c1">Call me early, mother.</p>{PROSE}').find_entry(
        3
    )
    assert (entry.word, "were" in entry.other_words) == ("early", True)


def test_chapter_numbers_may_recur(epub):
    page = epub(f"<h2>IV</h2><p>In which it rains.</p>{PROSE}" * 3)
    assert opening(page) == "The lamps were"


def play(pattern):
    return "".join(pattern.format(("Ann", "Bob")[n % 2], s) for n, s in enumerate(SPEECHES))


@pytest.mark.parametrize(
    "pattern",
    [
        '<p><span class="speaker">{}</span> {}</p>',
        '<p class="speaker">{}</p><p>{}</p>',
        '<table><tr><td epub:type="z3998:persona">{}</td><td>{}</td></tr></table>',
        "<p><b>{}</b> {}</p>",
        '<p><span class="c5">Mrs. {}</span>. {}</p>',
        "<p>{}: {}</p>",
        "<p>{}<br/>{}</p>",
    ],
)
def test_speakers_in_an_epub(pattern, epub):
    assert opening(epub(play(pattern)), 8) == "Who goes there A friend and cold Come"


@pytest.mark.parametrize(
    "pattern", ["{}. {}\n\n", "_{}._ {}\n\n", "Old {}: {}\n\n", "{}.\n{}\n\n", "{}\n\n{}\n\n"]
)
@pytest.mark.parametrize("case", [str, str.upper])
def test_speakers_in_plain_text(pattern, case, text):
    body = play(pattern).replace("Ann", case("Ann")).replace("Bob", case("Bob"))
    page = text(body.replace("Old", case("Old")))
    assert opening(page, 8) == "Who goes there A friend and cold Come"
    assert page.find_entry(5).warnings


def test_a_novels_short_replies_are_no_speakers(epub):
    page = epub("<p>Yes. I know.</p><p>Mr. Grey came in.</p><p>No. He left.</p>" * 4)
    assert (opening(page, 5), page.find_entry(20).warnings) == ("Yes I know Mr Grey", ())


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<p><span class="c4">T</span>he sea rose</p>', "The sea rose"),
        ('<p><span class="c4">“T</span>\n  he sea rose</p>', "The sea rose"),
        ('<div class="dropcap">T</div>\n<p>he sea rose</p>', "The sea rose"),
        ('<p><img src="t.png" alt="T"/>he sea rose</p>', "The sea rose"),
        ('<div><img class="drop-cap" alt="T"/></div><p>The sea rose</p>', "The sea rose"),
        (
            '<p><img alt="T"/><span class="dropcap" hidden="">T</span>he sea rose</p>',
            "The sea rose",
        ),
        ('<p><span class="c4">I</span> remember it</p>', "I remember it"),
        ('<p hidden=""><span class="c4">N</span>o</p><p>The sea rose</p>', "The sea rose"),
        ('<p><span class="c4">I</span>had gone</p>', "I had gone"),
        ('<p><span class="c4">A</span>lice had gone</p>', "Alice had gone"),
        ('<p><span class="c4">A</span> nd then some</p>', "And then some"),
        ('<p><span class="c4">12</span>And then some</p>', "And then some"),
        ('<p><span class="chapter-num">12 </span>And then some</p>', "And then some"),
        ("<p>Le 2<sup>e</sup> jour<sup>a</sup></p>", "Le 2e jour"),
    ],
)
def test_drop_caps_and_raised_letters(body, words, epub):
    assert opening(epub(body)) == words


def test_a_verses_number_is_a_close_call(epub):
    entry = epub("<p><sup>12</sup>And then some more</p>").find_entry(3)
    assert (entry.word, entry.other_words) == ("some", ("then",))


def test_a_list_is_numbered_as_it_is_printed(epub):
    page = epub('<ol type="I" start="3"><li>one</li><li value="9">two</li></ol>')
    assert opening(page, 4) == "III one IX two"


def test_a_subscript_begins_no_page(text):
    assert opening(text("Let x_{1} be y^{3} here."), 5) == "Let x_{1 be y^{3 here"


def test_a_greeting_that_opens_a_few_pages_is_no_running_head(tmp_path):
    greeting = "<p>My Dear Margaret<br/>I write in haste.</p>"
    body = "".join(MARKER.format(n) + greeting * (n in (3, 4, 5)) + PROSE for n in range(1, 9))
    with open_book(pack(tmp_path, {"a.xhtml": document(body)})) as book:
        assert (book.find_entry(4, 3).word, book.find_entry(4, 3).other_words) == (
            "Margaret",
            ("in",),
        )


def test_an_en_dash_may_be_the_books_hyphen(epub):
    page = epub("<p>A well–known good–natured old–fashioned twenty–one half–open door.</p>" * 3)
    assert len(opening(page, 2).split()[1]) == len("well-known")
