"""`--outs`: the printed tree, walked as a performer would walk it."""

import re
from functools import cache

import pytest

from propgen.tricks.fishing import Catch, plan_fishing
from tests.support.books import ENGLISH, PAGES
from tests.support.commands import build
from tests.support.pdfs import card_sides, print_faults, text_of

WORDS = dict(zip(PAGES, ENGLISH.split()[18:], strict=False))
BRANCH = r"→ \d+|[^\W\d]+"


def build_outs(**options):
    return build("book crib", word=[f"{n}={w}" for n, w in WORDS.items()], outs=True, **options)


@pytest.mark.parametrize(
    ("stock", "language", "sides"), [("pocket", "en", 1), ("poker", "de", 1), ("palm", "fr", 2)]
)
def test_the_printed_tree_and_the_json_lead_to_every_word(stock, language, sides):
    result = build_outs(stock=stock, language=language)
    card = " ".join(side.text for side in card_sides(result["crib.pdf"])[-sides:])
    rows = {row: rest for row, *rest in re.findall(rf"(\d+) (\w)\? ({BRANCH}) ({BRANCH})", card)}
    for word in WORDS.values():
        branch, node = "→ 1", result.facts["fishing"]
        while branch.startswith("→"):
            letter, yes, no = rows[branch[2:]]
            assert node["letter"] == letter.lower()
            branch, node = (yes, node["yes"]) if letter in word.upper() else (no, node["no"])
        assert [branch] == node["words"] == [word]
    assert "50" in card
    assert print_faults(result["crib.pdf"]) == []


def test_words_with_the_same_letters_share_a_leaf_and_an_accent_is_never_asked_about():
    result = build("book crib", word=["25=from", "26=form", "27=café", "28=face"], outs=True)
    assert "or from (FO…?)" in card_sides(result["crib.pdf"])[-1].text
    assert result.facts["fishing"]["yes"] == {"words": ["café", "face"]}


def test_each_book_has_a_card_and_a_blank_crib_has_only_the_advice(tmp_path):
    (tmp_path / "other.csv").write_text("page,word\n25,lamp\n26,door\n")
    result = build_outs(also=[tmp_path / "other.csv"])
    assert "Outs for book 2" in card_sides(result["crib.pdf"])[-1].text
    assert result.facts["also"][0]["fishing"]["yes"] == {"words": ["door"]}
    blank = text_of(build("book crib", outs=True)["crib.pdf"])
    assert "Their total is not yours?" in blank
    assert "row 1" not in blank


def test_no_other_tree_has_fewer_noes():
    weights = {word: place + 1 for place, word in enumerate(ENGLISH.split()[21:32])}

    @cache
    def find_fewest(words):
        splits = {frozenset(w for w in words if letter not in w) for letter in "".join(words)}
        costs = (
            sum(map(weights.get, no)) + find_fewest(no) + find_fewest(words - no)
            for no in splits
            if no
        )
        return min(costs, default=0)

    def count_noes(tree, noes=0):
        if isinstance(tree, Catch):
            return noes * sum(map(weights.get, tree.words))
        return count_noes(tree.yes, noes) + count_noes(tree.no, noes + 1)

    assert count_noes(plan_fishing(list(weights.items()))) == find_fewest(frozenset(weights))
