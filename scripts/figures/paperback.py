"""The trade paperback, its any-page crib, and a flashcard."""

from pathlib import Path

from scripts.figures import cut_out, in_a_row, made, page


def draw(folder: Path) -> None:
    first_chapter = made("book typeset", any_page=True).facts["chapters"][0]["page"]
    parts = (("cover.pdf", 0), ("book.pdf", first_chapter - 1), ("book.pdf", first_chapter))
    pages = [page("book typeset", *part, any_page=True) for part in parts]
    spreads = [page("book typeset", "book.pdf", n - 1, setting="fine") for n in (18, 19, 30, 31)]
    crib = cut_out(page("book typeset", "crib.pdf", any_page=True))
    sheet = page("deck print", "deck.pdf", deck="flashcards", bleed=0)
    card = cut_out(sheet, down=0.459, across=0.5)
    pictures = {
        "paperback": in_a_row(*pages, height=480),
        "fine-spreads": in_a_row(*spreads, height=520),
        "any-page": in_a_row(crib, height=520),
        "flashcards": in_a_row(card.rotate(90, expand=True), height=400),
    }
    for name, picture in pictures.items():
        picture.quantize(96).save(folder / f"{name}.png", optimize=True)
