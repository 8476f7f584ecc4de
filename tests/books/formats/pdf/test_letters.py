"""A text layer that names other letters than the page shows: read by OCR, or else warned of."""

import random
import string

import pytest

from propgen.books.open_book import open_pdf
from propgen.books.rules import PLAIN, LongWordRule
from propgen.errors import PropgenError
from tests.support.raw_pdf import line, raw_pdf

PAGE = (
    line("The keeper walked over the \\310eld to his o\\310ce every day,")
    + line("and happily lit the great lamp before the dark had come.", 484)
    + line("Nobody in the village below ever thought to thank him.", 468)
)
LETTERS = string.ascii_letters
GIBBERISH = {
    "shifted": {ord(letter): chr(ord(letter) - 29) for letter in LETTERS},
    "shuffled": dict(zip(map(ord, LETTERS), random.Random(1).sample(LETTERS, 52), strict=True)),
    "private codes": {ord(letter): chr(0xF000 + ord(letter)) for letter in LETTERS},
    "Cyrillic as Latin": {ord(letter): chr(0xE0 + n % 22) for n, letter in enumerate(LETTERS)},
}
LIGATURES = {
    "ogonek": "˛",
    "tilde": "˜",
    "private code": "\ue001",
    "phonetic letter": "ɹ",
    "thorn": "Þ",
    "sign": "®",
    "figure": "5",
}


@pytest.fixture
def _no_ocr(monkeypatch):
    def refuse(*arguments):
        raise PropgenError("No OCR.")

    monkeypatch.setattr("propgen.books.scans.scanned.ScannedPdf", refuse)


def entries(to_unicode, *positions, rule=PLAIN):
    with open_pdf(raw_pdf(PAGE, to_unicode=to_unicode), "page.pdf") as book:
        found = [book.find_entry(1, at, rule) for at in positions]
        return found, book.list_warnings(found)


@pytest.mark.usefixtures("_no_ocr")
class TestWithoutOcr:
    def test_an_honest_layer_has_no_warning(self):
        (entry,), _ = entries(None, 6)
        assert (entry.word, entry.warnings) == ("field", ())

    @pytest.mark.parametrize("kind", GIBBERISH)
    def test_gibberish_is_warned_of(self, kind):
        (entry,), warnings = entries(GIBBERISH[kind], 2)
        assert "could not be read" in entry.warnings[0]
        assert "ocr extra" in warnings[-1]

    @pytest.mark.parametrize("kind", LIGATURES)
    def test_a_misnamed_ligature_puts_only_its_own_word_in_doubt(self, kind):
        (field, after), _ = entries({200: LIGATURES[kind]}, 6, 7)
        assert "wrong letter" in field.warnings[0]
        assert (after.word, after.warnings) == ("to", ())

    def test_a_dash_and_an_apostrophe_are_known_by_their_shapes(self):
        content = line("The keeper's lamp\\320a great one\\320burned all of the night.")
        with open_pdf(raw_pdf(content, to_unicode={0o47: "Õ", 0o320: "Ñ"}), "mac.pdf") as book:
            assert book.find_entry(1, 1).opening == "The keeper's lamp a great one"

    def test_a_word_that_its_lost_ligature_would_make_long_enough(self):
        (entry,), _ = entries({200: "˛"}, 4, rule=LongWordRule(5))
        assert "?eld" in entry.other_words


class TestWithOcr:
    @pytest.fixture(autouse=True)
    def _ocr(self):
        pytest.importorskip("rapidocr", reason="needs the ocr extra")

    def test_gibberish_is_read_from_the_picture(self):
        (entry,), warnings = entries(GIBBERISH["shuffled"], 3)
        assert (entry.word, entry.warnings, "OCR" in warnings[0]) == ("walked", (), True)

    @pytest.mark.parametrize(("position", "rule"), [(6, PLAIN), (4, LongWordRule(5))])
    def test_a_misnamed_ligature_is_mended(self, position, rule):
        (entry,), _ = entries({200: "˛"}, position, rule=rule)
        assert (entry.word, entry.warnings) == ("field", ())

    def test_a_mended_word_keeps_the_other_words_that_a_recount_reaches(self):
        page = PAGE.replace("walked over", "walked-over")
        with open_pdf(raw_pdf(page, to_unicode={200: "˛"}), "page.pdf") as book:
            entry = book.find_entry(1, 5)
        assert (entry.word, entry.other_words, entry.check) == ("field", ("the",), False)
