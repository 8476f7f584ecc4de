"""A photo of our own story, by the tests' camera, and the page that propgen makes of it."""

from pathlib import Path

from PIL import ImageOps

from propgen.books.scans.scan import scan_picture
from scripts.figures import lay_in_a_row
from tests.support.camera import Shot, photograph
from tests.support.paper_book import PaperBook


def draw(folder: Path) -> None:
    shot = Shot(seed=3, bulge=0.13, twist=0.2, tilt=(14, -4, 4), thumb=True, noise=1, room=1.25)
    photo = photograph(PaperBook(seed=2), 31, shot)
    (page,) = scan_picture(lambda pixels: photo, is_photo=True)
    in_lamplight = ImageOps.colorize(photo, "#140d08", "#fffaf0", mid="#a58c6c")
    pair = lay_in_a_row(in_lamplight, page.unpack_picture().convert("RGB"), height=640)
    pair.save(folder / "photo-flattened.jpg", quality=72, optimize=True)
