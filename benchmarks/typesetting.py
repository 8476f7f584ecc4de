"""What the fine setting and an any-page book cost beside the classic setting, at 5x8."""

import tempfile
from pathlib import Path

from benchmarks import measure
from benchmarks.measure import books_folder, claim, side_by_side
from propgen import resources

SETTINGS = {"fine": ("--setting", "fine"), "any page": ("--any-page",)}


def choose_texts(scratch: Path) -> list[tuple[object, ...]]:
    """Return the arguments for a text of about 250 pages, and for one half as long."""
    if folder := books_folder():
        whale = (folder / "moby-dick.epub", "--start", "Call me Ishmael", "--stop")
        return [(*whale, "Chapter 43"), (*whale, "Chapter 21")]
    print("Using the default story many times over: set PROPGEN_BOOKS for Moby-Dick.")
    story = resources.templates("texts")["the-inspector-of-echoes"].read_text("utf-8")
    for times in (12, 6):
        (scratch / f"{times}.txt").write_text("\n\n".join([story] * times), "utf-8")
    return [(scratch / "12.txt",), (scratch / "6.txt",)]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        whole, half = choose_texts(Path(scratch))
        runs = {"classic": whole}
        for name, flags in SETTINGS.items():
            runs |= {name: (*whole, *flags), f"{name}, half as long": (*half, *flags)}
        costs = side_by_side(
            {
                name: measure.propgen("book", "typeset", *arguments, "--page-size", "5x8")
                for name, arguments in runs.items()
            }
        )
    for name in SETTINGS:
        seconds, halved = costs[name].seconds, costs[f"{name}, half as long"].seconds
        claim(f"{name} / classic: time", seconds / costs["classic"].seconds, at_most=3)
        claim(f"{name}, twice the text: time", seconds / halved, at_most=2.2)


if __name__ == "__main__":
    main()
