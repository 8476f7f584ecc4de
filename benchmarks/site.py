"""The static site: what each first use downloads, and its speed and memory beside the command's.

Needs Linux, Chromium and `make site`.
"""

import gzip
import re
import statistics
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measure import books_folder, claim, measure, propgen
from benchmarks.unwatched_tab import UnwatchedTab
from scripts.site.registries import BUILT
from scripts.site.visiting import PYTHON_FILES, Host, Tab, host_site, launch_chromium

# Builds a prop and fetches its files, as Download does. /forget leaves nothing to reuse.
_BUILD = """async (_, [root, slug, book]) => {
    await fetch(`${root}forget`, { method: "POST" });
    const body = new FormData();
    body.append("paper", "a4");
    if (book) body.append("book", book.files[0]);
    const answer = await fetch(`${root}props/${slug}/build`, { method: "POST", body });
    const lines = await answer.text();
    await (await fetch(JSON.parse(lines.trim().split("\\n").pop()).download)).blob();
}"""


def take_megabytes(host: Host) -> float:
    """What the host has sent since this was last asked, gzipped."""
    files = [(path.suffix, path.read_bytes()) for path in host.sent if path.is_file()]
    host.sent.clear()
    return sum(len(data if kind == ".bin" else gzip.compress(data)) for kind, data in files) / 1e6


def list_processes(browser: Browser) -> list[dict]:
    return browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]


def count_cpu_seconds(browser: Browser) -> float:
    return sum(process["cpuTime"] for process in list_processes(browser))


def find_peak_megabytes(browser: Browser) -> float:
    """Of the tab's own process, which holds the page, Python and OCR."""
    tabs = [process["id"] for process in list_processes(browser) if process["type"] == "renderer"]
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in tabs]
    return max(int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) for status in statuses) * 1024 / 1e6


def weigh_first_uses(tab: Tab) -> None:
    """The tab shows the gallery, and has been refused Python."""
    for picture in tab.find("img").all():
        picture.evaluate("picture => (picture.loading = 'eager', picture.decode())")
    claim("the gallery, with all its pictures: MB", gallery := take_megabytes(tab.host), at_most=1)
    tab.host.withheld = ()
    tab.page.reload()
    tab.open_form("dice-net")
    tab.wait_for_preview()
    claim("a first preview, in all: MB", gallery + take_megabytes(tab.host), at_most=18)
    tab.open_form("dice-model")
    tab.wait_for_preview()
    tab.download()
    claim("3D: MB more", take_megabytes(tab.host), at_most=6)


def time_repeated_builds(tab: Tab, browser: Browser, book: Path | None) -> None:
    commands = [["dice", "net"], ["dice", "lesson"], ["dice", "model", "--engine=mesh"]]
    tab.find("a.brand").click()
    tab.find(".hero").wait_for()
    for command in commands + ([["book", "crib", book]] if book else []):
        chooser = None
        if book in command:
            page = tab.page.frames[1]
            chooser = page.evaluate_handle(
                "document.body.appendChild(Object.assign(document.createElement('input'), "
                "{type: 'file'}))"
            )
            chooser.as_element().set_input_files(book)
        ours, theirs = [], []
        for _ in range(4):  # the first is not a repeat
            start = count_cpu_seconds(browser)
            tab.find("body").evaluate(_BUILD, [tab.host.url, "-".join(command[:2]), chooser])
            ours.append(count_cpu_seconds(browser) - start)
            theirs.append(measure(propgen(*command)).seconds)
        site, native = statistics.median(ours[1:]), statistics.median(theirs[1:])
        name = " ".join(command[:2])
        print(f"  {name}: {site:.2f} s in the browser, {native:.2f} s as a command")
        claim(f"repeated {name} / command, CPU time", site / native, at_most=2.5)


def time_photos(host: Host, browser: Browser, photos: Path) -> None:
    """From a tab that has shown one preview, so has Python but neither NumPy nor OCR."""
    tab = UnwatchedTab(browser, f"{host.url}props/book-crib")
    tab.wait_for(".sheets img", "(element.scrollIntoView(), element.naturalWidth > 0)")
    take_megabytes(host)
    start = count_cpu_seconds(browser)
    tab.choose_files("input[type=file][name^=book]", sorted(photos.glob("*.jpg")))
    tab.wait_for("#words .proof")
    tab.click("button[form=options]")
    tab.wait_for("#delivery", "element.textContent.startsWith('Saved')")
    seconds, native = count_cpu_seconds(browser) - start, measure(propgen("book", "crib", photos))
    print(f"  22 photos: {seconds:.0f} s in the browser; as a command, {native}")
    claim("22 photos / command, CPU time", seconds / native.seconds, at_most=4)
    claim("22 photos, the tab's memory in MB", find_peak_megabytes(browser), at_most=750)
    numpy = sum(path.stat().st_size for path in host.sent if "numpy" in path.name) / 1e6
    print(f"  NumPy, which is counted under 3D, is {numpy:.1f} MB more if photos come first")
    claim("OCR: MB more", take_megabytes(host) - numpy, at_most=32)


def main() -> None:
    if not BUILT.exists():
        print("Skipped: run `make site` first.")
        return
    books = books_folder()
    with sync_playwright() as playwright, host_site() as host:
        with launch_chromium(playwright) as browser:
            host.withheld = PYTHON_FILES
            tab = Tab(browser.new_context(locale="en-GB"), host)
            weigh_first_uses(tab)
            time_repeated_builds(tab, browser, books and books / "carol.pdf")
        if not books:
            print("Photos skipped: set PROPGEN_BOOKS to the folder of real books.")
            return
        with launch_chromium(playwright) as browser:
            time_photos(host, browser, books / "photos" / "carol")


if __name__ == "__main__":
    main()
