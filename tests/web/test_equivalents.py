"""The command and the recipe under a preview make what the form does."""

import shlex
from html.parser import HTMLParser
from pathlib import Path

import pytest

from propgen.framework.fields import fields_of
from propgen.recipes.catalogue import CATALOGUE
from tests.support.commands import run_json
from tests.support.samples import sample_options
from tests.support.web import downloaded, post, shown, upload


class Untouched(HTMLParser):
    """What a browser without JavaScript would send, if nothing on the form were touched."""

    def __init__(self, page):
        super().__init__()
        self.values, self.last = {}, None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag in ("input", "select", "textarea"):
            self.last = self.values.setdefault(given["name"], [])
        is_sent = tag == "input" and (given["type"] != "checkbox" or "checked" in given)
        if "value" in given and (is_sent or "selected" in given):
            self.last.append(given["value"])


def written(*arguments):
    return {Path(name).name: Path(name).read_bytes() for name in run_json(*arguments)["files"]}


@pytest.mark.usefixtures("builds_once")
@pytest.mark.parametrize("listing", CATALOGUE, ids=lambda listing: listing.slug)
def test_the_form_its_command_and_its_recipe_give_the_same_bytes(
    client, listing, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    data = Untouched(client.get(f"/props/{listing.slug}").text).values
    assert set(data) >= {field.name for field in fields_of(listing.load().options)}
    for name, value in sample_options(listing.name, tmp_path).items():
        data[name] = upload(value) if isinstance(value, Path) else value
    if "paper" in data:
        data["paper"] = "letter"
    message = post(client, listing.slug, data)[-1]
    from_page = downloaded(client, message)
    assert all(from_page.values())
    assert written(*shlex.split(shown(message, "command"))[1:], "-o", "command") == from_page
    Path("recipe.toml").write_text(shown(message, "recipe"), encoding="utf-8")
    assert written("build", "recipe.toml", "-o", "recipe") == from_page
