from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import PropgenError
from propgen.inputs.dice_sets import format_set_file, is_unedited_set, load_set
from propgen.tricks.dice import DiceSet
from tests.support.workbooks import write_workbook

HEATH = load_set("heath").dice
SPARE = (107, 206, 305, 404, 503, 602)  # a set proves with or without it


def lines(separator, label="", dice=HEATH):
    return "\n".join(
        label.format(number) + separator.join(map(str, die)) for number, die in enumerate(dice, 1)
    )


def columns(separator, label="", dice=HEATH):
    return lines(separator, label, zip(*dice, strict=True))


def ending(text, end):
    return text.replace("\n", end + "\n") + end


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.txt").write_bytes(text.encode(encoding))
        return load_set(str(tmp_path / "mine.txt"))

    return load


@pytest.mark.parametrize(
    "text",
    [
        lines(" "),
        lines(";").replace("\n", ";;\r\n\r\n"),
        "My dice, bought in 1999\n\nDie,1,2,3,4,5,6\n" + lines(",", "{},"),
        "# the usual\n" + lines(", ", "Die {}: "),
        lines("\t", "red\t"),
        lines(" ", "{}. "),
        lines(".0,"),
        lines(",", "{},").replace("\n", ",worn # check\n"),
        lines(" ").replace("\n", " / "),
        f"Dice = {[list(die) for die in HEATH]}",
        lines(" ", "Die #{}: "),
        lines(" ", "Die # {} "),
        lines(",", "#{},"),
        lines(";", "Rot #{} (groß);"),
        "#,A,B,C,D,E,F\n" + lines(",", "{},") + "\n# Spare,107,206,305,404,503,602",
        lines(" ") + "\n# 107 206 305 404 503 602\n#107 206 305 404 503 602",
        ending(lines(", "), "."),
        ending(lines(", ", "Die {}: "), ". Bought in 1999 for 120 dollars."),
        ending(lines(" "), " (100 years old)"),
        ending(lines(" "), " - 100 years old"),
        ending(lines(",", "Die 10{},"), ",120 mm or so"),
        ending(lines(",", "{},"), ",2799"),
        ending(lines(",00;"), ",00"),
        lines(",", "Die {},") + "\nTotal,528,924,1320,1716,2112,2508",
        "Die,A,B,C,D,E,F,Average\n" + ending(lines(",", "Max,"), ",466"),
        "A;B;C;D;E;Summe\n" + ending(columns(";"), ";999"),
        lines("-"),
        lines(" / "),
        lines(" ").replace("\n", " "),
        lines(", ", "Die {}: ").replace("\n", "; "),
        lines(" ").replace(" 681", " and 681"),
        "Set 101, with 7,776 rolls\n" + lines(" ") + "\nTry 483 + 642 + 558 + 168 + 971 = 2822",
        lines("\n", "Die {}\n"),
        "die,face\n" + "\n".join(f"{n},{face}" for n, die in enumerate(HEATH) for face in die),
        columns(" "),
        "Die #1,Die #2,Die #3,Die #4,Die #5\n" + columns(","),
        "Würfel, 100 Jahre alt\n;A;B;C;D;E\n" + columns(";", "Seite {};") + "\nSumme;2799;3258",
        "Red Blue Green Black White\n" + columns("  ", "Face {}: "),
        columns("\t", dice=HEATH[:3]) + "\n\n" + columns("\t", dice=HEATH[3:]),
        columns(",,") + "\nExample,483,642,558,168,971",
    ],
)
def test_a_set_reads_the_same_however_it_was_saved(load, text):
    assert load(text).dice == load(text, "utf-16").dice == HEATH


@pytest.mark.parametrize("write", [lines, columns])
def test_six_dice_are_told_from_six_faces(load, write):
    six = (*HEATH, SPARE)
    assert load(write(",", dice=six)).dice == six


