"""A phone book's crib, with its card of outs and a page of its proof."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from scripts.figures import cut_out, lay_in_a_row, render_page
from tests.support.entry_books import write_directory


def draw(folder: Path) -> None:
    style = {"surname": "first", "leader": ".", "columns": 2, "size": 9, "number": "555-01##"}
    with TemporaryDirectory() as scratch:
        book = write_directory(Path(scratch, "Phone book.pdf"), 3, **style).path
        crib, proof = (
            render_page("book crib", file, book=book, rule="entry", outs=True)
            for file in ("crib.pdf", "proof.pdf")
        )
    cards = cut_out(crib).rotate(90, expand=True)  # three lie on their sides, to share a sheet
    picture = lay_in_a_row(cards, cut_out(proof, down=0.62), height=520)
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(folder / "crib-entries.png", optimize=True)
