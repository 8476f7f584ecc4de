"""The site behaves as a web site should: links, Back, tabs, offline, new versions and failures."""

import gzip
import json
import shutil
from pathlib import PurePath

import pytest
from playwright.sync_api import expect

from scripts.notices import find_faults
from scripts.site.registries import BUILT
from scripts.site.visiting import EVERYTHING, PATIENCE_MS, PYTHON_FILES, Tab, launch_chromium
from tests.support.books import write_photos
from tests.support.web import count_stored_files


def read_build(folder=BUILT):
    first_line = (folder / "service-worker.js").read_text().partition("\n")[0]
    return json.loads(first_line.removeprefix("const BUILD = ").removesuffix(";"))


def was_sent(host, name):
    return any(name in path.name for path in host.sent)


def test_every_library_has_a_notice():
    paths = map(PurePath, read_build()["files"])
    bundled = [str(p) for p in paths if p.suffix == ".tar" or p.parts[0] in ("pyodide", "ocr")]
    assert "python/numpy.tar" in bundled
    assert find_faults((BUILT / "NOTICES.txt").read_text("utf-8"), bundled) == []


def test_screens_show_without_python(profile, host):
    host.withheld = PYTHON_FILES
    tab = Tab(profile, host)
    tab.open_form("dice-net")
    expect(tab.page.get_by_role("alert")).to_contain_text("could not start")


def test_a_first_visit_by_a_link_then_back_reload_and_offline(profile, host):
    tab = Tab(profile, host, "props/dice-net")
    expect(tab.page.get_by_role("progressbar", name="Loading")).to_be_visible()
    tab.wait_for_preview()
    assert not any(was_sent(host, name) for name in ("numpy", "manifold3d", "onnx", "babel"))
    nets = tab.download(tab.frame.get_by_role("link", name="nets.pdf", exact=True))
    assert nets["nets.pdf"].startswith(b"%PDF")
    with profile.expect_page() as opened:
        tab.find(".sheets a").first.click()
    expect(opened.value.locator("img")).not_to_have_js_property("naturalWidth", 0)
    opened.value.close()

    tab.open_form("dice-card")
    expect(tab.page).to_have_url(f"{host.url}props/dice-card")
    expect(tab.page).to_have_title("Dice card · propgen")
    host.withheld = EVERYTHING
    tab.page.reload()
    tab.wait_for_preview()
    tab.page.evaluate("history.go(-2)")
    expect(tab.find("h1")).to_have_text("Dice net")
    assert tab.download() == nets
    assert [fault for fault in tab.faults if "service-worker" not in fault] == []

    tab.open_form("dice-model")
    assert "Check your connection" in tab.wait_for_answer()
    host.withheld = ()
    tab.find("#size-input").fill("22")
    expect(tab.find("#form-error")).to_be_empty()
    tab.wait_for_preview()


