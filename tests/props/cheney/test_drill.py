"""The drill, read back: each answer is right for the cards pictured, and lies beyond the fold."""

import re
from itertools import pairwise
from typing import get_args

import pytest

from propgen.paper.document import Document
from propgen.paper.stock import PAPERS, POINT
from propgen.props.cheney.drill import Exercise, draw_drill_page
from propgen.tricks.cards import parse_cards
from propgen.tricks.cheney import MethodName, choose_method
from propgen.tricks.cheney.convention import Convention
from propgen.tricks.cheney.reading import read_card, read_hand, read_shown
from tests.support.commands import build
from tests.support.ink import find_paths, open_pdf, read_within
from tests.support.pdfs import page_texts, print_faults


def exercises(pdf, number):
    """For each hand on a page: the face-up cards pictured, the prompt, and the answer."""
    with open_pdf(pdf) as document:
        page = document[number]
        paths, (width, height) = find_paths(page), (side * POINT for side in page.get_size())
        [(fold, *_)] = [path.bounds for path in paths if path.is_dashed]
        outlines = sorted(path.bounds for path in paths if path.stroke)
        tops = sorted(top for left, top, _, bottom in outlines if left > fold and top == bottom)
        faces = [box for box in outlines if box[0] < fold and box[3] - box[1] > 14]
        found = []
        for top, bottom in pairwise([*tops, height]):
            pictured = (read_within(page, *face) for face in faces if top < face[1] < bottom)
            cards = " ".join("".join(text.split()) or "XX" for text in pictured)
            question = read_within(page, 0, top, fold, bottom)
            found.append((cards, question, read_within(page, fold, top, width, bottom)))
        return found


@pytest.mark.parametrize("name", get_args(MethodName))
def test_the_answers_are_right_for_the_cards_pictured(name):
    method = choose_method(name)
    pdf = build("cheney drill", method=name, paper="letter")["drill.pdf"]
    assert print_faults(pdf, PAPERS["letter"]) == []
    to_encode, to_decode = exercises(pdf, 0), exercises(pdf, 1)
    assert len(to_encode) == len(to_decode) == 8
    for cards, prompt, answer in to_encode:
        hidden = read_card(method, re.search(r"Hide (\w+)", answer)[1])
        row, turn = re.search(r"[Ss]how (.*?)(, sideways|, straight)?\n", answer).groups()
        shown = read_shown(method, row)
        assert {hidden, *shown} <= {None, *read_hand(method, cards)}
        assert method.decode(shown, turn == ", sideways") == hidden
        assert row not in prompt
    for cards, prompt, answer in to_decode:
        hidden = read_card(method, re.match(r"\d\. (\w+)", answer)[1])
        assert method.decode(read_shown(method, cards), "sideways" in prompt) == hidden


@pytest.mark.parametrize("seed", [0, 1])
def test_each_page_has_every_order_and_counts_past_the_king(seed):
    method, pdf = choose_method("classic"), build("cheney drill", seed=seed)["drill.pdf"]
    for page in page_texts(pdf):
        assert len(set(re.findall(r"is ([LMH]{3})", page))) == 6
        counts = re.findall(r"after (\w+) is (\w+)", page)
        ranks = [[read_card(method, card).rank for card in count] for count in counts]
        assert sum(end < start for start, end in ranks) >= 2


def test_a_flush_fits_with_all_ten_of_its_answers():
    method = choose_method("classic", Convention(indicator="sum"))
    hand = parse_cards("10H QH KH AH 8H")
    document = Document("Drill", PAPERS["letter"])
    draw_drill_page(document, method, "encode", [Exercise(500, hand, [*method.plays(hand)])], 1)
    assert print_faults(document.finish()) == []
    [(_, _, answer)] = exercises(document.finish(), 0)
    assert len(answer.partition("Or show")[2].split(";")) == 9


def test_the_seed_chooses_the_hands():
    first, again, other = (build("cheney drill", seed=seed)["drill.pdf"] for seed in (7, 7, 8))
    assert first == again
    assert exercises(first, 0)[0] != exercises(other, 0)[0]


def test_more_hands_run_on_to_more_pages():
    pages = page_texts(build("cheney drill", hands=9)["drill.pdf"])
    roles = [re.search(r"drill: (\w+)", page)[1] for page in pages]
    assert roles == ["encode", "encode", "decode", "decode"]
