"""The trade paperback and its cover, read back and measured against the published figures."""

import io
import re
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pdfplumber
import pypdfium2
import pytest
from pypdf import PdfWriter

from propgen import resources
from propgen.books.passages import Passage, PassageKind
from propgen.errors import PropgenError
from propgen.inputs.dice_sets import load_set
from propgen.inputs.stop_words import load_stop_words
from propgen.paper.document import Document
from propgen.paper.flow import draw_strips
from propgen.paper.stock import Box, Size
from propgen.props.book.typesetting.galley import Galley
from propgen.props.book.typesetting.terms import FAILURE
from propgen.props.book.typesetting.trade.chapters import ChapterHeading
from propgen.props.book.typesetting.trade.formats import TRADE_FORMATS
from propgen.props.book.typesetting.trade.front_matter import paginate_contents
from propgen.props.book.typesetting.trade.openings import TradeOpenings
from propgen.tricks.book_test import list_forces
from propgen.tricks.dice_design import design
from tests.support.commands import build, run, run_json
from tests.support.pdfs import page_texts, print_faults
from tests.support.samples import two_dice

# In inches, and written out here so that a slip in the code's own figures would show.
GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75, 828: 0.875}
THICKNESS = {"cream": 0.0025, "white": 0.002252}
THREE_DICE = design(3, short_crib=True)  # they force pages 15 to 22
NOUNS = ["".join(parts) for parts in product(("lan", "har", "mer", "tim"), "bdgpt", ("er", "ow"))]


