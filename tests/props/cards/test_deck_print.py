import io
import re

import numpy as np
import pypdfium2
import pytest
from pypdf import PdfReader

from propgen.inputs.stacks import load_stack
from propgen.paper.stock import PAPERS
from propgen.tricks.cards import DECK, parse_card
from tests.support.commands import build, run, run_json
from tests.support.pdfs import MM, card_sides, print_faults

PIXELS_PER_MM = 3


def texts(pdf):
    """The text on each side, straight from the page's stream: far quicker than laying it out."""
    streams = b"".join(page.get_contents().get_data() for page in PdfReader(io.BytesIO(pdf)).pages)
    sides = re.findall(r"/Card .*?EMC", streams.decode("latin-1"), re.DOTALL)
    return [re.findall(r"\((\w+)\) Tj", side) for side in sides]


def shown(text):
    """What both of a side's indices say, or None for a back."""
    assert text[:2] == text[2:]
    return parse_card("".join(text[:2])) if text else None


def printed(deck, **options):
    sides = list(map(shown, texts(build("deck print", deck=deck, **options)["deck.pdf"])))
    return list(zip(sides[::2], sides[1::2], strict=True))


def pictures(pdf):
    """Each side in colour, as cut out."""
    with pypdfium2.PdfDocument(pdf) as document:
        pages = [np.array(page.render(scale=PIXELS_PER_MM * MM).to_pil(), int) for page in document]
    for side in card_sides(pdf):
        corners = np.round(np.sort([side.top_left, side.bottom_right], axis=0) * PIXELS_PER_MM)
        (left, top), (right, bottom) = corners.astype(int)
        yield pages[side.page][top:bottom, left:right]


def test_the_standard_deck_has_each_card_once_in_a_small_file():
    result = build("deck print")
    faces = [shown(text) for text in texts(result["deck.pdf"])[::2]]
    assert sorted(faces) == sorted(DECK)
    assert list(map(str, faces)) == result.facts["cards"]
    assert len(result["deck.pdf"]) < 250_000


def test_a_deck_comes_in_a_stacks_order(tmp_path):
    cards = load_stack("eight-kings")[0].cards
    assert printed("standard", stack="eight-kings") == [(card, None) for card in cards]
    assert run_json("deck", "print", "eight-kings", "-o", tmp_path)["cards"] == list(
        map(str, cards)
    )


@pytest.mark.parametrize("stack", [None, "eight-kings"])
def test_a_flashcard_has_its_position_and_neighbours_behind_it(stack):
    cards = load_stack(stack or "si-stebbins")[0].cards
    result = build("deck print", deck="flashcards", stack=stack)
    sides = texts(result["deck.pdf"])
    assert [shown(front) for front in sides[::2]] == list(cards)
    assert result.facts["reverses"] == list(range(1, 53))
    for at, back in enumerate(sides[1::2]):
        before, after = (at - 1) % 52, (at + 1) % 52
        assert back == [
            str(at + 1),
            *("Before", cards[before].corner, cards[before].suit, str(before + 1)),
            *("After", cards[after].corner, cards[after].suit, str(after + 1)),
        ]


def test_flashcards_fit_the_narrow_stock_whatever_the_stacks_name(tmp_path):
    stack = tmp_path / "mine.toml"
    stack.write_text(f"name = '{'Long name ' * 9}'\ncards = '{' '.join(map(str, DECK))}'")
    options = {"stack": str(stack), "stock": "bridge", "sides": "duplex-long", "bleed": 0}
    assert print_faults(build("deck print", deck="flashcards", **options)["deck.pdf"]) == []


def test_a_one_way_deck_is_52_of_one_card():
    assert printed("one-way", card="king of hearts") == [(parse_card("KH"), None)] * 52


def test_klebers_deck_is_numbered_in_both_corners_and_the_middle():
    result = build("deck print", deck="kleber")
    assert texts(result["deck.pdf"])[::2] == [[str(number)] * 3 for number in range(1, 125)]
    assert result.facts["cards"] == list(range(1, 125))


@pytest.mark.parametrize(("card", "winner"), [(None, "QH"), ("4s", "4S")])
def test_montes_winner_is_the_odd_colour(card, winner):
    left, middle, right = (front for front, _ in printed("monte", card=card))
    assert str(middle) == winner
    assert left.is_red == right.is_red != middle.is_red


def test_macdonalds_aces_have_a_spot_card_behind():
    cards = printed("macdonald")
    assert sorted(str(ace) for ace, _ in cards) == ["AC", "AD", "AH"]
    assert len({other for _, other in cards if 2 <= other.rank <= 10}) == 3


def test_copies_repeat_the_cards():
    assert printed("duplicate", card="8H", copies=3) == [(parse_card("8H"), None)] * 3


@pytest.mark.parametrize(("colour", "strongest"), [("blue", (2, 0)), ("red", (0, 2))])
def test_a_double_back_matches_the_deck_and_an_odd_back_does_not(colour, strongest):
    def sides(deck, **options):
        return list(pictures(build("deck print", deck=deck, back=colour, **options)["deck.pdf"]))

    usual, odd = sides("duplicate", card="7D")[1], sides("odd-back", card="7D")[1]
    assert tuple(back.mean(axis=(0, 1)).argmax() for back in (usual, odd)) == strongest
    for side in sides("double-back"):
        assert np.allclose(side.mean(axis=(0, 1)), usual.mean(axis=(0, 1)), atol=4)


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({"paper": "a4", "bleed": "3mm"}, (63.5, 88.9)),
        ({"paper": "letter", "stock": "bridge", "sides": "duplex-long"}, (57.15, 88.9)),
    ],
)
def test_cards_are_true_to_size_with_clean_edges(options, size):
    pdf = build("deck print", deck="monte", **options)["deck.pdf"]
    assert print_faults(pdf, PAPERS[options["paper"]]) == []
    for side, picture in zip(card_sides(pdf), pictures(pdf), strict=True):
        assert sorted(np.abs(np.subtract(side.top_left, side.bottom_right))) == pytest.approx(
            size, abs=0.01
        )
        rim = 2 * PIXELS_PER_MM
        picture[rim:-rim, rim:-rim] = 255
        assert picture[1:-1, 1:-1].min() == 255


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("one-way", 2, "--card KH"),
        ("kleber --card KH", 2, "--card goes only with"),
        ("monte --stack eight-kings", 2, "only with the standard deck"),
        ("mcdonald", 2, "Did you mean 'macdonald'"),
        ("odd-back --card ZZ", 1, "'ZZ' is not a card"),
        ("kleber --copies 200", 1, "--copies 12 at most"),
    ],
)
def test_wrong_requests_say_the_way_out(tmp_path, arguments, code, message):
    result = run("deck", "print", *arguments.split(), "-o", tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir())) == (code, [])
    assert message in result.stderr
