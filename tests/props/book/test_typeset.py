import io
import re
from itertools import pairwise
from statistics import median

import pdfplumber
import pypdfium2
import pytest
from pypdf import PdfReader

from propgen import build_recipe, limits, resources
from propgen.books.manuscript import Manuscript
from propgen.books.passages import Passage, PassageKind
from propgen.errors import PropgenError
from propgen.inputs.dice_sets import format_set_file
from propgen.inputs.stop_words import load_stop_words
from propgen.paper.stock import PAPERS
from propgen.props.book.typesetting.openings import Openings
from propgen.tricks.dice_design import design
from tests.support.bookbinder import bind
from tests.support.books import prose, write_book, write_epub
from tests.support.commands import build, run
from tests.support.pdfs import page_texts, print_faults, text_of
from tests.support.samples import two_dice

STORY = resources.templates("texts")["the-inspector-of-echoes"]
MM = 25.4 / 72


@pytest.fixture(scope="module")
def default():
    return build("book typeset")


@pytest.fixture
def three_dice(tmp_path):
    """They force pages 15 to 22, which keeps a book short and a test quick."""
    path = tmp_path / "three.toml"
    path.write_bytes(format_set_file(design(3, short_crib=True)))
    return str(path)


@pytest.fixture
def any_dice(tmp_path):
    """For a test that is not about the forced words: two dice leave the search little to do."""
    return str(two_dice(tmp_path))


def write_text(folder, paragraphs, name="tale.txt"):
    (folder / name).write_text("\n\n".join(paragraphs), encoding="utf-8")
    return str(folder / name)


