import pytest

import propgen
from propgen.paper.stock import PAPERS
from tests.support.books import write_book, write_text_book
from tests.support.commands import build, ocr_or_skip
from tests.support.paper_book import PaperBook
from tests.support.pdfs import page_texts, print_faults


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    return write_book(tmp_path_factory.mktemp("words") / "book.pdf", range(3, 12), front_pages=0)


def test_by_default_it_counts_thirty_words_of_the_first_page(made):
    result = build("book words", book=made.path)
    words = [made.word(3, at) for at in range(1, 31)]
    assert result.facts == {"page": 3, "words": words, "unsure": []}
    assert not result.warnings


def test_a_long_count_stops_at_the_end_of_the_page_and_every_word_is_printed(tmp_path):
    made = write_text_book(tmp_path / "book.txt", 9)
    result = build("book words", book=made.path, page=7, count=500)
    assert result.facts["words"] == [made.word(7, at) for at in range(1, 81)]
    assert f"80 {made.word(7, 80)}" in " ".join(page_texts(result["words.pdf"])[-1].split())


def test_a_page_that_the_book_lacks_is_refused(made):
    with pytest.raises(propgen.PropgenError, match="no page 40: it has pages 3 to 11") as error:
        build("book words", book=made.path, page=40)
    assert error.value.option == "page"


def test_the_unsure_positions_are_those_whose_entry_needs_checking(tmp_path):
    made = write_text_book(tmp_path / "book.txt", 9, special={7: ["One so-so d\ufffdy we left"]})
    result = build("book words", book=made.path, page=7)
    assert result.facts["unsure"] == [3, 4, 5]
    assert result.notes[0] == "Words to check: 3–5."
    assert not any("compound" in warning for warning in result.warnings)


def photo_of(book, folder, turn=0):
    ocr_or_skip()
    from tests.support.camera import Shot, photograph

    photo = photograph(book, 32, Shot(pixels=1500, bulge=0.12, tilt=(12, 5, -4)))
    photo.rotate(turn, expand=True).save(folder / "photo.webp", method=0)
    return folder / "photo.webp"


def test_one_photo_on_its_side_with_two_columns_and_a_footer(tmp_path):
    book = PaperBook(seed=4, columns=2, size=10, width=420, height=480, folio="footer")
    photo = photo_of(book, tmp_path, turn=90)
    result = build("book words", book=photo, count=20, paper="a4")
    assert (result.facts["page"], result.facts["words"]) == (32, book.words(32)[:20])
    assert print_faults(result["words.pdf"], PAPERS["a4"]) == []
    with pytest.raises(propgen.PropgenError, match=r"one picture.*book words"):
        build("book crib", book=photo)


def test_a_photo_with_no_number_is_still_counted_under_its_running_head(tmp_path):
    book = PaperBook(seed=2, height=400, folio="")
    result = build("book words", book=photo_of(book, tmp_path), count=10)
    assert (result.facts["page"], result.facts["words"]) == (None, book.words(32)[:10])
    assert "photo.webp has no page number" in result.warnings[0]
