import pytest

from tests.support.books import write_book, write_text_book
from tests.support.commands import run, run_json


@pytest.fixture(scope="module")
def folder_of_books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("folder_of_books")
    write_book(folder / "short-words.pdf", language="the cat sat on a mat")
    write_book(folder / "long-words.pdf", language="harbour lantern window")
    write_book(folder / "gap.pdf", language="harbour lantern window", special={26: []})
    write_book(folder / "thin.pdf", pages=12)
    (folder / "damaged.pdf").write_bytes(b"%PDF-1.4 and no more")
    return folder


def test_books_come_best_first_with_their_reasons(folder_of_books):
    facts = run_json(
        "book", "rank", *sorted(folder_of_books.iterdir()), folder_of_books / "absent.pdf"
    )
    assert [(book["file"], book["score"]) for book in facts["books"]] == [
        (str(folder_of_books / "long-words.pdf"), 1),
        (str(folder_of_books / "gap.pdf"), round(1 - 975 / 7776, 4)),
        (str(folder_of_books / "short-words.pdf"), 0),
    ]
    assert "13% on no word at all (page 26)" in facts["books"][1]["why"]
    assert facts["books"][2]["why"][0].startswith("100% on a word under five letters")
    for name, warning in zip(("damaged", "thin", "absent"), facts["warnings"], strict=True):
        assert f"{name}.pdf was not scored" in warning


def test_the_score_is_for_the_set_given(folder_of_books, tmp_path):
    run_json("dice", "design", "--dice", 3, "--short-crib", "-o", tmp_path)
    facts = run_json("book", "rank", folder_of_books / "gap.pdf", "--set", tmp_path / "set.toml")
    assert facts["books"][0]["score"] == 1  # these dice stop short of the blank page


def test_a_list_with_no_usable_book_is_an_error(folder_of_books):
    result = run("book", "rank", folder_of_books / "damaged.pdf", folder_of_books / "thin.pdf")
    assert result.exit_code == 1
    assert "damaged.pdf" in result.stderr
    assert "thin.pdf is too short" in result.stderr


def test_under_the_long_word_rule_each_book_has_its_own_letters_and_strong_words_count(tmp_path):
    def book(name, text):
        return write_text_book(tmp_path / name, special={p: [text * 20] for p in range(50)}).path

    six, common = book("six.txt", "by the window "), book("common.txt", "it is nothing ")
    eight = book("eight.txt", "nothing but mountains ")
    facts = run_json("book", "rank", common, six, eight, "--rule", "long-word")
    ranked = [(book["file"], book["letters"], book["score"]) for book in facts["books"]]
    assert ranked[:2] == [(str(six), 6, 1), (str(eight), 8, 1)]
    assert facts["books"][2]["chance_of_a_strong_word"] == 0
    assert "--rule long-word" in run_json("book", "rank", six)["books"][0]["why"][-1]
