"""One cheat card in three languages."""

from pathlib import Path

from PIL import Image

from scripts.figures import cut_out, lay_in_a_row, render_page


def draw(folder: Path) -> None:
    sheets = [
        render_page("cheney cards", "cheney.pdf", language=code) for code in ("de", "es", "fr")
    ]
    picture = lay_in_a_row(*(cut_out(sheet, down=0.9) for sheet in sheets), height=620)
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(folder / "languages.png", optimize=True)
