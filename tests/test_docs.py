"""The docs' examples run, their links lead somewhere, and the reference has every option."""

import re
import shlex
import shutil
import textwrap
from pathlib import Path

import click
import pytest

from propgen import limits
from propgen.cli.tree import COMMANDS
from scripts.reference import PAGE, compose_reference, find_shared, list_options, read_options
from tests.support.books import write_book
from tests.support.commands import run

ROOT = Path(__file__).parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
FENCE = re.compile(r"^ *```(\w+) ?(\S*)\n(.*?)^ *```", re.M | re.S)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    return write_book(tmp_path_factory.mktemp("docs") / "book.pdf", pages=50).path


def run_line(line):
    return run(*shlex.split(line, comments=True)[1:])


@each_page
def test_the_examples_run_in_order(page, book, tmp_path, monkeypatch):
    """A fence such as ```toml show.toml is a file that later commands may use.

    A `console` fence is a command and some of its output. A `text` fence is not run.
    """
    monkeypatch.chdir(tmp_path)
    shutil.copy(book, tmp_path)
    for language, file_name, indented in FENCE.findall(PAGES[page]):
        code = textwrap.dedent(indented)
        if file_name:
            Path(file_name).write_text(code, encoding="utf-8")
        elif language == "python":
            exec(code, {})
        elif language == "sh":
            for line in re.findall(r"^propgen .*", code, re.M):
                result = run_line(line)
                assert result.exit_code == 0, f"{line}\n{result.stderr}"
        elif language == "console" and code.startswith("$ propgen"):
            line, _, output = code.removeprefix("$ ").partition("\n")
            assert output in run_line(line).output


def list_anchors(text):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", text), re.M)
    slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return [*slugs, *re.findall(r'<a id="(.*?)">', text)]


@each_page
def test_the_links_lead_to_a_file_and_to_one_place_in_it(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), name
        if anchor:
            assert list_anchors(target.read_text(encoding="utf-8")).count(anchor) == 1, anchor


@pytest.fixture(scope="module")
def commands():
    return {name: command.load() for name, command in COMMANDS.items()}


@each_page
def test_each_quoted_flag_belongs_to_its_command_or_to_some_command(page, commands):
    flags = {
        name: {flag for parameter in command.params for flag in parameter.opts}
        for name, command in commands.items()
    }
    any_flag = set().union(*flags.values())
    for quote in re.findall(r"(?:`(?:propgen )?|^\$ propgen )([-a-z][^`\n]*)", PAGES[page], re.M):
        command = next((name for name in flags if quote.startswith(f"{name} ")), None)
        if command or quote.startswith("--"):
            assert set(re.findall(r"--[-a-z]+", quote)) <= flags.get(command, any_flag), quote


def test_the_reference_is_up_to_date():
    assert PAGES[PAGE] == compose_reference(), "Run `make docs`."


def test_the_reference_leads_from_each_command_to_each_of_its_options(commands):
    sections = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", PAGES[PAGE], re.M | re.S))
    shared = dict(re.findall(r'^\| <a id="(.*?)"></a>(.*)', sections["Shared options"], re.M))
    for name, command in commands.items():
        own = re.findall(r"^\| (`.*)", sections[name], re.M)
        rows = own + [shared[anchor] for anchor in re.findall(r"\(#(.*?)\)", sections[name])]
        parameters = [each for each in command.params if not getattr(each, "hidden", False)]
        assert len(rows) == len(parameters), name
        for parameter in parameters:
            is_flag = isinstance(parameter, click.Option)
            word = parameter.opts[0] if is_flag else parameter.human_readable_name
            [row] = [row for row in rows if re.match(rf"`{word}[ .`]", row)]
            assert " ".join(parameter.help.split()).partition("[default:")[0].strip() in row


def test_the_reference_has_no_row_twice():
    rows = re.findall(r"^\| (?:<a .*</a>)?(`.*)", PAGES[PAGE], re.M)
    assert len(set(rows)) == len(rows) > 0


def test_a_command_gives_its_own_default_for_a_shared_option():
    sizes = [click.Option(["--size"], help=f"Width.  [default: {mm}]") for mm in (30, 20, 20)]
    commands = [read_options(click.Command(None, params=[size])) for size in sizes]
    shared = find_shared(commands)
    assert [row.default for row in shared.values()] == ["20"]
    assert [list_options(command, shared) for command in commands[:2]] == [
        "Shared options: [`--size`](#size-1) (default: 30).\n",
        "Shared options: [`--size`](#size-1).\n",
    ]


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
