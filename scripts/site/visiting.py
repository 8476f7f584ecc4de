"""Serves the built site as a plain web host would, and uses it in Chromium, for its checks."""

import io
import re
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, BrowserContext, Locator, Playwright, expect

from scripts.site.registries import BUILT

SUB_PATH = "/magic/my-props/"
EVERYTHING, PYTHON_FILES = ("",), (".wasm.bin", ".zip.bin", ".tar.bin", ".mjs.bin")
PATIENCE_MS = 600_000  # OCR, on a busy machine
_LICENCES = "footer a[href$='NOTICES.txt']"  # added once a page's scripts have run
# With no graphics card, a progress bar that only sways takes as much CPU time as the work does.
KEEP_STILL = """{
    const still = new CSSStyleSheet();
    still.replaceSync("progress:indeterminate { display: none }");
    document.adoptedStyleSheets = [still];
}"""


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.withheld: tuple[str, ...] = ()  # it hangs up on an address that ends in one of these
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.sent: list[Path] = []


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path[len(SUB_PATH) :] if SUB_PATH in path else "nowhere")

    def do_GET(self) -> None:
        if not self.path.endswith(self.server.withheld):
            super().do_GET()

    def copyfile(self, source, destination) -> None:
        self.server.sent.append(Path(getattr(source, "name", "")))
        super().copyfile(source, destination)

    def log_message(self, *_: object) -> None:
        """Quiet."""


@contextmanager
def host_site(folder: Path = BUILT) -> Iterator[Host]:
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    program = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    flags = ("--disable-gpu", "--disable-software-rasterizer", *flags)
    return playwright.chromium.launch(executable_path=program, args=flags)


class Tab:
    """One tab, used as a person would. `faults` gathers its errors and its words to other hosts."""

    def __init__(self, profile: BrowserContext, host: Host, path: str = "") -> None:
        self.host, self.page, self.faults = host, profile.new_page(), []
        self.frame = self.page.frame_locator("iframe")
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.faults.append(error.message))
        self.page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        self.page.on("dialog", lambda dialog: dialog.accept())
        profile.on("request", lambda sent: host.origin in sent.url or self.faults.append(sent.url))
        self.page.add_init_script(KEEP_STILL)
        self.page.goto(host.url + path)
        self.find(_LICENCES).wait_for()

    def find(self, selector: str) -> Locator:
        return self.frame.locator(selector)

    def open_form(self, slug: str) -> None:
        """By way of the gallery."""
        self.find("a.brand").click()
        self.find(f"main:has(.gallery) a[href$='props/{slug}']").first.click()
        self.find(f"body:has(form[data-prop={slug}]) {_LICENCES}").wait_for()

    def forget_everything(self) -> None:
        with self.page.expect_event("framenavigated", lambda frame: frame.parent_frame):
            self.find("#forget").click()
        self.find(_LICENCES).wait_for()

    def choose_book(self, *paths: Path) -> None:
        self.find("input[type=file][name^=book]").first.set_input_files(paths)
        self.frame.get_by_text("Taking your files").first.wait_for(state="hidden")

    def wait_for_answer(self) -> str:
        """Returns the page's error, if that is the answer."""
        errors = self.find(".error:visible:not(:empty)")
        self.find("#result:not(.stale) #output").or_(errors).first.wait_for(state="attached")
        expect(self.find("#working")).to_be_hidden(timeout=PATIENCE_MS)
        return " ".join(errors.all_inner_texts())

    def _expect_no_error(self) -> None:
        assert not (error := self.wait_for_answer()), (error, self.faults)

    def wait_for_preview(self) -> None:
        self._expect_no_error()
        picture = self.find(".sheets img").first
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_js_property("complete", True, timeout=PATIENCE_MS)
        expect(picture).not_to_have_js_property("naturalWidth", 0)

    def read_words(self) -> list[str]:
        self._expect_no_error()
        return [box.input_value() for box in self.find("#words input[type=text]").all()]

    def download(self, control: Locator | None = None) -> dict[str, bytes]:
        """Press Download, or a file's own link. Returns the files by name."""
        with self.page.expect_download() as started:
            (control or self.frame.get_by_role("button", name="Download")).click()
            outcome = self.find("#delivery").filter(has_text=re.compile("Saved|Nothing"))
            assert "Saved" in outcome.inner_text(), self.wait_for_answer()
        name, data = started.value.suggested_filename, started.value.path().read_bytes()
        if not name.endswith(".zip"):
            return {name: data}
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
