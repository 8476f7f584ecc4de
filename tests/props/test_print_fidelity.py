"""What must hold for every PDF of every registered prop, in every language."""

import subprocess
from itertools import cycle

import pytest

from propgen.language import ENGLISH, languages
from propgen.paper.stock import PAPERS
from propgen.props.lesson.slides import SLIDE
from propgen.recipes.catalogue import CATALOGUE
from tests.support.commands import build, system_program
from tests.support.pdfs import page_texts, print_faults
from tests.support.samples import sample_options

ON_PAPER = [each.name for each in CATALOGUE if "paper" in each.load().options.model_fields]
# Options with which a prop prints other phrases.
VARIANTS = {
    "27 cards": ("deal sheet", {"cards": 27, "target": 20}),
    "flashcards": ("deck print", {"deck": "flashcards"}),
}
# Letter is the shorter paper, and so the harder for long words. Lessons alternate their level.
SETTINGS = [(language, "a4" if language == ENGLISH else "letter") for language in languages()]
LEVELS = dict(zip(SETTINGS, cycle(("arithmetic", "algebra"))))
OWN_PAGE_SIZE = {"book.pdf": None, "slides.pdf": SLIDE}
NEVER_CUT = {
    *("book.pdf", "lesson.pdf", "teacher.pdf", "slides.pdf"),
    *("proof.pdf", "words.pdf", "deal.pdf", "drill.pdf"),
}
NO_SCALE_BAR = NEVER_CUT | {"booklet.pdf"}  # a bar would show in the bound book


@pytest.fixture(scope="module", params=[*ON_PAPER, *VARIANTS])
def sample(request, tmp_path_factory):
    name, options = VARIANTS.get(request.param, (request.param, {}))
    return name, sample_options(name, tmp_path_factory.mktemp("book")) | options


@pytest.mark.parametrize(("language", "paper"), SETTINGS)
def test_it_is_fit_to_print(sample, language, paper, tmp_path):
    name, options = sample
    level = {"level": LEVELS[language, paper]} if name.endswith("lesson") else {}
    result = build(name, paper=paper, language=language, **options, **level)
    assert not [warning for warning in result.warnings if "The fonts have no" in warning]
    # The kit's other files are checked under their own props.
    wanted = "kit.pdf" if name == "kit" else ".pdf"
    pdfs = {file.name: file.data for file in result.files if file.name.endswith(wanted)}
    assert pdfs
    for name, pdf in pdfs.items():
        assert print_faults(pdf, OWN_PAGE_SIZE.get(name, PAPERS[paper])) == [], name
        assert name in NO_SCALE_BAR or "100 mm" in page_texts(pdf)[0], name
    qpdf = system_program("qpdf")
    for name, pdf in pdfs.items():
        (tmp_path / name).write_bytes(pdf)
        check = subprocess.run([qpdf, "--check", tmp_path / name], capture_output=True, text=True)
        assert check.returncode == 0, check.stdout + check.stderr
