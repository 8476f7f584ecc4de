import pytest

from propgen.books.manuscript import Manuscript
from propgen.books.passages import Passage, PassageKind
from propgen.props.book.typesetting.trade.chapters import split_into_chapters

LONG, SHORT = "I went " + "on and " * 80 + "on.", "A few words."


def chapters(*texts):
    """A text that starts with # is a heading."""
    passages = [
        Passage(PassageKind.HEADING if text[0] == "#" else PassageKind.PROSE, (text.lstrip("#"),))
        for text in texts
    ]
    return split_into_chapters(Manuscript("The Tale", "Ann Other", passages))


def outline(*texts):
    return [([*map(" ".join, each.headings)], len(each.body)) for each in chapters(*texts)]


@pytest.mark.parametrize(
    ("heading", "label", "title"),
    [
        ("Chapter 1. Loomings.", "Chapter 1", "Loomings"),
        ("CHAPTER TWENTY-ONE", "CHAPTER TWENTY-ONE", ""),
        ("Chapter the First: In Which", "Chapter the First", "In Which"),
        ("Kapitel 2 - Der Sturm", "Kapitel 2", "Der Sturm"),
        ("IV. THE STONE", "IV", "THE STONE"),
        ("12", "12", ""),
        ("I Go to Sea", "", "I Go to Sea"),
        ("Epilogue.", "", "Epilogue"),
        ("THE NEW[12] PLANET", "", "THE NEW PLANET"),
        ("The _Rachel's_ Boats", "", "The Rachel’s Boats"),
    ],
)
def test_a_heading_is_parted_into_label_and_title(heading, label, title):
    assert chapters(f"#{heading}", LONG)[0].headings == [(label, title)]


def test_among_numbered_chapters_other_headings_are_subheadings():
    texts = ["#Chapter 1", "#The Road", LONG, "#A NOTICE", LONG, "#Chapter 2", SHORT]
    assert outline("#A Word First", LONG, *texts, "#Afterwards", LONG, "#THE END") == [
        ([" A Word First"], 1),
        (["Chapter 1 The Road"], 3),
        (["Chapter 2 "], 1),
        ([" Afterwards"], 2),
    ]


def test_with_no_numbers_every_heading_over_enough_text_opens_a_chapter():
    assert outline(SHORT, "#Spring", LONG, "#YOUR SERVANT", SHORT, "#Summer", LONG) == [
        ([], 1),
        ([" Spring"], 3),
        ([" Summer"], 1),
    ]


@pytest.mark.parametrize(
    "listed",
    [["#Chapter I", "#Chapter II"], ["Chapter I. Out 3", "Chapter II. Home 9"], []],
)
def test_the_texts_own_title_and_contents_give_way_to_the_books(listed):
    story = ["#Chapter I", LONG, "#Chapter II", LONG] * 2  # in two volumes
    front = ["#THE TALE", "by Ann Other", "#Contents", *listed]
    assert chapters(*front, *story) == chapters(*story)


def test_a_signature_stays_with_the_text_that_it_signs():
    signed = ["#A WORD FIRST", LONG, "#ANN OTHER.", "#LEEDS, 1901.", "#THE ROAD", LONG]
    assert outline(*signed) == [([" A WORD FIRST"], 3), ([" THE ROAD"], 1)]
    subtitled = outline("#A WORD FIRST", LONG, "#THE ROAD", "#OR, THE WAY HOME", LONG)
    assert subtitled[1] == ([" THE ROAD", " OR, THE WAY HOME"], 1)
