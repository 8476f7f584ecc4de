"""The files in a folder of photos. None of this needs OCR."""

import sys

import numpy as np
import pytest
from PIL import Image

from propgen.books.scans.photos import Photo, find_photos, load_photo
from propgen.errors import PropgenError

GREYS = np.repeat(np.repeat([[255, 40], [40, 255]], 32, axis=0), 32, axis=1).astype(np.uint8)
PICTURE = Image.fromarray(GREYS)
DEEP = GREYS.astype(">u2") * 257


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("16-bit.tif", Image.frombytes("I;16B", PICTURE.size, DEEP.tobytes())),
        ("12-bit.png", Image.fromarray(GREYS.astype(np.uint16) * 16)),
        ("float.tif", Image.fromarray(GREYS / np.float32(255))),
        ("lab.tif", Image.merge("LAB", [PICTURE] * 3)),
        ("photo.avif", PICTURE),
        ("scan.bmp", PICTURE),
        ("unheard-of.pcx", PICTURE),
    ],
)
def test_any_picture_that_pillow_opens_is_read(name, picture, tmp_path):
    picture.save(tmp_path / name)
    (photo,), warnings = find_photos(tmp_path)
    assert not warnings
    assert np.asarray(load_photo(photo, 64)) == pytest.approx(GREYS.astype(int), abs=12)


def test_every_page_of_a_tiff_is_a_photo(tmp_path):
    pages = [Image.new("L", (8, 8), grey) for grey in (10, 20, 30)]
    pages[0].save(tmp_path / "scan.tif", save_all=True, append_images=pages[1:])
    photos, _ = find_photos(tmp_path / "scan.tif")
    assert [load_photo(photo, 8).getpixel((0, 0)) for photo in photos] == [10, 20, 30]
    assert photos[2].name == "scan.tif #3"


def test_a_jpeg_may_lack_its_end_marker_but_not_its_rows(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (200, 200), np.uint8)
    Image.fromarray(noise).save(path := tmp_path / "page.jpg")
    whole, content = load_photo(Photo(path), 200), path.read_bytes()
    path.write_bytes(content[:-2])
    assert load_photo(Photo(path), 200).tobytes() == whole.tobytes()
    path.write_bytes(content[: len(content) // 2])
    with pytest.raises(PropgenError, match=r"page\.jpg is damaged"):
        load_photo(Photo(path), 200)


def test_a_file_passed_over_is_named_and_a_damaged_photo_keeps_its_place(tmp_path):
    PICTURE.save(tmp_path / "1.png")
    for name in ("2.jpg", "notes.txt", "Thumbs.db"):
        (tmp_path / name).write_bytes(b"no picture")
    photos, warnings = find_photos(tmp_path)
    assert [photo.name for photo in photos] == ["1.png", "2.jpg"]
    assert warnings == ["These are no pictures, and were passed over: notes.txt."]


def test_without_its_library_a_heic_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    (tmp_path / "page.heic").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    with pytest.raises(PropgenError, match="Save it as a JPEG"):
        find_photos(tmp_path)