@pytest.mark.parametrize(
    "last", ["Black,107,206", "Black,1O7,2O6,3O5,4O4,5O3,6O2", "Black 107206305404503602"]
)
def test_a_broken_die_is_not_dropped_though_the_rest_would_prove(load, last):
    with pytest.raises(PropgenError, match="line 6"):
        load(lines(",", "Die {},") + "\n" + last)


@pytest.mark.parametrize("name", ["#Black", "#000000", "# 6"])
def test_a_name_that_starts_with_a_hash_is_a_close_call(load, name):
    dice = load(lines(",", "Red,") + "\n" + lines(",", name + ",", [SPARE]))
    assert (dice.dice, "line 6 has a #" in dice.warnings[0]) == ((*HEATH, SPARE), True)
    assert load(lines(",", "Red,") + "\n" + lines(",", name + ",", HEATH[:1])).dice == HEATH


def test_among_unnamed_dice_a_hash_and_a_word_start_a_comment(load):
    dice = load(lines(" ") + "\n" + lines(" ", "#spare ", [SPARE]))
    assert (dice.dice, dice.warnings) == (HEATH, ())


def test_the_dice_may_be_on_any_sheet(tmp_path):
    sheets = {"About": [["Bought for", 120]], "Dice": HEATH}
    dice = load_set(write_workbook(tmp_path, sheets))
    assert (dice.dice, dice.warnings) == (HEATH, ())
    dice = load_set(write_workbook(tmp_path, sheets | {"More": [*HEATH, SPARE]}))
    assert (dice.dice, "'Dice' was read, and not 'More'" in dice.warnings[0]) == (HEATH, True)
    with pytest.raises(PropgenError, match="sheet 'Dice', cell C2 is empty"):
        load_set(
            write_workbook(tmp_path, sheets | {"Dice": [HEATH[0], [642, 147, None, 741, 543, 345]]})
        )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines(" ").replace("147", "l47"), "line 2: 'l47' is not"),
        (lines(" ").replace(" 147", ""), "line 2 has 5 numbers"),
        (lines(" ").replace("147", "148"), "mine.txt, line 2: The shortcut fails"),
        (lines(",").replace("642", "#N/A"), "line 2, cell A2: '#N/A' is not"),
        (lines(";", "Rot;").replace("147", "#WERT!"), "cell C2: '#WERT!' is not"),
        (lines(",", "Red,").replace("147", ""), "line 2, cell C2 is empty"),
        (lines(",", "Red,").replace("642", ""), "line 2, cell B2 is empty"),
        (lines(",", "Red,").replace("345", ""), "line 2, cell G2 is empty"),
        ("Red,,285,780,186,384,681", "cell B1 is empty"),
        (lines(" ", "Red ").replace(" 147", ""), "line 2 has 5 numbers"),
        (lines(" ").replace("147", "14"), "'14' is not"),
        (lines(",").replace("147", "147.5"), "cell B2: '147.5' is not"),
        (lines(",").replace("147", "148"), "cell B2: The shortcut fails"),
        (lines(",").replace("147", "147,246"), "line 2 has 7 numbers"),
        (columns(",").replace("147", ""), "line 2, cell B2 is empty"),
        (columns(",").replace("147", "14"), "cell B2: '14' is not"),
        (columns(" ").replace("147", "l47"), "line 2: 'l47' is not"),
        (columns(" ").replace(" 147", ""), "line 2 has too few"),
        ("nothing here", "has no dice"),
        ("dice = [[1, 2", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_with_its_place(load, text, message):
    with pytest.raises(PropgenError, match=message):
        load(text)


def test_a_written_set_reads_back_and_knows_when_it_was_edited(load):
    dice = DiceSet(HEATH, 'Bob\'s "best" \\ dice')
    written = format_set_file(dice)
    assert load(written.decode()) == dice
    assert is_unedited_set(written)
    assert not is_unedited_set(written.replace(b"267", b"762"))
    assert not is_unedited_set(written + b"# mine\n")


@given(st.text() | st.text('dice=[]0123456789 ,\n"'))
def test_any_text_gives_a_set_or_a_clear_error(load, text):
    with suppress(PropgenError):
        assert load(text).constant > 0
