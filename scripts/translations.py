"""Brings each file in propgen/locales/ up to date with the phrases that props print.

`python -m scripts.translations it` also starts a file for a new language.
"""

import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, pofile
from babel.messages.extract import extract_from_dir

from propgen import resources
from propgen.language import LOCALES

KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
# The texts of built-in files that are printed. Lessons have a wording file for each language.
TEMPLATE_KEYS = {
    "routines": ("name", "effect", "bring", "credit", "setup", "beats", "reset"),
    "stacks": ("name", "note"),
    "pairings": ("note", "sides"),
    "dice": ("name",),
}


def collect_phrases() -> Catalog:
    catalogue = Catalog(project="propgen")
    found = extract_from_dir(
        LOCALES.parent, keywords=KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    for file, _, phrase, comments, context in found:
        place = Path(file).as_posix()
        catalogue.add(phrase, locations=[(place, 0)], auto_comments=comments, context=context)
    for file, phrase in _template_texts():
        catalogue.add(phrase, locations=[(file, 0)])
    for entry in catalogue:
        entry.flags.discard("python-format")  # Babel takes the "% o" of "100% on" for a gap
    return catalogue


def _template_texts() -> Iterator[tuple[str, str]]:
    for kind, keys in TEMPLATE_KEYS.items():
        for path in resources.templates(kind).values():
            table = tomllib.loads(path.read_text(encoding="utf-8"))
            for value in filter(None, map(table.get, keys)):
                for text in [value] if isinstance(value, str) else value:
                    yield f"{kind}/{path.name}", text


def read(path: Path) -> Catalog:
    with path.open("rb") as stream:
        return pofile.read_po(stream, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as stream:
        pofile.write_po(stream, catalogue, 100, ignore_obsolete=True, include_lineno=False)


def list_forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """An entry's English or its translation: one text, or one for each plural form."""
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def list_untranslated(catalogue: Catalog) -> list[Message]:
    """The entries that would be printed in English."""
    return [
        each for each in catalogue if each.id and (each.fuzzy or not all(list_forms(each.string)))
    ]


def update(path: Path, wanted: Catalog) -> Catalog:
    """Where the English has changed a little, the old translation is kept and marked fuzzy."""
    new = Catalog(locale=path.stem, project="propgen", fuzzy=False, header_comment="")
    catalogue = read(path) if path.exists() else new
    catalogue.update(wanted, update_creation_date=False)
    write(path, catalogue)
    return catalogue


def main() -> None:
    wanted = collect_phrases()
    for path in sorted({*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in sys.argv[1:])}):
        catalogue = update(path, wanted)
        missing = len(list_untranslated(catalogue))
        print(f"{path.name}: {missing} of {len(catalogue)} phrases are untranslated or fuzzy.")


if __name__ == "__main__":
    main()
