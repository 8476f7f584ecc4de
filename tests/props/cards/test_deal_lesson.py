"""The dealing lesson's keys, checked by dealing out what its PDFs show."""

import re
from itertools import count, product

import pytest

from propgen.props.cards.classroom.exercises import Exercises
from tests.support.lessons import cards_in, flat, handout, key, lesson, number_rows
from tests.support.pdfs import page_texts, text_of

PILES = ("top", "middle", "bottom")
THREE = r"((?:(?:top|middle|bottom),? ?){3})"
CLASSES = [{"level": "algebra"}, {"level": "arithmetic", "seed": 5}]


@pytest.fixture(params=CLASSES, ids=str)
def made(request):
    return lesson("deal", **request.param)


def path(cards, start, pickups, columns=3):
    """The places of one card, as real piles are dealt and stacked."""
    pack, places = list(range(1, cards + 1)), []
    for above in pickups:
        piles = [pack[first::columns] for first in range(columns)]
        piles.insert(above, piles.pop(pack.index(start) % columns))
        pack = [card for pile in piles for card in pile]
        places.append(pack.index(start) + 1)
    return places


def ends(cards, pickups, columns=3):
    return {path(cards, start, pickups, columns)[-1] for start in range(1, cards + 1)}


def gathering(words, names=PILES):
    return [names.index(word) for word in re.findall(r"\w+", words)]


def given(text):
    """The numbers that stand alone in the first column of a table."""
    return [row[0] for row in number_rows(text, 1)]


def test_the_21_card_keys(made):
    for above, name in enumerate(PILES):
        [end] = ends(21, [above] * 3)
        assert f"{name} {end} {end} {end}" in key(made, "Sheet 1")
    starts = given(handout(made, "Sheet 2"))
    assert len(starts) == 4
    assert number_rows(key(made, "Sheet 2"), 4) == [[s, *path(21, s, [1, 1, 1])] for s in starts]
    guided = number_rows(key(made, "Support"), 5)
    assert len(guided) == 6
    assert number_rows(handout(made, "Support"), 5) == guided[:1]
    for _, place, row, on_top, then in guided:
        assert [then] == [row + on_top] == path(21, place, [1])


def test_the_27_card_keys(made):
    asked = re.findall(rf"(?m)^{THREE}$", handout(made, "Sheet 3"))
    assert len(asked) == 8
    for words in asked:
        [end] = ends(27, gathering(words))
        assert f"{words} {end} {end - 1}" in key(made, "Sheet 3")
    rows = re.findall(rf"(?m)^(\d+) (\d+) (\d) (\d) (\d) {THREE}$", key(made, "Sheet 4"))
    assert [int(row[0]) for row in rows] == given(handout(made, "Sheet 4")) != []
    for wanted, above, *digits, words in rows:
        assert ends(27, gathering(words)) == {int(wanted)}
        assert int("".join(digits), 3) == int(above) == int(wanted) - 1
    table = re.findall(rf"(?m)^(\d+) {THREE}$", page_texts(made["teacher.pdf"])[2])
    assert [ends(27, gathering(words)) for _, words in table] == [{n} for n in range(1, 28)]


def test_the_exit_ticket_and_the_last_slides(made):
    start, wanted = map(int, re.findall(r"place (\d+)", flat(handout(made, "Exit")))[:2])
    answers = flat(key(made, "Exit"))
    assert f"At place {path(21, start, [1])[0]}." in answers
    assert ends(27, gathering(re.search(f"goes: {THREE}", answers)[1])) == {wanted}
    wanted, words = re.search(
        rf"turn: place (\d+).*goes: {THREE}", text_of(made["slides.pdf"])
    ).groups()
    assert ends(27, gathering(words)) == {int(wanted)}


def test_the_extension():
    made = lesson("deal", "algebra")
    sheet, answers = handout(made, "Extension"), flat(key(made, "Extension"))
    packs, widths = (
        re.search(rf"(?m)^{name} (.*)", sheet)[1].split() for name in ("Cards", "Columns")
    )
    results = []
    for cards, columns in zip(map(int, packs), map(int, widths), strict=True):
        tries = ((rounds, ends(cards, [columns // 2] * rounds, columns)) for rounds in count(1))
        results.append(next((rounds, *places) for rounds, places in tries if len(places) == 1))
    rounds, places = (" ".join(map(str, row)) for row in zip(*results, strict=True))
    assert f"Rounds needed {rounds} Final place {places}" in answers
    binary = gathering(re.search(f"goes: {THREE}", answers)[1], ("top", "bottom"))
    assert ends(8, binary, columns=2) == {int(re.search(r"to place (\d)", flat(sheet))[1])}
    outcomes = [ends(21, pickups) for pickups in product(range(3), repeat=3)]
    forced = sorted(min(each) for each in outcomes if len(each) == 1)
    assert f"can force are {', '.join(map(str, forced))}." in answers
    assert f"different places: {', '.join(map(str, sorted(ends(21, [1, 0, 0]))))}." in answers


def test_the_teachers_table_names_whichever_card_is_thought_of_on_the_slides(made):
    deals = [cards_in(slide) for slide in page_texts(made["slides.pdf"])[1:4]]
    table = dict(re.findall(r"(?m)^([ABC]{3}) (\w+)", page_texts(made["teacher.pdf"])[2]))
    assert len(table) == len(deals[0]) in (21, 27)
    for card in deals[0]:
        assert table["".join("ABC"[3 * deal.index(card) // len(deal)] for deal in deals)] == card


def test_the_pupils_pages_state_neither_the_place_nor_the_base(made):
    text = text_of(made["lesson.pdf"])
    assert not re.search(
        r"(?i)11th|eleven|place 11|abracadabra|base (three|3)|nines|9, 3|× 9", text
    )


def test_the_places_to_practise_need_every_last_pick_up():
    for seed in range(50):
        targets = Exercises(seed, "arithmetic").targets
        assert {(target - 1) // 9 for target in targets} == {0, 1, 2}


def test_german_sums_have_one_multiplication_sign():
    text = " ".join(text_of(file.data) for file in lesson("deal", language="de").files)
    assert "19 = 2 · 9 + 0 · 3 + 1 · 1" in text
    assert "×" not in text
