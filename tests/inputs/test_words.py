import contextlib
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.inputs.words import parse_corrections, read_words
from tests.support.workbooks import write_workbook

POSITIONS = {25: 25, 26: 24, 27: 23, 28: 22}
WORDS = {25: "door", 26: "Wilson's", 27: "1887", 28: "word"}


def lines(pattern, head="", order=1):
    rows = [
        pattern.format(page=page, n=POSITIONS[page], word=word, row=page - 24)
        for page, word in WORDS.items()
    ]
    return head + "\n".join(rows[::order]) + "\n"


def beside(pattern, gap, head=""):
    rows = lines(pattern).splitlines()
    return "\n".join(map(gap.join, [(head, head), rows[::2], rows[1::2]]))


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
    "Word heads the numbers": lines("{page},{n},{word}", "Page,Word,Answer\n"),
    "and anything the words": lines("{page},{n},ok,{word}", "Page,Word,Notes,What it says\n"),
    "the numbers last": lines("{word},{page},{n}", "Answer,Page,Word\n"),
    "spaced, under headings": lines("{word} {n} {page} seen twice", "Answer Word Page Notes\n"),
    "rows numbered, no header": lines("{row},{page},{word}") + "Checked twice",
    "word first, spaced": lines("{word}  {page}"),
    "German": lines("{page};{n},00;{word}", "Mein Buch, 2. Auflage\nSeite;Wort-Nr.;Wort\n"),
    "German answers": lines("{page};{n};{word}", "Seite;Wort;Lösung\n"),
    "French": lines("{page};{n};{word}", "N° de page;N° du mot;Mot\n"),
    "Spanish": lines("{word};{n};{page}", "Palabra;Posición;Página\n"),
    "German sentences": lines("S. {page}, Wort {n}: {word}"),
    "a heading on two lines": lines("{page},{n},{word}", 'Page,"Word\nnumber",Word\n'),
    "side by side": beside("{page},{n},{word}", ",", "page,position,word"),
    "with a gap": beside("{page};{word}", ";;", "Page;Word"),
    "words first": beside("{word},{page}", ",,", "Word,Page"),
    "with answers": beside("{page},{n},{word}", ",", "Page,Word,Answer"),
    "unheaded": beside("{page},{n},{word}", ","),
    "unheaded pairs": beside("{page}\t{word}", "\t\t"),
    "the second numbered": "page,word,page.1,word.1\n" + beside("{page},{word}", ","),
    "headed once": "page,word\n" + beside("{page},{word}", ","),
    "typed side by side": beside("{page}  {n}  {word}", "     ", "Page Position Word"),
    "typed pairs": beside("p. {page}: {word}", "   "),
    "uneven sides": "page,word,page,word\n25,door,28,word\n26,Wilson's\n27,1887",
    "one under another": "page,word\n25,door\n26,Wilson's\n\nword,page\n1887,27\nword,28",
    "on its side": "Page,25,26,27,28\nPosition,25,24,23,22\nWord," + ",".join(WORDS.values()),
    "a range as title": lines("{page}: {word}", "Pages 25-28 of my book\n"),
    "a range above a table": lines("{page},{word}", "Pages 25-28,\n"),
    "page-position": lines("{page}-{n} {word}"),
    "a title over a numbered list": lines("{row}. {word}", "Sherlock\n"),
    "a title over bullets": lines("* {word}", "sherlock\n"),
    "a label and a closing remark": lines("{word}", "Sherlock:\n") + "Checked twice",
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
    words = read("page,word\n25,fenêtre\n26,déjà\n27,château\n", tmp_path, "cp1252")
    assert words.by_page == {25: "fenêtre", 26: "déjà", 27: "château"}
    assert "cp1252" in words.warnings[0]


