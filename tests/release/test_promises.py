"""Programs written against a release keep working, and what users stored with it still opens.

version-1/ holds files and answers exactly as commit 41da5c5 gave them, and version-2/ as 96d2df4
did. Never edit them. tests/web/test_browser_release.py opens the page's stored record.
"""

import json
import shutil

import pytest

import propgen
from tests.release import record
from tests.support.commands import cadquery_or_skip, run_json

FOLDERS = [record.STORED, record.STORED_2]
RELEASES = [json.loads((folder / "answers.json").read_text(encoding="utf-8")) for folder in FOLDERS]


def for_each_case(topic):
    """Parametrises a test with each case and every release's answer to it, so it is built once."""
    cases = {}
    for release in RELEASES:
        answers = release.get(topic, {})
        for case, answer in answers.items() if isinstance(answers, dict) else enumerate(answers):
            cases.setdefault(case, []).append(answer)
    return pytest.mark.parametrize(("case", "released"), cases.items(), ids=map(str, cases))


def lost(released, now):
    return sorted(set().union(*released) - set(now))


@for_each_case("flags")
def test_every_argument_flag_and_choice_is_still_taken(case, released):
    assert lost(released, record.flags(case)) == []


@pytest.mark.parametrize("topic", ["api", "attributes", "built_ins", "routes"])
def test_names_and_the_order_of_arguments_remain(topic):
    released = [release.get(topic, ()) for release in RELEASES]
    assert any(released)
    assert lost(released, getattr(record, topic)()) == []


def test_a_results_entries_are_those_of_its_json():
    result = propgen.build("book crib", book=record.STORED_2 / "novel.txt", word=["25=of"])
    rows = [(each.page, each.position, each.word, list(each.warnings)) for each in result.entries]
    as_json = json.loads(json.dumps(result.facts["entries"]))
    assert rows == [tuple(each[key] for key in record.ENTRY_ATTRIBUTES) for each in as_json]


@for_each_case("shapes")
def test_file_names_and_json_keys_remain(case, released):
    if case.startswith("kit"):
        cadquery_or_skip()
    assert lost(released, record.shape(case)) == []


@for_each_case("cribs")
def test_the_same_options_and_stored_files_give_the_same_cribs(case, released):
    if case.startswith("kit"):
        cadquery_or_skip()
    for cribs in released:
        assert record.cribs(case) == cribs


@for_each_case("values")
def test_the_same_options_and_stored_files_give_the_same_values(case, released):
    for values in released:
        now = record.answer(case)[record.VALUES[case]]
        if isinstance(values[0], dict):  # an object may gain keys
            now = [{key: each[key] for key in values[0]} for each in now]
        assert now == values


@for_each_case("typeset")
def test_the_default_book_keeps_every_line_and_forced_word(case, released):
    now = record.typeset(record.TYPESET[case])
    for book in released:
        assert (now["words"], now["pages"]) == (book["words"], book["pages"])
    assert lost([book.get("shape", ()) for book in released], now["shape"]) == []


@for_each_case("printed")
def test_a_stored_file_is_printed_whole(case, released, tmp_path):
    assert all(released)
    assert lost(released, record.printed(case, tmp_path)) == []


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_stored_set_is_still_known_to_be_unedited(folder, tmp_path):
    shutil.copy(folder / "set.toml", tmp_path)
    assert str(tmp_path / "set.toml") in run_json("dice", "design", "-o", tmp_path)["files"]


def test_a_stored_blank_form_is_still_known_to_be_unedited(tmp_path):
    shutil.copy(record.STORED_2 / "blank.csv", tmp_path / "words.csv")
    files = run_json("book", "crib", "--blank", "-o", tmp_path)["files"]
    assert str(tmp_path / "words.csv") in files
