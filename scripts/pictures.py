"""Draws the docs' pictures and the web page's gallery, all from real output."""

import io
import shutil
import tempfile
import threading
from functools import cache
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageFilter, ImageOps
from playwright.sync_api import expect, sync_playwright

import propgen
from propgen.recipes.catalogue import find
from propgen.web.server import listen

ROOT = Path(__file__).resolve().parent.parent
DOCS, GALLERY = ROOT / "docs" / "images", ROOT / "propgen" / "web" / "static" / "gallery"
SCRATCH = tempfile.TemporaryDirectory()
BOOK = Path(SCRATCH.name, "book.pdf")  # our own typeset story stands in for the user's book


@cache
def made(name: str, **options: object) -> propgen.Result:
    if "paper" in find(name).load().options.model_fields:
        options["paper"] = "a4"
    return propgen.build(name, **options)


def page(name: str, file: str, index: int = 0, **options: object) -> Image.Image:
    data = made(name, **options)[file]
    if file.endswith(".png"):
        return Image.open(io.BytesIO(data)).convert("RGB")
    with pypdfium2.PdfDocument(data) as pdf:
        return pdf[index].render(scale=2.6).to_pil().convert("RGB")


def cut_out(sheet: Image.Image, down: float = 0.95, across: float = 1) -> Image.Image:
    """What is printed in the top left part of a sheet, without the empty paper round it."""
    part = sheet.crop((0, 0, int(sheet.width * across), int(sheet.height * down)))
    return ImageOps.expand(part.crop(ImageChops.invert(part).getbbox()), 14, "white")


def insert(name: str, **options: object) -> Image.Image:
    """The crib, without the routine card beside it."""
    return cut_out(page(name, "crib.pdf", **options), across=0.5)


def on_baize(size: tuple[int, int], *items: tuple) -> Image.Image:
    """Each item is a picture, its centre and height as shares of the table's, and a turn."""
    shade = Image.radial_gradient("L").resize(size)
    table = ImageOps.colorize(shade, "#2b5d50", "#0f2420")
    for picture, x, y, height, turn in items:
        scale = height * size[1] / picture.height
        scaled = picture.resize(
            (round(picture.width * scale), round(picture.height * scale)), Image.LANCZOS
        )
        piece = ImageOps.expand(scaled.convert("RGBA"), 24, (255, 255, 255, 0))
        piece = piece.rotate(turn, Image.BICUBIC, expand=True)
        left, top = round(x * size[0] - piece.width / 2), round(y * size[1] - piece.height / 2)
        shadow = piece.getchannel("A").filter(ImageFilter.GaussianBlur(7)).point(lambda a: a * 0.6)
        table.paste("black", (left + 2, top + 6), shadow)
        table.paste(piece, (left, top), piece)
    return table


def in_a_row(*pictures: Image.Image, height: int = 900) -> Image.Image:
    gap = 24
    widths = [picture.width * height / picture.height for picture in pictures]
    size = (round(sum(widths)) + gap * (len(pictures) + 1), height + 2 * gap)
    centres = [sum(widths[:n]) + widths[n] / 2 + gap * (n + 1) for n in range(len(pictures))]
    return on_baize(
        size,
        *(
            (p, x / size[0], 0.5, height / size[1], 0)
            for p, x in zip(pictures, centres, strict=True)
        ),
    )


def alone(picture: Image.Image) -> Image.Image:
    height = min(0.88, 0.88 * (4 / 3) * picture.height / picture.width)
    return on_baize((960, 720), (picture, 0.5, 0.5, height, 1))


def pair(behind: Image.Image, in_front: Image.Image) -> Image.Image:
    return on_baize((960, 720), (behind, 0.7, 0.5, 0.86, -3), (in_front, 0.31, 0.5, 0.88, 2))


def kit(size: tuple[int, int]) -> Image.Image:
    return on_baize(
        size,
        (page("kit", "nets.pdf"), 0.18, 0.36, 0.64, 3),
        (page("kit", "book.pdf", 26), 0.85, 0.29, 0.5, -4),
        (page("kit", "dice.png"), 0.53, 0.2, 0.32, 0),
        (cut_out(page("kit", "dice-card.pdf")), 0.2, 0.81, 0.31, -2),
        (cut_out(page("kit", "cheney.pdf")), 0.53, 0.68, 0.57, 1),
        (insert("kit"), 0.82, 0.69, 0.56, -2),
    )