def test_a_page_that_the_dice_never_force_is_warned_of(tmp_path):
    assert "page 52" in read("page,word\n25,door\n52,key\n", tmp_path).warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("one\ntwo\nthree\n", "lists 3 words"),
        ("one\ntwo\nthree\nfour\nfive\n", "lists 5 words"),
        ("one, two, three, four, five, six", "lists 6 words"),
        ("Word\none\ntwo\nthree\n", "lists 3 words"),
        ("page,word\n25,door\n25,key\n", "line 3, cell B3: page 25 has both 'door' and 'key'"),
        ("page,position,word\n26,26,door\n", "cell B2: the dice force word 24"),
        ("page,word\ntwenty,door\n", "cell A2: 'door' has 'twenty'"),
        ("page,word\n25-26,door\n", "cell A2: .* range of pages"),
        ("25–26,door\n27,key\n28,cat\n", "cell A1: .* range of pages"),
        ("25-26 door\n27 key\n28 cat\n", "line 1: .* range of pages"),
        ("pp. 25-26: door\n27: key\n28: cat\n", "line 1.* range of pages"),
        ("Sherlock\n1. one\n2. two\n3. three\n", "lists 3 words"),
        (lines("{page},{n}", "Page,Word\n"), "cell B1: .* holds the words' numbers"),
        (lines("{page},{n},a,b", "Page,Word,Mine,Hers\n"), "under 'Mine' or under 'Hers'"),
        (beside("25,{word}", ",", "page,word"), "cell D2: page 25 has both"),
    ],
)
def test_what_is_ambiguous_is_named(text, cause, tmp_path):
    with pytest.raises(PropgenError, match=cause):
        read(text, tmp_path)


@pytest.mark.parametrize(
    "cell",
    ["02-Jan", "02. Jan", "2-janv.", "01-févr", "02-ene", "#NAME?", "#¿NOMBRE?", "#NOM ?", "####"],
)
def test_a_word_that_a_spreadsheet_surely_changed_is_refused(cell, tmp_path):
    with pytest.raises(PropgenError, match=r"cell B3: .* turned into (a date|an error)"):
        read(f"page;word\n25;door\n26;{cell}\n", tmp_path)


@pytest.mark.parametrize(
    "cell",
    ["Mar-25", "1/2/2026", "02.01.2026", "46024", "50%", "50 %", "1.23E+05", "WAHR", "12:30:00"],
)
def test_a_word_that_a_spreadsheet_may_have_changed_is_warned_of(cell, tmp_path):
    words = read(f"page;word\n25;{cell}\n", tmp_path)
    assert (words.by_page, f"cell B2: '{cell}' looks like" in words.warnings[0]) == (
        {25: cell},
        True,
    )


@pytest.mark.parametrize("word", ["May", "1-2", "1/2", "3.5", "true", "12:30", "£5", "20-marks"])
def test_a_books_own_numerals_pass(word, tmp_path):
    assert read(f"page;word\n25;{word}\n", tmp_path)[:2] == ({25: word}, [])


def test_a_workbooks_formats_show_what_became_of_a_word(tmp_path):
    def read_cell(cell):
        sheets = {"Notes": [["My crib"]], "Words": [["Page", "Word"], [25, cell]]}
        return read_words(Path(write_workbook(tmp_path, sheets)), POSITIONS)

    assert read_cell((1000, "#,##0"))[:2] == ({25: "1,000"}, [])
    assert read_cell((5, '"$"#,##0_);[Red]\\("$"#,##0\\)'))[:2] == ({25: "$5"}, [])
    assert read_cell((5.5, "[$£-809]#,##0.00"))[:2] == ({25: "£5.50"}, [])
    assert read_cell((5, "[$-409]0"))[:2] == ({25: "5"}, [])
    assert "'5.00 €' looks like" in read_cell((5, "#,##0.00\\ [$€-407]")).warnings[0]
    assert "'50%' looks like" in read_cell((0.5, "0%")).warnings[0]
    with pytest.raises(PropgenError, match=r"sheet 'Words', cell B2: .* a date"):
        read_cell(date(2026, 1, 2))


