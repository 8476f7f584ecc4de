"""What OCR's reading is doubted for: a second try that differs, and ink that it did not read."""

import numpy as np
import pytest

from propgen.books.lines import Bounds, Line, Style, Token
from propgen.books.scans.engine import Letter
from propgen.books.scans.flaws import find_smudges
from propgen.books.scans.ocr import SURE_LETTER, doubt_differences, restore_bars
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
