import io
import os
import stat
import tempfile

import pytest

from propgen.web import uploads as uploads_module
from tests.support.commands import build, ocr_or_skip
from tests.support.samples import TWO_DICE, two_dice
from tests.support.web import downloaded, keep, post, upload


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    return tmp_path / "scratch"


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def dice(name="mine.txt"):
    return io.BytesIO(TWO_DICE.encode()), name


def test_an_upload_serves_many_builds_until_it_is_removed(client, scratch, tmp_path):
    [kept] = keep(client, upload(two_dice(tmp_path)))
    for slug, prop in (("dice-card", "dice card"), ("dice-net", "dice net")):
        [file] = build(prop, set=tmp_path / "two.txt").files
        assert downloaded(client, post(client, slug, {"set": kept})[-1]) == {file.name: file.data}
    [stored] = files_in(scratch)
    assert os.name == "nt" or stat.S_IMODE(stored.parent.stat().st_mode) == 0o700

    client.post("/uploads/remove", data={"ticket": stored.name})
    assert files_in(scratch) == []
    [error] = post(client, "dice-card", {"set": kept})[-1]["errors"]
    assert error["option"] == "set"
    assert error["message"].startswith("two.txt is no longer kept")


def test_the_upload_unused_for_longest_makes_way(client, scratch, monkeypatch):
    monkeypatch.setattr(uploads_module, "_MOST_BYTES", 2 * len(TWO_DICE))
    first, second = keep(client, dice(), dice())
    post(client, "dice-check", {"set": first})
    keep(client, dice())
    assert len(files_in(scratch)) == 2
    assert "html" in post(client, "dice-check", {"set": first})[-1]
    assert "errors" in post(client, "dice-check", {"set": second})[-1]


def test_neither_a_name_nor_a_ticket_is_taken_for_a_path(client, scratch, tmp_path):
    keep(client, dice("../../mine.txt"))
    path = two_dice(tmp_path)
    client.post("/uploads/remove", data={"ticket": ["../../two.txt", str(path)]})
    assert [each for each in files_in(tmp_path) if scratch not in each.parents] == [path]
    for typed in ("kept:../../two.txt", f"kept:x/{path}"):
        assert post(client, "dice-check", {"set": typed})[-1]["errors"][0]["option"] == "set"


def test_photos_become_one_book_and_keep_their_names(client):
    ocr_or_skip()
    photos = keep(client, dice("IMG_0007.jpg"), dice("IMG_0008.jpg"), dice("IMG_0008.aae"))
    [error] = post(client, "book-crib", {"book": photos})[-1]["errors"]
    assert "IMG_0007.jpg" in error["message"]
    assert "propgen-" not in error["message"]
    [error] = post(client, "book-crib", {"book": [dice("a.pdf"), dice("b.pdf")]})[-1]["errors"]
    assert error["message"] == "Choose one book, or photos of its pages."


def test_the_page_learns_which_files_to_send_again_and_keeps_its_tickets(client):
    mine, other = "a" * 32, "b" * 32
    client.post("/uploads", data={"file": dice(), "ticket": mine})
    assert client.post("/uploads/lacking", data={"ticket": [mine, other]}).json == [other]
    assert "html" in post(client, "dice-check", {"set": f"kept:{mine}/mine.txt"})[-1]
    assert client.post("/uploads", data={"file": dice(), "ticket": "../mine"}).status_code == 400


def test_260_photos_upload_with_only_256_file_handles(client):
    resource = pytest.importorskip("resource", reason="Windows has no such limit")
    photo = bytes(520_000)  # large enough that Werkzeug would hold each open on disk
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        kept = keep(client, *((io.BytesIO(photo), f"{number}.jpg") for number in range(260)))
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert len(kept) == 260
