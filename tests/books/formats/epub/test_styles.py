"""What a stylesheet hides is not counted, and what it shows is."""

import pytest

from propgen.books.manuscript import read_manuscript
from tests.support.epubs import MARKER, document, pack, third_words

LINK = '<link rel="stylesheet" href="css/a.css"/>'
EXTRA = '<p>one <span id="i" class="x" epub:type="tip">extra </span>two three</p>'


def book(folder, css, body=EXTRA, head=LINK):
    files = {
        "text.xhtml": document(MARKER.format(1) + body, head),
        "css/a.css": css,
        "css/hide.css": '@import "a.css"; .x { display: none }',
    }
    return pack(folder, files)


@pytest.mark.parametrize(
    "css",
    [
        ".x { DISPLAY : None }",
        "p > #i { display: none } span.x { display: inline }",
        ".x { display: none !important } #i { display: inline }",
        ".x { display: inline } .x { display: none }",
        '@namespace e "http://www.idpf.org/2007/ops"; [e|type~=tip] { display: none }',
        r"[epub\:type=tip] { display: none }",
        "@import url(hide.css);",
        '@import url("../css/hide.css") all;',
        "@media screen, print { @supports (display: none) { .x { display: none } } }",
        "@media not amzn-mobi { .x { display: none } }",
        "p:unknown { color: red } } broken { } .x { /* gone */ display: none; ; oops }",
        ".x { visibility: hidden }",
        ".x { opacity: 0 }",
        ".x { font-size: 0 }",
        ".x { font: 0/0 a }",
        ".x { color: #FFF }",
        ".x { color: transparent }",
        "p { background: navy; color: white } .x { color: rgb(0, 0, 128) }",
        ".x { position: absolute; left: -999em }",
        ".x { position: absolute; clip: rect(0 0 0 0) }",
        ".x { display: inline-block; width: 1px; height: 1px; overflow: hidden }",
        ".x { clip-path: inset(50%) }",
        ".x { transform: scale(0) }",
    ],
)
def test_hidden_words_are_neither_counted_nor_typeset(css, tmp_path):
    path = book(tmp_path, css)
    assert third_words(path, [1]) == [("three",)]
    assert [passage.text for passage in read_manuscript(path).passages] == ["one two three"]


@pytest.mark.parametrize(
    "css",
    [
        ".x { display: none } #i { display: inline }",
        ".x { display: none } .x { display: inline }",
        "div .x, .X, .x::before, .x:hover { display: none }",
        "/* .x { display: none } */",
        "@media speech, amzn-mobi { .x { display: none } }",
        "@import 'hide.css' aural; @import 'absent.css';",
        "p { visibility: hidden; font-size: 0 } p { visibility: visible; font-size: 1rem }",
        ".x { color: white; background-color: black }",
        "body { background: url(night.png) } .x { color: white }",
        ".x { left: -999em; height: 0; opacity: .5; margin-left: -2em }",
    ],
)
def test_words_that_stay_in_sight_are_counted(css, tmp_path):
    assert third_words(book(tmp_path, css), [1]) == [("two",)]


@pytest.mark.parametrize(
    ("css", "body"),
    [
        (".x { display: none }", '<p>one <b class="x" style="display: inline">two</b> three</p>'),
        (".x { display: none !important }", '<p class="x" style="display:block">a</p>a b three'),
        (".x { display: block }", '<p class="x" hidden="">one two</p><p hidden="">no</p>three'),
        ("u { visibility: visible }", '<p style="visibility:hidden">no <u>one two</u></p>three'),
        ("b { display: block }", '<p style="display: none"><b>no</b></p>one two three'),
        ("span { display: block }", "<p><span>one</span><span>two</span><span>three</span></p>"),
        ("div { display: inline }", "one two <div>thr</div><div>ee</div>"),
        ("b { color: white }", "<p>one<b>_</b>two three</p>"),
        ("b { display: none }", "<p>one two th<b> no </b>ree</p>"),
        ("ol { list-style-type: none }", "<ol><li>one two three</li></ol>"),
        ("li { display: block }", "<ol><li>one two three</li></ol>"),
        ("sup { vertical-align: baseline }", "<p>one two three<sup>2</sup></p>"),
        ("u { vertical-align: top; font-size: 70% }", "<p>one two three<u>2</u></p>"),
        ("body { font-size: 2em }", "<p><u>B</u> two three</p>"),
        ("p::before { content: 'one two ' }", "<p>three</p>"),
        (".n { vertical-align: super }", '<p>one two three<span class="n">12</span></p>'),
        ("hr ~ .x { display: none }", f"<hr/>{'<p/>' * 1500}<p class='x'>no</p>one two three"),
        ("", '<p>one two three<a href="notes.xhtml#n">4</a></p>'),
        ("", '<p class="pagebreak">one two three, in a paragraph that opens a new leaf</p>'),
    ],
    ids=lambda text: text[:30],
)
def test_words_are_parted_and_joined_as_they_look(css, body, tmp_path):
    assert third_words(book(tmp_path, css, body), [1]) == [("three",)]


@pytest.mark.parametrize(
    ("head", "word"),
    [
        ("<style>/*<![CDATA[*/ .x { display: none } /*]]>*/</style>", "three"),
        ("<style>p &gt; .x { display: none }</style>", "three"),
        (LINK + "<style>.x { display: inline }</style>", "two"),
        (LINK.replace("stylesheet", "alternate stylesheet"), "two"),
        (LINK.replace("a.css", "absent.css"), "two"),
    ],
)
def test_only_the_chapters_own_sheets_apply_in_their_order(head, word, tmp_path):
    assert third_words(book(tmp_path, ".x { display: none }", head=head), [1]) == [(word,)]


@pytest.mark.parametrize(
    ("query", "word", "other"),
    [("print", "two", "three"), ("screen", "three", "two"), ("(min-width: 40em)", "three", "two")],
)
def test_text_that_only_one_medium_shows_is_warned_of(query, word, other, tmp_path):
    path = book(tmp_path, f"@media {query} {{ .x {{ display: none }} }}")
    [(found, warning)] = third_words(path, [1])
    assert (found, f"'{other}'" in warning) == (word, True)


@pytest.mark.parametrize("name", ["script", "rt", "style", "head", "nav", "svg"])
def test_a_class_that_is_named_like_a_tag_hides_nothing(name, tmp_path):
    body = f'<p>one <span class="{name}">extra </span>two three<{name}>unseen</{name}></p>'
    assert third_words(book(tmp_path, "", body), [1]) == third_words(book(tmp_path, ""), [1])


def test_a_page_may_begin_inside_hidden_text(tmp_path):
    body = f'<p>a b c</p><p class="x">no {MARKER.format(2)} no</p>one two three'
    assert third_words(book(tmp_path, ".x { display: none }", body), [2]) == [("three",)]


def test_styles_never_move_the_breaks_of_a_typeset_book(tmp_path):
    css = "span { display: block } h1 { position: absolute; left: -999em } ol { list-style: none }"
    body = "<h1>Rain</h1><p><span>It fell</span><span>all day.</span></p><ol><li>Wet</li></ol>"
    passages = read_manuscript(book(tmp_path, css, body)).passages
    assert [passage.text for passage in passages] == ["Rain", "It fell all day.", "1. Wet"]


def test_a_couplet_that_ends_a_page_is_typeset_as_verse(tmp_path):
    body = f"<p>It fell all day,<br/>And went away.<br/>{MARKER.format(2)}</p>"
    [couplet] = read_manuscript(book(tmp_path, "", body)).passages
    assert couplet.lines == ("It fell all day,", "And went away.")