def plain_prose(words):
    return [prose(number, 60) for number in range(words // 60)]


def bodies(pdf):
    """Each numbered page's lines, less the number and the running head, which are drawn first."""
    pages = enumerate((text.splitlines() for text in page_texts(pdf)), 1)
    return {number: lines[1 + (number > 3) :] for number, lines in pages if lines and number > 1}


def letters(text):
    return re.findall(r"[^\W_]+", text)


def words_printed(pdf):
    return letters(" ".join(line for lines in bodies(pdf).values() for line in lines))


def assert_every_force_is_good(result):
    """Counted afresh here, in the simplest way that a spectator could."""
    pages = bodies(result["book.pdf"])
    for entry in result.facts["entries"]:
        counted = " ".join(pages[entry["page"]]).split()[entry["position"] - 1]
        assert re.sub(r"^\W+|\W+$", "", counted) == entry["word"]
        assert sum(map(str.isalpha, entry["word"])) >= 5
        assert entry["warnings"] == []


def assert_book_crib_agrees(result, folder, **options):
    (folder / "book.pdf").write_bytes(result["book.pdf"])
    crib = build("book crib", book=folder / "book.pdf", **options)
    assert crib.facts["entries"] == result.facts["entries"]
    assert crib["crib.pdf"] == result["crib.pdf"]
    assert crib.warnings == []


def test_every_roll_finds_a_strong_word_in_the_default_book(default, tmp_path):
    assert [entry["page"] for entry in default.facts["entries"]] == list(range(25, 46))
    assert_every_force_is_good(default)
    assert not {entry["word"].lower() for entry in default.facts["entries"]} & load_stop_words()
    assert_book_crib_agrees(default, tmp_path)
    assert default.warnings == []


def test_the_story_is_all_there_and_unchanged(default):
    story = STORY.read_text("utf-8").partition("Marrable")[2]
    assert words_printed(default["book.pdf"]) == letters(story)
    assert page_texts(default["book.pdf"])[0].split() == letters(
        "The Inspector of Echoes Edith Marrable"
    )


def test_nothing_on_the_page_gives_it_away(default):
    assert not {"dice", "trick", "magic", "crib", "propgen"} & set(
        letters(text_of(default["book.pdf"]).lower())
    )
    with pdfplumber.open(io.BytesIO(default["book.pdf"])) as pdf:
        pages = [page.extract_text_lines()[1:-1] for page in pdf.pages[23:45]]
    lines = [line for page in pages for line in page]
    assert len({round(page[-1]["bottom"]) for page in pages}) == 1  # no page is short
    right = median(line["x1"] for line in lines)
    assert all(line["x1"] < right + 0.5 for line in lines)
    assert all(line["x1"] > right - 0.5 for line in lines if line["text"][-1].islower())
    spaces = [_widest_space(line["chars"]) for line in lines]
    assert median(spaces) < 0.35
    assert max(spaces) < 0.75


def _widest_space(chars):
    gaps = [after["x0"] - before["x1"] for before, after in pairwise(chars)]
    return max(gaps, default=0) / chars[0]["size"]


def spreads(sheet, rows):
    """The text of each page on one side of a sheet."""
    (width, height), text = sheet.get_size(), sheet.get_textpage()
    return [
        [
            text.get_text_bounded(left, top - height / rows, left + width / 2, top).split()
            for left in (0, width / 2)
        ]
        for top in (height * (1 - row / rows) for row in range(rows))
    ]


@pytest.mark.parametrize(
    ("size", "paper", "words", "rows", "flip"),
    [
        ("pocket", "a4", 4000, 2, "Long"),
        ("pocket", "letter", 14_000, 2, "Long"),
        ("paperback", "letter", 6000, 1, "Short"),
    ],
)
def test_the_booklet_folds_into_the_book(tmp_path, any_dice, size, paper, words, rows, flip):
    text = write_text(tmp_path, plain_prose(words))
    result = build("book typeset", text=text, set=any_dice, page_size=size, paper=paper)
    with resources.PDFIUM_LOCK, pypdfium2.PdfDocument(result["booklet.pdf"]) as booklet:
        sides = [spreads(sheet, rows) for sheet in booklet]
        assert sorted(side * MM for side in booklet[0].get_size()) == pytest.approx(PAPERS[paper])
    instructions = " ".join(result.notes)
    at_a_time = re.search(r"(\d+) at a time", instructions)
    assert bool(at_a_time) == (words > 10_000)
    bound = bind(sides, int(at_a_time[1]) if at_a_time else len(sides))
    pages = [text.split() for text in page_texts(result["book.pdf"])]
    assert bound[: len(pages)] == pages
    assert not any(bound[len(pages) :])
    preferences = PdfReader(io.BytesIO(result["booklet.pdf"])).viewer_preferences
    assert preferences["/Duplex"] == f"/DuplexFlip{flip}Edge"
    assert f"{flip.lower()} edge" in instructions


@pytest.mark.afresh
def test_one_crib_serves_both_papers(tmp_path, three_dice):
    options = {"text": write_text(tmp_path, plain_prose(4000)), "set": three_dice}
    a4, letter, again = (build("book typeset", paper=p, **options) for p in ("a4", "letter", "a4"))
    assert page_texts(a4["book.pdf"]) == page_texts(letter["book.pdf"])
    assert a4.files == again.files


def test_the_story_stretches_to_eight_dice(tmp_path):
    (tmp_path / "set.toml").write_bytes(format_set_file(design(8)))
    result = build("book typeset", set=str(tmp_path / "set.toml"))
    assert result.facts["entries"][-1]["page"] > 60
    assert_every_force_is_good(result)


def test_an_awkward_text_keeps_every_word_on_its_page(tmp_path, three_dice):
    awkward = [
        "CHAPTER THE FIRST, <b>IN WHICH</b> A VERY LONG HEADING & ITS TAIL RUN OVER A LINE",
        'A well-known "fact"--in 1892--was _quite \\(clear_, λόγος and слово alike.',
        "  The moon was up,\n  The tide was out, and far across the level shining sand",
        "* * *",
    ]
    paragraphs = [
        part for n in range(5) for part in (*awkward, *plain_prose(600)[n::2], prose(n, 200))
    ]
    result = build("book typeset", text=write_text(tmp_path, paragraphs), set=three_dice)
    assert words_printed(result["book.pdf"]) == letters(" ".join(paragraphs))
    assert_every_force_is_good(result)
    assert print_faults(result["booklet.pdf"], PAPERS["a4"]) == []


def test_an_epub_gives_its_title_unless_another_is_asked_for(tmp_path, any_dice):
    epub = str(write_epub(tmp_path / "light.epub", pages=30, marker="").path)
    result = build("book typeset", text=epub, set=any_dice, author="Me & You")
    title_page, _, _, left, right, *_ = page_texts(result["book.pdf"])
    assert " ".join(title_page.split()) == "The Harbour Light Me & You"
    assert "Me & You" in left
    assert "The Harbour Light" in right
    assert_book_crib_agrees(result, tmp_path, set=any_dice)


@pytest.mark.afresh
def test_a_page_that_reads_back_badly_is_set_again(tmp_path, three_dice, monkeypatch):
    """Here the search is made blind to compounds, so only the reading back can catch them."""
    monkeypatch.setattr(Openings, "_is_plain_count", lambda *_: True)
    paragraphs = [each.replace(" lantern ", " lantern-light ") for each in plain_prose(2400)]
    readings, find_misjudged = [], Openings.find_misjudged

    def note_reading(openings, entries, starts):
        readings.append(entries)
        return find_misjudged(openings, entries, starts)

    monkeypatch.setattr(Openings, "find_misjudged", note_reading)
    monkeypatch.setattr("propgen.props.book.typesetting.proofreading._PROOFS", 6)
    result = build("book typeset", text=write_text(tmp_path, paragraphs), set=three_dice)
    assert any(entry.doubts for entry in readings[0])
    assert_every_force_is_good(result)


def test_a_text_with_no_long_words_gets_a_true_crib_and_a_warning(tmp_path, three_dice):
    text = write_text(tmp_path, [prose(n, 60, "a cat sat on the mat and ran") for n in range(40)])
    result = build("book typeset", text=text, set=three_dice)
    assert "No sure word of five letters" in result.warnings[0]
    assert_book_crib_agrees(result, tmp_path, set=three_dice)


def test_too_short_a_text_is_refused_with_a_length_that_will_do(tmp_path):
    text = write_text(tmp_path, plain_prose(1200))
    refusal = run("book", "typeset", text, "-o", tmp_path / "out")
    assert refusal.exit_code == 1
    assert not (tmp_path / "out").exists()
    needed = int(re.search(r"about\s+([\d,]+)\s+words", refusal.stderr)[1].replace(",", ""))
    assert needed < 4000
    assert build("book typeset", text=write_text(tmp_path, plain_prose(needed))).facts["entries"]


@pytest.mark.parametrize(
    "language", ["και το θάλασσα παράθυρο φανάρι δρόμος", "и на море окно фонарь дорога капитан"]
)
def test_greek_and_cyrillic_are_set(tmp_path, three_dice, language):
    text = write_text(tmp_path, [prose(n, 60, language) for n in range(30)])
    assert_every_force_is_good(build("book typeset", text=text, set=three_dice))


def test_start_skips_what_comes_before_and_keeps_the_heading(tmp_path, any_dice):
    story = ["CHAPTER 1", '"It was _late_," she said. ' + prose(0, 60), *plain_prose(2400)]
    text = write_text(tmp_path, ["EDITOR'S NOTE", "Then it was late, she said.", *story])
    result = build("book typeset", text=text, set=any_dice, start="it was  late, she")
    assert words_printed(result["book.pdf"]) == letters(" ".join(story))


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("I travelled for", "inside a paragraph.*'For nineteen years I"),
        ("Call me Ishmael", "No paragraph opens"),
        ("***", "No paragraph opens"),
    ],
)
def test_a_start_that_opens_no_paragraph_is_refused(start, message):
    with pytest.raises(PropgenError, match=message) as refusal:
        build("book typeset", start=start)
    assert refusal.value.option == "start"


