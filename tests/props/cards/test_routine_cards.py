import re
import shlex

import pytest

from propgen import resources
from propgen.errors import PropgenError
from propgen.inputs.routines import load_pairing, load_routine
from propgen.paper.stock import PAPERS
from propgen.tricks.cards import DECK, parse_card, parse_cards
from tests.support.books import write_book
from tests.support.commands import build, run, run_json
from tests.support.pdfs import card_sides, print_faults, text_of

ROUTINES = {name: load_routine(name) for name in resources.templates("routines")}
WITH_BEATS = """21-card-trick 27-card-trick 49er any-card-at-any-number book-test cheney count-force
    heath-dice invisible-deck one-way-force out-of-this-world"""
SLEIGHTS = """ace-assembly ambitious-card card-in-box card-on-ceiling card-to-impossible-location
    cards-across chicago-opener classic-force dribble-force macdonalds-aces oil-and-water
    sam-the-bellhop six-card-repeat three-card-monte torn-and-restored triumph vanishing-deck"""


def words(side):
    return " ".join(side.lines)


@pytest.fixture(scope="module")
def cards():
    """Each card's front and back, by its title."""
    sides = card_sides(build("routine cards")["routines.pdf"])
    return {
        front.lines[0]: (front, back) for front, back in zip(sides[::2], sides[1::2], strict=True)
    }


def back_of(cards, name):
    return words(cards[ROUTINES[name].name][1])


def test_every_routine_has_its_whole_card(cards):
    assert sorted(ROUTINES) == sorted([*WITH_BEATS.split(), *SLEIGHTS.split()])
    for name, routine in ROUTINES.items():
        front, back = map(words, cards[routine.name])
        assert routine.bring
        assert not re.search("propgen|--", front + back)
        for text in (routine.effect, *routine.bring, routine.credit or "whose"):
            assert text in front
        assert all(text in back for text in (*routine.setup, *routine.beats, routine.reset))
        is_sleight = name in SLEIGHTS.split()
        assert ("Your handling" in back) == is_sleight
        assert all(label in back for label in ("Set-up", "Beats", "Reset")) != is_sleight


