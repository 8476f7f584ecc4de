from propgen.books.manuscript import read_manuscript
from tests.support.books import write_epub

STORY = ["Call me anything.", "Produced by magic, the rabbit sat up."]


def texts_of(folder, paragraphs):
    markup = {1: "".join(f"<p>{text}</p>" for text in paragraphs)}
    epub = write_epub(folder / "book.epub", pages=1, marker="", markup=markup)
    return [passage.text for passage in read_manuscript(epub.path).passages]


def test_everything_outside_gutenbergs_markers_goes(tmp_path):
    front = ["The Project Gutenberg eBook of Tales", "Free to all."]
    start, end = (f"*** {which} OF THE PROJECT GUTENBERG EBOOK ***" for which in ("START", "END"))
    assert texts_of(tmp_path, [*front, start, STORY[0], end, "The licence."]) == STORY[:1]


def test_notices_with_no_markers_go(tmp_path):
    notices = ["This etext is from Project Gutenberg.", "Release Date: June", "Produced by Al"]
    assert texts_of(tmp_path, [STORY[0], *notices]) == STORY[:1]


def test_a_book_from_elsewhere_loses_nothing(tmp_path):
    assert texts_of(tmp_path, STORY) == STORY


def test_a_text_that_names_no_title_takes_its_first_heading(tmp_path):
    for heading, title in (("THE LODGER", "THE LODGER"), ("Chapter 1", "tale")):
        (tmp_path / "tale.txt").write_text(f"{heading}\n\n{STORY[0]}\n", encoding="utf-8")
        assert read_manuscript(tmp_path / "tale.txt").title == title
