"""Real books against their model-labelled words, with no offset given."""

import json

import pytest

from benchmarks.book_accuracy import tally
from tests.support.commands import run, run_json

pytestmark = pytest.mark.books

LABELLED = [
    ("sherlock.pdf", "sherlock", 0.99),
    ("alice.pdf", "alice", 0.99),
    ("carol.pdf", "carol", 0.99),
    ("debian-reference-de.pdf", "debian-reference-de", 0.99),
    ("bible-fr.pdf", "bible-fr", 0.99),
    ("business-plan.pdf", "business-plan", 0.99),
    ("budget-scan.pdf", "budget", 0.99),
    ("budget-scan-ocr.pdf", "budget", 0.99),
    ("budget.txt", "budget", 0.99),
]


@pytest.mark.parametrize(("file", "name", "least_right"), LABELLED)
def test_the_right_word_or_a_warning(file, name, least_right, books):
    labels = json.loads((books / "labels" / f"{name}.json").read_text(encoding="utf-8"))["entries"]
    score = tally(books / file, labels)
    assert score.right / score.scored >= least_right
    assert score.silent_misses == 0
    assert score.plain_but_warned <= 0.05 * score.plain


def test_a_manual_is_called_a_poor_book(books, tmp_path):
    result = run_json("book", "crib", books / "debian-reference-de.pdf", "-o", tmp_path)
    assert "poor book" in result["warnings"][-1]


@pytest.mark.parametrize(
    ("file", "cause"),
    [("childrens-literature.epub", "169 to 260"), ("moby-dick.epub", "book typeset")],
)
def test_epubs_without_the_pages_are_refused(file, cause, books, tmp_path):
    result = run("book", "crib", books / file, "-o", tmp_path)
    assert (result.exit_code, cause in result.stderr) == (1, True)
