"""What a release does, seen only from outside: its commands, its API and its routes.

`python -m tests.release.record`, run on a release's commit, prints that release's answers.json.
"""

import hashlib
import inspect
import io
import json
import re
import tempfile
import tomllib
from functools import cache
from pathlib import Path

import pypdfium2

import propgen
from propgen.web.app import create_app
from tests.support.books import write_book
from tests.support.commands import run, run_json
from tests.support.samples import two_dice

STORED = Path(__file__).parent / "version-1"
STORED_2 = Path(__file__).parent / "version-2"

# Their files' names and their JSON keys are promised.
SHAPES = [
    "kit --set {dice}",
    "kit --book {book} --fit",
    "build {stored}/recipe.toml",
    "templates",
    "templates heath",
    "calibrate",
    "dice model --set {dice} --engine mesh",
    "dice design",
    "dice check",
    "dice lesson --students 5",
    "book crib {book} --blank",
    "book rank {book}",
    "cheney drill",
    "cheney encode 5H 7H 3D JC 2D --method sideways",
    "cheney encode 5H 7H 3D JC --method four-card",
    "cheney decode 7S QH 8C 3D",
    "cheney prove --sample 10",
    "stack crib",
    "deck print macdonald",
    "routine cards triumph",
    "build {stored_2}/long-word.toml",
    "build {stored_2}/two-books.toml",
    "dice model --set {dice} --engine mesh --tiles",
    "dice net --set {dice} --svg",
    "book words {stored_2}/novel.txt --page 25",
    "cheney lesson --students 2",
    "deal lesson --students 2",
    "deal sheet --cards 27",
]
# The words of their cribs are promised.
CRIBS = [
    "kit --set {dice}",
    "build {stored_2}/long-word.toml",
    "build {stored_2}/two-books.toml",
    "book crib --words {stored_2}/words.csv --rule long-word --letters 7",
    "book crib {stored_2}/novel.txt --also {stored_2}/second.txt --word 2:25=door",
]
# Their values are promised too, under these keys.
VALUES = {
    "dice design": "dice",
    "dice design --seed 7 --dice 4": "dice",
    "dice design --dice 3 --short-crib": "dice",
    "dice design --dice 8 --constant 80": "dice",
    "dice design --upright --seed 2": "dice",
    "dice lesson --students 10 --different-sets": "groups",
    "cheney cards": "convention",
    "cheney cards --convention bridge": "convention",
    "cheney cards --convention chased": "convention",
    "cheney cards --compare suit --suits SHCD --ace high --indicator third": "convention",
    "cheney cards --orders HLM,HML,MLH,MHL,LMH,LHM": "convention",
    "cheney encode 5H 7H 3D JC --method four-card": "shown",
    "dice check {stored}/set.toml": "totals",
    "book crib --words {stored}/words.csv": "entries",
    "cheney cards --convention {stored}/convention.toml": "convention",
    "stack crib {stored}/stack.toml": "cards",
    "dice check {stored_2}/set.toml": "totals",
    "book words {stored_2}/novel.txt --page 25": "words",
}
BOUND_TO_ORDER = " / Printed and bound to order"
TYPESET = [
    {},
    {"paper": "letter"},
    {"page_size": "paperback", "set": str(STORED / "short-crib.toml")},
    {"page_size": "5x8"},
    {"page_size": "6x9"},
]
# What these print of a stored file is promised.
PRINTED = {
    "routine.toml": ["routine cards {file}"],
    "pairing.toml": ["routine cards invisible-deck --pairing {file}"],
    "stack.toml": ["stack crib {file}"],
    "wording.toml": [
        "dice lesson --students 5 --wording {file}",
        "dice lesson --students 5 --wording {file} --level algebra",
    ],
    **{
        f"{trick}-wording.toml": [
            f"{trick} lesson --students 2 --wording {{file}} --level {level}"
            for level in ("arithmetic", "algebra")
        ]
        for trick in ("dice", "cheney", "deal")
    },
}
# The class of an entry is internal, so only what docs/python.md gives it is promised.
ENTRY_ATTRIBUTES = ("page", "position", "word", "warnings")


def commands():
    listed = run("--help").stdout.partition("Commands:")[2]
    return re.findall(r"^  (\w+(?: \w+)?)  ", listed, re.M)


def flags(command):
    """Each argument's name, each flag, and each flag with each of its choices."""
    usage, _, options = run(*command.split(), "-h").stdout.partition("\n\n")
    found = re.findall(r"^  (?:-\w, )?(--[\w-]+) ?(\S*)", options, re.M)
    choices = [(flag, each) for flag, value in found for each in re.findall(r"[a-z][\w-]*", value)]
    arguments = re.findall(r"\b(?!OPTIONS)[A-Z]{2,}\b", usage)
    return arguments + [flag for flag, _ in found] + [" ".join(pair) for pair in choices]


