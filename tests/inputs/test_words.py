import contextlib

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.inputs.words import parse_corrections, read_words

POSITIONS = {25: 25, 26: 24, 27: 23, 28: 22}
WORDS = {25: "door", 26: "Wilson's", 27: "1887", 28: "word"}


def lines(pattern, head="", order=1):
    rows = [
        pattern.format(page=page, n=POSITIONS[page], word=word, row=page - 24)
        for page, word in WORDS.items()
    ]
    return head + "\n".join(rows[::order]) + "\n"


def read(text, tmp_path, encoding="utf-8"):
    (tmp_path / "words.csv").write_bytes(text.encode(encoding))
    return read_words(tmp_path / "words.csv", POSITIONS)


FORMS = {
    "as written": lines("{page},{n},{word}", "page,position,word\n"),
    "traditional headings": lines("{page};{n};{word}", "PAGE;Word #;WORD\n"),
    "no positions": lines("{page}\t{word}", "Page\tWord\n"),
    "columns moved and added": lines(",{word},seen,{page}", ",Word,Notes,Page no.\n"),
    "rows numbered": lines("{row},{page},{word}", "#,page,word\n"),
    "title, blanks, disorder": lines("{page},{n},{word}\n,,", "My crib,,\n\npage,pos,word\n", -1),
    "a remark below": lines("{page},{n},{word}", "page,position,word\n") + "Checked twice",
    "spreadsheet numbers": lines('"{page}.0","{n}.0","{word}"', "page,position,word\r\n"),
    "no header": lines("{page},{n},{word}"),
    "no header, a title, disorder": lines("{page},{word}", "Sherlock Holmes\n", -1),
    "word first": lines("{word},{page}"),
    "aligned with spaces": lines("{page}    {n}      {word}", "Page  Word #  Word\n"),
    "typed in sentences": lines("Page {page}, word {n}: {word}"),
    "page: word": lines("{page}: {word}"),
    "markdown": lines("| {page} | {n} | {word} |", "| Page | Word # | Word |\n|---|---|---|\n"),
    "plain list": lines("{word}"),
    "list with a title and gaps": lines("  {word}\n", "My book test\nWord\n"),
    "list with a comment": lines("{word}", "# from the paperback\n"),
    "numbered list": lines("{row}. {word}"),
    "bulleted list": lines("- {word}"),
    "one line": ", ".join(WORDS.values()),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_ordinary_form_gives_the_same_words(form, tmp_path):
    assert read(FORMS[form], tmp_path)[:2] == (WORDS, [])


def test_a_spreadsheet(tmp_path):
    workbook = openpyxl.Workbook()
    for row in [["My crib"], [], ["Page", "Word #", "Word"], [25, 25, "door"], [27.0, 23, 1887]]:
        workbook.active.append(row)
    workbook.save(tmp_path / "words.xlsx")
    assert read_words(tmp_path / "words.xlsx", POSITIONS).by_page == {25: "door", 27: "1887"}


def test_unfilled_rows_are_left_out(tmp_path):
    assert read("25,25,\n26,24,door\n27,23,-\n", tmp_path).by_page == {26: "door"}


def test_an_old_encoding_is_read_and_warned_of(tmp_path):
    words = read("page,word\n25,fenêtre\n", tmp_path, "cp1252")
    assert (words.by_page, "cp1252" in words.warnings[0]) == ({25: "fenêtre"}, True)


def test_a_page_that_the_dice_never_force_is_warned_of(tmp_path):
    assert "page 52" in read("page,word\n25,door\n52,key\n", tmp_path).warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("one\ntwo\nthree\n", "lists 3 words"),
        ("one\ntwo\nthree\nfour\nfive\n", "lists 5 words"),
        ("Word\none\ntwo\nthree\n", "lists 3 words"),
        ("page,word\n25,door\n25,key\n", "line 3: page 25 has both 'door' and 'key'"),
        ("page,position,word\n26,26,door\n", "line 2: the dice force word 24"),
        ("page,word\ntwenty,door\n", "line 2: 'door' has 'twenty'"),
    ],
)
def test_what_is_ambiguous_is_named(text, cause, tmp_path):
    with pytest.raises(PropgenError, match=cause):
        read(text, tmp_path)


def test_corrections():
    assert parse_corrections(["25=door", " 26 = =x"], POSITIONS).by_page == {25: "door", 26: "=x"}
    with pytest.raises(PropgenError, match="25=door"):
        parse_corrections(["door"], POSITIONS)


PIECES = st.sampled_from(["page", "word", "25", "26", "24", ",", ";", "\n", " ", '"', "#", "²"])


@given(st.lists(PIECES | st.text(max_size=4), max_size=30).map("".join))
def test_any_text_gives_words_or_an_error(tmp_path, text):
    with contextlib.suppress(PropgenError):
        assert set(read(text, tmp_path).by_page) <= set(POSITIONS)


def test_a_second_candidate_and_the_rule_are_read(tmp_path):
    text = "page,position,word,(long-word rule: 7 letters or more)\n25,25,suddenly or wondering\n"
    assert read(text, tmp_path) == ({25: "suddenly"}, [], {25: ("wondering",)}, 7)
