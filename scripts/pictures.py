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
from propgen.web.server import listen

ROOT = Path(__file__).resolve().parent.parent
DOCS, GALLERY = ROOT / "docs" / "images", ROOT / "propgen" / "web" / "static" / "gallery"
SCRATCH = tempfile.TemporaryDirectory()
BOOK = Path(SCRATCH.name, "book.pdf")  # our own typeset story stands in for the user's book


@cache
def made(name: str, **options: object) -> propgen.Result:
    if "paper" in propgen.recipes.catalogue.find(name).load().options.model_fields:
        options["paper"] = "a4"
    return propgen.build(name, **options)


def page(name: str, file: str, index: int = 0, **options: object) -> Image.Image:
    data = made(name, **options)[file]
    if file.endswith(".png"):
        return Image.open(io.BytesIO(data)).convert("RGB")
    with pypdfium2.PdfDocument(data) as pdf:
        return pdf[index].render(scale=2.6).to_pil().convert("RGB")


def cut_out(sheet: Image.Image, share: float = 0.95) -> Image.Image:
    """What is printed in the top part of a sheet, without the empty paper round it."""
    top = sheet.crop((0, 0, sheet.width, int(sheet.height * share)))
    inked = ImageChops.invert(top).getbbox()
    return ImageOps.expand(top.crop(inked), 14, "white")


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
        (page("kit", "nets.pdf"), 0.18, 0.4, 0.7, 3),
        (page("kit", "book.pdf", 27), 0.85, 0.3, 0.5, -4),
        (page("kit", "dice.png"), 0.54, 0.22, 0.34, 0),
        (cut_out(page("kit", "cheney.pdf")), 0.47, 0.69, 0.54, 2),
        (cut_out(page("kit", "crib.pdf")), 0.8, 0.68, 0.58, -2),
    )


def gallery() -> dict[str, Image.Image]:
    designed = Path(SCRATCH.name, "set.toml")
    designed.write_bytes(made("dice design", dice=8)["set.toml"])
    return {
        "kit": kit((960, 720)),
        "dice-model": alone(page("dice model", "dice.png", format="png")),
        "dice-design": alone(page("dice model", "dice.png", format="png", set=designed)),
        "calibrate": pair(
            page("calibrate", "calibration.pdf", 1), page("calibrate", "calibration.pdf")
        ),
        "dice-lesson": pair(
            page("dice lesson", "teacher.pdf"), page("dice lesson", "lesson.pdf", -1 % 1)
        ),
        "dice-net": pair(
            page("dice net", "nets.pdf", style="strips"), page("dice net", "nets.pdf")
        ),
        "deal-sheet": alone(cut_out(page("deal sheet", "deal.pdf"), 0.55)),
        "dice-card": alone(cut_out(page("dice card", "dice-card.pdf"))),
        "book-crib": pair(
            page("book crib", "proof.pdf", book=BOOK),
            cut_out(page("book crib", "crib.pdf", book=BOOK)),
        ),
        "book-fit": pair(
            page("kit", "book.pdf", 30), cut_out(page("book fit", "crib.pdf", book=BOOK))
        ),
        "book-typeset": pair(page("kit", "book.pdf", 27), page("kit", "book.pdf")),
        "cheney-cards": alone(cut_out(page("cheney cards", "cheney.pdf"))),
        "cheney-drill": alone(cut_out(page("cheney drill", "drill.pdf"), 0.55)),
        "stack-crib": alone(cut_out(page("stack crib", "stack.pdf", stack="si-stebbins"))),
        "deck-print": alone(cut_out(page("deck print", "deck.pdf", deck="macdonald"))),
        "routine-cards": alone(cut_out(page("routine cards", "routines.pdf"))),
    }


def doc_pictures() -> dict[str, Image.Image]:
    return {"kit": kit((1600, 1100)), "web": screenshot()}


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
        picture.quantize(128, dither=Image.Dither.NONE).save(DOCS / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
