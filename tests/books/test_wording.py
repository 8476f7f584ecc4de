"""One table of speakers' names, subtitles and drop caps, each set as a PDF, an EPUB and a text."""

from html import escape
from itertools import cycle

import pytest

from propgen.books.open_book import open_book
from tests.support.books import prose, write_book
from tests.support.epubs import MARKER, document, pack
from tests.support.typesetting import Text, heading

STORY = "The lamps were lit along the quay. " + prose(1, 60)
SPEECHES = ["Who goes there?", "Only a friend.", "Come in, then.", "With all my heart."] * 3
SPOKEN = "Who goes there Only a friend Come in"


def play(*labels):
    return [Text(label + said) for label, said in zip(cycle(labels), SPEECHES)]


def chapter(*paragraphs):
    return [heading("CHAPTER IV"), *paragraphs, Text(STORY)]


def italic(words):
    return Text(words, font="serif-italic", space=0.8)


def initial(words):
    return [Text(f"{words} {prose(2, 60)}", drop_cap=True), Text("So and then he had some tea.")]


# Each case is a page, and the words from which the count starts.
CASES = {
    "names in capitals": (play("ANN. ", "BOB. "), SPOKEN),
    "names with a colon": (play("Ann: ", "Old Bob: "), SPOKEN),
    "names with an honorific": (play("MRS. GREY. ", "MME. ROUX. "), SPOKEN),
    "names with an ordinal": (play("1st Lord: ", "2nd Lord: "), SPOKEN),
    "names before a dash": (play("ANN.—", "BOB.—"), SPOKEN),
    "names before a typed dash": (play("ANN.--", "BOB.--"), SPOKEN),
    "names spelt like numerals": (play("Liv: ", "Vi: "), SPOKEN),
    "numerals are no names": (play("II. ", "XC. "), "II Who goes there XC Only"),
    "replies are no names": (play("Yes. ", "No. "), "Yes Who goes there No Only"),
    "nor are newer replies": (play("Okay. ", "OK. "), "Okay Who goes there OK Only"),
    "directions are no names": (play("Enter Ann. ", "Exit Bob. "), "Enter Ann Who goes there Exit"),
    "a name in the story": ([Text("Tom Grey[1] came in."), *play("ANN. ", "BOB. ")], "Tom Grey"),
    "a subtitle": (chapter(italic("The captain goes ashore.")), "The lamps were"),
    "a subtitle that ends in a quote": (chapter(italic("He boards the “Swan.”")), "The lamps were"),
    "a summary": (chapter(Text("In which the captain goes ashore.", space=0.8)), "The lamps were"),
    "a list of topics": (chapter(Text("The bay—A storm—We are saved.", space=0.8)), "The lamps"),
    "prose with dashes": (chapter(Text("He saw—Ann—or Bob—I think.", space=0.8)), "He saw Ann"),
    "a quoted epigraph": (chapter(italic("“Call me early, mother.”")), "Call me early"),
    "a signed epigraph": (chapter(italic("Call me early."), Text("—Lord Tennyson")), "Call me"),
    "a greeting": (chapter(italic("My dear mother,")), "My dear mother"),
    "a stage direction": (chapter(italic("Enter the captain.")), "Enter the captain"),
    "a drop cap that is no word": (initial("The sea rose."), "The sea rose"),
    "a drop cap that is a word": (initial("I had gone."), "I had gone"),
    "a drop cap that could be a word": (initial("And so it was."), "And so it"),
}
# The cases stand so far apart that no page of one is compared with another's.
PAGES = {name: 3 + 12 * place for place, name in enumerate(CASES)}


def lay_out():
    pages = {number: [Text(prose(number, 12))] for number in range(1, max(PAGES.values()) + 3)}
    for name, (page, _) in CASES.items():
        pages[PAGES[name]] = page
    return pages


def write_as_pdf(folder):
    return write_book(folder / "book.pdf", lay_out(), lay_out()).path


def write_as_epub(folder):
    def mark_up(text):
        words = escape(text.words)
        if text.drop_cap:
            return f'<p><span class="dropcap">{words[0]}</span>{words[1:].lstrip()}</p>'
        forms = {"serif-bold": "<h2>{}</h2>", "serif-italic": "<p><i>{}</i></p>"}
        return forms.get(text.font, "<p>{}</p>").format(words)

    pages = (MARKER.format(n) + "".join(map(mark_up, texts)) for n, texts in lay_out().items())
    return pack(folder, {"a.xhtml": document("".join(pages))})


def write_as_text(folder):
    def type_out(text):
        return f"_{text.words}_\n\n" if text.font == "serif-italic" else f"{text.words}\n\n"

    pages = (f"{{{n}}}\n\n" + "".join(map(type_out, texts)) for n, texts in lay_out().items())
    (folder / "book.txt").write_text("".join(pages), encoding="utf-8")
    return folder / "book.txt"


@pytest.fixture(scope="module", params=[write_as_pdf, write_as_epub, write_as_text])
def book(request, tmp_path_factory):
    with open_book(request.param(tmp_path_factory.mktemp("book"))) as book:
        yield book


@pytest.mark.parametrize("case", CASES)
def test_every_kind_of_book_is_counted_alike(case, book):
    expected = CASES[case][1].split()
    counted = book.count_page(PAGES[case], len(expected)).counted
    assert [word.text for word in counted[: len(expected)]] == expected
