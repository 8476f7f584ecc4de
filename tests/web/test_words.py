"""Which typed words reach the crib."""

import json
import re
from dataclasses import replace

from propgen.framework.prop import Result
from propgen.props.book import crib
from propgen.props.dice import model
from tests.support.books import write_book
from tests.support.commands import build
from tests.support.pdfs import text_of
from tests.support.web import downloaded, post, shown, upload


def typed(*words):
    return json.dumps(words)


def test_a_word_counts_only_at_its_own_place_and_the_crib_is_built_once(client, monkeypatch):
    builds = []
    counted = replace(crib.PROP, build=lambda options: builds.append(1) or crib.build(options))
    monkeypatch.setattr(crib, "PROP", counted)
    words = [(1, "25 25 0", "door"), (1, "26 20 0", "otherdice"), (1, "27 23 7", "otherrule")]
    answer = post(client, "book-crib", {"typed": typed(*words)})[-1]
    assert len(builds) == 1
    assert downloaded(client, answer)["crib.pdf"] == build("book crib", word="25=door")["crib.pdf"]


def test_words_posted_as_the_released_page_did_are_still_taken(client):
    answer = post(client, "book-crib", {"typed": typed((1, "25 25 0", "door", False))})[-1]
    assert "25=door" in shown(answer, "command")


def test_typed_long_words_keep_the_length_that_their_boxes_asked_for(client):
    words = [(1, f"{page} {50 - page} 7", "lighthouse") for page in range(25, 46)]
    answer = post(client, "book-crib", {"rule": "long-word", "typed": typed(*words)})[-1]
    assert "--letters 7" in shown(answer, "command")
    assert shown(answer, "command").count("lighthouse") == 21


def test_a_refused_word_still_has_its_box_and_the_error_stands_by_it(client):
    data = {"rule": "long-word", "typed": typed((1, "30 20 7", "garden"))}
    answer = post(client, "book-crib", data)[-1]
    assert [error["box"] for error in answer["errors"]] == ["word-30"]
    assert 'id="word-30"' in answer["html"]
    assert "download" not in answer


def test_correcting_a_kits_word_makes_only_its_crib_again(client, monkeypatch):
    made = []

    def noted(options):
        made.append(options.set.name)
        return Result()

    monkeypatch.setattr(model, "PROP", replace(model.PROP, build=noted))
    for word, dice in (("door", "heath"), ("lamp", "heath"), ("mat", "heath-762")):
        data = {"words-text": "26 lantern", "set": dice, "typed": typed((1, "25 25 0", word))}
        assert word in text_of(downloaded(client, post(client, "kit", data)[-1])["crib.pdf"])
    assert made == ["Heath's dice", "Heath's dice (762)"]


def test_a_second_book_has_its_own_proofs_and_boxes(client, novel, tmp_path):
    other = write_book(tmp_path / "other.pdf", language="apple cherry damson quince")
    data = {"book": upload(novel.path), "also": upload(other.path)}
    answer = post(client, "book-crib", data | {"typed": typed((2, "25 25 0", "door"))})[-1]
    expected = build("book crib", book=novel.path, also=other.path, word="2:25=door")
    assert downloaded(client, answer)["crib.pdf"] == expected["crib.pdf"]
    assert re.search(rf'id="word-2:26"[^>]* value="{other.word(26, 24)}"', answer["html"])
    assert client.get(f"{answer['check']}/regions/2:26/proof.pdf").data.startswith(b"\x89PNG")


def test_a_word_to_check_comes_first_and_a_spectators_miscount_is_only_by_its_box(client, novel):
    data = {"book": upload(novel.path), "typed": typed((1, "27 23 0", "door", "unconfirmed"))}
    report, _, boxes = post(client, "book-crib", data)[-1]["html"].partition('id="words"')
    assert re.findall(r'href="#(word-\d+)"', report) == ["word-27"]
    assert "well-known" not in report
    assert "well-known" in boxes
    assert boxes.count("Check this word") == 1
