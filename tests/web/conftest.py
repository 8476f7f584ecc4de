import threading
from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from propgen.framework.prop import Result
from propgen.props.dice import model
from propgen.web import previews
from propgen.web.app import create_app
from propgen.web.server import listen
from propgen.web.uploads import Uploads
from tests.support.books import write_book, write_text_book
from tests.support.commands import system_program

PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def uploads():
    uploads = Uploads()
    yield uploads
    uploads.close()


@pytest.fixture
def client(uploads):
    return create_app(uploads).test_client()


@pytest.fixture(scope="session")
def novel(tmp_path_factory):
    """Page 26's forced word follows a compound, and so carries a warning."""
    special = {26: ["One well-known " + "word " * 21 + "lantern and some more words after it."]}
    return write_book(tmp_path_factory.mktemp("books") / "novel.pdf", pages=50, special=special)


@pytest.fixture(scope="session")
def tale(tmp_path_factory):
    """A text, which is quicker to read than a PDF."""
    return write_text_book(tmp_path_factory.mktemp("books") / "tale.txt")


@pytest.fixture
def light_kit(monkeypatch):
    """A kit without its slowest part, the 3D dice."""
    monkeypatch.setattr(model, "PROP", replace(model.PROP, build=lambda options: Result()))


@pytest.fixture(scope="package")
def site():
    uploads = Uploads()
    server = listen(0, uploads)
    server.app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600  # so scripts are compiled once
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(previews, "_PIXELS_ACROSS", 110)  # drawing them is most of a preview's cost
        yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    uploads.close()


@pytest.fixture(scope="package")
def profile(site):
    """One browser profile for all the tests, since a new one costs as much as a test does."""
    chromium = system_program("chromium", "chromium-browser", "google-chrome")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=chromium,
            args=["--disable-gpu", "--disable-software-rasterizer"],
            # People's browsers keep pages for Back, which Playwright turns off.
            ignore_default_args=["--disable-back-forward-cache"],
        ) as browser,
    ):
        context = browser.new_context(base_url=site, viewport={"width": 900, "height": 600})
        context.set_default_timeout(PATIENCE_MS)
        context.new_page()  # keeps the window open between tests
        yield context


@pytest.fixture
def page(profile, site):
    """Starts with nothing remembered. Fails on any console error, such as a foreign request."""
    faults = []
    with profile.new_page() as page:
        storage = {"origin": site, "storageTypes": "local_storage,indexeddb"}
        profile.new_cdp_session(page).send("Storage.clearDataForOrigin", storage)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        yield page
    assert faults == []
