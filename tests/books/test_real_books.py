"""Real books against their model-labelled words, with no offset given."""

import json

import pytest

from benchmarks.book_accuracy import tally
from tests.support.commands import run, run_json

pytestmark = pytest.mark.books

LABELS = {
    "sherlock.pdf": "sherlock",
    "alice.pdf": "alice",
    "carol.pdf": "carol",
    "debian-reference-de.pdf": "debian-reference-de",
    "bible-fr.pdf": "bible-fr",
    "business-plan.pdf": "business-plan",
    "budget-scan.pdf": "budget",
    "budget-scan-ocr.pdf": "budget",
    "budget.txt": "budget",
}


@pytest.fixture(scope="module")
def scores(books):
    def labels(name):
        return json.loads((books / "labels" / f"{name}.json").read_text("utf-8"))["entries"]

    return {file: tally(books / file, labels(name)) for file, name in LABELS.items()}


@pytest.mark.parametrize("file", LABELS)
def test_every_word_is_right(file, scores):
    assert scores[file].right == scores[file].total > 0


def test_few_right_words_are_marked_to_check(scores):
    marked = sum(score.needlessly_marked for score in scores.values())
    assert marked <= 0.05 * sum(score.right for score in scores.values())


@pytest.mark.parametrize("name", ["ora-maritima", "patience"])
def test_in_a_hard_book_most_words_are_right_and_every_miss_is_marked(name, books):
    labelled = json.loads((books / "labels" / "hard" / f"{name}.json").read_text("utf-8"))
    score = tally(books / labelled["files"][0], labelled["entries"])
    assert (score.right >= 0.85 * score.total, score.wrong_and_unmarked) == (True, 0)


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
