"""The user's own picture for the cover."""

import pytest
from PIL import Image

from propgen.errors import PropgenError
from propgen.props.book.typesetting.trade.artwork import load_artwork
from propgen.props.book.typesetting.trade.formats import TRADE_FORMATS


def load(path, picture, **saving):
    picture.save(path, **saving)
    return load_artwork(path, TRADE_FORMATS["5x8"])


def test_too_few_pixels_are_warned_of_with_a_size_that_will_do(tmp_path):
    (warning,) = load(tmp_path / "a.jpg", Image.new("CMYK", (500, 800))).warnings
    assert "97 to the inch" in warning
    assert "1538 x 2475" in warning
    assert load(tmp_path / "a.jpg", Image.new("L", (1538, 2475))).warnings == []


def test_a_picture_is_turned_upright_before_its_shape_is_judged(tmp_path):
    wide, exif = Image.new("RGB", (80, 50)), Image.Exif()
    assert "cut off" in load(tmp_path / "a.jpg", wide).warnings[-1]
    exif[0x0112] = 6
    assert "cut off" not in load(tmp_path / "a.jpg", wide, exif=exif).warnings[-1]


def test_what_is_transparent_prints_white(tmp_path):
    picture = load(tmp_path / "a.png", Image.new("RGBA", (50, 80))).picture
    assert picture.getpixel((9, 9)) == (255, 255, 255)


def test_a_file_that_is_no_picture_is_refused_by_its_option(tmp_path):
    (path := tmp_path / "a.png").write_text("not a picture")
    with pytest.raises(PropgenError, match="not a picture") as refusal:
        load_artwork(path, TRADE_FORMATS["5x8"])
    assert refusal.value.option == "cover_picture"
