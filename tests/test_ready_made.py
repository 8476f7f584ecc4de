"""The files in ready-made/ are today's output. Their bytes may differ between installations."""

import io
import re
import zipfile

import numpy as np
import pypdfium2
import pytest

from scripts.ready_made import FOLDER, build_files

STORED = {path.relative_to(FOLDER).as_posix(): path for path in FOLDER.rglob("*.*")}


def pages_of(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield (
                page.get_textpage().get_text_range(),
                page.render(scale=0.5).to_numpy().astype(int),
            )


def same_pages(pdf, other):
    ours, theirs = list(pages_of(pdf)), list(pages_of(other))
    return len(ours) == len(theirs) and all(
        text == other_text and ink.shape == other_ink.shape and abs(ink - other_ink).max() < 32
        for (text, ink), (other_text, other_ink) in zip(ours, theirs, strict=True)
    )


def shape_of(plate):
    """A 3MF's parts, and where its vertices lie on average."""
    with zipfile.ZipFile(io.BytesIO(plate)) as archive:
        model = archive.read("3D/3dmodel.model").decode()
        vertices = np.array(re.findall(r'x="(\S+)" y="(\S+)" z="([^"]+)"', model), float)
        return archive.namelist(), [*vertices.mean(0), *vertices.std(0)]


def same_plate(plate, other):
    (parts, spread), (other_parts, other_spread) = shape_of(plate), shape_of(other)
    return parts == other_parts and spread == pytest.approx(other_spread, abs=0.002)


def test_they_are_up_to_date():
    fresh = dict(build_files())
    assert sorted(fresh) == sorted(STORED), "Run `make docs`."
    stale = [
        name
        for name, data in fresh.items()
        if data != (stored := STORED[name].read_bytes())
        and not (same_pages if name.endswith(".pdf") else same_plate)(data, stored)
    ]
    assert stale == [], "Run `make docs`."


def test_a_change_would_be_noticed():
    nets, plate = (STORED[name].read_bytes() for name in ("a4/nets.pdf", "dice-plain.3mf"))
    assert (same_pages(nets, nets), same_plate(plate, plate)) == (True, True)
    assert not same_pages(nets, STORED["letter/nets.pdf"].read_bytes())
    assert not same_plate(plate, STORED["dice-prusa.3mf"].read_bytes())


def test_they_are_small_and_the_readme_links_to_each():
    assert sum(path.stat().st_size for path in STORED.values()) < 5_000_000
    readme = (FOLDER.parent / "README.md").read_text(encoding="utf-8")
    assert set(re.findall(r"\(ready-made/([^)]+)\)", readme)) == set(STORED)
