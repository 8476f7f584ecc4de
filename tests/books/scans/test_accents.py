"""Accents that OCR cannot write, which it leaves out with full confidence."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from propgen import resources
from propgen.books.scans.scan import LOST_ACCENTS, scan_picture
from tests.support.commands import ocr_or_skip

ocr_or_skip()


@pytest.mark.parametrize(
    ("text", "is_warned_of"),
    [
        ("dòng viết của mẹ thấy một chiếc\nbạn đọc về ngọn đồi và mặt biển", True),
        ("où l'élève a déjà vu la fenêtre\nüber die schönen Gärten hinweg", False),
    ],
    ids=["Vietnamese", "French and German"],
)
def test_a_page_is_warned_of_if_its_accents_are_lost(text, is_warned_of):
    page = Image.new("L", (640, 200), 255)
    font = ImageFont.truetype(resources.font_path("sans"), 34)
    ImageDraw.Draw(page).multiline_text((50, 50), text, 0, font, spacing=16)
    (scan,) = scan_picture(lambda pixels: page, is_photo=False)
    assert (scan.find_trouble() is LOST_ACCENTS) is is_warned_of
