"""`cheney encode`, `decode` and `prove`, as typed at a shell."""

import pytest

from propgen.tricks.cards import DECK
from propgen.tricks.cheney.classic import Classic
from tests.support.commands import run, run_json


def ask(command):
    return run_json("cheney", *command.split())


@pytest.mark.parametrize(
    ("hand", "flags", "hidden", "shown"),
    [
        ("3D 7S 8C QH KS", "", "KS", ["7S", "QH", "8C", "3D"]),
        ("queen of hearts 7♠ 8c, three of diamonds ks", "", "KS", ["7S", "QH", "8C", "3D"]),
        ("10h qs jd 9d 3h", "", "3H", ["TH", "QS", "JD", "9D"]),
        ("3D 7S 8C QH KS", "--convention bridge --indicator 4", "KS", ["QH", "3D", "8C", "7S"]),
        ("KC 2D 5H 9S", "--method four-card", "2D", ["XX", "XX", "KC"]),
        ("23 27 59 87 93", "--method kleber", 93, [59, 87, 27, 23]),
    ],
)
def test_decode_names_what_encode_hid(hand, flags, hidden, shown):
    answer = ask(f"encode {hand} {flags}")
    assert (answer["hidden"], answer["shown"]) == (hidden, shown)
    assert "sideways" not in answer
    assert ask(f"decode {' '.join(map(str, shown))} {flags}")["hidden"] == hidden


def test_sideways_hides_the_card_asked_for():
    answer = ask("encode 5H 7H 2D 3D JC --method sideways --hide 2d")
    assert (answer["shown"], answer["sideways"]) == (["5H", "7H", "JC", "3D"], True)
    assert ask("decode 5H 7H JC 3D --method sideways --sideways")["hidden"] == "2D"
    assert ask("decode 5H 7H JC 3D --method sideways")["hidden"] == "2H"


def test_four_card_says_which_cards_lie_face_down():
    assert ask("encode KC 2D 5H 9S --method four-card")["face_down"] == ["5H", "9S"]


def test_the_answer_comes_with_its_working_in_plain_letters():
    lines = run("cheney", "decode", "10h", "QS", "JD", "9D").stdout.splitlines()
    assert lines[0] == "The hidden card is 3H, the three of hearts."
    assert lines[-2:] == ["  QS JD 9D is HML: 6.", "  6 steps after 10H is 3H."]


@pytest.mark.parametrize(
    ("language", "row", "label"),
    [
        ("de", "7♠ D♥ 8♣ 3♦", "K♠"),
        ("de", "Herz 10, Pik Dame, Karo Bube, Karo 9", "3♥"),
        ("fr", "7P DC 8T 3K", "R♠"),
        ("fr", "7S QH 8C 3D", "R♠"),
    ],
)
def test_decode_takes_the_letters_of_the_language(language, row, label):
    answer = run("cheney", "decode", row, "--language", language)
    assert answer.stdout.startswith(f"The hidden card is {label}, the ")
    assert answer.stderr == ""


def test_a_letter_that_names_two_suits_is_pointed_out():
    [warning] = ask("decode 7C 2D 3C 9D --language es")["warnings"]
    assert "read as 7♣ 2♦ 3♣ 9♦. If you meant 7♥ 2♦ 3♥ 9♦" in warning


@pytest.mark.parametrize(
    ("command", "exit_code", "message"),
    [
        ("encode AS 2S 3S 4S as", 1, "AS is repeated"),
        ("encode AS 2S 3S 4S", 1, "you gave 4"),
        ("encode AS 2S 3S 4S 1X", 1, "'1X' is not a card"),
        ("encode AS 2S 3S XX --method four-card", 1, "Name every card"),
        ("encode 1 2 3 4 125 --method kleber", 1, "numbers 1 to 124"),
        ("encode AS 2S 3S 4S 5S --method sideways --hide AS,2S", 1, "not one card"),
        ("decode 7S 2C 3C 8S", 1, "names 8S, which is on show"),
        ("decode 7S 2C 3C 9S --convention brige", 1, "Did you mean 'bridge'?"),
        ("encode AS 2S 3S 4S 5S --hide AS", 2, "--method sideways"),
        ("decode AS 2S 3S 4S --sideways", 2, "--method sideways"),
        ("decode AS 2S 3S 4S --suits CDHH", 2, "each suit once"),
        ("decode AS 2S 3S 4S --method sideways --convention bridge", 2, "Only the classic"),
    ],
)
def test_bad_input_is_refused(command, exit_code, message):
    result = run("cheney", *command.split())
    assert result.exit_code == exit_code
    assert message in result.stderr


def test_prove_tries_every_hand_unless_asked_for_a_sample(monkeypatch):
    monkeypatch.setattr(Classic, "deck", DECK[::4])
    proof = ask("prove --convention roving")
    assert (proof["hands"], proof["every_hand"]) == (1287, True)
    proof = ask("prove --method sideways --sample 100")
    assert (proof["hands"], proof["plays"], proof["every_hand"]) == (100, 500, False)
