import json
from typing import get_args

import pytest

from propgen.tricks.cheney import MethodName, choose_method
from propgen.tricks.cheney.reading import read_shown


def ask(client, path, **fields):
    return json.loads(client.post(f"/practice/{path}", data=fields).text.splitlines()[-1])


def test_every_total_can_be_asked_for_and_the_columns_add_up(client):
    cases = ask(client, "dice/cases")["cases"]
    assert sum(case["chance"] for case in cases) == pytest.approx(1)
    for case in cases[::6] + cases[-1:]:
        question = ask(client, "dice/question", **case["asked_by"])
        total = str(sum(int(tile["value"]) for tile in question["tiles"]))
        assert [total] == question["answers"] == [case["label"]]
        assert "".join(question["columns"]["total"]) == total


@pytest.mark.parametrize(
    ("name", "count"), list(zip(get_args(MethodName), (12, 48, 17, 24), strict=True))
)
def test_each_method_has_all_its_cases_and_answers_that_can_be_tapped(name, count, client):
    cases, method = ask(client, "cheney/cases", method=name)["cases"], choose_method(name)
    assert len(cases) == count
    for case in cases[:: count // 4]:
        question = ask(client, "cheney/question", method=name, part="encode", **case["asked_by"])
        tapped = question["answers"][0].split()
        pads = [[tile["value"] for tile in pad] for pad in question["pads"]]
        assert all(value in pad for value, pad in zip(tapped, pads, strict=True))
        named = ask(client, "cheney/play", method=name, part="magician", tapped=tapped)["hidden"]
        shown = read_shown(method, " ".join(tapped[: method.hand_size - 1]))
        assert named["value"] == str(method.decode(shown, "sideways" in tapped))
        assert named["value"] in pads[0]


def test_a_case_that_no_hand_has_is_refused(client):
    assert "no such case" in ask(client, "cheney/question", case=[7, 0])["errors"][0]["message"]
    assert client.get("/practice/juggling").status_code == 404


def test_the_gallery_leads_to_every_screen(client):
    gallery = client.get("/").text
    assert all(f'href="/practice/{name}"' in gallery for name in ("dice", "cheney", "book"))
