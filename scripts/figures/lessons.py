"""The lessons' worksheets, and some slides."""

from pathlib import Path

from PIL import Image

from scripts.figures import lay_in_a_row, render_page


def draw(folder: Path) -> None:
    def pages(subject, file, *indices):
        return [render_page(f"{subject} lesson", file, n, students=2) for n in indices]

    slides = [
        *pages("dice", "slides.pdf", 0),
        *pages("cheney", "slides.pdf", 11),
        *pages("deal", "slides.pdf", 7),
    ]
    pictures = {
        "cheney-lesson": lay_in_a_row(*pages("cheney", "lesson.pdf", 0, 1, 2, 3), height=560),
        "deal-lesson": lay_in_a_row(*pages("deal", "lesson.pdf", 0, 1, 2, 3), height=560),
        "worksheets": lay_in_a_row(*pages("dice", "lesson.pdf", 2, 3, 4, 5), height=560),
        "slides": lay_in_a_row(*slides, height=300),
    }
    for name, picture in pictures.items():
        picture.quantize(32, method=Image.Quantize.FASTOCTREE).save(
            folder / f"{name}.png", optimize=True
        )