def courts() -> Image.Image:
    return cut_out(page("deck print", "deck.pdf", 6, deck="standard")).rotate(90, expand=True)


def cue_cards() -> Image.Image:
    return cut_out(page("routine cards", "routines.pdf", names=("count-force",)))


def stack_cards() -> Image.Image:
    return cut_out(page("stack crib", "stack.pdf", stack="si-stebbins"))


def gallery() -> dict[str, Image.Image]:
    designed = Path(SCRATCH.name, "set.toml")
    designed.write_bytes(made("dice design", dice=8)["set.toml"])
    calibration = [page("calibrate", "calibration.pdf", index) for index in (1, 0)]
    worksheet = page("dice lesson", "lesson.pdf", 1, students=5)
    return {
        "kit": kit((960, 720)),
        "dice-model": alone(page("kit", "dice.png")),
        "dice-design": alone(page("dice model", "dice.png", format="png", set=designed)),
        "calibrate": pair(*calibration),
        "dice-lesson": pair(page("dice lesson", "teacher.pdf"), worksheet),
        "dice-net": pair(page("dice net", "nets.pdf", style="strips"), page("kit", "nets.pdf")),
        "deal-sheet": alone(cut_out(page("deal sheet", "deal.pdf"), 0.66)),
        "dice-card": alone(cut_out(page("kit", "dice-card.pdf"))),
        "book-crib": pair(page("book crib", "proof.pdf", book=BOOK), insert("kit")),
        "book-fit": pair(page("kit", "book.pdf", 30), insert("book fit", book=BOOK)),
        "book-typeset": pair(page("kit", "book.pdf", 26), page("kit", "book.pdf")),
        "cheney-cards": alone(cut_out(page("kit", "cheney.pdf"), 0.333)),
        "cheney-drill": alone(cut_out(page("cheney drill", "drill.pdf"), 0.55)),
        "stack-crib": alone(stack_cards()),
        "deck-print": alone(courts()),
        "routine-cards": alone(cue_cards()),
    }


def doc_pictures() -> dict[str, Image.Image]:
    worksheets = [page("dice lesson", "lesson.pdf", index, students=5) for index in range(1, 5)]
    proof = page("book crib", "proof.pdf", book=BOOK)
    return {
        "kit": kit((1600, 1100)),
        "web": screenshot(),
        "dice": page("kit", "dice.png"),
        "nets": in_a_row(page("kit", "nets.pdf"), page("dice net", "nets.pdf", style="strips")),
        "worksheets": in_a_row(*worksheets, height=620),
        "crib": in_a_row(cut_out(page("kit", "crib.pdf")), proof, height=760),
        "book-typeset": in_a_row(page("kit", "book.pdf"), page("kit", "book.pdf", 26), height=700),
        "cheney-cards": in_a_row(cut_out(page("kit", "cheney.pdf"))),
        "deal-sheet": in_a_row(page("deal sheet", "deal.pdf")),
        "stack-crib": in_a_row(stack_cards()),
        "deck": in_a_row(courts(), height=760),
        "routine-cards": in_a_row(cue_cards()),
    }


def screenshot() -> Image.Image:
    server = listen(0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1280, "height": 860})
        tab.goto(f"http://127.0.0.1:{server.port}/props/book-crib")
        tab.locator("#book-input").set_input_files(BOOK)
        expect(tab.locator(".proved").first).to_be_visible(timeout=60_000)
        tab.wait_for_function(
            "() => [...document.querySelectorAll('#words img')].every(i => i.complete)"
        )
        shot = tab.screenshot()
    server.shutdown()
    return Image.open(io.BytesIO(shot)).convert("RGB")


def main() -> None:
    BOOK.write_bytes(made("kit")["book.pdf"])
    GALLERY.mkdir(exist_ok=True)
    for name, picture in gallery().items():
        picture.save(GALLERY / f"{name}.webp", quality=72)
    for name, picture in doc_pictures().items():
        picture.quantize(256).save(DOCS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
