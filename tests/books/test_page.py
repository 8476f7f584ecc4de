"""The counting rule and its warnings, on the pages of one made-up PDF."""

from typing import NamedTuple

import pytest

from propgen.books.open_book import open_book
from tests.support.books import prose, write_book
from tests.support.typesetting import Text, heading

REST = prose(0, 60)
PLAIN = f"One two three four five six. {REST}"


class Case(NamedTuple):
    page: list
    position: int
    word: str | None
    warning: str = ""  # a part of it; none is expected if this is empty
    other: str = ""
    page_before: tuple | list = ()


def under(title, **style):
    return Case([heading(title, **style), PLAIN], 4, "four", "heading")


def after_chapter(words, **style):
    below = Text(words, **{"counted": False, "space": 0.6, **style})
    return Case([heading("Chapter 7", size=1.3, centred=True), below, PLAIN], 4, "four", "heading")


CASES = {
    "large heading": under("The Storm", size=1.8)._replace(other="two"),
    "bold heading": under("What the keeper saw"),
    "bold heading set close": under("Storm", space=0),
    "italic subheading": under("What the keeper saw", font="serif-italic"),
    "heading in capitals": under("THE STORM", font="serif", centred=True),
    "plain chapter line": under("Chapter Four", font="serif"),
    "chapter numeral": under("IV", font="serif", centred=True),
    "heading in another face": under("What the keeper saw", font="sans"),
    "heading in quotes": under("“The Storm”", size=1.5),
    "bold heading in quotes": under("“Who goes there?”"),
    "heading in typewriter letters": under("The main file", font="Courier-Bold", size=1.5),
    "centred heading with a full stop": under("Going Aboard.", font="serif", centred=True, space=0),
    "heading set like the text": Case(["A bad night", PLAIN], 4, "One", "may be a heading", "four"),
    "large type that is no heading": Case(
        [Text(prose(1, 31), size=1.1), REST], 1, prose(1, 31).split()[0], "may be"
    ),
    "two lines that are barely a heading": Case(
        [Text("One two\nthree four", font="serif-italic", space=1), REST],
        1,
        REST.split()[0],
        "may be no",
        "One",
    ),
    "type that is barely larger": Case(
        [Text("One two three.", size=1.08, space=1), REST], 1, REST.split()[0], "may be no", "One"
    ),
    "type that is barely smaller": Case(
        [Text("One two three", size=0.92, space=1), REST], 1, REST.split()[0], "may be no", "One"
    ),
    "summary in italics": after_chapter(prose(2, 30), font="serif-italic"),
    "summary in small type": after_chapter(prose(2, 60), size=0.85),
    "summary set in": after_chapter(prose(2, 30), inset=3, centred=True),
    "summary of topics": after_chapter(f"The inn—A quarrel—{prose(2, 20)}"),
    "plain subtitle": after_chapter("What the keeper saw from the tower"),
    "italic subtitle with a full stop": after_chapter("A bad night.", font="serif-italic"),
    "epigraph": after_chapter("“Love is all there is.”", font="serif-italic")._replace(
        position=2, word="is", warning="may be a heading"
    ),
    "first line in capitals": Case(
        [heading("Chapter 7", size=1.3), Text(f"{'WORD ' * 8}\n{PLAIN}")], 9, "One", "heading"
    ),
    "chapter number as a drop cap": Case(
        [Text(PLAIN, lead="18", drop_cap=True)], 4, "four", "heading", "three"
    ),
    "run-in heading": Case(
        [Text(PLAIN, lead="Tides.", lead_font="serif-bold")], 2, "One", "may be a heading", "two"
    ),
    "line that repeats its heading": Case(
        [heading("Good Plans", size=1.2), Text("Good plans", space=0.4), "• Are short.", REST],
        2,
        "plans",
        "heading",
    ),
    "italic couplet, centred": Case(
        [Text("One two and\nThree four.", font="serif-italic", centred=True, space=1), REST],
        5,
        "four",
    ),
    "line numbers of verse": Case(
        [Text("A b c d\nE f g h\nI j k l\nLast line here.", line_numbers=True), REST], 13, "Last"
    ),
    "subheading within the count": Case(
        ["One two.", heading("Later on"), f"Three four. {REST}"], 4, "four", "heading", "on"
    ),
    "heading after the word": Case(["One two three.", heading("Later on"), REST], 3, "three"),
    "caption": Case(
        [Text("Figure 3. The harbour at dawn.", size=0.85, space=3), PLAIN], 2, "two", "caption"
    ),
    "sentence about a figure": Case([f"Figure three shows four. {REST}"], 3, "shows"),
    "capitals in the body": Case([prose(1, 30).upper()], 9, prose(1, 30).upper().split()[8]),
    "shout": Case(["“STOP THAT!”", PLAIN], 3, "One"),
    "verse": Case([Text("One two\nThree four\nFive six", centred=True), REST], 5, "Five"),
    "stray line of a poem": Case(
        [
            Text("One two three", font="serif-italic", space=1),
            Text("Four five and\nSix seven.", font="serif-italic", space=1),
            REST,
        ],
        2,
        "two",
        "may be a heading",
    ),
    "block quote": Case([Text(PLAIN, size=0.85, space=0.5), REST], 5, "five"),
    "last line of a paragraph": Case([Text("one two.", space=0.5), REST], 2, "two"),
    "compound": Case([f"A well-worn door stood. {REST}"], 3, "door", "compound", "worn"),
    "compound after the word": Case([f"A door well-worn. {REST}"], 2, "door"),
    "em dash": Case([f"One—two three four. {REST}"], 3, "three", "dash", "four"),
    "typed dash": Case([f"One--two three four. {REST}"], 2, "two", "dash", "three"),
    "spaced dash": Case([f"One – two three four. {REST}"], 3, "three"),
    "numeral": Case([f"In 1887 two three. {REST}"], 3, "two", "numeral", "three"),
    "ampersand": Case([f"One & two three. {REST}"], 2, "two", "sign", "&"),
    "loose punctuation": Case([f"“ ‘One . . . two ,’ three ! {REST}"], 3, "three"),
    "apostrophe": Case([f"“One’s (two’s) three. {REST}"], 2, "two's"),
    "run without spaces": Case([f"See uniq(1), then. {REST}"], 2, "uniq(1)"),
    "split over two lines": Case([f"One lan-\ntern three. {REST}"], 3, "three"),
    "the split word itself": Case([f"One lan-\ntern three. {REST}"], 2, "lantern"),
    "soft hyphen": Case([f"One lan\u00ad\ntern three. {REST}"], 2, "lantern"),
    "compound split at its hyphen": Case(
        [f"One well-\nworn three. {REST}"], 2, "well-worn", "compound", "well"
    ),
    "compound that may be solid": Case(
        [f"One harbour-\nside three. {REST}"], 2, "harbourside", "harbour-side"
    ),
    "compound of unknown words": Case(
        [f"One race-\nhorse three. {REST}"], 2, "racehorse", "race-horse"
    ),
    "longer compound, split": Case(
        [f"One matter-of-\nfact three. {REST}"], 2, "matter-of-fact", "matter-offact"
    ),
    "split before an ending": Case([f"One whal-\ning three. {REST}"], 2, "whaling"),
    "ligature": Case([f"One ﬁeld ﬂight. {REST}"], 3, "flight"),
    "carried fragment": Case(
        [f"tern two three. {REST}"], 2, "two", "carried", "three", [f"{REST} The lan-"]
    ),
    "fragment carried from above a footnote": Case(
        [f"tern two three. {REST}"],
        2,
        "two",
        "carried",
        "three",
        [f"{REST} The lan-", Text("See the keeper's log for that night.", space=2)],
    ),
    "drop cap": Case([Text(f"When two three. {REST}", drop_cap=True)], 1, "When"),
    "drop cap that is a word": Case([Text(f"I walked three. {REST}", drop_cap=True)], 2, "walked"),
    "drop cap that could be a word": Case([Text(f"Again two. {REST}", drop_cap=True)], 2, "two"),
    "drop cap in doubt": Case([Text(f"Abaft two. {REST}", drop_cap=True)], 2, "two", "drop cap"),
    "footnote mark": Case([f"One two,^1 three^2 four. {REST}"], 3, "three"),
    "footnote mark set apart": Case([f"One two ^1 three four. {REST}"], 3, "three"),
    "footnote": Case(
        ["One two^1 three.", Text("^1 Four five six.", size=0.8, space=3)], 5, None, "footnote"
    ),
    "bullets": Case(["• One two\n• Three four", REST], 3, "Three", "list", "two"),
    "list numbers": Case(["1. Two three\n2. Five six", REST], 5, "Five", "list number"),
    "table": Case(["One\tTwo\tThree\nFour\tFive\tSix", REST], 5, "Five", "table"),
    "code": Case([Text("print the word", font="Courier"), PLAIN], 4, "One", "code"),
    "short page": Case(["One two three."], 4, None, "ends at word 3"),
    "title page": Case([heading("Part Two", size=2, space=6)], 1, None, "no body text"),
    "empty page": Case([], 1, None, "no body text"),
    "word 0": Case([PLAIN], 0, None, "word 0"),
    "far down the page": Case([prose(1, 199), "Last."], 200, "Last"),
}


