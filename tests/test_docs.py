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


def test_every_limit_is_stated():
    stated = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8").partition("## Limits")[2]
    for name, value in vars(limits).items():
        if name.isupper() and name != "MEGABYTE":
            figure = f"{value // limits.MEGABYTE} MB" if name.endswith("BYTES") else f"{value:,}"
            assert re.search(rf"\b{figure}\b", stated), name
