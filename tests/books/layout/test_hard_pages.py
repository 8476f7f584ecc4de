"""Pages that are not plain prose: read rightly from a text layer, and doubted in a scan."""

from dataclasses import replace

import pytest

from propgen.books.book import Book, Imprint
from propgen.books.layout.ocr_noise import clean_token
from propgen.books.lines import Bounds, FilePage, Style, Token
from propgen.books.open_book import open_book
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedPages
from propgen.books.scans.layered import SecondReader
from tests.support.books import prose, write_book
from tests.support.typesetting import Text, heading

STANZA = Text("Always the quiet\nharbour waited in the golden morning\nand turned\nover the field.")
STANZA = replace(STANZA, inset=3, space=0.5)
CAPTION = Text(prose(7, 45), counted=False, size=0.85, picture=8, space=0.5)
PLAINLY_SET = {
    "a first stanza": [heading("13 Winter", size=1.4), STANZA, STANZA, STANZA],
    "a typewriter heading": [heading("Garden River", font="Courier"), prose(1)],
    "code": ["It says:", Text("Garden River", font="Courier", space=0.8), prose(1)],
    "a long caption": [CAPTION, prose(1)],
    "a caption alone": [replace(CAPTION, picture=20)],
    "text under a picture": [Text(prose(2), picture=8, indent=1), Text(prose(3), indent=1)],
}
CLOSE_CALLS = {
    "a typewriter heading with a full stop": [heading("Garden River.", font="Courier"), prose(1)],
    "a subtitle in brackets": [
        heading("Our Master"),
        Text("[Nouns and adjectives like master.]", counted=False, centred=True),
        prose(1),
    ],
    "a summary in the text's type": [
        heading("Chapter 4", size=1.5),
        Text(prose(4, 26), counted=False, centred=True, inset=3, space=0.6),
        prose(1),
    ],
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Each kind of page stands among ordinary ones. Gives its entry and its right word."""
    kinds = PLAINLY_SET | CLOSE_CALLS
    pages = dict(zip(kinds, range(5, 50, 3), strict=False))
    special = {pages[kind]: texts for kind, texts in kinds.items()}
    made = write_book(tmp_path_factory.mktemp("hard") / "book.pdf", 32, special, words=160)
    with open_book(made.path) as book:
        return {
            kind: (book.find_entry(page, 9), made.word(page, 9)) for kind, page in pages.items()
        }


@pytest.mark.parametrize("kind", PLAINLY_SET | CLOSE_CALLS)
def test_the_word_is_right_and_only_a_close_call_is_marked(kind, read):
    entry, word = read[kind]
    assert (entry.word, entry.check) == (word, kind in CLOSE_CALLS)


LINES = [
    "morning came over their harbour while",
    "every lantern along that street burned",
    "sailors waited beside those little boats",
    "until someone called from under there",
    "nobody answered because bitter winds",
    "carried voices toward distant mountains",
    "where quiet shepherds watched them go.",
]


def set_line(text, row, left=50, size=10):
    """Tokens as OCR gives them, justified. One that starts with @ is out in the margin."""
    words, y = [word for word in text.split() if word[0] != "@"], 100 + 13 * row
    step = (290 - left) / len(words)
    boxes = [
        Bounds(left + step * n, y - 8, left + step * (n + 1) - 3, y + 2) for n in range(len(words))
    ]
    tokens = [Token(word, box, y, Style(size)) for word, box in zip(words, boxes, strict=True)]
    aside = Token(text.split()[0][1:], Bounds(20, y - 8, 42, y + 2), y, is_aside=True)
    return [aside, *tokens] if text[0] == "@" else tokens


class Scanned(PageSource):
    def __init__(self, changes=(), figures=()):
        """`changes` has the tokens of some rows, in place of those of LINES."""
        rows = {row: set_line(text, row) for row, text in enumerate(LINES)} | dict(changes)
        tokens = [token for row in rows.values() for token in row]
        self._page = FilePage(340, 500, tokens, scanned=True, figures=figures)

    def __len__(self):
        return 1

    def read_page(self, index, words=0):
        return self._page


def open_scan(scan, ours=None):
    pages = PrintedPages("scan", scan)
    return Book(
        Imprint("scan", ""), pages, second_reader=ours and SecondReader(pages, lambda: ours)
    )


@pytest.mark.parametrize(
    ("scan", "reason"),
    [
        (Scanned({2: set_line(f"@see {LINES[2]}", 2)}), "beside the text"),
        (Scanned({2: set_line(LINES[2], 2, left=20)}), "beside the text"),
        (Scanned({2: set_line(LINES[2], 2, size=8)}), "changes at 'sailors'"),
        (Scanned({2: set_line(LINES[2].replace("those", "x=y"), 2)}), "changes at 'sailors'"),
        (Scanned(figures=[Bounds(200, 120, 290, 180)]), "A picture"),
    ],
    ids=["a side note", "a line that sticks out", "other type", "a formula", "a picture"],
)
def test_a_scan_is_trusted_only_as_far_down_as_it_is_plain(scan, reason):
    above, below = (open_scan(scan).find_entry(1, position) for position in (12, 20))
    assert (above.word, above.check, below.word) == ("burned", False, "someone")
    assert reason in " ".join(below.checks)


@pytest.mark.parametrize(("aside", "word"), [("15", "someone"), ("II.", "until")])
def test_a_lines_number_is_skipped_and_a_lists_is_counted_with_no_mark(aside, word):
    entry = open_scan(Scanned({2: set_line(f"@{aside} {LINES[2]}", 2)})).find_entry(1, 20)
    assert (entry.word, entry.check) == (word, False)


@pytest.mark.parametrize(("left", "is_marked"), [(37, True), (50, False)])
def test_a_round_number_just_outside_the_margin_is_marked(left, is_marked):
    number = Token("15", Bounds(left, 118, left + 9, 128), 126, Style(10))
    scan = Scanned({2: [number, *set_line(LINES[2], 2, left=left + 13)]})
    assert open_scan(scan).find_entry(1, 20).check == is_marked


@pytest.mark.parametrize(("first_row", "is_marked"), [(3, True), (4, False)])
def test_lines_across_two_columns_are_doubted_unless_space_parts_them(first_row, is_marked):
    def set_columns(row):
        lefts = [*range(20, 160, 35), *range(180, 320, 35)]
        y, words = 100 + 13 * row, f"{LINES[row % 6]} {LINES[5]}".split()
        return [
            Token(word, Bounds(x, y - 8, x + 32, y + 2), y, Style(10))
            for x, word in zip(lefts, words, strict=False)
        ]

    rows = {row: set_line(LINES[row], row, left=20) for row in range(3)} | {3: []}
    rows |= {row: set_columns(row) for row in range(first_row, 20)}
    entry = open_scan(Scanned(rows)).find_entry(1, 5)
    assert (entry.word, entry.check) == ("harbour", is_marked)


def test_a_lost_hyphen_is_guessed_from_the_ending_below_it_and_marked():
    rows = {1: set_line("every lantern along that street burn", 1), 2: set_line("ing so low", 2)}
    entry = open_scan(Scanned(rows)).find_entry(1, 12)
    assert (entry.word, entry.check) == ("burning", True)


def test_a_letter_that_ocr_broke_off_its_word_puts_the_count_in_doubt():
    row = [clean_token(token) for token in set_line("every lantern i f that street", 1)]
    assert [open_scan(Scanned({1: row})).find_entry(1, at).check for at in (8, 11)] == [False, True]


def test_a_first_line_that_only_the_text_layer_has_is_counted_and_marked():
    entry = open_scan(Scanned(), ours=Scanned({0: []})).find_entry(1, 9)
    assert (entry.word, entry.other_words) == ("along", ("beside",))
    assert "differ in their lines" in entry.checks[0]


@pytest.mark.parametrize(("ours", "is_marked"), [("alōng", False), ("among", True)])
def test_a_text_layer_may_lack_an_accent_but_not_have_another_letter(ours, is_marked):
    scan = Scanned({1: set_line(LINES[1].replace("along", ours), 1)})
    entry = open_scan(Scanned(), scan).find_entry(1, 9)
    assert (entry.word, entry.check) == (ours, is_marked)
