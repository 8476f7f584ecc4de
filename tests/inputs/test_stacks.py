import json
import random

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.inputs.stacks import load_stack
from propgen.tricks.cards import DECK, SUIT_NAMES
from tests.support.workbooks import write_workbook

CARDS = random.Random(6).sample(DECK, len(DECK))
CODES = [str(card) for card in CARDS]
NUMBERED = list(enumerate(CARDS, 1))
IN_SUIT_ORDER = sorted(NUMBERED, key=lambda pair: DECK.index(pair[1]))


def lines(pattern, pairs=NUMBERED):
    return "\n".join(
        pattern.format(n=n, c=card, suit=SUIT_NAMES[card.suit], row=row)
        for row, (n, card) in enumerate(pairs, 1)
    )


def spelt(pattern, ace_and_courts, suits):
    ranks = dict(zip((1, 11, 12, 13), ace_and_courts.split(), strict=True))
    suits = dict(zip("CDHS", suits.split(), strict=True))
    return "\n".join(
        pattern.format(n=n, r=ranks.get(card.rank, card.rank), s=suits[card.suit])
        for n, card in NUMBERED
    )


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
    "a title with as in it": "Stack as learnt in the 2010s\n" + lines("{c}"),
    "a title that names cards": "The 4C stack, with no joker\n" + lines("{n} {c}") + "\nKey: AS, 7",
    "a title on the same line": "Ah, my stack as learnt: " + " ".join(CODES),
    "a title over notes": "My stack as of 2024\n" + lines("{c} cat"),
    "notes that name cards": lines("{c} as in rhyme, then QH"),
    "ends labelled": f"Top: {lines('{c}')} (bottom)",
    "top to bottom": "Top to bottom\n" + lines("{c}"),
    "counted down": "Bottom to top\n" + lines("{n}. {c}", NUMBERED[::-1]),
    "suit first in lower case": lines("{c.suit}{c.corner}").lower(),
    "the same, numbered": lines("{n} {c.suit} {c.corner}").lower(),
    "the same, on one line": lines("{c.suit}{c.corner}").lower().replace("\n", " "),
    "suit's name first": lines("{n};{suit};{c.corner}"),
    "signs first, run together": spelt("{s}{r}", "A B D K", "♣ ♦ ♥ ♠").replace("\n", ""),
    "German signs": spelt("{r}{s}", "A B D K", "♣ ♦ ♥ ♠"),
    "the same, numbered bare": spelt("{n} {r}{s}", "A B D K", "♣ ♦ ♥ ♠"),
    "French signs": spelt("{n}. {r}{s}", "1 V D R", "♣ ♦ ♥ ♠"),
    "German courts, English suits": spelt("{r}{s}", "A B D K", "C D H S"),
    "French courts, English suits": spelt("{r}{s}", "A V D R", "C D H S").lower(),
    "German names": spelt("{s}-{r}", "Ass Bube Dame König", "Kreuz Karo Herz Pik"),
    "German letters": spelt("{s}{r}", "A B D K", "Kr Ka H P"),
    "French names": spelt("{r} de {s}", "as valet dame roi", "trèfle carreau cœur pique"),
    "French letters": spelt("{r}{s}", "A V D R", "T K C P"),
    "Spanish names": spelt("{r} de {s}", "as jota reina rey", "tréboles diamantes corazones picas"),
    "Spanish letters": spelt("{r}{s}", "A J Q K", "T D C P"),
    "German table": "Nr.;Farbe;Wert\n" + spelt("{n},00;{s};{r}", "As B D K", "Treff Karo Herz Pik"),
    "numeric ranks": "Position,Rank,Suit\n" + lines("{n},{c.rank},{suit}", IN_SUIT_ORDER),
    "rows numbered too": "#,Card,Position\n" + lines("{row},{c},{n}", IN_SUIT_ORDER),
    "another number beside": lines("{n},{c},{c.rank}", IN_SUIT_ORDER),
    "tables side by side": "Pos,Value,Suit,Pos,Value,Suit\n"
    + "\n".join(
        lines("{n},{c.corner},{suit}", NUMBERED[r::26]).replace("\n", ",") for r in range(26)
    ),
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


def test_the_stack_may_be_on_a_later_sheet(tmp_path):
    sheets = {"About": [["Key card: AS"]], "Stack": [[code] for code in CODES]}
    stack, warnings = load_stack(write_workbook(tmp_path, sheets))
    assert (list(stack.cards), warnings) == (CARDS, [])


@pytest.mark.parametrize(
    "heading",
    [
        "Bottom to top\n",
        "# My stack (bottom card first)\n",
        "BOTTOM\n",
        "Top secret, bottom to top\n",
        "Bottom: ",
        "Von unten nach oben\n",
        "De bas en haut\n",
        "De abajo hacia arriba\n",
    ],
)
@pytest.mark.parametrize("pattern", ["{c}", "{row}. {c}"])
def test_a_stack_headed_bottom_to_top_is_turned_round(load, heading, pattern):
    stack, [warning] = load(heading + lines(pattern, NUMBERED[::-1]))
    assert (list(stack.cards), f"the stack starts {CODES[0]}" in warning) == (CARDS, True)


def test_a_toml_files_name_may_say_that_it_runs_from_the_bottom(load):
    stack, [warning] = load(f'name = "Bottom to top"\ncards = {json.dumps(CODES[::-1])}')
    assert (list(stack.cards), "turned round" in warning) == (CARDS, True)


def test_a_sheets_name_may_say_that_it_runs_from_the_bottom(tmp_path):
    workbook = write_workbook(tmp_path, {"Bottom to top": [[code] for code in CODES[::-1]]})
    stack, [warning] = load_stack(workbook)
    assert (list(stack.cards), "the sheet's name says" in warning) == (CARDS, True)


@pytest.mark.parametrize(
    "heading",
    [
        "Face up",
        "Set up bottom first",
        "Glimpse the bottom",
        "52 to 1",
        "Last card first",
        "From the face to the top",
    ],
)
def test_a_heading_that_may_mean_the_bottom_is_warned_of(load, heading):
    stack, [warning] = load(f"{heading}\n{lines('{c}')}")
    assert (list(stack.cards), "was read from the top" in warning) == (CARDS, True)


@pytest.mark.parametrize(
    "text",
    [
        "No,Card,Stack value\n" + lines("{row},{c},{n}", IN_SUIT_ORDER),
        "Position,Card,Stack position\n" + lines("{row},{c},{n}", IN_SUIT_ORDER),
        "Position,Card,Old\n" + lines("{n},{c},{row}", NUMBERED[::-1]),
        lines("{row} {c} {n}", IN_SUIT_ORDER),
    ],
)
def test_of_two_columns_of_positions_the_likelier_is_taken_with_a_warning(load, text):
    stack, [warning] = load(text)
    assert (list(stack.cards), "could be the card's position" in warning) == (CARDS, True)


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
        (
            "Position,Card,Order\n" + lines("{n},{c},{row}", NUMBERED[::-1]),
            ["either 'Position' or 'Order'"],
        ),
        (
            "Stack as learnt\n" + "\n".join(code for code in CODES if code != "AS"),
            ["AS (ace of spades) is missing"],
        ),
        ("Stack as learnt\n" + " ".join([*CODES, "AS"]), ["AS (ace of spades) is a duplicate"]),
        (spelt("{r}{s}", "A B D K", "♣ ♦ ♥ ♠").replace("D♥", "X♥"), ["'X' is not a card", "QH"]),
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
