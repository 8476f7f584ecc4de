"""Writes ready-made/: the files that people can download and print with nothing to install."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import propgen

FOLDER = Path(__file__).resolve().parent.parent / "ready-made"
PAPERS = ("a4", "letter")
_LESSON = {"lesson.pdf": "{}-lesson.pdf", "teacher.pdf": "{}-teacher.pdf"}
# A prop, its options, and the name under which each of its files is kept.
ON_PAPER = [
    ("dice net", {}, {"nets.pdf": "nets.pdf"}),
    ("dice case", {}, {"case.pdf": "case.pdf"}),
    ("dice card", {}, {"dice-card.pdf": "dice-card.pdf"}),
    ("cheney cards", {}, {"cheney.pdf": "cheney.pdf"}),
    ("book typeset", {}, {"booklet.pdf": "booklet.pdf", "crib.pdf": "crib.pdf"}),
    *(
        (f"{trick} lesson", {"worksheets": "master"}, _LESSON)
        for trick in ("dice", "cheney", "deal")
    ),
]


def build_files() -> Iterator[tuple[str, bytes]]:
    for plate in propgen.build("dice model", format="3mf").files:
        yield plate.name, plate.data
    yield "case.3mf", propgen.build("dice case")["case.3mf"]
    for paper in PAPERS:
        for name, options, kept in ON_PAPER:
            result, trick = propgen.build(name, paper=paper, **options), name.split()[0]
            for made, kept_as in kept.items():
                yield f"{paper}/{kept_as.format(trick)}", result[made]
            if kept is _LESSON and paper == PAPERS[0]:
                yield f"{trick}-slides.pdf", result["slides.pdf"]


def main() -> None:
    made = dict(build_files())
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, data in made.items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_bytes(data)


if __name__ == "__main__":
    main()
