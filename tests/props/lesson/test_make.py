"""What the engine promises of every lesson."""

import io
import re

import pdfplumber
import pypdfium2
import pytest
from pypdf import PdfReader

from propgen import limits
from propgen.errors import PropgenError
from propgen.language import number, printing_in
from propgen.paper.binder import bind
from propgen.props.cards import deal_lesson
from propgen.props.cheney import lesson as cheney_lesson
from propgen.props.dice import lesson as dice_lesson
from propgen.props.lesson.pairs import pair_up
from tests.release.record import STORED, STORED_2
from tests.support.lessons import LEVELS, flat, handout, lesson
from tests.support.pdfs import page_texts, print_faults, text_of

SUBJECTS = ("dice", "cheney", "deal")
BARE = "hints = []\nsupport = []\nextension = []\nexit_tickets = []\nslides = []\n"


@pytest.fixture
def worded(tmp_path):
    def make(subject, text, **options):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return lesson(subject, wording=str(tmp_path / "mine.toml"), **options)

    return make


def test_everybody_has_a_partner():
    assert pair_up(1) == [1]
    for students in range(2, limits.PUPILS + 1):
        groups = pair_up(students)
        assert sum(groups) == students
        assert set(groups) <= {2, 3}
        assert groups.count(3) == students % 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_lesson_has_all_its_parts_and_the_plan_says_where(subject, level):
    made = lesson(subject, level)
    overview, timetable, *_ = page_texts(made["teacher.pdf"])
    slides = page_texts(made["slides.pdf"])
    assert "What is learnt" in overview
    for title in ("Sheet 4", "Support", "Extension", "Exit ticket"):
        assert handout(made, title).startswith(title)
    for each in made.facts["handouts"]:
        assert re.search(rf"\n{each['first_page']}(–\d+)? {re.escape(each['title'])} 1 ", overview)
    assert re.search(r"England, Years \d.*US Common Core, Grades \d", overview, re.S)
    assert re.findall(r"Hint (\d)/3", handout(made, "Hint")) == list("123" * 3)
    spans = re.findall(r"Slides? (\d+)(?:–(\d+))?", timetable)
    shown = [n for first, last in spans for n in range(int(first), int(last or first) + 1)]
    assert shown == list(range(2, len(slides) + 1))
    before_the_pause = re.findall(r"–(\d+) min", timetable.partition("stop here")[0])[-1]
    assert made.facts["minutes"] - 60 <= int(before_the_pause) <= 60


@pytest.mark.parametrize("subject", SUBJECTS)
def test_older_pupils_get_an_opening_and_timings_of_their_own(subject):
    younger, older = (lesson(subject, level) for level in LEVELS)
    timings = [re.findall(r"–\d+ min", text_of(each["teacher.pdf"])) for each in (younger, older)]
    assert timings[0] != timings[1]
    assert page_texts(younger["slides.pdf"])[:5] != page_texts(older["slides.pdf"])[:5]


def test_a_class_gets_enough_of_everything():
    made = lesson("deal", students=31)
    text = text_of(made["lesson.pdf"])
    assert text.count("Sheet 2 Follow the card") == 15
    assert text.count("Support One round") == text.count("Sheet 2 · Hint 1/3 Following") == 5
    assert 31 <= text.count("Exit ticket Think of a card") < 31 + 4


def test_masters_copied_as_the_plan_says_serve_the_whole_class():
    made = lesson("deal", students=27, worksheets="master")
    pages, plan = page_texts(made["lesson.pdf"]), page_texts(made["teacher.pdf"])[0]
    rows = re.findall(r"(?m)^(\d+) ([A-Z].*?) (\d+) (?:one|cut|to|\d)", plan)
    assert [int(copies) for *_, copies in rows] == [
        each["copies"] for each in made.facts["handouts"]
    ]
    text = flat(" ".join(pages[int(page) - 1] * int(copies) for page, _, copies in rows))
    assert text.count("Sheet 2 Follow the card") == 13
    assert text.count("Support One round") == text.count("Sheet 2 · Hint 1/3 Following") == 5
    assert 27 <= text.count("Exit ticket Think of a card") < 27 + 4


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("subject", SUBJECTS)
def test_one_session_fits_an_hour_and_prints_only_what_it_uses(subject, level):
    made = lesson(subject, level, sessions=1)
    overview, timetable, *_ = page_texts(made["teacher.pdf"])
    assert re.findall(r"–(\d+) min", timetable)[-1] == str(made.facts["minutes"]) == "60"
    printed = re.findall(r"Sheet (\d):", " ".join(each["title"] for each in made.facts["handouts"]))
    assert re.findall(r"\(sheet (\d)\)", timetable) == printed
    everything = overview + timetable + text_of(made["lesson.pdf"]) + text_of(made["slides.pdf"])
    assert set(re.findall(r"(?i)sheet (\d)", everything)) == set(printed)
    assert not re.search(r"(?i)glue|scissors|two lessons|extension", everything)
    assert re.findall(r"Slides \d+–(\d+)", timetable)[-1] == str(made.facts["slides"])
    assert print_faults(made["lesson.pdf"]) == []