def test_stop_ends_the_book_before_a_paragraph_and_the_headings_above_it():
    def make(kind, *texts):
        return [Passage(kind, (text,)) for text in texts]

    kept = [
        *make(PassageKind.PROSE, "Chapter 2", prose(0, 1200)),
        *make(PassageKind.PROSE, "It was late."),
    ]
    rest = [Passage(PassageKind.BREAK, ()), *make(PassageKind.HEADING, "PART II", "Chapter 2")]
    manuscript = Manuscript(
        "", "", [*kept, *rest, *make(PassageKind.PROSE, "“Next day,” she said.")]
    )
    assert manuscript.stop_at("next DAY").passages == kept
    assert manuscript.stop_at("Chapter 2").passages == kept  # not at the list of contents


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"stop": "I travelled for"}, "inside a paragraph.*stop"),
        ({"stop": "For nineteen years"}, "would leave nothing"),
        ({"stop": "For nineteen years", "start": "II"}, "after the book's start"),
    ],
)
def test_a_stop_that_cannot_end_the_book_is_refused(options, message):
    with pytest.raises(PropgenError, match=message) as refusal:
        build("book typeset", **options)
    assert refusal.value.option == "stop"


def test_a_script_that_the_fonts_lack_is_refused(tmp_path):
    with pytest.raises(PropgenError, match="fonts lack this text's letters"):
        build("book typeset", text=write_text(tmp_path, ["שלום עולם " * 50] * 60))


