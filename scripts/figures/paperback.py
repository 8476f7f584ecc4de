"""The trade paperback, its any-page crib, and a flashcard."""

from pathlib import Path

from scripts.figures import build_once, cut_out, lay_in_a_row, render_page


def draw(folder: Path) -> None:
    first_chapter = build_once("book typeset", any_page=True).facts["chapters"][0]["page"]
    parts = (("cover.pdf", 0), ("book.pdf", first_chapter - 1), ("book.pdf", first_chapter))
    pages = [render_page("book typeset", *part, any_page=True) for part in parts]
    spreads = [
        render_page("book typeset", "book.pdf", n - 1, setting="fine") for n in (18, 19, 30, 31)
    ]
    crib = cut_out(render_page("book typeset", "crib.pdf", any_page=True))
    sheet = render_page("deck print", "deck.pdf", deck="flashcards", bleed=0)
    card = cut_out(sheet, down=0.459, across=0.5)
    pictures = {
        "paperback": lay_in_a_row(*pages, height=480),
        "fine-spreads": lay_in_a_row(*spreads, height=520),
        "any-page": lay_in_a_row(crib, height=520),
        "flashcards": lay_in_a_row(card.rotate(90, expand=True), height=400),
    }
    for name, picture in pictures.items():
        picture.quantize(96).save(folder / f"{name}.png", optimize=True)
