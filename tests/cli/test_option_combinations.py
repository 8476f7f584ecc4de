"""Every command, on seeded combinations of its own options: it works, or says why it cannot."""

import os
import random

import pytest

from propgen import resources
from propgen.framework.fields import fields_of
from propgen.inputs.dice_sets import format_set_file
from propgen.props.registry import QUESTIONS
from propgen.recipes.catalogue import CATALOGUE
from propgen.tricks.dice_design import design
from tests.support.books import pictures_of, write_book
from tests.support.commands import run

# Raise it for a longer search: PROPGEN_COMBINATIONS=40.
COMBINATIONS = int(os.environ.get("PROPGEN_COMBINATIONS", "2"))
SLOW_VALUES = {"engine": "cad", "format": "step", "method": "kleber"}
PLAIN_VALUES = {
    "length": ["0.3", "1", "4", "16", "22", "1in"],
    "number": ["1", "2", "3", "5", "8"],
    "text": ["Ann & <Tom>", "Zoë", "AS", "15=door", "3"],
}
CARDS = ["AS", "7S", "9H", "2D", "KC"]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    """A small file for each option that takes one. Three dice force only pages 15 to 22."""
    folder = tmp_path_factory.mktemp("files")
    book = write_book(folder / "novel.pdf", pages=26)
    (folder / "three.toml").write_bytes(format_set_file(design(3, short_crib=True)))
    (folder / "words.csv").write_text("\n".join(f"{page},door" for page in range(15, 23)))
    pictures_of(book.path, scale=1)[0].save(folder / "picture.png")
    return {
        "book": book.path,
        "books": book.path,
        "also": write_book(folder / "other.pdf", pages=26, words=60).path,
        "set": folder / "three.toml",
        "words": folder / "words.csv",
        "font": resources.font_path("serif-italic"),
        "picture": folder / "picture.png",
    }


def list_values(field, files):
    if field.name in files:
        return [files[field.name]]
    if field.templates:
        return list(resources.templates(field.templates))
    if field.kind == "file":
        return [files["picture"]]
    choices = [choice for choice in field.choices if choice != SLOW_VALUES.get(field.name)]
    return choices or PLAIN_VALUES[field.kind]


def spell(field, files, dice):
    """The words that give this option some value."""
    if field.kind == "flag":
        return [f"--no-{field.flag[2:]}" if field.default else field.flag]
    if field.positional and field.many and field.kind == "text":
        return CARDS[: dice.randint(3, 5)]
    value = dice.choice(list_values(field, files))
    return [value] if field.positional else [field.flag, value]


def choose_arguments(fields, files, dice):
    always = [f for f in fields if f.required or f.name in ("book", "set", "students", "sample")]
    others = [field for field in fields if field not in always]
    chosen = always + dice.sample(others, min(len(others), dice.randint(1, 5)))
    return [word for field in fields if field in chosen for word in spell(field, files, dice)]


@pytest.mark.parametrize("seed", range(COMBINATIONS))
@pytest.mark.parametrize("listing", [*CATALOGUE, *QUESTIONS], ids=lambda listing: listing.name)
def test_no_combination_ends_in_a_traceback(listing, seed, files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    fields = fields_of(listing.load().options)
    arguments = choose_arguments(fields, files, random.Random(f"{listing.name} {seed}"))
    result = run(*listing.name.split(), *arguments)
    assert result.exit_code == 0 or result.stderr.strip(), arguments


@pytest.mark.parametrize("command", ["crib", "fit"])
def test_a_users_font_serves_for_a_crib(command, files, tmp_path):
    more = {"crib": ["--also", files["also"], "--set", files["set"]], "fit": ["--dice", 3]}[command]
    result = run("book", command, files["book"], *more, "--font", files["font"], "-o", tmp_path)
    assert result.exit_code == 0, result.stderr
    assert (tmp_path / "crib.pdf").exists()