def test_a_pdf_an_empty_text_and_a_vast_one_are_refused(tmp_path, monkeypatch):
    with pytest.raises(PropgenError, match="book crib"):
        build("book typeset", text=str(write_book(tmp_path / "set.pdf", pages=3).path))
    with pytest.raises(PropgenError, match="too short"):
        build("book typeset", text=write_text(tmp_path, ["* * *"]))
    monkeypatch.setattr(limits, "TYPESET_WORDS", 1000)
    with pytest.raises(PropgenError, match="limit of 1,000"):
        build("book typeset")


@pytest.mark.books
@pytest.mark.parametrize("name", ["budget.txt", "moby-dick.epub", "childrens-literature.epub"])
def test_real_texts(books, name, tmp_path):
    result = build("book typeset", text=str(books / name))
    assert_every_force_is_good(result)
    assert_book_crib_agrees(result, tmp_path)
    printed = text_of(result["book.pdf"])
    assert "Project Gutenberg" not in printed
    assert not re.search(r"\{\d+\}", printed)


def test_the_rule_changes_the_crib_and_never_the_book(three_dice, tmp_path):
    plain = build("book typeset", set=three_dice)
    long = build("book typeset", set=three_dice, rule="long-word", letters=9)
    assert long["book.pdf"] == plain["book.pdf"]
    (tmp_path / "book.pdf").write_bytes(long["book.pdf"])
    crib = build(
        "book crib", book=tmp_path / "book.pdf", set=three_dice, rule="long-word", letters=9
    )
    assert long.facts["entries"] == crib.facts["entries"] != plain.facts["entries"]
    assert all(entry.word in text_of(long["crib.pdf"]) for entry in long.entries)


def test_a_recipes_own_rule_does_not_reach_a_typeset_book(three_dice, tmp_path):
    (tmp_path / "show.toml").write_text(
        'set = "three.toml"\nrule = "long-word"\nletters = 9\n[[prop]]\nmake = "book typeset"\n'
        '[[prop]]\nmake = "book crib"\nblank = true\nfolder = "form"'
    )
    made = build_recipe(tmp_path / "show.toml")
    assert made["crib.pdf"] == build("book typeset", set=three_dice)["crib.pdf"]
    assert "9+ letters" in text_of(made["form/lookup.pdf"])
