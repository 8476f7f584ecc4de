import json
import random

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.inputs.stacks import load_stack
from propgen.tricks.cards import DECK, SUIT_NAMES

CARDS = random.Random(6).sample(DECK, len(DECK))
CODES = [str(card) for card in CARDS]
NUMBERED = list(enumerate(CARDS, 1))
IN_SUIT_ORDER = sorted(NUMBERED, key=lambda pair: DECK.index(pair[1]))


def lines(pattern, pairs=NUMBERED):
    return "\n".join(pattern.format(n=n, c=card, suit=SUIT_NAMES[card.suit]) for n, card in pairs)


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.txt").write_bytes(text.encode(encoding, errors="replace"))
        return load_stack(str(tmp_path / "mine.txt"))

    return load


FORMS = {
    "one a line": lines("{c}"),
    "one line": " ".join(CODES).lower(),
    "commas": ", ".join(CODES) + ",",
    "title and comments": "My stack, 2024\n# AS is the key\n\n" + lines("{c}  # not KH") + "\n52",
    "numbered": lines("{n}. {c.label}"),
    "hash numbers": lines("#{n} - {c}"),
    "every item 1.": lines("1. {c}"),
    "from 0": lines("{n}) {c}", list(enumerate(CARDS))[::-1]),
    "bottom first": lines("{n}: {c}", NUMBERED[::-1]),
    "words": lines("- The {c.name}").title(),
    "numbered words": lines("{n} {c.corner} of {suit}"),
    "signs run together": "".join(card.label + "\ufe0f" for card in CARDS),
    "suit first": lines("{n} {c.suit}{c.corner}"),
    "table": "Position,Card\n" + lines("{n},{c}", IN_SUIT_ORDER),
    "card first, no header": lines("{c};{n}.0", IN_SUIT_ORDER),
    "other columns": "Card\tPeg\tNo.\n" + lines("{c}\t2 dogs as kings\t{n}", IN_SUIT_ORDER),
    "suit and value": "#,Suit,Value\n" + lines("{n},{suit},{c.corner}", IN_SUIT_ORDER),
    "unknown heading": "Where,Suit,Rank\n" + lines("{n},{suit},{c.corner}", IN_SUIT_ORDER),
    "markdown": "| Pos | Card |\n|---|---|\n" + lines("| {n} | {c} |"),
    "four columns": "\n".join(
        "  ".join(f"{n} {card}" for n, card in NUMBERED[row::13]) for row in range(13)
    ),
    "two rows": "\n".join(",".join(map(str, row)) for row in zip(*IN_SUIT_ORDER, strict=True)),
    "ranges": "\n".join(
        f"{n + 1}-{n + 13}: {' '.join(CODES[n : n + 13])}" for n in range(0, 52, 13)
    ),
    "two headed rows": "\n".join(
        ",".join(map(str, row)) for row in zip(("Position", "Card"), *IN_SUIT_ORDER, strict=True)
    ),
    "positions between": lines("{n}\n{c}", IN_SUIT_ORDER),
    "json": json.dumps(CODES),
    "toml list": f"cards = {json.dumps(CODES)}",
    "toml text": f'Name = "Mine"\nCards = """\n{lines("{n}. {c.name}")}\n"""',
}


@pytest.mark.parametrize("form", FORMS)
def test_a_stack_reads_the_same_however_it_was_typed(load, form):
    stack, warnings = load(FORMS[form])
    assert (list(stack.cards), warnings) == (CARDS, [])


def test_notepad_and_spreadsheet_files(load, tmp_path):
    assert list(load(lines("{c.label}\r"), "utf-16")[0].cards) == CARDS
    workbook = openpyxl.Workbook()
    for row in [("My stack",), ("Card", "Position"), *((c.name, n) for n, c in IN_SUIT_ORDER)]:
        workbook.active.append(row)
    workbook.save(tmp_path / "mine.xlsx")
    stack, _ = load_stack(str(tmp_path / "mine.xlsx"))
    assert (list(stack.cards), stack.name) == (CARDS, "mine")


def test_si_stebbins_goes_up_in_threes_through_chased():
    stack, _ = load_stack("Si Stebbins")
    assert stack.cards == tuple((3 * n % 13 + 1, "CHSD"[n % 4]) for n in range(52))


def test_eight_kings_follows_its_rhyme():
    stack, _ = load_stack("eight-kings")
    expected = ["8K3T2795Q4A6J"[n % 13] + "CHSD"[n % 4] for n in range(52)]
    assert list(map(str, stack.cards)) == expected


def test_a_tall_block_is_read_across_with_a_warning(load):
    stack, warnings = load("\n".join(" ".join(CODES[n : n + 4]) for n in range(0, 52, 4)))
    assert list(stack.cards) == CARDS
    assert "down the columns" in warnings[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\n".join([*CODES[:-1], CODES[2]]), [CODES[2], "positions 3 and 52", CODES[-1]]),
        ("\n".join([*CODES[:9], "QX", *CODES[10:]]), ["line 10: 'QX' is not a card", CODES[9]]),
        (" ".join(["QX", *CODES[1:]]), ["line 1: 'QX' is not a card", CODES[0]]),
        ("\n".join([*CODES[:9], "Joker", *CODES[9:]]), ["line 10 has a joker"]),
        ("\n".join(["Red joker", *CODES]), ["line 1 has a joker"]),
        (lines("{n} {c}", NUMBERED[:4] + NUMBERED[5:]), [CODES[4], "No card has the position 5."]),
        (lines("{n} {c}", [(2, CARDS[0]), *NUMBERED[1:]]), ["No card has the position 1."]),
        (lines("{n} {c}").replace("\n7 ", "\n"), ["line 7", "one position for each card"]),
        (lines("{n}\n{c}").replace("\n7\n", "\n"), ["one position for each card"]),
        ("position,card\n", ["has no cards"]),
        ("name = 'Mine'\nstack = 'AC'", ["cards is needed"]),
    ],
)
def test_mistakes_are_named(load, text, expected):
    with pytest.raises(PropgenError) as caught:
        load(text)
    assert [part for part in expected if part not in str(caught.value)] == []
    assert caught.value.option == "stack"


PIECES = st.sampled_from(
    [*"\n,;|#=[]\"' 017", "cards", "Position", "Suit", "joker", "AS", "♥", "²"]
)


@given(st.lists(PIECES | st.text(max_size=3)).map("".join), st.sampled_from(["", *FORMS.values()]))
def test_any_text_gives_a_stack_or_a_clear_error(load, noise, text):
    try:
        stack, _ = load(noise + "\n" + text)
    except PropgenError:
        return
    assert sorted(stack.cards) == sorted(DECK)
