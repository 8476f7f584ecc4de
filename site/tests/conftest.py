"""These use dist/site/, so `make site-check` runs them, and `make test` does not."""

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.site.visiting import Tab, host_site, launch_chromium
from tests.support.books import write_book

expect.set_options(timeout=120_000)


@pytest.fixture(scope="session", autouse=True)
def _a4():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LC_ALL", "en_GB.UTF-8")
        yield


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture
def host():
    with host_site() as host:
        yield host


@pytest.fixture
def profile(browser):
    """That of someone who has never been to the site."""
    with browser.new_context(locale="en-GB") as profile:
        yield profile


@pytest.fixture(scope="module")
def _running_tab(browser):
    with host_site() as host, browser.new_context(locale="en-GB") as profile:
        yield Tab(profile, host)


@pytest.fixture
def tab(_running_tab):
    """With Python still running from the last test, but nothing remembered."""
    _running_tab.forget_everything()
    _running_tab.faults.clear()
    yield _running_tab
    assert _running_tab.faults == []


@pytest.fixture(scope="session")
def novel(tmp_path_factory):
    return write_book(tmp_path_factory.mktemp("books") / "novel.pdf", pages=60)