def sentences(seed, words, nouns=NOUNS):
    random = Random(seed)
    phrases = [
        f"{random.choice(['the', 'a', 'of', 'in my'])} {random.choice(nouns)}"
        for _ in range(words * 4 // 9)
    ]
    starts = range(0, len(phrases), 35)
    return "\n\n".join(" ".join(phrases[at : at + 35]).capitalize() + "." for at in starts)


def novel(*lengths):
    chapters = (
        f"Chapter {n}. The {NOUNS[n % 40].title()}\n\n{sentences(n, words)}"
        for n, words in enumerate(lengths, 1)
    )
    return "Title: Slack Water\n\nAuthor: Ann Quay\n\n" + "\n\n".join(chapters)


def typeset(folder, text, **options):
    (folder / "tale.txt").write_text(text, encoding="utf-8")
    options = {"page_size": "5x8", "set": THREE_DICE, **options}
    return build("book typeset", text=str(folder / "tale.txt"), **options)


@pytest.fixture(scope="module")
def thick(tmp_path_factory):
    """Thick enough for words on its spine."""
    text = novel(1500, 900, 4200, *[700] * 36)
    return typeset(tmp_path_factory.mktemp("thick"), text, blurb="All at sea.", imprint="© Me")


@pytest.fixture(scope="module")
def story():
    return build("book typeset", page_size="6x9", book_paper="white")


def words(text):
    return re.findall(r"[^\W_]+", text)


def numbered_pages(result):
    """By the number printed on each, which is drawn first: its other lines."""
    pages = (text.splitlines() for text in page_texts(result["book.pdf"])[4:])
    return {int(lines[0]): lines[1:] for lines in pages if lines and lines[0].isdigit()}


def assert_a_spectator_finds_each_word_once(result):
    """Skipping the running head, or the two lines of a chapter's title."""
    pages, openings = numbered_pages(result), {each["page"] for each in result.facts["chapters"]}
    forced = []
    for entry in result.facts["entries"]:
        text = " ".join(pages[entry["page"]][1 + (entry["page"] in openings) :])
        forced.append(re.sub(r"^\W+|\W+$", "", text.split()[entry["position"] - 1]))
        assert forced[-1].replace("’", "'") == entry["word"]
        assert len(forced[-1]) >= 5
        assert bool(entry["warnings"]) == (entry["page"] in openings)
    assert len({word.lower() for word in forced}) == len(forced)


def assert_book_crib_agrees(result, folder):
    (folder / "book.pdf").write_bytes(result["book.pdf"])
    crib = build("book crib", book=folder / "book.pdf", set=result.dice)
    assert crib.facts["entries"] == result.facts["entries"]


def assert_the_interior_is_acceptable(result, width, height):
    with resources.PDFIUM_LOCK, pypdfium2.PdfDocument(result["book.pdf"]) as pdf:
        count = len(pdf)
        assert count == result.facts["pages"]
        assert count in range(24, 829, 2)
        gutter = next(inches for most, inches in GUTTERS.items() if count <= most)
        for place, page in enumerate(pdf, 1):
            assert page.get_size() == pytest.approx((72 * width, 72 * height))
            if boxes := [each.get_bounds() for each in page.get_objects()]:
                left, bottom, _, _ = np.min(boxes, axis=0) / 72
                _, _, right, top = np.max(boxes, axis=0) / 72
                inside, outside = (left, width - right)[:: 1 if place % 2 else -1]
                assert inside >= gutter, place
                assert min(outside, bottom, height - top) >= 0.25, place


def assert_the_contents_are_right(result):
    pages = numbered_pages(result)
    with pdfplumber.open(io.BytesIO(result["book.pdf"]), pages=range(5, min(pages))) as pdf:
        front = [page.extract_text() for page in pdf.pages]
    rows = re.findall(r"^(\w+) (\S.*?)\s(\d+)$", "\n".join(front), re.M | re.S)
    assert len(rows) >= len(result.facts["chapters"]) - 1 > 0
    for label, title, page in rows:
        assert pages[int(page)][0].split()[-1] == label
        assert words(" ".join(pages[int(page)][1:]))[: len(words(title))] == words(title)


def measured_cover(result, width, height, paper="cream"):
    """Checks it, and gives the text on its back, spine and front."""
    spine = result.facts["pages"] * THICKNESS[paper]
    pdf = result["cover.pdf"]
    size = (25.4 * (2 * width + spine + 0.25), 25.4 * (height + 0.25))
    assert print_faults(pdf, size) == ["page 1: ink within 6 mm of the edge"]
    with resources.PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        assert len(document) == 1
        picture = document[0].render(scale=100 / 72, grayscale=True).to_numpy().squeeze()
    assert max(edge.max() for edge in (picture[1], picture[-2], *picture.T[[1, -2]])) < 230
    right, bottom = round(100 * (width - 0.125)), round(100 * (height - 0.125))
    assert picture[bottom - 120 : bottom, right - 200 : right].min() == 255
    fold = 0.125 + width
    panels = [
        (0.375, fold - 0.25),
        (fold + 0.0625, fold + spine - 0.0625),
        (fold + spine + 0.25, fold + spine + width - 0.25),
    ]
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        chars = document.pages[0].chars
    assert all(c["top"] >= 0.375 * 72 and c["bottom"] <= (height - 0.125) * 72 for c in chars)
    texts = [
        "".join(c["text"] for c in chars if left <= c["x0"] / 72 and c["x1"] / 72 <= right)
        for left, right in panels
    ]
    assert sum(map(len, texts)) == len(chars)
    return texts


def test_every_roll_finds_a_new_strong_word(thick, tmp_path):
    assert [file.name for file in thick.files] == ["book.pdf", "cover.pdf", "crib.pdf"]
    assert thick.warnings == []
    assert_a_spectator_finds_each_word_once(thick)
    assert_book_crib_agrees(thick, tmp_path)


def test_the_front_matter_is_a_real_books(thick):
    half, blank, title, imprint, contents, *_ = map(words, page_texts(thick["book.pdf"]))
    assert (half, blank, contents[0]) == (["Slack", "Water"], [], "Contents")
    assert title[:4] == imprint[:4] == ["Slack", "Water", "Ann", "Quay"]
    assert "Me" in imprint
    assert not {"order", "demand"} & set(imprint)
    assert min(numbered_pages(thick)) % 2 == 1
    assert_the_contents_are_right(thick)


def test_the_front_matter_and_first_pages_are_fit_to_print(story):
    opening = PdfWriter(clone_from=io.BytesIO(story["book.pdf"]))
    del opening.pages[10:]
    opening.write(pdf := io.BytesIO())
    assert print_faults(pdf.getvalue()) == []


def test_the_pages_meet_the_printers_figures(thick, story):
    assert_the_interior_is_acceptable(thick, 5, 8)
    assert_the_interior_is_acceptable(story, 6, 9)


@pytest.mark.parametrize(("name", "pages"), [*product(TRADE_FORMATS, GUTTERS)])
def test_the_gutter_grows_with_the_book(name, pages):
    format = TRADE_FORMATS[name]
    right, left = (format.place_block(format.styles[0], pages, side) for side in (True, False))
    assert right.x == pytest.approx(format.page.width - left.right)
    assert right.x >= 25.4 * GUTTERS[pages]
    assert left.x >= 25.4 * 0.25


def test_the_cover_fits_the_book(thick, story):
    back, spine, front = measured_cover(thick, 5, 8)
    assert "All at sea." in back
    assert spine == "Slack WaterAnn Quay"
    assert front.endswith("Slack WaterAnn Quay")
    back, spine, front = measured_cover(story, 6, 9, "white")
    assert story.facts["pages"] < 80
    assert (back.count("For nineteen years"), spine) == (1, "")


def test_the_advice_says_that_a_proof_copy_is_marked(thick):
    assert any("Not for Resale" in note and "public-domain" in note for note in thick.notes)


def test_the_story_is_all_there_and_nothing_gives_it_away(story):
    text = resources.templates("texts")["the-inspector-of-echoes"].read_text("utf-8")
    openings = {each["page"] for each in story.facts["chapters"]}
    pages = [lines[number not in openings :] for number, lines in numbered_pages(story).items()]
    assert words(" ".join(map(" ".join, pages))) == words(text.partition("Marrable")[2])
    printed = words(
        " ".join(page_texts(story["book.pdf"]) + page_texts(story["cover.pdf"])).lower()
    )
    assert not {"dice", "trick", "magic", "crib", "propgen"} & set(printed)
    assert_the_contents_are_right(story)


def test_a_title_on_a_forced_page_is_warned_of_and_the_way_out_works(story):
    assert_a_spectator_finds_each_word_once(story)
    assert "run-on" in story.warnings[0]
    run_on = build("book typeset", page_size="5x8", chapters="run-on")
    assert run_on.warnings == []
    pages = numbered_pages(run_on)
    for chapter in run_on.facts["chapters"]:
        assert chapter["title"] in " ".join(pages[chapter["page"]])


def test_a_text_with_no_chapters_has_no_contents(tmp_path):
    result = typeset(tmp_path, sentences(1, 4000), title="W" * 300, blurb="Long. " * 200)
    assert (result.facts["chapters"], min(numbered_pages(result))) in (([], 5), ([], 7))
    assert_a_spectator_finds_each_word_once(result)
    assert_the_interior_is_acceptable(result, 5, 8)
    measured_cover(result, 5, 8)


def test_dice_that_force_low_pages_get_a_count_that_starts_after_the_front_matter(tmp_path):
    dice = load_set(str(two_dice(tmp_path)))
    result = typeset(tmp_path, novel(7000, *[30] * 170), set=dice)
    assert min(numbered_pages(result)) < 4
    assert_a_spectator_finds_each_word_once(result)


def test_a_repeat_that_cannot_be_avoided_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("propgen.props.book.typesetting.trade.setting._MOST_TRIALS", 1)
    result = typeset(tmp_path, sentences(1, 3000, ["lantern", "harbour"]))
    assert any("twice or more" in warning for warning in result.warnings)


def test_too_short_a_text_is_refused_with_a_length_that_will_do(tmp_path):
    with pytest.raises(PropgenError, match="too short") as refusal:
        typeset(tmp_path, sentences(1, 500))
    needed = int(re.search(r"about ([\d,]+) words", str(refusal.value))[1].replace(",", ""))
    assert typeset(tmp_path, sentences(1, needed)).facts["pages"] in (24, 26, 28, 30)


def test_the_type_can_be_kept_small():
    with pytest.raises(PropgenError, match="too short"):
        build("book typeset", page_size="5x8", largest_type=11)


def test_too_thick_a_book_is_refused(tmp_path):
    with pytest.raises(PropgenError, match=r"more than 828 pages.*6x9.*run-on"):
        typeset(tmp_path, novel(*[20] * 830))


def test_the_last_runs_cover_or_booklet_is_named(tmp_path):
    (tmp_path / "tale.txt").write_text(sentences(1, 4000))
    command = (
        "book",
        "typeset",
        tmp_path / "tale.txt",
        "--set",
        two_dice(tmp_path),
        "-o",
        tmp_path,
    )
    assert run(*command).exit_code == 0
    assert "booklet.pdf" in " ".join(run_json(*command, "--page-size", "5x8")["warnings"])
    assert "cover.pdf" in " ".join(run_json(*command)["warnings"])


@pytest.mark.books
def test_moby_dick(books, tmp_path):
    text = str(books / "moby-dick.epub")
    result = build("book typeset", text=text, page_size="5x8", start="Call me Ishmael")
    (warning,) = result.warnings
    assert "808 pages, and KDP binds at most 776 on cream paper" in warning
    assert not {entry["word"].lower() for entry in result.facts["entries"]} & load_stop_words()
    assert_a_spectator_finds_each_word_once(result)
    assert_book_crib_agrees(result, tmp_path)
    assert_the_interior_is_acceptable(result, 5, 8)
    assert_the_contents_are_right(result)
    assert measured_cover(result, 5, 8)[1] == "Moby-DickHerman Melville"
    pages = numbered_pages(result)
    assert " ".join(pages[min(pages)]).startswith("Chapter 1 Loomings Call me Ishmael.")


def test_a_word_in_italics_or_in_a_foreign_quotation_costs_more_to_force():
    french = "il faut bien que nous allumions encore une grande chandelle avant de partir ce soir"
    text = f"the lantern the _lantern_ {sentences(1, 600)} {french} vers la ville"
    galley = Galley.from_passages([Passage(PassageKind.PROSE, (" ".join(text.split()),))])
    force = replace(list_forces(THREE_DICE)[0], position=2)
    openings = TradeOpenings(galley, [force], {0: False})
    quoted_at = [word.text for word in galley.words].index("grande")
    usual, italic, quoted = (openings.cost(force.page, start) for start in (0, 2, quoted_at))
    assert usual + 10_000 < min(italic, quoted) <= max(italic, quoted) < FAILURE


def test_a_texts_own_title_page_is_pointed_out(tmp_path, thick):
    titles = ["THE QUAY", "THE BAR", "THE REEF", "THE DEEP", "THE SHORE"]
    chapters = [f"{title}\n\n{sentences(n, 1100)}" for n, title in enumerate(titles)]
    result = typeset(
        tmp_path, "\n\n".join(["A SEA TALE", "NEW EDITION", "LEEDS", "QUAY AND SONS", *chapters])
    )
    assert any("its own title page" in note for note in result.notes)
    assert not any("its own title page" in note for note in thick.notes)


def test_a_lone_label_in_the_contents_is_run_in():
    rows = [(ChapterHeading("", f"Tale {n}"), n) for n in range(1, 6)]
    rows[2] = ChapterHeading("Volume I", "The Quay"), 3
    document, block = Document("", Size(127, 203)), Box(15, 15, 97, 170)
    draw_strips(document.start_page(), block, paginate_contents(TRADE_FORMATS["5x8"], rows)[0])
    assert "Volume I. The Quay 3" in page_texts(document.finish())[0]
