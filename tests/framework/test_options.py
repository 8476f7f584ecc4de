from tests.support.commands import run, run_json


def test_duplex_offsets_with_fold_over_cards_only_warn(tmp_path):
    card = ("dice", "card", "--offset-y", "1", "-o", tmp_path)
    [warning] = run_json(*card)["warnings"]
    assert warning.startswith("--offset-y is ignored")
    assert run_json(*card, "--sides", "duplex-long")["warnings"] == []


def test_the_terminal_names_an_argument_in_capitals():
    assert "DECK must be" in run("deck", "print", "tarot").stderr
