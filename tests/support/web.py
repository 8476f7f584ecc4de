"""Using the web page, through Flask's test client or in a browser."""

import html
import io
import json
import re
import zipfile

from playwright.sync_api import expect

SKIPPED_BUILDS = "Skipped-Builds"  # a header that only the tests' server heeds


def upload(path, name=None):
    return io.BytesIO(path.read_bytes()), name or path.name


def post(client, slug, data, query=""):
    response = client.post(f"/props/{slug}/build{query}", data=data)
    return [json.loads(line) for line in response.text.splitlines()]


def downloaded(client, message):
    response = client.get(message["download"])
    name = response.headers["Content-Disposition"].partition("filename=")[2]
    if not name.endswith(".zip"):
        return {name: response.data}
    return unzipped(response.data)


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def shown(message, what):
    return html.unescape(re.search(rf'<pre id="{what}".*?>(.*?)</pre>', message["html"], re.S)[1])


def keep(client, *files):
    """Uploads the files, and returns what a form sends in their place."""
    kept = client.post("/uploads", data={"file": list(files)}).json
    return [f"kept:{each['ticket']}/{each['name']}" for each in kept]


def follow(page, link):
    with page.expect_navigation():
        page.get_by_role("link", name=link).first.click()


def settle(page):
    """Waits until the result is the one for the form as it stands."""
    expect(page.locator("#result:not(.stale) #output")).to_be_attached()
    wait_for_answer(page)


def wait_for_answer(page):
    """Waits for the latest build, whether it gives a result or an error."""
    expect(page.locator("#working")).to_be_hidden()


def wait_for_pictures(page):
    """Before a build is let go, since its pictures would otherwise fail to load."""
    settle(page)
    pictures = page.locator(".sheets img")
    expect(pictures.first).to_be_attached()
    pictures.evaluate_all(
        "all => Promise.all(all.map((each) => ((each.loading = 'eager'), each.decode())))"
    )


def tab_to(page, target):
    """Moves the focus there as someone with no mouse would."""
    element = target.element_handle()
    for _ in range(60):
        page.keyboard.press("Tab")
        if element.evaluate("target => target === document.activeElement"):
            break
    expect(target).to_be_focused()


def download(page, action=None):
    with page.expect_download() as started:
        (action or page.get_by_role("button", name="Download").click)()
    return started.value.path().read_bytes()


def paste(page, option, text):
    page.locator(f"#{option}-field summary").click()
    page.locator(f"#{option}-field textarea").fill(text)


def drop(page, name, text):
    """Drops a file on the page's heading."""
    files = page.evaluate_handle(
        """([name, text]) => {
            const files = new DataTransfer();
            files.items.add(new File([text], name));
            return files;
        }""",
        [name, text],
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": files})


def visit(page, slug):
    page.goto(f"/props/{slug}")


def press(page, name, exact=False):
    page.get_by_role("button", name=name, exact=exact).first.click()


def fill(page, **values):
    """Types into each of these options' fields, or chooses from its menu."""
    for option, value in values.items():
        field = page.locator(f"#{option}-input")
        tag = field.evaluate("it => (it.closest('#more')?.setAttribute('open', ''), it.tagName)")
        (field.select_option if tag == "SELECT" else field.fill)(value)


def list_yours(page, option):
    return page.locator(f"#{option}-field optgroup option")


def skip_builds(page, slug="*"):
    """For a form whose preview is not what is tested. `page.route` would turn off the cache."""
    page.set_extra_http_headers({SKIPPED_BUILDS: slug})


def count_stored_files(page):
    return page.evaluate(
        """() => new Promise((resolve) => {
            indexedDB.open("propgen").onsuccess = ({ target: { result: database } }) => {
                const count = database.transaction("files").objectStore("files").count();
                count.onsuccess = () => resolve(count.result);
                database.close();
            };
        })"""
    )
