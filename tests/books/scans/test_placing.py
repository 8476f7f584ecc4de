"""Which page each photo shows, from the numbers at its edges and its place in the folder."""

from pathlib import Path

import pytest

from propgen.books.layout.folios import find_folios
from propgen.books.lines import Bounds, Line, Token
from propgen.books.scans.album import PhotoPage
from propgen.books.scans.photo_book import PhotoPages
from propgen.books.scans.photos import Photo
from propgen.books.scans.placing import (
    Sighting,
    choose_best_shots,
    find_outliers,
    place_by_names,
    place_sightings,
)


def row(text, baseline):
    """Two spaces make a wide gap, and a ? marks a word that OCR is unsure of."""
    tokens = [
        Token(
            word.strip("?"), Bounds(30 * n, baseline - 8, 30 * n + 26, baseline), baseline
        )._replace(is_clear="?" not in word)
        for n, word in enumerate(text.split(" "))
        if word
    ]
    return Line(tokens)


def from_square(photo, head="", foot="", first="some words of the text", **more):
    rows = [row(first if n == 0 else "and more of them", 50 + 12 * n) for n in range(9)]
    rows = [row(head, 20), *rows, row(foot, 180)]
    return Sighting(photo, find_folios([line for line in rows if line.tokens]), **more)


def sighted(*heads):
    return [from_square(photo, head or " ") for photo, head in enumerate(heads)]


def numbers(sightings):
    """Each one's page: negative for a guess, and None if it is not placed."""
    placings = place_sightings(sightings)
    found = (placings.get(n) for n in range(len(sightings)))
    return [each and (each.number if each.is_sure else -each.number) for each in found]


@pytest.mark.parametrize(
    ("heads", "pages"),
    [
        (["27", "25", "40", "26"], [27, 25, 40, 26]),
        (["25", "26", "", "", "29", "30"], [25, 26, 27, 28, 29, 30]),
        (["", "26", "27", ""], [-25, 26, 27, -28]),
        (["25", "26", "", "27", "28"], [25, 26, None, 27, 28]),
        (["25", "26", "2", "28", "29"], [25, 26, 27, 28, 29]),
        (["25", "26", "29", "28", "29", "30"], [25, 26, -27, 28, 29, 30]),
        (["25", "26", "249", "28", "29"], [25, 26, -27, 28, 29]),
        (["30", "25", "29?", "28"], [30, 25, -29, 28]),
        ([f"Chapter 3  1888  {page}" for page in range(25, 29)], [25, 26, 27, 28]),
        (["", "", "7", ""], [None] * 4),
    ],
    ids=[
        "shuffled",
        "between numbered ones",
        "at the ends",
        "a stray photo",
        "a chapter's number",
        "a misread number",
        "another book's page in a gap",
        "an unclear number",
        "other numbers in the head",
        "no numbers",
    ],
)
def test_photos_are_placed_by_their_numbers_and_their_neighbours(heads, pages):
    assert numbers(sighted(*heads)) == pages


@pytest.mark.parametrize(
    "foot", ["Echoes | Page 31", "Echoes · 31 · Marrable", "© 2019 Marrable | Page 31", "31 of 248"]
)
def test_one_photo_is_numbered_from_inside_its_footer(foot):
    assert numbers([from_square(0, foot=foot)]) == [31]


@pytest.mark.parametrize("head", ["ECHOES • 34", "34 | A. Marrable"])
def test_a_divider_sets_off_the_number_in_a_head_that_is_close_to_the_text(head):
    assert numbers([from_square(0, first=head)]) == [34]


@pytest.mark.parametrize(("head", "page"), [("Chapter 4", None), ("Chapter 4 31", 31)])
def test_the_number_of_a_chapter_is_no_page_number(head, page):
    assert numbers([from_square(0, head)]) == [page]


@pytest.mark.parametrize(
    ("heads", "far"), [(["25", "26", "87", "36", "40"], [2]), (["25", "87"], []), (["25"], [])]
)
def test_a_number_far_from_all_the_others_is_noticed(heads, far):
    assert find_outliers(place_sightings(sighted(*heads))) == far


def test_the_number_of_a_verse_is_no_page_number():
    assert numbers([from_square(0, first="12 And it came to pass")]) == [None]


def test_a_page_with_no_number_is_placed_by_the_one_that_faces_it():
    assert numbers(
        [from_square(0, "30"), from_square(0), from_square(1, "40"), from_square(1, "41")]
    ) == [30, 31, 40, 41]


@pytest.mark.parametrize(
    ("head", "foot", "page"),
    [
        ("Unit 4", "", None),
        ("11", "287", 287),
        ("", "2 See the second edition of his letters for more on this", None),
    ],
)
def test_other_numbers_at_the_edge_of_one_photo_are_no_page_number(head, foot, page):
    placings = place_sightings([from_square(0, head, foot)])
    assert [placing.number for placing in placings.values()] == ([page] if page else [])


def test_a_section_number_in_the_head_is_no_page_number():
    assert numbers([from_square(0, head="11-3 Forces and Motion   287")]) == [287]
    assert not place_sightings([from_square(0, head="11-3   Forces and Motion")])


@pytest.mark.parametrize("blank", [29, 30])
def test_the_cameras_numbers_place_a_blank_page_beside_a_missing_one(blank):
    pages = [27, 28, blank, 31, 32]
    heads = ["" if page == blank else str(page) for page in pages]
    sightings = [from_square(n, head, serial=4100 + pages[n]) for n, head in enumerate(heads)]
    assert place_sightings(sightings)[2] == (blank, None, True)


def test_a_blank_page_beside_a_missing_one_leaves_both_in_doubt():
    sightings = sighted("27", "28", "", "31", "32")
    shown = [PhotoPage(Photo(Path(f"{'abcde'[n]}.jpg")), None, s) for n, s in enumerate(sightings)]
    pages = PhotoPages("photos", shown, None, is_folder=True)
    assert "page 29, unless c.jpg does" in pages.find_doubts(29)[0].describe()
    assert "a guess that it shows page 30" in pages.find_doubts(30)[-1].describe()
    assert "page 33. Add its photo" in pages.find_doubts(33)[0].describe()


def test_of_two_tries_the_sound_one_is_used_or_else_the_later():
    tries = [
        from_square(0, "25"),
        from_square(1, "26"),
        from_square(2, "25", is_sound=False),
        from_square(3, "26"),
    ]
    assert choose_best_shots(tries, place_sightings(tries)) == [0, 3]


def test_names_place_a_photo_only_if_no_printed_number_belies_them():
    placings = place_sightings(sighted("25", "", "40"))
    assert place_by_names(placings, [25, 33, 40], 3)[1].number == 33
    assert 1 not in place_by_names(placings, [1, 2, 3], 3)
