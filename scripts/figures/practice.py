"""The practice screens, for the docs and for the web page's gallery."""

import io
import shutil
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from propgen import web
from propgen.web.server import listen
from scripts.figures import build_once, lay_in_a_row

_GALLERY = Path(web.__file__).parent / "static" / "gallery"


def draw(folder: Path) -> None:
    server = listen(0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(base_url=f"http://127.0.0.1:{server.port}", reduced_motion="reduce")
        dice, cards = _show_dice(tab), _show_cards(tab)
        _rehearse_book(tab)
        book, phone = _photograph(tab, 480, 360), _photograph(tab, 360, 480)
    server.shutdown()
    for name, picture in {"dice": dice, "cheney": cards, "book": book}.items():
        picture.resize((960, 720)).save(_GALLERY / f"practice-{name}.webp", quality=72)
    lay_in_a_row(dice, cards, phone, height=420).save(folder / "practice.jpg", quality=85)


def _show_dice(tab: Page) -> Image.Image:
    _start(tab, "dice", "Show")
    tab.get_by_role("button", name="Roll the dice").click()
    expect(tab.locator(".rolling")).to_be_visible()
    return _photograph(tab, 960, 720)


def _show_cards(tab: Page) -> Image.Image:
    _start(tab, "cheney", "as assistant")
    for card in ("3D", "7S", "8C", "QH", "KS"):
        tab.locator(f".pad [data-value='{card}']").click()
    expect(tab.locator(".laid")).to_be_visible()
    return _photograph(tab, 960, 720)


def _rehearse_book(tab: Page) -> None:
    book = build_once("book typeset")["book.pdf"]
    tab.goto("/props/book-crib")
    upload = {"name": "story.pdf", "mimeType": "application/pdf", "buffer": book}
    tab.locator("#book-input").set_input_files(upload)
    expect(tab.locator("#in-use")).to_contain_text("story")
    _start(tab, "book", "Rehearse")
    tab.get_by_role("button", name="Show me").click()


def _start(tab: Page, screen: str, button: str) -> None:
    tab.goto(f"/practice/{screen}")
    tab.evaluate("delete Element.prototype.requestFullscreen")  # or the window cannot be resized
    tab.get_by_role("button", name=button).click(timeout=120_000)


def _photograph(tab: Page, width: int, height: int) -> Image.Image:
    tab.set_viewport_size({"width": width, "height": height})
    return Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
