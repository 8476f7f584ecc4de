"""What must hold for every PDF of every registered prop, in every language."""

import subprocess
from dataclasses import replace

import pytest

from propgen.language import ENGLISH, languages
from propgen.paper.stock import PAPERS
from propgen.props.lesson.slides import SLIDE
from propgen.recipes import kit
from propgen.recipes.catalogue import CATALOGUE
from propgen.resources import templates
from tests.support.books import write_book
from tests.support.commands import build, system_program
from tests.support.lessons import LEVELS
from tests.support.pdfs import first_page_text, print_faults
from tests.support.samples import sample_options, two_dice

ON_PAPER = [each.name for each in CATALOGUE if "paper" in each.load().options.model_fields]
# Options with which a prop prints other phrases.
VARIANTS = {
    "27 cards": ("deal sheet", {"cards": 27, "target": 20}),
    "49 cards": ("deal sheet", {"cards": 49}),
    "flashcards": ("deck print", {"deck": "flashcards"}),
    "5x8": ("book typeset", {"page_size": "5x8"}),
}
# Letter is the shorter paper, and so the harder for long words.
SETTINGS = [(ENGLISH, "a4"), *((language, "letter") for language in languages())]
OWN_PAGE_SIZE = {"book.pdf": None, "cover.pdf": None, "slides.pdf": SLIDE}
NEVER_CUT = {
    *("book.pdf", "lesson.pdf", "teacher.pdf", "slides.pdf"),
    *("proof.pdf", "words.pdf", "deal.pdf", "drill.pdf", "cover.pdf"),
}
NO_SCALE_BAR = NEVER_CUT | {"booklet.pdf"}  # a bar would show in the bound book


@pytest.fixture(scope="module", params=[*ON_PAPER, *VARIANTS])
def sample(request, tmp_path_factory):
    name, options = VARIANTS.get(request.param, (request.param, {}))
    folder = tmp_path_factory.mktemp("sample")
    return name, sample_options(name, folder) | quicker_options(name, folder) | options


def quicker_options(name, folder):
    """These print the same phrases from less work."""
    if name == "dice model":
        return {"engine": "mesh", "format": ["stl"]}
    if name == "book typeset":
        story = templates("texts")["the-inspector-of-echoes"].read_text(encoding="utf-8")
        (folder / "short.txt").write_text(story[: len(story) // 2], encoding="utf-8")
        return {"text": str(folder / "short.txt"), "set": two_dice(folder)}
    if name == "kit":
        return {"book": write_book(folder / "short.pdf", pages=24).path}
    return {}


@pytest.fixture(autouse=True)
def _kit_without_solids(monkeypatch):
    """They are slow to make, and add nothing to kit.pdf."""
    read_recipe = kit.read_recipe

    def on_paper(*arguments):
        recipe = read_recipe(*arguments)
        return replace(recipe, steps=[s for s in recipe.steps if s.listing.name != "dice model"])

    monkeypatch.setattr(kit, "read_recipe", on_paper)


def pdfs_of(name, options):
    """The kit's other files are checked under their own props."""
    wanted = "kit.pdf" if name == "kit" else ".pdf"
    levels = [{"level": level} for level in LEVELS] if name.endswith("lesson") else [{}]
    if options["language"] == ENGLISH:  # which is made twice over, so each paper takes one level
        levels = levels[:1] if options["paper"] == "a4" else levels[-1:]
    for level in levels:
        result = build(name, **options, **level)
        assert not [warning for warning in result.warnings if "The fonts have no" in warning]
        yield from (file for file in result.files if file.name.endswith(wanted))


@pytest.mark.parametrize(("language", "paper"), SETTINGS)
def test_it_is_fit_to_print(sample, language, paper, tmp_path):
    name, options = sample
    pdfs = list(pdfs_of(name, {"paper": paper, "language": language, **options}))
    assert pdfs
    for pdf in pdfs:
        faults = print_faults(pdf.data, OWN_PAGE_SIZE.get(pdf.name, PAPERS[paper]))
        if pdf.name == "cover.pdf":
            faults.remove("page 1: ink within 6 mm of the edge")  # it must bleed
        assert faults == [], pdf.name
        assert pdf.name in NO_SCALE_BAR or "100 mm" in first_page_text(pdf.data), pdf.name
    if paper == "a4":  # a file's syntax does not vary with its words
        assert_well_formed(pdfs, tmp_path / "check.pdf")


def assert_well_formed(pdfs, path):
    qpdf = system_program("qpdf")
    for pdf in pdfs:
        path.write_bytes(pdf.data)
        check = subprocess.run([qpdf, "--check", path], capture_output=True, text=True)
        assert check.returncode == 0, check.stdout + check.stderr
