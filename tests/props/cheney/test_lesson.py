"""The five-card lesson, worked from its PDFs as a pupil would, with no help from propgen."""

import re
from itertools import permutations
from math import comb, perm

import pytest

from propgen.props.cheney import decode
from propgen.props.cheney.classroom.hands import Hands
from propgen.tricks.cheney import choose_method
from tests.release.record import STORED_2
from tests.support.commands import build, run_json
from tests.support.lessons import cards_in, flat, handout, key, lesson
from tests.support.pdfs import page_texts, text_of

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


@pytest.fixture
def made():
    return lesson("cheney", "algebra")


def height(card):
    return RANKS.index(card[:-1]), "CDHS".index(card[-1])


def order(three):
    return " ".join("LMH"[sorted(three, key=height).index(card)] for card in three)


def jump(first, hidden):
    assert first[-1] == hidden[-1]
    return (height(hidden)[0] - height(first)[0]) % len(RANKS)


def rows(text, length):
    cards = cards_in(text)
    assert cards
    assert len(cards) % length == 0
    return [cards[start : start + length] for start in range(0, len(cards), length)]


def cracked(made):
    """The table of orders, from the evidence on sheet 2 alone. Each must be seen twice."""
    seen = [(order(row[1:4]), jump(row[0], row[4])) for row in rows(handout(made, "Sheet 2"), 5)]
    assert all(seen.count(each) == 2 for each in seen)
    assert sorted(dict(seen).values()) == [1, 2, 3, 4, 5, 6]
    return dict(seen)


def decoded(shown, table):
    first, *three = shown
    return RANKS[(height(first)[0] + table[order(three)]) % len(RANKS)] + first[-1]


def every_way(hand, table):
    return [[last, *shown] for *shown, last in permutations(hand) if decoded(shown, table) == last]


def test_the_evidence_gives_the_table_that_the_key_prints(made):
    by_jump = sorted(cracked(made), key=cracked(made).get)
    assert f"Order {' '.join(by_jump)} – – Jump 1 2 3 4 5 6" in flat(key(made, "Sheet 3"))
    evidence = rows(handout(made, "Sheet 2"), 5)
    assert len({frozenset(row[:4]) for row in evidence[:6]}) == 1
    passes_the_king = [height(row[4]) < height(row[0]) for row in evidence]
    assert passes_the_king == [False] * 9 + [True] * 3
    for *shown, hidden in evidence:
        cards = "".join(f"{card[:-1]} {card[-1]} " for card in (*shown, hidden))
        assert f"{cards}{jump(shown[0], hidden)} " in flat(key(made, "Sheet 2"))


def test_the_key_counts_both_ways_round_the_clock_and_takes_the_shorter(made):
    def row(label):
        return [int(steps) for steps in re.search(rf"{label}((?: \d+)+)", answers)[1].split()]

    answers = flat(key(made, "Sheet 3"))
    pairs = [[*map(RANKS.index, pair)] for pair in re.findall(r"(\w+) → (\w+)", answers)]
    there = [(second - first) % len(RANKS) for first, second in pairs]
    back = [(first - second) % len(RANKS) for first, second in pairs]
    assert row("First to second") == there
    assert row("Second to first") == back
    assert row("The shorter jump") == [*map(min, there, back)]
    assert max(row("The shorter jump")) == 6  # which is why six orders are enough


def test_the_key_decodes_and_encodes_the_hands_on_sheet_4(made):
    table = cracked(made)
    asked, answered = (
        t.split("Be the assistant") for t in (handout(made, "Sheet 4"), key(made, "Sheet 4"))
    )
    to_name = rows(asked[0].partition("Be the magician")[2], 4)
    assert rows(answered[0], 5) == [[*shown, decoded(shown, table)] for shown in to_name]
    assert len({card[:-1] for card in to_name[3][1:]}) == 2  # the key says that hand d has a tie
    for hand, row in zip(rows(asked[1], 5), rows(answered[1], 10), strict=True):
        assert (row[:5], [row[5:]]) == (hand, every_way(hand, table))


def test_the_keys_to_the_support_sheet_the_extension_and_the_ticket(made):
    table = cracked(made)
    new_hands = rows(handout(made, "Support").partition("two new hands")[2], 4)
    answers = rows(key(made, "Support"), 5)
    assert answers[-2:] == [[*shown, decoded(shown, table)] for shown in new_hands]
    assert [jump(row[0], row[4]) for row in answers[:6]] == [1, 2, 3, 4, 5, 6]
    hand = rows(handout(made, "Extension"), 5)[0]
    ways = [row[5:] for row in rows(key(made, "Extension"), 10)]
    assert sorted(ways) == sorted(every_way(hand, table))
    shown = rows(handout(made, "Exit"), 4)[0]
    assert cards_in(key(made, "Exit")) == [*shown, decoded(shown, table)]


