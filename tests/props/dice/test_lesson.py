import re
from functools import cache
from itertools import product

import pytest

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.dice_sets import load_set, set_as_toml
from propgen.paper.stock import PAPERS
from propgen.props.dice.classroom.groups import form_groups
from propgen.resources import templates
from propgen.tricks.dice import DiceSet
from propgen.tricks.dice_design import design
from tests.support.commands import build, run
from tests.support.paper_dice import cut_out
from tests.support.pdfs import page_texts, print_faults, text_of

HEATH = load_set("heath")
LEVELS = ("arithmetic", "algebra")
ENGLISH = templates("lessons")["english"].read_text(encoding="utf-8")


@cache
def lesson(paper="a4", **options):
    return build("dice lesson", paper=paper, **options)


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else set_as_toml(content))
        return str(path)

    return save


def row(name, text):
    return [int(number) for number in re.search(rf"^{name}((?: \d+)+)$", text, re.M)[1].split()]


@pytest.mark.parametrize("count", [3, 5, 8])
def test_any_class_makes_even_groups_with_a_die_for_everybody(count):
    dice = design(count)
    for students in range(1, limits.PUPILS + 1):
        sizes = [group.pupils for group in form_groups(students, dice)]
        assert sum(sizes) == students > count * (len(sizes) - 1)
        assert min(sizes) + 1 >= max(sizes) <= count


def test_thirty_pupils_get_six_sheets_of_dice_and_then_the_worksheets_in_order():
    pdf = lesson()["lesson.pdf"]
    pieces = cut_out(pdf, pages=6)
    assert [piece.numbers for piece in pieces] == [sorted(die) for die in HEATH.dice] * 6
    order = [re.search(r"Sheet (\d).*Group\s+(\w)", p, re.S).groups() for p in page_texts(pdf)[6:]]
    assert order == list(product("1234", "ABCDEF"))


@pytest.mark.parametrize(("worksheets", "copies"), [("group", 2), ("pupil", 7), ("master", 1)])
def test_the_plan_says_truly_what_is_on_each_page(worksheets, copies):
    result = lesson(students=7, worksheets=worksheets)
    pages, plan = page_texts(result["lesson.pdf"]), page_texts(result["teacher.pdf"])[0]
    assert len(pages) == 2 + 4 * copies
    assert "groups: 1 of 4, 1 of 3" in plan
    assert "1–2 Paper dice" in plan
    listed = re.findall(r"^(\d+)(?:–(\d+))? (Sheet .*?) one ", plan, re.M)
    assert len(listed) == 4
    for first, last, title in listed:
        holding = [number for number, page in enumerate(pages, 1) if title in page]
        assert holding == list(range(int(first), int(last or first) + 1))


@pytest.mark.parametrize(("level", "paper"), [("arithmetic", "letter"), ("algebra", "letter")])
def test_each_worksheet_and_the_plan_take_one_page_and_print_cleanly(level, paper):
    result = lesson(paper, students=1, level=level)
    plan, secret, *_ = page_texts(result["teacher.pdf"])
    assert len(page_texts(result["lesson.pdf"])) == 1 + 4
    assert all(words in plan for words in ("What you need", "0–10 min", "57–60 min"))
    assert secret.startswith("How to perform")
    for file in result.files:
        assert print_faults(file.data, PAPERS[paper]) == []


@pytest.mark.parametrize("level", LEVELS)
def test_the_handouts_give_nothing_away(level):
    text = text_of(lesson(level=level)["lesson.pdf"])
    secrets = {HEATH.constant, 100 * HEATH.constant, 47, 99, *HEATH.totals}
    assert not secrets & set(map(int, re.findall(r"\d+", text)))
    assert not re.search("Heath|last digits|Front \\+ back", text)


def test_only_the_algebra_level_has_letters():
    arithmetic, algebra = (text_of(lesson(level=level)["teacher.pdf"]) for level in LEVELS)
    assert "5000 − 99U = 100(50 − U) + U" in algebra
    assert "99U" not in arithmetic
    assert "47 + 3 = 50" in arithmetic


