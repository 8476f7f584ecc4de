"""Draws the docs' pictures and the web page's gallery, all from real output."""

import io
import pkgutil
import shutil
import tempfile
import threading
from importlib import import_module
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from propgen.web.server import listen
from scripts import figures
from scripts.figures import (
    build_once,
    cut_out,
    cut_out_crib,
    lay_in_a_row,
    lay_on_baize,
    render_page,
)
from scripts.figures.maker import open_case

ROOT = Path(__file__).resolve().parent.parent
DOCS, GALLERY = ROOT / "docs" / "images", ROOT / "propgen" / "web" / "static" / "gallery"
SCRATCH = tempfile.TemporaryDirectory()
BOOK = Path(SCRATCH.name, "book.pdf")  # our own typeset story stands in for the user's book


def lay_alone(picture: Image.Image) -> Image.Image:
    height = min(0.88, 0.88 * (4 / 3) * picture.height / picture.width)
    return lay_on_baize((960, 720), (picture, 0.5, 0.5, height, 1))


def lay_as_pair(behind: Image.Image, in_front: Image.Image) -> Image.Image:
    return lay_on_baize((960, 720), (behind, 0.7, 0.5, 0.86, -3), (in_front, 0.31, 0.5, 0.88, 2))


def kit(size: tuple[int, int]) -> Image.Image:
    return lay_on_baize(
        size,
        (render_page("kit", "nets.pdf"), 0.18, 0.36, 0.64, 3),
        (render_page("kit", "book.pdf", 26), 0.85, 0.29, 0.5, -4),
        (render_page("kit", "dice.png"), 0.53, 0.2, 0.32, 0),
        (cut_out(render_page("kit", "dice-card.pdf")), 0.2, 0.81, 0.31, -2),
        (cut_out(render_page("kit", "cheney.pdf")), 0.53, 0.68, 0.57, 1),
        (cut_out_crib("kit"), 0.82, 0.69, 0.56, -2),
    )


def courts() -> Image.Image:
    return cut_out(render_page("deck print", "deck.pdf", 6, deck="standard")).rotate(
        90, expand=True
    )


def flashcards() -> Image.Image:
    sheet = render_page("deck print", "deck.pdf", deck="flashcards", stack="si-stebbins")
    return cut_out(sheet, 0.49).rotate(90, expand=True)


def cue_cards() -> Image.Image:
    return cut_out(render_page("routine cards", "routines.pdf", names=("count-force",)))


def stack_cards() -> Image.Image:
    return cut_out(render_page("stack crib", "stack.pdf", stack="si-stebbins"))


def lesson(name: str) -> Image.Image:
    return lay_as_pair(
        *(render_page(name, "lesson.pdf", index, worksheets="master") for index in (2, 1))
    )


def draw_gallery() -> dict[str, Image.Image]:
    designed = Path(SCRATCH.name, "set.toml")
    designed.write_bytes(build_once("dice design", dice=8)["set.toml"])
    calibration = [render_page("calibrate", "calibration.pdf", index) for index in (1, 0)]
    worksheet = render_page("dice lesson", "lesson.pdf", 2, students=5)
    return {
        "kit": kit((960, 720)),
        "dice-model": lay_alone(render_page("kit", "dice.png")),
        "dice-case": lay_alone(open_case()),
        "dice-design": lay_alone(render_page("dice model", "dice.png", format="png", set=designed)),
        "calibrate": lay_as_pair(*calibration),
        "dice-lesson": lay_as_pair(render_page("dice lesson", "teacher.pdf"), worksheet),
        "cheney-lesson": lesson("cheney lesson"),
        "deal-lesson": lesson("deal lesson"),
        "book-words": lay_alone(
            cut_out(render_page("book words", "words.pdf", book=BOOK, page=27))
        ),
        "dice-net": lay_as_pair(
            render_page("dice net", "nets.pdf", style="strips"), render_page("kit", "nets.pdf")
        ),
        "deal-sheet": lay_alone(cut_out(render_page("deal sheet", "deal.pdf"), 0.66)),
        "dice-card": lay_alone(cut_out(render_page("kit", "dice-card.pdf"))),
        "book-crib": lay_as_pair(
            render_page("book crib", "proof.pdf", book=BOOK), cut_out_crib("kit")
        ),
        "book-fit": lay_as_pair(
            render_page("kit", "book.pdf", 30), cut_out_crib("book fit", book=BOOK)
        ),
        "book-typeset": lay_as_pair(
            render_page("kit", "book.pdf", 26), render_page("kit", "book.pdf")
        ),
        "cheney-cards": lay_alone(cut_out(render_page("kit", "cheney.pdf"), 0.333)),
        "cheney-drill": lay_alone(cut_out(render_page("cheney drill", "drill.pdf"), 0.55)),
        "stack-crib": lay_alone(stack_cards()),
        "deck-print": lay_alone(courts()),
        "flashcards": lay_alone(flashcards()),
        "routine-cards": lay_alone(cue_cards()),
    }


def draw_doc_pictures() -> dict[str, Image.Image]:
    proof, crib = (
        render_page("book crib", file, book=BOOK, rule="long-word")
        for file in ("proof.pdf", "crib.pdf")
    )
    return {
        "kit": kit((1600, 1100)),
        "web": take_screenshot(),
        "dice": render_page("kit", "dice.png"),
        "nets": lay_in_a_row(
            render_page("kit", "nets.pdf"), render_page("dice net", "nets.pdf", style="strips")
        ),
        "crib": lay_in_a_row(cut_out(crib), proof, height=760),
        "book-typeset": lay_in_a_row(
            render_page("kit", "book.pdf"), render_page("kit", "book.pdf", 26), height=700
        ),
        "cheney-cards": lay_in_a_row(cut_out(render_page("kit", "cheney.pdf"))),
        "deal-sheet": lay_in_a_row(render_page("deal sheet", "deal.pdf")),
        "stack-crib": lay_in_a_row(stack_cards()),
        "deck": lay_in_a_row(courts(), height=760),
        "routine-cards": lay_in_a_row(cue_cards()),
    }


def take_screenshot() -> Image.Image:
    server = listen(0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1280, "height": 1000})
        tab.goto(f"http://127.0.0.1:{server.port}/props/book-crib")
        tab.locator("#book-input").set_input_files(BOOK)
        expect(tab.locator(".proved").first).to_be_visible(timeout=60_000)
        expect(tab.locator(".proof").nth(1).locator(".taken")).to_be_visible(timeout=60_000)
        expect(tab.locator(".proof[aria-busy]")).to_have_count(0, timeout=60_000)
        shot = tab.screenshot()
    server.shutdown()
    return Image.open(io.BytesIO(shot)).convert("RGB")


def main() -> None:
    BOOK.write_bytes(build_once("kit")["book.pdf"])
    GALLERY.mkdir(exist_ok=True)
    for name, picture in draw_gallery().items():
        picture.save(GALLERY / f"{name}.webp", quality=72)
    for name, picture in draw_doc_pictures().items():
        picture.quantize(256).save(DOCS / f"{name}.png", optimize=True)
    for module in pkgutil.iter_modules(figures.__path__):
        import_module(f"{figures.__name__}.{module.name}").draw(DOCS)


if __name__ == "__main__":
    main()
