import io
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import PropgenError, limits
from propgen.inputs.documents import parse_document, parse_toml, quote_for_toml
from propgen.inputs.files import locate, read_bytes
from propgen.inputs.models import Model
from propgen.inputs.tables import Row, parse_rows, read_table, write_csv
from propgen.inputs.text import decode_text

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_without_guessing(encoding):
    assert decode_text("cafe\u0301\r\nτέλος\rend".encode(encoding), "f") == (
        "café\nτέλος\nend",
        None,
    )


@pytest.mark.parametrize("ending", [b"\x1a", b"\0"])
def test_an_old_programs_end_of_file_is_dropped(ending):
    assert decode_text(b"door\nkey\n" * 21 + ending, "f") == ("door\nkey\n" * 21, None)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café, Größe, don’t", "cp1252"),
        ("déjà\nnaïve", "latin-1"),
        ("дверь\nокно", "cp1251"),
        ("θάλασσα\nΆνοιξη", "cp1253"),
        ("książka\nmałe", "cp1250"),
        ("café\nGröße\nnaïve", "mac_roman"),
    ],
)
def test_old_encodings_are_recognised_and_flagged(text, encoding):
    read = decode_text(text.encode(encoding), "f")
    assert read.content == text
    assert read.guessed_encoding


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"%PDF-1.4", "a PDF"), (b"{\\rtf1", "rich text"), (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "text")],
)
def test_other_kinds_of_file_are_named(data, message):
    with pytest.raises(PropgenError, match=message):
        decode_text(data, "f")


def test_files_that_cannot_be_read_say_why(tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "huge").write_bytes(b"x" * (limits.TYPED_FILE_BYTES + 1))
    for name, message in {
        "gone": "no file",
        "empty": "empty",
        "huge": "2 MB",
        "": "folder",
    }.items():
        with pytest.raises(PropgenError, match=message):
            read_bytes(tmp_path / name)
    with pytest.raises(PropgenError, match="Did you mean 'heath'"):
        locate("dice", "haeth")


@pytest.mark.parametrize(
    "text",
    [
        'a,b\n\n1,"x, y"\n',
        "a;b;;\n;;;\n1; x, y;;\n",
        "a;b\n1.00E+00;x, y",
        "sep=;\na;b\n1;x, y",
        'a,b\n="1","x,\ny"',
        "a;b\n1,00E+00;x, y",
        "a\tb\n1\tx,\xa0y",
        "| a | b |\n|---|---|\n| 1 | x, y |",
    ],
)
def test_any_separator_gives_the_same_rows(text):
    assert [row.cells for row in parse_rows(text, "f")] == [("a", "b"), ("1", "x, y")]


def test_a_spreadsheet_is_known_by_its_content(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.create_sheet().append([25.0, " door ", None])
    workbook.save(tmp_path / "words.csv")
    assert read_table(tmp_path / "words.csv", bool)[0].rows == [Row(1, ("25", "door"))]


def test_a_spreadsheet_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * 2000)
    (tmp_path / "t.xlsx").write_bytes(packed.getvalue())
    with pytest.raises(PropgenError, match="unpacks"):
        read_table(tmp_path / "t.xlsx", bool)


def test_a_word_processors_file_gets_advice_that_works(tmp_path):
    with zipfile.ZipFile(tmp_path / "stack.docx", "w") as archive:
        archive.writestr("word/document.xml", "<document/>")
    with pytest.raises(PropgenError, match=r"is a Word document\. Save it as plain text"):
        read_table(tmp_path / "stack.docx", bool)


def test_stray_quote_marks_swallow_no_rows():
    rows = parse_rows('1,"Come\n2,in\n3,now"', "f")
    assert [row.cells for row in rows] == [("1", "Come"), ("2", "in"), ("3", 'now"')]


def test_a_formula_stays_text_in_a_csv_and_reads_back(tmp_path):
    (tmp_path / "t.csv").write_bytes(write_csv([[1, "=SUM(A1)", "@home"]]))
    assert b",'=SUM(A1),'@home" in (tmp_path / "t.csv").read_bytes()
    assert read_table(tmp_path / "t.csv", bool)[0].rows[0].cells == ("1", "=SUM(A1)", "@home")


class Show(Model):
    title: str
    page_count: int = 1
    open: bool = False


def test_toml_from_a_word_processor_is_understood():
    show = parse_document("Title = “Act one”\nPage-Count\xa0= 2\nopen = TRUE", "f", Show)
    assert show == Show(title="Act one", page_count=2, open=True)


@pytest.mark.parametrize("written", [r"books\new.pdf", r"books\\new.pdf"])
def test_a_windows_path_keeps_its_backslash(written):
    assert parse_toml(f'book = "{written}"', "f", is_path="book".__eq__) == {
        "book": r"books\new.pdf"
    }


def test_only_paths_and_broken_escapes_have_their_backslashes_kept():
    text = 'names = ["my\\new.toml"]\nnote = “see C:\\My\\notes”\neffect = "Open\\nAt 7.30"'
    assert parse_toml(text, "f", is_path="names".__eq__) == {
        "names": [r"my\new.toml"],
        "note": r"see C:\My\notes",
        "effect": "Open\nAt 7.30",
    }


def test_all_mistakes_come_at_once_with_their_lines():
    with pytest.raises(PropgenError) as error:
        parse_document('titel = "x"\n\npage_count = "two"', "show.toml", Show)
    assert "show.toml, line 1: titel is not a known key. Did you mean 'title'?" in str(error.value)
    assert "show.toml, line 3: page_count must be a whole number" in str(error.value)


@given(st.text())
def test_any_text_survives_as_a_toml_string(text):
    assert parse_toml(f"a = {quote_for_toml(text)}", "f") == {"a": text}


@given(st.binary() | st.text("title=[]\"'\\\n,;| 1").map(str.encode))
def test_any_bytes_give_a_result_or_a_clear_error(data):
    with suppress(PropgenError):
        assert all(row.cells for row in parse_rows(decode_text(data, "f").content, "f"))
    with suppress(PropgenError):
        assert isinstance(parse_document(decode_text(data, "f").content, "f", Show), Show)