@pytest.mark.parametrize(
    "text",
    [
        "page,position,word\n25,25,{}\n26,24,key",
        "page,word,notes\n25,{}\n26,key,checked",
        "word,page\n{},25\nkey,26",
        "page,word,page,word\n25,{},26,key",
        "25,25,{}\n26,24,key",
        "25 25 {}\n26 24 key\n27 23 -",
        "25: {}\n26: key\n27: -",
        "{}\nkey\n-\n-",
    ],
)
@pytest.mark.parametrize("numeral", ["1,000", "£2,500,000", "1,000-strong"])
def test_a_numeral_keeps_its_unquoted_commas(text, numeral, tmp_path):
    assert read(text.format(numeral), tmp_path).by_page == {25: numeral, 26: "key"}


@pytest.mark.parametrize("title", ["Sherlock\n", "sherlock\n\n", "1984\n"])
def test_a_spare_first_word_is_taken_for_a_title_with_a_warning(title, tmp_path):
    words = read(lines("{word}", title), tmp_path)
    assert (words.by_page, "taken for a title" in words.warnings[0]) == (WORDS, True)


@pytest.mark.parametrize(
    ("text", "pages"),
    [
        ("Sherlock\none\ntwo\nthree", [25]),
        ("1984\none\ntwo\nthree", [25]),
        ("EMMA\nOne\nTwo\nThree", [25]),
        ("Emma, one, two, three", [25]),
        ("sherlock\n\none\ntwo\nthree", [25, 26, 27, 28]),
        ("“Emma”\none\ntwo\nthree", [25]),
        ("crib:\none\ntwo\nthree", [25, 26, 27, 28]),
    ],
)
def test_a_title_that_may_hide_a_missing_word_is_warned_of(text, pages, tmp_path):
    words = read(text, tmp_path)
    [warning] = words.warnings
    assert ("If it is a title" in warning, list(words.doubts)) == (True, pages)


@pytest.mark.parametrize("text", ["One Two Three Four", "ONE TWO SIX TEN", "The one two three"])
def test_a_capital_that_is_no_sign_of_a_title_passes(text, tmp_path):
    by_page = dict(zip(POSITIONS, text.split(), strict=True))
    assert read(text.replace(" ", "\n"), tmp_path)[:2] == (by_page, [])


@pytest.mark.parametrize("text", ["25,26,door\n27,key\n28,cat", "25-6: door\n27: key\n28: cat"])
def test_a_second_page_is_not_silently_taken_for_the_word(text, tmp_path):
    words = read(text, tmp_path)
    assert ("more in it than the others" in words.warnings[0], list(words.doubts)) == (True, [25])


def test_to_between_tables_side_by_side_is_a_word(tmp_path):
    words = read("25 to   27 key\n26 door   28 cat", tmp_path)
    assert words[:2] == ({25: "to", 26: "door", 27: "key", 28: "cat"}, [])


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
    assert read(text, tmp_path) == ({25: "suddenly"}, [], {25: ("wondering",)}, 7, {}, False)
    assert read("page,word,(entry rule)\n25,door\n", tmp_path).is_by_entry


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        ("Page,Word,Corrected word\n25,door,\n26,cat,key", "the column 'Corrected word'"),
        ("25,door,gate\n26,cat,key\n27,-,-", "column 3"),
        ("Page,Word,Notes\n25,door,\n26,cat,lucky", None),
    ],
)
def test_a_second_column_of_words_is_said_to_be_ignored(text, ignored, tmp_path):
    words = read(text, tmp_path)
    assert words.by_page == {25: "door", 26: "cat"}
    assert [f"{ignored} was ignored" in warning for warning in words.warnings] == [True] * bool(
        ignored
    )


@pytest.mark.parametrize("title", ["Pages 28 down to 25", "# from 28 to 25", "Seite 28 zuerst"])
def test_a_list_under_a_title_that_names_pages_says_how_it_was_taken(title, tmp_path):
    words = read("\n".join([title, "door", "cat", "key", "hat"]), tmp_path)
    assert words.by_page[25] == "door"
    assert "the first word was taken for page 25" in words.warnings[0]


@pytest.mark.parametrize("word", ["word{}", "{}"])
def test_placeholders_are_words_unless_they_are_the_positions(word, tmp_path):
    text = lines("{page}," + word.format("{page}"), "page,word\n")
    assert read(text, tmp_path).by_page == {page: word.format(page) for page in POSITIONS}