@pytest.mark.parametrize(("count", "constant"), [(3, 27), (8, 80)])
def test_the_key_is_worked_from_the_set_in_use(count, constant, saved):
    dice = design(count, constant)
    result = lesson(students=count, set=saved(dice))
    key, flat = "\n".join(page_texts(result["teacher.pdf"])), text_of(result["teacher.pdf"])
    totals = row("Total", key)
    assert len(totals) == 6
    assert set(totals) <= set(dice.totals)
    assert row("Front", key) == [total // 100 for total in totals]
    assert row(r"Front \+ back", key) == [constant] * 6
    assert row("Back", key) == row("Units digits", key)
    columns = zip(
        *(row(f"{name} digits", key) for name in ("Hundreds", "Tens", "Units")), strict=True
    )
    assert [100 * h + 10 * t + u for h, t, u in columns] == totals
    assert f"{sum(map(min, dice.dice))} and {sum(map(max, dice.dice))}." in flat
    assert all(", ".join(map(str, die)) in flat for die in dice.dice)
    practice = re.findall(r"^(\d{3}(?: \+ \d{3})+) \d+ \d+ (\d+)$", key, re.M)
    assert len(practice) == 8
    assert all(sum(map(int, roll.split("+"))) == int(total) for roll, total in practice)
    assert "always 50" not in flat


@pytest.mark.parametrize("count", [1, limits.DICE])
def test_the_smallest_and_largest_sets_print_cleanly(count, saved):
    dice = DiceSet.of([[600, 501, 402, 303, 204, 204]] * count)
    result = lesson("letter", students=1, set=saved(dice), level="algebra")
    for file in result.files:
        assert print_faults(file.data, PAPERS["letter"]) == []


def test_the_design_answers_hold_for_any_set():
    faces = [
        [f for f in range(100, 1000) if f // 100 + f % 10 == s and f % 100 < 10] for s in range(19)
    ]
    enough = [outer_sum for outer_sum, found in enumerate(faces) if len(found) >= 6]
    key = text_of(lesson(level="algebra")["teacher.pdf"])
    assert f"s runs from {enough[0]} to {enough[-1]}" in key
    assert f"3 × {enough[-1]} + 2 = {3 * enough[-1] + 3 * 9 // 10}" in key


def test_different_sets_give_each_group_its_own_dice_and_key():
    result = lesson(students=15, different_sets=True)
    pieces, key = cut_out(result["lesson.pdf"], pages=3), text_of(result["teacher.pdf"])
    constants = set()
    for mark in "ABC":
        dice = DiceSet.of(piece.numbers for piece in pieces if piece.mark == mark)
        own_key = key.partition("A key for each group")[2].partition(f"{mark}: {dice.constant} ")[2]
        assert re.search(r"Special number: \d+ \+ \d+ = (\d+)", own_key)[1] == str(dice.constant)
        assert " ".join(map(str, dice.totals)) in own_key
        constants.add(dice.constant)
    assert len(constants) == 3
    assert lesson(students=15, different_sets=True, seed=1).facts != result.facts


def test_a_translation_changes_only_what_it_gives(saved):
    wording = saved(
        '[labels]\nsheet = "Φύλλο"\n[[sheets]]\ntitle = "Żółć <b>&"\n'
        '[[sheets.tasks]]\nask = "Бросьте {dice} кубиков."\nanswer = "Всегда {constant}."'
    )
    result = lesson(students=1, wording=wording)
    _, sheet = page_texts(result["lesson.pdf"])
    assert all(words in sheet for words in ("Φύλλο 1", "Żółć <b>&", "Бросьте 5 кубиков.", "Names"))
    assert "Всегда 50." in text_of(result["teacher.pdf"])


def test_much_longer_wording_runs_on_to_more_pages(saved):
    longer = re.sub(r'(?m)^(ask|text|answer|title) = "([^"]+)"$', r'\1 = "\2 \2 \2 \2"', ENGLISH)
    result = lesson("letter", students=1, wording=saved(longer))
    assert result.facts["pages"] > 5
    for file in result.files:
        assert print_faults(file.data, PAPERS["letter"]) == []


@pytest.mark.parametrize(
    ("wording", "message"),
    [
        ('[labels]\nsheet = "工作表"', "cannot print 工 作 表"),
        (f'[labels]\nfront = "{"w" * 60}"', "too wide"),
        (f'[nets]\nscale = "{"long " * 60}"', "'scale' under"),
        (f"[nets]\nglue = {['long ' * 90] * 4}", "captions"),
    ],
    ids=["script", "label", "scale", "captions"],
)
def test_wording_that_cannot_be_printed_is_refused(wording, message, saved):
    with pytest.raises(PropgenError, match=message) as refusal:
        lesson(students=1, wording=saved(wording))
    assert refusal.value.option == "wording"


@pytest.mark.parametrize("students", [0, limits.PUPILS + 1])
def test_an_impossible_class_leaves_no_file(students, tmp_path):
    assert run("dice", "lesson", "--students", students, "-o", tmp_path).exit_code == 1
    assert list(tmp_path.iterdir()) == []