def api():
    names = list(propgen.__all__) + [f"prop {name}" for name in propgen.prop_names()]
    for name in propgen.__all__:
        parameters = inspect.signature(getattr(propgen, name)).parameters
        names += [f"{name}({place}: {each})" for place, each in enumerate(parameters)]
    return names


def attributes():
    """The public attributes of what the API hands to a program."""
    result = propgen.build("book crib", words=STORED / "words.csv")
    things = [result, result.dice, result.files[0], propgen.PropgenError("Wrong.")]
    inherited = dir(Exception)
    names = [
        f"{type(thing).__name__}.{name}"
        for thing in things
        for name in dir(thing)
        if not name.startswith("_") and name not in inherited
    ]
    return names + [
        f"entry.{name}" for name in ENTRY_ATTRIBUTES if hasattr(result.entries[0], name)
    ]


def built_ins():
    return sorted(_strings(answer("templates")["templates"]))


def routes():
    rules = create_app().url_map.iter_rules()
    return sorted(f"{method} {rule}" for rule in rules for method in rule.methods & {"GET", "POST"})


@cache
def answer(line):
    """A command's JSON, with its files named from its folder. It runs once, for every test."""
    with tempfile.TemporaryDirectory() as folder:
        got = _run_line(line, Path(folder))
        files = [Path(file).relative_to(Path(folder, "out")).as_posix() for file in got["files"]]
    return got | {"files": files}


def shape(line):
    return sorted({*answer(line)["files"], *_keys(answer(line))})


def cribs(line):
    return list(_cribs_in(answer(line)))


def typeset(options):
    """The forced words, and a digest of every page's lines, since people have bound these books."""
    result = propgen.build("book typeset", **{"paper": "a4", **options})
    pages = [" / ".join(text.split("\r\n")) for text in _texts(result["book.pdf"])]
    # The stored digests take in a last line of the imprint page, which gave the book away.
    if "spine_mm" in result.facts and not pages[3].endswith(BOUND_TO_ORDER):
        pages[3] += BOUND_TO_ORDER
    return {
        "words": " ".join(entry["word"] for entry in result.facts["entries"]),
        "pages": hashlib.sha256("\n".join(pages).encode()).hexdigest(),
        "shape": sorted({*(file.name for file in result.files), *_keys(dict(result.facts))}),
    }


def printed(name, folder):
    """Which of a stored file's texts are printed, once altered to differ from the built-in ones."""
    [stored] = Path(__file__).parent.glob(f"version-*/{name}")
    original = stored.read_text(encoding="utf-8")
    (folder / name).write_text(original.replace(" the ", " thy ").replace(" to ", " tu "), "utf-8")
    sheets = ""
    for line in PRINTED[name]:
        for file in _run_line(line, folder, file=folder / name)["files"]:
            sheets += _letters("".join(_texts(Path(file).read_bytes())))
    texts = _strings(tomllib.loads((folder / name).read_text(encoding="utf-8")))
    sentences = [sentence for text in texts for sentence in text.split(". ")]
    altered = [text for text in sentences if re.search(" (thy|tu) ", text) and "{" not in text]
    return sorted({text[:60] for text in altered if _letters(text) in sheets})


def _run_line(line, folder, **more):
    places = {"stored": STORED, "stored_2": STORED_2, "dice": two_dice(folder), **more}
    if "{book}" in line:
        places["book"] = write_book(folder / "novel.pdf", pages=60).path
    is_question = re.match(r"\w+ (check|rank|encode|decode|prove)", line)
    out = [] if is_question else ["-o", folder / "out"]
    return run_json(*(word.format(**places) for word in line.split()), *out)


def _cribs_in(facts):
    if "entries" in facts:
        yield " ".join("{page}:{position}={word}".format(**entry) for entry in facts["entries"])
    for inner in [*facts.get("props", ()), *facts.get("also", ())]:
        yield from _cribs_in(inner)


def _keys(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"{path}.{key}"
            yield from _keys(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _keys(inner, path)


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _strings(inner)


def _texts(pdf):
    with pypdfium2.PdfDocument(io.BytesIO(pdf)) as document:
        return [page.get_textpage().get_text_range() for page in document]


def _letters(text):
    return re.sub(r"\W", "", text)


def _in_new_folder(observe, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        return observe(*arguments, Path(folder))


if __name__ == "__main__":
    answers = {
        "flags": {command: flags(command) for command in commands()},
        "api": api(),
        "attributes": attributes(),
        "built_ins": built_ins(),
        "routes": routes(),
        "shapes": {line: shape(line) for line in SHAPES},
        "cribs": {line: cribs(line) for line in CRIBS},
        "values": {line: answer(line)[key] for line, key in VALUES.items()},
        "typeset": [typeset(options) for options in TYPESET],
        "printed": {name: _in_new_folder(printed, name) for name in PRINTED},
    }
    indented = json.dumps(answers, indent=1, ensure_ascii=False)
    print(re.sub(r"\n {3,}|\n {2}(?=[\]}])", " ", indented))
