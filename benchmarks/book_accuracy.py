"""How many crib words are right, and how many marked to check, in model-labelled books."""

import json

import propgen
from benchmarks.measure import Marks, books_folder


def _accepted(label) -> set[str]:
    """A text file's page marker may fall a word away from the printed page's break."""
    return {label["word"], label.get("word_in_text", label["word"])}


def tally(book, labels) -> Marks:
    """No page offset is given."""
    entries = {e["page"]: e for e in propgen.build("book crib", book=book).facts["entries"]}
    marks = Marks()
    for label in labels:
        if not label["disputed"]:
            entry = entries[label["page"]]
            marks.add(is_right=entry["word"] in _accepted(label), is_marked=entry["check"])
    return marks


def main() -> None:
    if not (folder := books_folder()):
        print("Skipped: set PROPGEN_BOOKS to the folder of real books.")
        return
    for path in [*sorted(folder.glob("labels/*.json")), *sorted(folder.glob("labels/hard/*.json"))]:
        labelled = json.loads(path.read_text(encoding="utf-8"))
        for name in labelled["files"]:
            print(f"  {name:26} {tally(folder / name, labelled['entries'])!s}")


if __name__ == "__main__":
    main()
