import io
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from propgen import limits, resources
from propgen.web.app import create_app
from tests.support.books import write_book
from tests.support.commands import build
from tests.support.samples import TWO_DICE, two_dice
from tests.support.web import downloaded, post, upload


def test_the_form_works_without_javascript(client):
    response = client.post("/props/dice-net", data={"size": "25"})
    assert response.data == build("dice net", size=25)["nets.pdf"]
    assert "not a length" in client.post("/props/dice-net", data={"size": "big"}).text


def test_without_javascript_a_set_can_be_pasted_and_a_question_answered(client, tmp_path):
    response = client.post("/props/dice-net", data={"set": "heath", "set-text": TWO_DICE})
    assert response.data == build("dice net", set=two_dice(tmp_path))["nets.pdf"]
    assert "all 36 rolls" in client.post("/props/dice-check", data={"set-text": TWO_DICE}).text


def test_words_posted_as_plain_fields_correct_the_crib(client):
    data = {"word-25": "door", "read-25": "", "word-26": "same", "read-26": "same"}
    crib = downloaded(client, post(client, "book-crib", data)[-1])["crib.pdf"]
    assert crib == build("book crib", word=["25=door"])["crib.pdf"]


def test_a_typed_path_is_never_opened(client, tmp_path):
    path = resources.templates("dice")["heath-762"]
    assert post(client, "dice-net", {"set": str(path)})[-1]["errors"][0]["option"] == "set"
    book = write_book(tmp_path / "novel.pdf", pages=50)
    message = post(client, "book-crib", {"book": str(book.path)})[-1]
    assert downloaded(client, message) == {"crib.pdf": build("book crib")["crib.pdf"]}


def test_uploads_stay_in_their_folder_and_are_removed(client, tmp_path, monkeypatch):
    (tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    good = upload(resources.templates("dice")["heath-762"], "../../../<b>mine.toml")
    assert "<b>" not in post(client, "dice-net", {"set": good})[-1]["html"]
    [error] = post(client, "book-crib", {"book": (io.BytesIO(b"%PDF-"), "bad.pdf")})[-1]["errors"]
    assert "bad.pdf" in error["message"]
    assert "scratch" not in error["message"]
    assert list(tmp_path.rglob("*")) == [tmp_path / "scratch"]


def test_an_upload_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_BYTES", limits.MEGABYTE)
    data = {"book": (io.BytesIO(bytes(limits.MEGABYTE + 1)), "big.pdf")}
    response = create_app().test_client().post("/props/book-crib/build", data=data)
    assert response.status_code == 413
    assert "limited to 1 MB" in response.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test"},
        {"Host": "localhost.elsewhere.test"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_requests_are_refused(client, headers):
    assert client.post("/props/dice-net/build", headers=headers).status_code == 403


@pytest.mark.afresh
def test_builds_at_once_report_progress_and_do_not_disturb_each_other(tmp_path):
    app = create_app()
    books = [write_book(tmp_path / f"{n}.pdf", pages=46 + n).path for n in range(3)]

    def crib(path):
        client = app.test_client()
        *progress, message = post(client, "book-crib", {"book": upload(path)})
        assert progress[-1]["progress"]["total"] > 1
        for picture in re.findall(r'<img src="([^"]+)"', message["html"])[:3]:
            assert client.get(picture).data.startswith(b"\x89PNG")
        return downloaded(client, message)

    with ThreadPoolExecutor(len(books)) as pool:
        for path, files in zip(books, pool.map(crib, books), strict=True):
            assert files == {file.name: file.data for file in build("book crib", book=path).files}