@pytest.mark.parametrize(
    "command", sorted({command for routine in ROUTINES.values() for command in routine.commands})
)
def test_each_command_of_a_routine_runs(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my-stack.txt").write_text(" ".join(map(str, DECK)))
    if "book.pdf" in command:
        write_book(tmp_path / "book.pdf")
    program, *arguments = shlex.split(command)
    assert program == "propgen"
    assert run_json(*arguments)["files"]


def test_the_count_force_works_as_printed(cards):
    back = back_of(cards, "count-force")
    pattern = r"(\d+)th from the top.* from (\d+) to (\d+)\. It fails for (\d+)"
    position, low, high, failure = map(int, re.search(pattern, back).groups())

    def forced(number):
        pile = list(range(number, 0, -1))
        return pile[sum(map(int, str(number))) - 1]

    assert {forced(number) for number in range(low, high + 1)} == {position}
    assert forced(failure) != position


def dealt(packet, columns, card, piles_above):
    piles = [packet[column::columns] for column in range(columns)]
    piles.insert(piles_above, piles.pop(packet.index(card) % columns))
    return [each for pile in piles for each in pile]


@pytest.mark.parametrize("name", ["21-card-trick", "49er"])
def test_the_dealing_tricks_work_as_printed(cards, name):
    pattern = r"(\d+) columns of (\d+).* (\d+) rounds.* now (\d+)th"
    columns, rows, rounds, position = map(int, re.search(pattern, back_of(cards, name)).groups())
    for card in range(columns * rows):
        packet = list(range(columns * rows))
        for _ in range(rounds):
            packet = dealt(packet, columns, card, columns // 2)
        assert packet[position - 1] == card


def test_the_27_card_example_works_as_printed(cards):
    pattern = r"For (\d+): \d+ is (\d) ones?, (\d) threes?, (\d) nines?"
    number, *pickups = map(int, re.search(pattern, back_of(cards, "27-card-trick")).groups())
    for card in range(27):
        packet = list(range(27))
        for piles_above in pickups:
            packet = dealt(packet, 3, card, piles_above)
        assert packet[number - 1] == card


def test_the_pairing_crib_finds_every_card_in_your_own_deck(tmp_path):
    pairs = list(zip(DECK[:26], DECK[26:], strict=True))
    path = tmp_path / "mine.toml"
    path.write_text(f"sides = ['Flap', 'Seam']\npairs = {[f'{a} {b}' for a, b in pairs]}")
    pdf = build("routine cards", names=["invisible-deck"], pairing=str(path))["routines.pdf"]
    _, _, look_up, listed = card_sides(pdf)
    assert "the Flap side up; for a card in brackets, the Seam side" in words(look_up)
    suits, *rows = (re.findall(r"\(?\w+", line) for line in look_up.lines[1:15])
    for rank, *cells in rows:
        for suit, cell in zip(suits, cells, strict=True):
            named, seen = parse_card(rank + suit), parse_card(cell.strip("()"))
            assert ((named, seen) if "(" in cell else (seen, named)) in pairs
    printed = parse_cards(" ".join(listed.lines[2:15]))
    assert set(zip(printed[::2], printed[1::2], strict=True)) == set(load_pairing(str(path)).pairs)


def test_naming_several_adds_a_set_list_in_that_order():
    names = ["triumph", "49er", "triumph"]
    order, packing, *rest = card_sides(build("routine cards", names=names)["routines.pdf"])
    assert order.lines == ["Set list", "1 Triumph", "2 The 49er", "3 Triumph"]
    assert packing.lines[1:4] == ["• A deck (1, 2, 3)", "• A table (1, 2, 3)", "• A mat (1, 3)"]
    assert [side.lines[0] for side in rest[::2]] == ["Triumph", "The 49er"]
    assert "Set list" not in text_of(build("routine cards", names=["triumph"])["routines.pdf"])


def packed(*names):
    result = build("routine cards", names=[str(name) for name in names])
    listed = re.findall(r"• (.*?) \([\d, ]+\)", words(card_sides(result["routines.pdf"])[1]))
    assert listed == result.facts["to_pack"]
    return listed


def test_the_packing_list_has_each_thing_once_with_our_own_props():
    things = packed("heath-dice", "book-test", "cheney", "invisible-deck", "21-card-trick")
    nouns = ("dice", "calculator", "A deck", "dice card", "book's crib", "pairing crib", "cards")
    assert [sum(thing.endswith(noun) for thing in things) for noun in nouns] == [1] * len(nouns)


def test_your_own_routine_shares_things_and_packs_what_its_commands_print(tmp_path):
    (tmp_path / "own.toml").write_text(
        "effect = 'x'\nbring = ['the  Deck.', 'My cheat cards']\npairing_crib = true\n"
        "commands = ['propgen book crib novel.pdf', 'propgen cheney cards']"
    )
    things = packed("dribble-force", tmp_path / "own.toml")
    assert things == ["A deck", "My cheat cards", "The book's crib", "The pairing crib"]


def test_only_built_in_routines_are_translated(tmp_path, monkeypatch):
    monkeypatch.setattr("propgen.props.cards.cribs.built_ins.translate_warning", str.upper)
    (tmp_path / "own.toml").write_bytes(resources.templates("routines")["triumph"].read_bytes())
    result = build("routine cards", names=["triumph", str(tmp_path / "own.toml")])
    assert card_sides(result["routines.pdf"])[0].lines[1:] == ["1 TRIUMPH", "2 Triumph"]
    assert result.facts["routines"] == ["Triumph", "Triumph"]


def test_a_long_show_on_the_smallest_card_is_fit_to_print():
    pdf = build("routine cards", names=list(ROUTINES), stock="bridge", paper="letter")[
        "routines.pdf"
    ]
    assert print_faults(pdf, PAPERS["letter"]) == []
    assert "28 Vanishing Deck" in text_of(pdf)


def test_your_own_text_stays_text(tmp_path):
    (tmp_path / "own.toml").write_text(
        'name = "<b>Zażółć</b> & Q♥"\neffect = "Фокус (1) \\\\ 手"', encoding="utf-8"
    )
    result = build("routine cards", names=[str(tmp_path / "own.toml")])
    assert "<b>Zażółć</b> & QH Фокус (1) \\ ?" in text_of(result["routines.pdf"])
    assert "手" in result.warnings[0]


def test_a_routine_too_long_for_the_card_fits_a_larger_one(tmp_path):
    path = tmp_path / "long.toml"
    path.write_text(f"name = 'Saga'\neffect = 'x'\nbeats = {['Deal one more card, slowly.'] * 32}")
    result = run("routine", "cards", path, "-o", tmp_path)
    assert result.exit_code == 1
    assert re.search("Saga: .* larger --stock", result.stderr)
    assert "32 Deal" in text_of(
        build("routine cards", names=[str(path)], stock="a6")["routines.pdf"]
    )


def test_too_many_routines_are_refused():
    with pytest.raises(PropgenError, match="at most 100"):
        build("routine cards", names=["triumph"] * 101)