def page_for(name):
    return 3 * list(CASES).index(name) + 3


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    special = {page_for(name): case.page for name, case in CASES.items()}
    special |= {page_for(n) - 1: case.page_before for n, case in CASES.items() if case.page_before}
    made = write_book(tmp_path_factory.mktemp("book") / "book.pdf", 3 * len(CASES) + 3, special)
    with open_book(made.path) as opened:
        yield opened


@pytest.mark.parametrize("name", CASES)
def test_the_word_and_its_warning(name, book):
    case = CASES[name]
    entry = book.find_entry(page_for(name), case.position)
    assert entry.word == case.word
    if case.warning:
        assert case.warning in " ".join(entry.warnings)
    else:
        assert entry.warnings == ()
    if case.other:
        assert entry.other_words == (case.other,)
        assert f"'{case.other}'" in entry.warnings[0]


@pytest.mark.parametrize(("speeches", "check"), [(7, True), (11, False)])
def test_speakers_who_answer_only_a_few_times_are_a_close_call(speeches, check, tmp_path):
    play = [Text(prose(n, 7), lead=("Anna:", "Tom:")[n % 2]) for n in range(speeches)]
    made = write_book(tmp_path / "book.pdf", range(25, 30), {27: play})
    with open_book(made.path) as book:
        entry = book.find_entry(27, 20)
    assert (entry.word, entry.check) == (made.word(27, 20), check)


def test_an_entry_knows_its_neighbours_and_how_its_page_opens(book):
    entry = book.find_entry(page_for("large heading"), 2)
    assert (entry.before, entry.after) == ("One", "three")
    assert entry.opening == "One two three four five six"
