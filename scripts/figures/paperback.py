"""The trade paperback, and a flashcard."""

from pathlib import Path

from scripts.figures import cut_out, in_a_row, made, page


def draw(folder: Path) -> None:
    first_chapter = made("book typeset", page_size="5x8").facts["chapters"][0]["page"]
    parts = (("cover.pdf", 0), ("book.pdf", 4), ("book.pdf", first_chapter - 1))
    pages = [page("book typeset", *part, page_size="5x8") for part in parts]
    sheet = page("deck print", "deck.pdf", deck="flashcards", bleed=0)
    card = cut_out(sheet, down=0.459, across=0.5)
    pictures = {
        "paperback": in_a_row(*pages, height=480),
        "flashcards": in_a_row(card.rotate(90, expand=True), height=400),
    }
    for name, picture in pictures.items():
        picture.quantize(96).save(folder / f"{name}.png", optimize=True)
