"""What OCR's reading is doubted for: a second try that differs, and ink that it did not read."""

import numpy as np
import pytest
from PIL import Image

from propgen.books.lines import Bounds, Line, Style, Token
from propgen.books.scans import ocr
from propgen.books.scans.engine import Letter
from propgen.books.scans.flaws import find_smudges
from propgen.books.scans.ocr import SURE_LETTER, doubt_differences, restore_bars
from propgen.books.scans.stray_marks import drop_stray_marks
from propgen.books.scans.strips import LineStrip
from tests.support.commands import ocr_or_skip

ocr_or_skip()


@pytest.mark.parametrize(
    ("second_try", "confidence", "doubted"),
    [("said I.", 0.85, "L"), ("saidL,", 0.85, ""), ("said I.", 0.999, "")],
    ids=["another letter", "other spaces and stops", "a letter that is certain"],
)
def test_a_letter_that_a_second_try_reads_otherwise_is_doubted(second_try, confidence, doubted):
    first, second = ([Letter(c, 0, confidence) for c in text] for text in ("said L.", second_try))
    letters = doubt_differences(first, second)
    assert "".join(each.text for each in letters if each.confidence < SURE_LETTER) == doubted


@pytest.mark.parametrize(
    "text", ["it ended. | Then he", "it ended. I went", "King Charles I Stuart", "Vol. I The Sea"]
)
def test_a_stroke_between_two_sentences_is_not_the_word_i(text):
    assert restore_bars(text.replace("|", "I")) == text


@pytest.mark.parametrize(
    ("starts", "count"),
    [([165, 150, 150, 150], 0), ([165, 120, 150, 135], 4), ([50, 50, 50], 3)],
    ids=["round a picture", "by a blot", "by a decorated initial"],
)
def test_unread_ink_is_a_smudge_unless_the_text_is_set_round_it(starts, count):
    boxes = [Bounds(x, 12 * n, 300, 12 * n + 10) for n, x in enumerate(starts + [0] * 9)]
    rows = [Line([Token("text", box, box.bottom, Style(10))]) for box in boxes]
    assert len(list(find_smudges(np.full((200, 300), 60), rows, large=[]))) == count


def read_as(letters, box, monkeypatch):
    """The tokens of a strip in type 20 pixels high, in which the engine sees these letters."""
    monkeypatch.setattr(ocr, "_read_letters", lambda cut: letters)
    strip = LineStrip(box, box.bottom, Style(20))
    return ocr.read_strip(Image.new("L", (200, 60), 255), strip).tokens


@pytest.mark.parametrize(("height", "marks"), [(14, ["?"]), (9, []), (30, [])])
def test_an_unread_stroke_as_tall_as_the_word_i_is_no_speck(height, marks, monkeypatch):
    tokens = read_as([], Bounds(20, 40 - height, 23, 40), monkeypatch)
    assert [token.text for token in tokens if not token.legible] == marks


@pytest.mark.parametrize(("unsure", "is_one_word"), [("i", False), ("k", True), ("", True)])
def test_an_unsure_stroke_within_a_word_may_be_a_space(unsure, is_one_word, monkeypatch):
    letters = [
        Letter(sign, (n + 1) / 10, 0.6 if sign == unsure else 1)
        for n, sign in enumerate("theibaker")
    ]
    (token,) = read_as(letters, Bounds(20, 26, 110, 40), monkeypatch)
    assert token.legible == is_one_word


@pytest.mark.parametrize(("space", "is_kept"), [(12, True), (30, False)])
def test_an_unread_stroke_is_kept_between_two_words(space, is_kept):
    spans = [(100 - space - 15, 100 - space), (100, 103), (103 + space, 150 + space)]
    strips = [LineStrip(Bounds(left, 26, right, 40), 40, Style(20)) for left, right in spans]

    def read(some):
        return [ocr.StripReading([s.token("if")], 0 if s is strips[1] else 1) for s in some]

    assert (strips[1] in drop_stray_marks(strips, read, is_illustrated=False)) == is_kept
