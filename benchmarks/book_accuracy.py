"""How many crib words are right, against model-labelled books, with no page offset given."""

import json

import propgen
from benchmarks.measure import books_folder


def _accepted(label) -> set[str]:
    """A text file's page marker may fall a word away from the printed page's break."""
    return {label["word"], label.get("word_in_text", label["word"])}


def score(book, labels) -> str:
    entries = {e["page"]: e for e in propgen.build("book crib", book=book).facts["entries"]}
    scored = [(label, entries[label["page"]]) for label in labels if not label["disputed"]]
    misses = [entry for label, entry in scored if entry["word"] not in _accepted(label)]
    plain = [entry for label, entry in scored if not label["ambiguous"]]
    return (
        f"{len(scored) - len(misses)} of {len(scored)} right, "
        f"{sum(not entry['warnings'] for entry in misses)} wrong with no warning, "
        f"{sum(bool(entry['warnings']) for entry in plain)} of {len(plain)} plain ones warned of"
    )


def main() -> None:
    if not (folder := books_folder()):
        print("Skipped: set PROPGEN_BOOKS to the folder of real books.")
        return
    for path in sorted(folder.glob("labels/*.json")):
        labelled = json.loads(path.read_text(encoding="utf-8"))
        for name in labelled["files"]:
            print(f"  {name:26} {score(folder / name, labelled['entries'])}")


if __name__ == "__main__":
    main()
