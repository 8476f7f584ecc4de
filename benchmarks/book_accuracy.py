"""How many crib words are right, and how many marked to check, in model-labelled books."""

import json

import propgen
from benchmarks.measure import Marks, books_folder


def _list_right_words(label) -> set[str]:
    """The labelled word, and a text file's, whose page marker may be a word from the break."""
    return {label["word"], label.get("word_in_text", label["word"])}


def tally(book, labels) -> Marks:
    """Mark the book's crib, made with no page offset, against its labels."""
    entries = {e["page"]: e for e in propgen.build("book crib", book=book).facts["entries"]}
    marks = Marks()
    for label in labels:
        if not label["disputed"]:
            entry = entries[label["page"]]
            marks.add(is_right=entry["word"] in _list_right_words(label), is_marked=entry["check"])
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
