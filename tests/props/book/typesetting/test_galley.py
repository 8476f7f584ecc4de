import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.books.passages import Passage, PassageKind
from propgen.props.book.typesetting.galley import Galley


def words_of(text):
    return Galley.from_passages([Passage(PassageKind.PROSE, (text,))]).words


def as_set(text):
    return "".join(
        f" {word.text}" if word.is_spaced else word.text for word in words_of(text)
    ).strip()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("\"It's the boys' turn,\" she said.", "“It’s the boys’ turn,” she said."),
        ("\"'Never,' he cried.\"", "“‘Never,’ he cried.”"),
        ("'Tis the '90s; get 'em", "’Tis the ’90s; get ’em"),
        ('He said--"Wait--" and fell.', "He said—“Wait—” and fell."),
        ('"_Now_," she said, "or I--"', "“Now,” she said, “or I—”"),
        ('_"Now"_ and ("then")', "“Now” and (“then”)"),
        ("file_name_here and ____", "file_name_here and ____"),
    ],
)
def test_a_typists_punctuation_becomes_a_printers(typed, printed):
    assert as_set(typed) == printed


def test_underscores_make_italics():
    words = words_of('the "_Morning Post_," not--_ever_--the Times')
    italic = [word.text for word in words if word.font == "serif-italic"]
    assert italic == ["“Morning", "Post,”", "ever—"]


def test_a_line_may_break_after_a_dash_but_not_at_a_hyphen():
    assert [word.text for word in words_of("mast-head--or not")] == ["mast-head—", "or", "not"]


def test_french_punctuation_never_starts_or_ends_a_line_alone():
    words = words_of("Il dit : « Vraiment\xa0? » et partit")
    assert [word.text for word in words] == ["Il", "dit :", "« Vraiment ? »", "et", "partit"]


def test_a_run_longer_than_a_line_is_cut_into_pieces_that_fit():
    address = "https://example.org/" + "W" * 80
    assert max(word.width for word in words_of(address)) < 14
    assert as_set(address) == address


@given(st.text(st.sampled_from("ab1 _-—'\"(.é") | st.characters(exclude_categories=["Cc", "Cs"])))
def test_no_letter_of_any_text_is_lost_or_changed(text):
    assert re.findall(r"[^\W_]", as_set(text)) == re.findall(r"[^\W_]", text)
