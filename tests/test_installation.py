import platform
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from propgen.books.formats.sniff import PHOTO_SUFFIXES
from propgen.installation import (
    picture_formats_left_out,
    why_no_cad,
    why_no_ocr,
    why_no_picture_format,
)

PROJECT = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
MISSING = ModuleNotFoundError("No module named 'it'")
SYSTEMS = {"Linux": "linux", "Windows": "win32", "Darwin": "darwin"}


@pytest.mark.parametrize(
    ("system", "machine", "minor", "lacking"),
    [
        ("Linux", "x86_64", 14, ""),
        ("Darwin", "arm64", 13, ""),
        ("Windows", "AMD64", 11, ""),
        ("Linux", "x86_64", 15, "Python 3.15"),
        ("Darwin", "arm64", 15, "Python 3.15"),
        ("Windows", "ARM64", 13, "Windows on ARM"),
    ],
)
def test_what_pip_leaves_out_is_just_what_the_messages_explain(
    system, machine, minor, lacking, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(platform, "system", lambda: system)
        patch.setattr(platform, "machine", lambda: machine)
        patch.setattr(sys, "version_info", (3, minor, 0))
        messages = [why_no_cad(MISSING), why_no_ocr(MISSING)]
    for message in messages:
        assert (f"not built for {lacking}" if lacking else "No module named 'it'") in message

    there = {"sys_platform": SYSTEMS[system], "platform_machine": machine}
    there["python_version"] = f"3.{minor}"
    ocr = [*map(Requirement, PROJECT["project"]["optional-dependencies"]["ocr"])]
    wanted = [*map(Requirement, PROJECT["project"]["dependencies"]), *ocr]
    left_out = {each.name for each in wanted if each.marker and not each.marker.evaluate(there)}
    assert left_out == ({"cadquery", *(each.name for each in ocr)} if lacking else set())


def test_the_app_never_advises_pip_for_its_own_python(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "The app leaves out CadQuery" in why_no_cad(MISSING)
    assert "pip" not in why_no_ocr(MISSING)


def test_the_app_and_the_site_say_which_pictures_they_leave_out(monkeypatch):
    assert picture_formats_left_out() == ()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert set(picture_formats_left_out()) == {".heic", ".heif"}
    assert "The app does not read HEIC" in why_no_picture_format()
    monkeypatch.setattr(platform, "system", lambda: "Emscripten")
    needing_no_library = {".bmp", ".gif", ".pbm", ".pgm", ".ppm"}
    readable = PHOTO_SUFFIXES - set(picture_formats_left_out())
    assert readable == {".jpg", ".jpeg", ".jfif", ".png", *needing_no_library}
    assert "only JPEG and PNG" in why_no_picture_format()
    assert "does not run in a browser" in why_no_cad(MISSING)
