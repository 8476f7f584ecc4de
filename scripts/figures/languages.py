"""One cheat card in three languages."""

from pathlib import Path

from PIL import Image

from scripts.figures import cut_out, in_a_row, page


def draw(folder: Path) -> None:
    sheets = [page("cheney cards", "cheney.pdf", language=code) for code in ("de", "es", "fr")]
    picture = in_a_row(*(cut_out(sheet, down=0.9) for sheet in sheets), height=620)
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(folder / "languages.png", optimize=True)