def test_each_card_that_a_slide_turns_over_is_the_one_signalled(made):
    slides, table = page_texts(made["slides.pdf"]), cracked(made)
    asking = [number for number, slide in enumerate(slides) if "\n?\n" in slide]
    assert len(asking) == 3
    for number in asking:
        shown = cards_in(slides[number])
        assert cards_in(slides[number + 1]) == [*shown, decoded(shown, table)]
    opening = ", ".join(cards_in(slides[number + 1])[-1] for number in asking[:2])
    assert f"in turn: {opening}" in re.sub(r" (?=[,.])", "", text_of(made["teacher.pdf"]))


def test_younger_pupils_reach_the_code_in_small_steps_on_sheets_of_their_own(made):
    young = lesson("cheney")
    assert all(handout(young, f"Sheet {n}") != handout(made, f"Sheet {n}") for n in range(1, 5))
    for *shown, hidden in rows(handout(young, "Sheet 1"), 5):
        assert [card[-1] == hidden[-1] for card in shown] == [True, False, False, False]
    for title, count in (("Sheet 2", 6), ("Support", 4)):
        asked = re.findall(r"[a-f] (\w+) ([CDHS]) (\d)\b", flat(handout(young, title)))
        assert len(asked) == count
        for rank, suit, hops in asked:
            end = RANKS[(RANKS.index(rank) + int(hops)) % len(RANKS)]
            assert f"{rank} {suit} {hops} {end} {suit}" in flat(key(young, title))
    table = {order(row[1:4]): jump(row[0], row[4]) for row in rows(handout(young, "Sheet 3"), 5)}
    assert f"Order {' '.join(sorted(table, key=table.get))} Jump 1 2 3 4 5 6" in flat(
        key(young, "Sheet 3")
    )
    asked, answered = (
        text.partition("Be the magician")[2].split("Be the assistant")
        for text in (handout(young, "Sheet 4"), key(young, "Sheet 4"))
    )
    assert rows(answered[0], 5) == [[*shown, decoded(shown, table)] for shown in rows(asked[0], 4)]
    for hand, row in zip(rows(asked[1], 5), rows(answered[1], 10), strict=True):
        assert [row[5:]] == every_way(hand, table)


def test_what_the_key_says_of_each_hand_is_true_for_any_seed():
    for hands in (Hands(choose_method("classic"), seed) for seed in range(100)):
        assert len(hands.choices) == 3
        for wrapping in (hands.to_decode[2], hands.to_encode[1], *hands.varied[3:]):
            assert wrapping.hidden.rank < wrapping.shown[0].rank
        assert len({card.rank for card in hands.to_decode[3].shown[1:]}) == 2


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({"convention": "roving"}, "divide by 4"),
        (
            {"convention": "bridge", "indicator": "third", "orders": "HLM,HML,MLH,MHL,LMH,LHM"},
            "The ace is the highest card. But the suit counts before the number",
        ),
    ],
)
def test_the_lesson_agrees_with_the_cheat_cards_of_its_convention(rules, said):
    made, code = lesson("cheney", "algebra", **rules), build("cheney cards", **rules).facts
    teacher = flat(text_of(made["teacher.pdf"]))
    assert made.facts["convention"] == code["convention"]
    assert f"convention {code['convention']}" in teacher
    assert said in teacher
    assert said in flat(handout(made, "Sheet 4"))
    assert ("To remember the table" in teacher) == ("orders" not in rules)
    assert not re.search(r"(lies|goes|down) first", teacher + text_of(made["slides.pdf"]))
    to_name = key(made, "Sheet 4").partition("Be the magician")[2].partition("Be the assistant")[0]
    for *shown, hidden in rows(handout(made, "Sheet 2"), 5) + rows(to_name, 5):
        assert f"is {hidden}," in decode.build(decode.DecodeOptions(cards=shown, **rules)).notes[0]


def test_a_recipes_convention_reaches_the_lesson_and_old_wording_is_warned_of(tmp_path):
    wording = (STORED_2 / "cheney-wording.toml").as_posix()
    (tmp_path / "recipe.toml").write_text(
        'convention = "bridge"\n[[prop]]\nmake = "cheney cards"\n'
        f'[[prop]]\nmake = "cheney lesson"\nstudents = 2\nwording = "{wording}"'
    )
    made = run_json("build", tmp_path / "recipe.toml", "-o", tmp_path / "out")
    assert len({prop["convention"] for prop in made["props"]}) == 1
    assert "your wording does not state its rules" in made["warnings"][0]


def test_older_pupils_count_hands_and_find_the_largest_pack():
    made = lesson("cheney", "algebra")
    answers = flat(key(made, "Sheet 5"))
    assert f"4 {comb(52, 4):,} {perm(52, 3):,} no 5 {comb(52, 5):,} {perm(52, 4):,} yes" in answers
    largest = [
        max(n for n in range(k, 999) if comb(n, k) <= perm(n, k - 1)) for k in (2, 3, 4, 5, 6)
    ]
    assert f"n is at most {largest[3]}" in answers
    assert f"Largest pack {' '.join(map(str, largest))}" in key(made, "Extension")


def test_the_pupils_pages_never_state_the_code(made):
    text = text_of(made["lesson.pdf"])
    assert not re.search(r"[LMH] ?[LMH] ?[LMH]\b|Cheney|pigeonhole|124|six orders", text)
