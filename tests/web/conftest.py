import threading
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

import pytest
from flask import request
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import expect, sync_playwright

from propgen.framework.prop import Prop, Result
from propgen.props.dice import model
from propgen.web import app, previews
from propgen.web.server import listen
from propgen.web.uploads import Uploads
from tests.support.books import write_book, write_text_book
from tests.support.commands import system_program
from tests.support.web import SKIPPED_BUILDS

PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)

# The headless shell has no windows or toolbars to draw, and so costs much less than the others.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-smooth-scrolling",
    "--force-prefers-reduced-motion",
    # Every tab shares one process, which has the page's scripts and fonts ready.
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    # People's browsers keep pages for Back, which the shell and Playwright turn off.
    "--enable-bfcache",
]


@pytest.fixture
def uploads():
    uploads = Uploads()
    yield uploads
    uploads.close()


@pytest.fixture(scope="session")
def compiled_pages(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("pages"))


@pytest.fixture
def client(uploads, compiled_pages):
    fresh = app.create_app(uploads)
    fresh.jinja_env.bytecode_cache = compiled_pages
    return fresh.test_client()


@pytest.fixture(scope="package")
def earlier_results():
    return {}


@pytest.fixture
def builds_once(monkeypatch, earlier_results):
    """The same options and input files are built only once. Any others are built afresh."""
    make = Prop.make

    def read_if_file(value):
        path = Path(value) if isinstance(value, str | Path) else None
        return (path.name, path.read_bytes()) if path and path.is_file() else value

    def make_once(prop, options):
        key = prop.build, repr([(name, read_if_file(value)) for name, value in options])
        if key not in earlier_results:
            earlier_results[key] = replace(make(prop, options), inputs=())
        return earlier_results[key]

    monkeypatch.setattr(Prop, "make", make_once)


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


def answer_skipped_build():
    """Gives an empty result for the forms that `skip_builds` names."""
    is_skipped = fnmatch(request.path, f"/props/{request.headers.get(SKIPPED_BUILDS)}/build")
    return '{"html": ""}\n' if is_skipped else None


@pytest.fixture(scope="package")
def site():
    uploads = Uploads()
    server = listen(0, uploads)
    server.app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600  # so scripts are compiled once
    server.app.before_request(answer_skipped_build)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(previews, "_PIXELS_ACROSS", 110)  # drawing them is most of a preview's cost
        patch.setattr(app, "_TYPING_PAUSE_MS", 100)
        yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    uploads.close()


@pytest.fixture(scope="package")
def profile(site):
    """One browser profile for all the tests, since a new one costs as much as a test does."""
    chromium = system_program(*BROWSERS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=chromium,
            args=FLAGS,
            ignore_default_args=["--disable-back-forward-cache"],
        ) as browser,
    ):
        context = browser.new_context(
            base_url=site, viewport={"width": 900, "height": 600}, reduced_motion="reduce"
        )
        context.set_default_timeout(PATIENCE_MS)
        context.new_page().goto("/static/die.svg")  # keeps that process alive between tests
        yield context


@pytest.fixture
def page(profile, site, builds_once):
    """Starts with nothing remembered. Fails on any console error, such as a foreign request."""
    faults = []
    with profile.new_page() as page:
        storage = {"origin": site, "storageTypes": "local_storage,indexeddb"}
        profile.new_cdp_session(page).send("Storage.clearDataForOrigin", storage)
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        yield page
    assert faults == []
