import io
import re
from functools import partial
from itertools import combinations, product, starmap
from math import dist

import pdfplumber
import pytest

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.dice_sets import format_set_file, load_set
from propgen.paper.stock import POINT
from propgen.props.dice.classroom.groups import form_groups
from propgen.resources import templates
from propgen.tricks.dice import DiceSet, list_carries
from propgen.tricks.dice_design import design
from tests.support import lessons
from tests.support.commands import run
from tests.support.lessons import LEVELS, flat, handout, key
from tests.support.paper_dice import cut_out
from tests.support.pdfs import page_texts, print_faults, text_of

HEATH = load_set("heath")
ENGLISH = templates("lessons")["english"].read_text(encoding="utf-8")


lesson = partial(lessons.lesson, "dice")


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "mine.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else format_set_file(content))
        return str(path)

    return save


def carried(roll):
    into = [0]
    for column in (2, 1, 0):
        into.append((into[-1] + sum(int(str(face)[column]) for face in roll)) // 10)
    return into[1:]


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
    pdf = lesson(students=30, paper="a4", level="algebra")["lesson.pdf"]
    pieces = cut_out(pdf, pages=6)
    assert [piece.numbers for piece in pieces] == [sorted(die) for die in HEATH.dice] * 6
    order = [
        re.search(r"Sheet (\d).*Group\s+(\w)", p, re.S).groups() for p in page_texts(pdf)[6:30]
    ]
    assert order == list(product("1234", "ABCDEF"))


@pytest.mark.parametrize(("worksheets", "copies"), [("group", 2), ("pupil", 7), ("master", 1)])
def test_the_plan_says_truly_what_is_on_each_page(worksheets, copies):
    result = lesson(students=7, worksheets=worksheets)
    pages, plan = page_texts(result["lesson.pdf"]), page_texts(result["teacher.pdf"])[0]
    assert result.facts["handouts"][4]["last_page"] == 4 + 4 * copies
    assert "into 1 group of 4 and 1 group of 3." in plan
    assert "1–4 Paper dice" in plan
    assert "Royal V. Heath" in plan
    listed = re.findall(r"^(\d+)(?:–(\d+))? (Sheet .*?) \d one ", plan, re.M)
    assert len(listed) == 4
    for first, last, title in listed:
        holding = [number for number, page in enumerate(pages, 1) if title in page]
        assert holding == list(range(int(first), int(last or first) + 1))


@pytest.mark.parametrize("options", [{}, {"style": "strips", "size": 40}])
def test_each_group_gets_its_three_blank_dice_on_a_sheet_of_its_own(options):
    result = lesson(students=7, **options)
    [blank] = (each for each in result.facts["handouts"] if each["title"].startswith("Blank"))
    pages = page_texts(result["lesson.pdf"])[blank["first_page"] - 1 : blank["last_page"]]
    for mark, page in zip("AB", pages, strict=True):
        assert len(re.findall(rf"\b{mark}\b", page)) // 6 == 3  # it is on each face
        assert not set(re.findall(r"\d{3}", page)) - {"100", "147"}  # the scale bar and the guide


def test_young_pupils_get_room_between_nets_and_instructions_that_they_can_read():
    with pdfplumber.open(io.BytesIO(lesson()["lesson.pdf"])) as document:
        page = document.pages[0]
        [caption] = page.search("Cut out")
        cuts = [curve for curve in page.curves if curve["height"] > 300 or curve["width"] > 300]
    assert caption["chars"][0]["size"] >= 10.5
    assert len(cuts) == 3
    for one, other in combinations(cuts, 2):
        assert min(starmap(dist, product(one["pts"], other["pts"]))) >= 8 / POINT


def test_in_one_session_each_group_rolls_from_a_table_of_its_own_dice():
    result = lesson(students=10, sessions=1, different_sets=True, seed=1)
    assert result.facts["net_sheets"] == 0
    for group, page in zip(result.facts["groups"], page_texts(result["lesson.pdf"]), strict=False):
        faces = list(map(int, re.findall(r"\d{3}", page)))
        assert faces == [face for die in group["dice"] for face in die]


def test_the_support_sheet_and_its_key_agree_down_to_the_carries():
    given = re.findall(
        r"Th H T U Carries ((?:\d ){9})", flat(handout(lesson(), "Support").replace("+", ""))
    )
    assert len(given) == 3
    for digits in given:
        roll = [int(face) for face in re.findall("...", digits.replace(" ", ""))]
        worked = " ".join(map(str, reversed(carried(roll))))
        assert f"Carries {worked} {digits}{' '.join(str(sum(roll)))}" in flat(
            key(lesson(), "Support")
        )


def test_carries_are_those_of_adding_column_by_column():
    for roll in HEATH.example_rolls(range(1, 30)):
        assert list_carries(roll) == carried(roll)


def test_the_extension_has_one_misprint_on_each_die():
    printed = re.findall(r"Die \d (.*)", handout(lesson(), "Extension"))
    answers = flat(key(lesson(), "Extension"))
    corrections = re.findall(r"(\d{3}) → (\d{3})", answers)
    pairs = zip(printed, corrections, strict=True)
    mended = DiceSet.of(map(int, die.replace(*pair).split(",")) for die, pair in pairs)
    assert all(len(set(die)) == 6 for die in mended.dice)
    [total] = (total for total in mended.totals if total % 100 == 14)
    assert f"is {mended.constant}, so the total is {total}." in answers


def test_the_exit_ticket_is_answered_by_the_shortcut():
    constant, *backs = re.findall(r"(\d+)\.", handout(lesson(), "Exit"))[:3]
    answers = re.findall(r"(?m)^(\d{4})\.", key(lesson(), "Exit"))
    assert answers == [f"{int(constant) - int(back)}{back:0>2}" for back in backs]


@pytest.mark.parametrize("level", LEVELS)
def test_the_slides_keep_the_secret_until_the_reveal(level):
    before, _, after = text_of(lesson(level=level)["slides.pdf"]).partition("for the secret?")
    assert all(str(face) in before for die in HEATH.dice for face in die)
    assert not re.search(r"\b(50|47|units)\b", before)
    assert "47 + 3 = 50" in after


@pytest.mark.parametrize("level", LEVELS)
def test_the_handouts_give_nothing_away(level):
    text = text_of(lesson(level=level)["lesson.pdf"])
    secrets = {HEATH.constant, 100 * HEATH.constant, 47, 99, *HEATH.totals}
    assert not secrets & set(map(int, re.findall(r"\d+", text)))
    assert not re.search("Heath|last digits|Front \\+ back", text)


def test_only_the_algebra_level_has_letters():
    arithmetic, algebra = (text_of(lesson(level=level)["teacher.pdf"]) for level in LEVELS)
    assert "5000 − 99U = 100(50 − U) + U" in algebra
    assert "above 99 it no longer fits in the back, and above 50 the front goes negative" in algebra
    assert "99U" not in arithmetic
    assert "47 + 3 = 50" in arithmetic


@pytest.mark.parametrize(("count", "constant"), [(3, 27), (8, 80)])
def test_the_key_is_worked_from_the_set_in_use(count, constant, saved):
    dice = design(count, constant)
    result = lesson(students=count, set=saved(dice))
    answers, whole = key(result, "Sheet 2"), text_of(result["teacher.pdf"])
    totals = row("Total", answers)
    assert len(totals) == 6
    assert set(totals) <= set(dice.totals)
    assert row("Front", answers) == [total // 100 for total in totals]
    assert row(r"Front \+ back", answers) == [constant] * 6
    assert row("Back", answers) == row("Units digits", answers)
    columns = zip(
        *(row(f"{name} digits", answers) for name in ("Hundreds", "Tens", "Units")), strict=True
    )
    assert [100 * h + 10 * t + u for h, t, u in columns] == totals
    assert f"{sum(map(min, dice.dice))} and {sum(map(max, dice.dice))}." in whole
    assert all(", ".join(map(str, die)) in whole for die in dice.dice)
    practice = re.findall(
        r"^(\d{3}(?: \+ \d{3})+) \d+ \d+ (\d+)$", page_texts(result["teacher.pdf"])[2], re.M
    )
    assert len(practice) == 8
    assert all(sum(map(int, roll.split("+"))) == int(total) for roll, total in practice)
    assert "always 50" not in whole


@pytest.mark.parametrize("count", [1, limits.DICE])
def test_the_smallest_and_largest_sets_print_cleanly(count, saved):
    dice = DiceSet.of([[600, 501, 402, 303, 204, 204]] * count)
    result = lesson(students=1, set=saved(dice), level="algebra")
    for file in result.files:
        assert print_faults(file.data) == []


def test_the_design_answers_hold_for_any_set():
    faces = [
        [f for f in range(100, 1000) if f // 100 + f % 10 == s and f % 100 < 10] for s in range(19)
    ]
    enough = [outer_sum for outer_sum, found in enumerate(faces) if len(found) >= 6]
    answers = text_of(lesson(level="algebra")["teacher.pdf"])
    assert f"s runs from {enough[0]} to {enough[-1]}" in answers
    assert f"3 × {enough[-1]} + 2 = {3 * enough[-1] + 3 * 9 // 10}" in answers


def test_different_sets_give_each_group_its_own_dice_and_key():
    result = lesson(students=15, different_sets=True)
    pieces, keys = cut_out(result["lesson.pdf"], pages=6), text_of(result["teacher.pdf"])
    constants = set()
    for mark in "ABC":
        dice = DiceSet.of(piece.numbers for piece in pieces if piece.mark == mark)
        own_key = keys.partition("A key for each group")[2].partition(f"{mark}: {dice.constant} ")[
            2
        ]
        assert re.search(r"Special number: \d+ \+ \d+ = (\d+)", own_key)[1] == str(dice.constant)
        assert " ".join(map(str, dice.totals)) in own_key
        constants.add(dice.constant)
    assert len(constants) == 3
    reseeded = lesson(students=10, sessions=1, different_sets=True, seed=1)
    assert reseeded.facts["groups"][1]["dice"] != result.facts["groups"][1]["dice"]


def test_a_translation_changes_only_what_it_gives(saved):
    wording = saved(
        '[labels]\nsheet = "Φύλλο"\n[[sheets]]\ntitle = "Żółć <b>&"\n'
        '[[sheets.tasks]]\nask = "Бросьте {dice} кубиков."\nanswer = "Всегда {constant}."'
    )
    result = lesson(students=1, wording=wording)
    sheet = page_texts(result["lesson.pdf"])[2]
    assert all(words in sheet for words in ("Φύλλο 1", "Żółć <b>&", "Бросьте 5 кубиков.", "Names"))
    assert "Всегда 50." in text_of(result["teacher.pdf"])


def test_much_longer_wording_runs_on_to_more_pages(saved):
    longer = re.sub(
        r'(?m)^(ask|text|answer|title) = "([^"]+)"$',
        r'\1 = "\2 \2 \2 \2"',
        ENGLISH.partition("[[slides]]")[0],
    )
    result = lesson(students=1, wording=saved(longer))
    assert result.facts["pages"] > lesson().facts["pages"]
    assert print_faults(result["lesson.pdf"]) == []


def test_a_long_label_wraps_or_shrinks(saved):
    labels = 'fixed_digit = "Gleichbleibende Ziffer"\nfront = "Tausenderhunderterteil"'
    result = lesson(wording=saved(f"[labels]\n{labels}"))
    assert "Gleichbleibende Ziffer" in flat(handout(result, "Sheet 3"))
    assert "Tausenderhunderterteil" in handout(result, "Sheet 2")
    assert print_faults(result["lesson.pdf"]) == []


@pytest.mark.parametrize(
    ("wording", "message"),
    [
        ('[labels]\nsheet = "工作表"', "cannot print 工 作 表"),
        (f'[labels]\nfront = "{"w" * 60}"', "'w+' is too wide"),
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
