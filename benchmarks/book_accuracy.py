"""How many crib words are right, against model-labelled books, with no page offset given."""

import json
from typing import NamedTuple

import propgen
from benchmarks.measure import books_folder


class Tally(NamedTuple):
    scored: int
    right: int
    silent_misses: int
    plain: int
    plain_but_warned: int

    def __str__(self) -> str:
        return (
            f"{self.right} of {self.scored} right, {self.silent_misses} wrong with no warning, "
            f"{self.plain_but_warned} of {self.plain} plain ones warned of"
        )


def _accepted(label) -> set[str]:
    """A text file's page marker may fall a word away from the printed page's break."""
    return {label["word"], label.get("word_in_text", label["word"])}


def tally(book, labels) -> Tally:
    entries = {e["page"]: e for e in propgen.build("book crib", book=book).facts["entries"]}
    scored = [(label, entries[label["page"]]) for label in labels if not label["disputed"]]
    misses = [entry for label, entry in scored if entry["word"] not in _accepted(label)]
    plain = [entry for label, entry in scored if not label["ambiguous"]]
    return Tally(
        scored=len(scored),
        right=len(scored) - len(misses),
        silent_misses=sum(not entry["warnings"] for entry in misses),
        plain=len(plain),
        plain_but_warned=sum(bool(entry["warnings"]) for entry in plain),
    )


def main() -> None:
    if not (folder := books_folder()):
        print("Skipped: set PROPGEN_BOOKS to the folder of real books.")
        return
    for path in sorted(folder.glob("labels/*.json")):
        labelled = json.loads(path.read_text(encoding="utf-8"))
        for name in labelled["files"]:
            print(f"  {name:26} {tally(folder / name, labelled['entries'])!s}")


if __name__ == "__main__":
    main()