def test_it_can_be_installed(tab):
    session = tab.page.context.new_cdp_session(tab.page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    assert json.loads(session.send("Page.getAppManifest")["data"])["display"] == "standalone"


def test_every_screen_that_is_not_a_form_works(tab):
    paths = [path for path in read_build()["pages"] if not path.startswith("props/")]
    assert "practice/dice" in paths
    for path in paths:
        with tab.page.expect_event("framenavigated", lambda frame: frame.parent_frame):
            tab.page.evaluate("url => shell.open(url)", tab.host.url + path)
        expect(tab.find("h1")).to_be_visible()
        if path.startswith("practice/"):  # its questions come from Python
            expect(tab.find("#modes:visible, #remedy:visible").first).to_be_visible()


def test_the_paper_follows_the_browsers_country(browser, host):
    with browser.new_context(locale="en-US") as profile:
        tab = Tab(profile, host, "props/dice-net")
        expect(tab.find("#paper-input")).to_have_value("letter")
        assert b"/MediaBox [ 0 0 612 792 ]" in tab.download()["nets.pdf"]


def test_a_browser_with_no_language_set_gets_a4(profile, host):
    profile.add_init_script("Object.defineProperty(navigator, 'language', { value: 'C' })")
    tab = Tab(profile, host, "props/dice-net")
    expect(tab.find("#paper-input")).to_have_value("a4")


def test_a_book_outlives_a_reload_serves_two_tabs_and_is_forgotten(profile, host, novel):
    tab = Tab(profile, host, "props/book-crib")
    tab.choose_book(novel.path)
    tab.find("#words .proof").first.wait_for()
    words = tab.read_words()
    tab.page.reload()
    other = Tab(profile, host, "props/book-crib")
    for each in (tab, other):
        each.page.bring_to_front()
        each.wait_for_preview()
        assert each.read_words() == words
    picture = other.find(".sheets img").first.get_attribute("src")
    assert count_stored_files(tab.page) == 1

    tab.page.bring_to_front()
    tab.forget_everything()
    assert count_stored_files(tab.page) == 0
    assert tab.page.evaluate("url => fetch(url).then(answer => answer.status)", picture) == 404


# Keeps all that Python sends to the page, whether or not the page is still listening.
OVERHEAR = """
    window.overheard = "";
    window.Worker = class extends Worker {
        constructor(...values) {
            super(...values);
            const overhear = ({ data }) => (overheard += new TextDecoder().decode(data.chunk));
            this.addEventListener("message", overhear);
        }
    };
"""


def test_a_build_shows_progress_and_stops_when_left(profile, host, tmp_path):
    photos = write_photos(tmp_path / "photos").path
    profile.add_init_script(OVERHEAR)
    tab = Tab(profile, host, "props/book-crib")
    tab.wait_for_answer()
    tab.page.evaluate("overheard = ''")
    tab.choose_book(*photos.iterdir())
    expect(tab.find("#working")).to_contain_text("Reading photos", timeout=PATIENCE_MS)
    tab.open_form("dice-net")
    tab.wait_for_answer()
    assert tab.page.evaluate("overheard").count('{"html"') == 1


def publish_new_version(folder):
    """The same site, but for one changed screen, whose old file is gone from the host."""
    shutil.copytree(BUILT, folder, ignore=shutil.ignore_patterns("*.onnx*"))
    old = read_build()["files"]["pages/a4/props/dice-net"]["name"]
    html = gzip.decompress((folder / old).read_bytes()).replace(b"<h1>", b"<h1>New ")
    new = "files/0123456789abcdef-dice-net.bin"
    (folder / new).write_bytes(gzip.compress(html))
    (folder / old).unlink()
    script = folder / "service-worker.js"
    script.write_text(script.read_text().replace(old, new))
    return folder


def test_a_new_version_comes_whole_and_only_when_asked(profile, host, tmp_path):
    tab = Tab(profile, host, "props/dice-net")
    tab.wait_for_preview()
    host.folder = publish_new_version(tmp_path / "new")
    host.sent.clear()
    other = Tab(profile, host, "props/dice-net")
    expect(other.page.get_by_role("alert")).to_contain_text("A new version")
    expect(other.find("h1")).to_have_text("Dice net")
    assert not was_sent(host, "pyodide")

    host.withheld = EVERYTHING
    other.page.get_by_role("button", name="Use it").click()
    for each in (tab, other):
        expect(each.find("h1")).to_have_text("New Dice net")
    other.wait_for_preview()


@pytest.mark.parametrize(
    ("removal", "lacking"),
    [("Navigator.prototype.serviceWorker", "service workers"), ("WebAssembly", "WebAssembly")],
)
def test_an_old_browser_is_told_what_it_lacks(profile, host, removal, lacking):
    page = profile.new_page()
    page.add_init_script(f"delete window.{removal}")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text(f"This browser lacks {lacking}")


def test_running_out_of_memory_is_said_plainly(playwright, host, tmp_path):
    photos = write_photos(tmp_path / "photos", [25]).path
    most_pages = 40 * 2**20 // 2**16
    with launch_chromium(playwright, f"--js-flags=--wasm-max-mem-pages={most_pages}") as browser:
        tab = Tab(browser.new_context(), host, "props/book-words")
        tab.choose_book(*photos.iterdir())
        said = tab.wait_for_answer() + " ".join(tab.page.get_by_role("alert").all_inner_texts())
        assert "ran out of memory" in said


def test_a_tab_that_was_killed_at_work_waits_to_be_asked_again(profile, host):
    tab = Tab(profile, host)
    tab.page.evaluate("addEventListener('pagehide', () => sessionStorage['propgen-busy'] = 'yes')")
    tab.page.reload()
    expect(tab.page.get_by_role("alert")).to_contain_text("lack of memory")
    tab.page.get_by_role("button", name="Try again").click()
    expect(tab.page.get_by_role("alert")).to_be_hidden()