def test_released_wording_borrows_the_plan_for_one_session():
    made = lesson("deal", sessions=1, wording=str(STORED_2 / "deal-wording.toml"))
    assert made.facts["minutes"] == 60
    assert "no plan for one session" in made.warnings[0]


@pytest.mark.parametrize("subject", SUBJECTS)
def test_the_sheets_have_no_colour_for_a_photocopier_to_lose(subject):
    for page in pypdfium2.PdfDocument(lesson(subject)["lesson.pdf"]):
        red, green, blue = page.render(scale=0.4).to_pil().convert("RGB").split()
        assert red == green == blue


def test_variables_are_in_italics():
    with pdfplumber.open(io.BytesIO(lesson("cheney", "algebra")["lesson.pdf"])) as document:
        italics = [char["text"] for char in document.pages[4].chars if "Italic" in char["fontname"]]
    assert italics == ["n", "n"]


def test_french_has_a_space_before_every_colon_and_spanish_no_point_in_thousands():
    french = lesson("dice", language="fr", students=10, different_sets=True, sessions=1)
    for file in french.files:
        assert not re.search(r"\S:", text_of(file.data))
    with printing_in("es"):
        assert [number(n) for n in (7776, 270725, 2.5)] == ["7776", "270\xa0725", "2,5"]


def test_slides_are_wide_and_stay_out_of_the_binder():
    made = lesson("cheney")
    box = PdfReader(io.BytesIO(made["slides.pdf"])).pages[0].mediabox
    assert box.width / box.height == pytest.approx(16 / 9)
    binder = bind("All", {name: made[name] for name in ("slides.pdf", "lesson.pdf")})
    assert len(page_texts(binder.data)) == made.facts["pages"]


def test_a_viewer_shows_no_later_slide_by_its_title_or_by_scrolling():
    slides = PdfReader(io.BytesIO(lesson("dice")["slides.pdf"]))
    assert (slides.outline, slides.page_layout) == ([], "/SinglePage")


@pytest.mark.parametrize(("asked", "printed"), [([1, 0, 3], 8), ([25], 25)])
def test_room_to_spare_becomes_lines_to_write_on_but_never_another_page(asked, printed, worded):
    tasks = ", ".join(f'{{ask = "Why?", lines = {lines}}}' for lines in asked)
    made = worded("deal", f'{BARE}sheets = [{{title = "T", tasks = [{tasks}]}}]')
    with pdfplumber.open(io.BytesIO(made["lesson.pdf"])) as document:
        [page] = document.pages
        rules = [line for line in page.edges if line["width"] > 0.83 * page.width]
    assert len(rules) == printed


def test_a_long_label_in_a_diagram_wraps(worded):
    for subject, label, sheet in (("cheney", "hidden", "Sheet 1"), ("dice", "carries", "Sheet 1")):
        made = worded(subject, f'[labels]\n{label} = "Was wir uns merken"')
        assert re.search(r"(?s)Was wir\b.*\n.*merken", handout(made, sheet))
        assert print_faults(made["lesson.pdf"]) == []


@pytest.mark.parametrize("subject", SUBJECTS)
def test_every_figure_and_placeholder_on_offer_can_be_printed(subject, worded):
    vocabulary = {"dice": dice_lesson, "cheney": cheney_lesson, "deal": deal_lesson}[
        subject
    ].VOCABULARY
    facts = " ".join(f"{{{name}}}" for name in (*vocabulary.open_facts, *vocabulary.teacher_facts))
    slides = ", ".join(f'{{title = "T", figure = "{name}"}}' for name in vocabulary.figures)
    made = worded(
        subject,
        f"slides = [{slides}]\nsheets = []\nhints = []\nsupport = []\nextension = []\n"
        f'[plan]\nprinting = "{facts}"',
    )
    assert made.facts["slides"] == 1 + len(vocabulary.figures)
    assert "{" not in text_of(made["teacher.pdf"])


def test_an_old_file_keeps_its_words_and_takes_the_new_parts_from_the_language(worded):
    old = (STORED / "wording.toml").read_text(encoding="utf-8").replace("H T U", "C D U")
    made = worded("dice", old, language="es")
    sheet = flat(handout(made, "Sheet 1"))
    assert "1000" in sheet
    assert not re.search("Carries|Llevadas", sheet)
    assert "Pista 1/3" in text_of(made["lesson.pdf"])
    [warning] = made.warnings
    assert "no hints, support, extension, exit_tickets, slides" in warning
    assert "dice-es" in warning


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f'[labels]\nshorter = "{"w" * 60}"', "'w+' is too wide"),
        ('[labels]\nhidden = "Die Geheimniskarte"', "'Die Geheimniskarte' is too wide"),
        (f'[[slides]]\ntitle = "Full"\ntext = "{"word " * 390}"', "slide 'Full' holds too much"),
        (f'[[hints]]\ntitle = "T"\nsteps = {["word " * 390] * 3}', "'Hint cards' is taller"),
    ],
    ids=["table", "diagram", "slide", "hint"],
)
def test_text_that_cannot_fit_is_named(text, named, worded):
    with pytest.raises(PropgenError, match=named) as refusal:
        worded("cheney", text)
    assert refusal.value.option == "wording"
