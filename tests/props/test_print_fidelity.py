"""What must hold for every PDF of every registered prop, on both papers."""

import subprocess

import pytest

from propgen.paper.stock import PAPERS
from propgen.recipes.catalogue import CATALOGUE
from tests.support.commands import build, system_program
from tests.support.pdfs import page_texts, print_faults
from tests.support.samples import sample_options

ON_PAPER = [each.name for each in CATALOGUE if "paper" in each.load().options.model_fields]
OWN_PAGE_SIZE = {"book.pdf"}
NEVER_CUT = {
    "book.pdf",
    "lesson.pdf",
    "teacher.pdf",
    "proof.pdf",
    "words.pdf",
    "deal.pdf",
    "drill.pdf",
}
NO_SCALE_BAR = NEVER_CUT | {"booklet.pdf"}  # a bar would show in the bound book


@pytest.fixture(scope="module", params=[(n, p) for n in ON_PAPER for p in PAPERS], ids="-".join)
def made(request, tmp_path_factory):
    name, paper = request.param
    result = build(name, paper=paper, **sample_options(name, tmp_path_factory.mktemp("book")))
    # The kit's other files are checked under their own props.
    wanted = "kit.pdf" if name == "kit" else ".pdf"
    pdfs = {file.name: file.data for file in result.files if file.name.endswith(wanted)}
    assert pdfs
    return pdfs, PAPERS[paper]


def test_it_is_fit_to_print(made, tmp_path):
    pdfs, paper = made
    for name, pdf in pdfs.items():
        assert print_faults(pdf, None if name in OWN_PAGE_SIZE else paper) == [], name
        assert name in NO_SCALE_BAR or "100 mm" in page_texts(pdf)[0], name
    qpdf = system_program("qpdf")
    for name, pdf in pdfs.items():
        (tmp_path / name).write_bytes(pdf)
        check = subprocess.run([qpdf, "--check", tmp_path / name], capture_output=True, text=True)
        assert check.returncode == 0, check.stdout + check.stderr
