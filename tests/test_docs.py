"""The docs' commands run, their links lead somewhere, and the reference is up to date."""

import re
import shlex
from pathlib import Path

import pytest

from propgen import limits
from scripts.reference import PAGE, reference
from tests.support.books import write_book
from tests.support.commands import run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run_in_order_and_the_links_hold(page, tmp_path, monkeypatch):
    """A fence such as ```toml show.toml is a file that later commands may use."""
    text = page.read_text(encoding="utf-8")
    for target in re.findall(r"\]\((?!https?:)([^)#]+)", text):
        assert (page.parent / target).exists(), target
    monkeypatch.chdir(tmp_path)
    if "book.pdf" in text:
        write_book(tmp_path / "book.pdf", pages=70)
    for language, file_name, code in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", text, re.M | re.S):
        if file_name:
            Path(file_name).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(code, {})
        elif language == "sh":
            for line in re.findall(r"^propgen .*", code.replace("\\\n", ""), re.M):
                result = run(*shlex.split(line, comments=True)[1:])
                assert result.exit_code == 0, f"{line}\n{result.stderr}"


def test_the_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "Run `make docs`."


LIMITS = {
    "BOOK_BYTES": "A PDF, EPUB or photo",
    "UPLOAD_BYTES": "All the uploads of one web form",
    "TEXT_BYTES": "A book as plain text",
    "FONT_BYTES": "A font",
    "TYPED_FILE_BYTES": "Any file that you type",
    "TABLE_ROWS": "Rows in a table",
    "UNPACKED_BYTES": "An EPUB's text or a spreadsheet, unpacked",
    "IMAGE_PIXELS": "Pixels in a photo or scanned page",
    "BOOK_PAGES": "Pages in a book",
    "COUNTED_WORDS": "Words to count on one page",
    "TYPESET_WORDS": "Words to typeset",
    "DICE": "Dice in a set",
    "COPIES": "Copies",
    "DECK_CARDS": "Cards in one deck file",
    "PUPILS": "Pupils",
    "DRILL_HANDS": "Hands in a drill",
    "GRID_SIDE": "Columns or rows in a dealing grid",
    "RECIPE_PROPS": "Props in a recipe",
    "ROUTINES": "Routines at once",
    "ROUTINE_CHARACTERS": "Characters in a routine",
    "NOTE_CHARACTERS": "Characters in a crib's note",
}


def test_every_limit_is_stated_in_its_own_row():
    text = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8").partition("## Limits")[2]
    assert dict(re.findall(r"^\| (.+) \| (\d.*) \|$", text, re.M)) == {
        LIMITS[name]: f"{value // limits.MEGABYTE} MB" if name.endswith("BYTES") else f"{value:,}"
        for name, value in vars(limits).items()
        if name.isupper() and name != "MEGABYTE"
    }
