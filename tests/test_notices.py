from importlib.metadata import Distribution, distribution
from pathlib import PurePath

import pytest

from scripts import app_notices, notices
from scripts.shipping import is_needed


def locate(library, name):
    return str(next(path.locate() for path in distribution(library).files if name in path.name))


def test_a_library_without_a_licence_stops_the_build(tmp_path):
    (tmp_path / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (tmp_path / "RECORD").write_text("")
    with pytest.raises(SystemExit, match="bare comes with no licence"):
        notices.read_notice(Distribution.at(tmp_path), ["bare"])


def test_the_check_names_what_has_no_notice_and_what_is_under_the_gpl():
    text = app_notices.format_notices(
        [
            ("flask.app", locate("flask", "app.py"), "PYMODULE"),
            ("pyphen", locate("pyphen", "__init__.py"), "PYMODULE"),
            ("json.decoder", "decoder.py", "PYMODULE"),
            ("libffi.so.8", "libffi.so.8", "BINARY"),
            ("libstrange.so.1", "libstrange.so.1", "BINARY"),
            ("libreadline.so.8", "libreadline.so.8", "BINARY"),
        ]
    )
    for licence in ("Pallets", "MOZILLA PUBLIC LICENSE", "hyph_de_DE.dic", "Red Hat"):
        assert licence in text
    bundled = ["flask", "pyphen", "json", "libffi.so.8", "libstrange.so.1", "libreadline.so.8"]
    assert notices.find_faults(text, bundled) == [
        "libreadline.so.8 is under the GPL.",
        "libreadline.so.8 has no notice.",
        "libstrange.so.1 has no notice.",
    ]


def test_a_wheel_answers_only_for_the_libraries_that_its_licences_name():
    pillow = notices.Notice("pillow", [], ["LIBJPEG ... OPENJPEG"])
    assert notices.is_named_in(pillow, "libjpeg-6dc8d115.so.62.4.0")
    assert notices.is_named_in(pillow, "libopenjp2.2.5.4.dylib")
    assert not notices.is_named_in(pillow, "libx265-4883ecb5.so.217")


def test_only_the_data_that_propgen_uses_is_shipped():
    assert is_needed(PurePath("pyphen/dictionaries/hyph_fr.dic"))
    assert not is_needed(PurePath("pyphen/dictionaries/hyph_cs_CZ.dic"))
    assert not is_needed(PurePath("reportlab/fonts/DarkGardenMK.pfb"))
