"""Programs written against a release keep working, and what users stored with it still opens.

version-1/ holds files and answers exactly as commit 41da5c5 gave them. Never edit them.
"""

import json
import shutil

import pytest

from tests.release import record
from tests.support.commands import cadquery_or_skip, run_json

RELEASED = json.loads((record.STORED / "answers.json").read_text(encoding="utf-8"))


def lost(released, now):
    return sorted(set(released) - set(now))


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_every_flag_and_choice_is_still_taken(command):
    assert lost(RELEASED["flags"][command], record.flags(command)) == []


def test_the_api_keeps_its_names_and_the_order_of_its_arguments():
    assert lost(RELEASED["api"], record.api()) == []


def test_the_routes_remain():
    assert lost(RELEASED["routes"], record.routes()) == []


@pytest.mark.parametrize("line", RELEASED["shapes"])
def test_file_names_and_json_keys_remain(line, tmp_path):
    if line.startswith("kit"):
        cadquery_or_skip()
    assert lost(RELEASED["shapes"][line], record.shape(line, tmp_path)) == []


@pytest.mark.parametrize("line", RELEASED["values"])
def test_the_same_options_and_stored_files_give_the_same_values(line, tmp_path):
    now, released = record.answer(line, tmp_path)[record.VALUES[line]], RELEASED["values"][line]
    if isinstance(released[0], dict):  # an object may gain keys
        now = [{key: each[key] for key in released[0]} for each in now]
    assert now == released


@pytest.mark.parametrize(
    ("options", "released"), [*zip(record.TYPESET, RELEASED["typeset"], strict=True)]
)
def test_the_default_book_keeps_every_line_and_forced_word(options, released):
    assert record.typeset(options) == released


@pytest.mark.parametrize("name", RELEASED["printed"])
def test_a_stored_file_is_printed_whole(name, tmp_path):
    assert RELEASED["printed"][name]
    assert lost(RELEASED["printed"][name], record.printed(name, tmp_path)) == []


def test_a_stored_set_is_still_known_to_be_unedited(tmp_path):
    shutil.copy(record.STORED / "set.toml", tmp_path)
    assert run_json("dice", "design", "-o", tmp_path)["files"] == [str(tmp_path / "set.toml")]
