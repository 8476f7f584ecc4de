"""Three books on one insert, and the two disguises."""

from pathlib import Path
from tempfile import TemporaryDirectory

from propgen import build
from scripts.figures import cut_out_crib, lay_in_a_row

OTHER_TITLES = ("Second edition", "Third edition")


def draw(folder: Path) -> None:
    """Three settings of our own story stand in for three books."""
    sets = ["heath", *(build("dice design", seed=1, constant=k).dice for k in (51, 52))]
    with TemporaryDirectory() as scratch:
        first, *others = books = [Path(scratch, f"book-{number}.pdf") for number in (1, 2, 3)]
        for path, dice in zip(books, sets, strict=True):
            path.write_bytes(build("book typeset", paper="a4", set=dice)["book.pdf"])
        cribs = [
            {"book": first, "also": tuple(others), "also_title": OTHER_TITLES, "rule": "long-word"},
            {"book": others[1], "style": "shopping"},
            {"book": others[1], "style": "addresses"},
        ]
        inserts = [cut_out_crib("book crib", **each) for each in cribs]
    lay_in_a_row(*inserts, height=560).quantize(32).save(folder / "crib-styles.png", optimize=True)
