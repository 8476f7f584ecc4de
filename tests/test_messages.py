import ast
import pickle
import re
from pathlib import Path

import pytest

import propgen
from propgen.messages import AboutBook, Message, Setting, Voice, find_records

SHOUTING = Voice(lambda setting: setting.option.upper(), str.title)
SOURCES = sorted(Path(propgen.__file__).parent.rglob("*.py"))


def test_each_edge_names_options_and_props_in_its_own_voice():
    inner = Message("Use {fix} or {--engine cad}.", fix=Setting("digit_height", 7.0))
    message = Message("{pages}: {inner} See {propgen book fit}.", pages=[1, 2], inner=inner)
    assert message == "1, 2: Use --digit-height 7 or --engine cad. See `propgen book fit`."
    assert message.in_voice(SHOUTING) == "1, 2: Use DIGIT_HEIGHT or ENGINE. See Book Fit."
    assert find_records(message, Setting) == [Setting("digit_height", 7), Setting("engine", "cad")]


def test_a_topic_is_shown_as_its_words_and_found_as_data_in_any_voice():
    about = AboutBook(Message("Give {book}.", book=Setting("book", is_argument=True)), 2)
    message = Message("Sorry. {cause}", cause=about.as_message())
    assert message == "Sorry. Give BOOK."
    assert find_records(message.in_voice(SHOUTING), AboutBook) == [about]
    assert [setting.option for setting in find_records(message, Setting)] == ["book"]


def test_a_users_text_is_never_taken_for_a_gap():
    message = Message("{title} by {author}", title="{author} {--font}", author="me")
    assert message == message.in_voice(SHOUTING) == "{author} {--font} by me"


def test_an_error_survives_the_trip_to_another_process():
    error = propgen.PropgenError("No {file}.", file="{a}", option="book")
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.option) == ("No {a}.", "book")


def calls_that_word_something():
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(node, "func", None), "id", "")
            is_ours = name in ("Message", "_") or re.fullmatch(
                "(Propgen|Usage|DoesNotFit)Error", name
            )
            if is_ours and node.args:
                yield f"{path.name}:{node.lineno}", node


def test_every_message_is_a_kind_with_just_the_values_that_it_needs():
    calls = list(calls_that_word_something())
    assert len(calls) > 100
    for place, call in calls:
        if isinstance(kind := call.args[0], ast.JoinedStr):
            pytest.fail(f"{place}: give the values as keywords, not in an f-string")
        if isinstance(kind, ast.Constant) and all(each.arg for each in call.keywords):
            gaps = set(re.findall(r"\{(\w+)[:}]", kind.value))
            assert gaps == {each.arg for each in call.keywords} - {"option"}, place
            assert not re.search(r"(?<!\{)--[a-z]", kind.value), f"{place}: write {{--flag}}"
