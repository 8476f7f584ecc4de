"""A folder of photos, one for each page or spread."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from PIL import Image, ImageOps

from propgen import limits
from propgen.books.page_source import check_page_count, too_many_pixels
from propgen.books.scans.ocr import missing_extra
from propgen.books.scans.scanned import READING_PIXELS, ScannedLeaves
from propgen.errors import PropgenError
from propgen.inputs.files import check_file

SUFFIXES = {".jpg", ".jpeg", ".png", ".heic", ".heif", ".tif", ".tiff", ".webp"}
FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "HEIF")

_PAGE_NAME = re.compile(r"(?:page|pg|p)?[-_. ]?0*(\d{1,3})", re.IGNORECASE)


class Photos(ScannedLeaves):
    may_be_shuffled = True

    def __init__(self, folder: Path) -> None:
        paths = _photos_in(folder)
        for path in paths:
            with _opened(path):
                pass  # reads the header only, so that a bad photo is refused before any OCR
        super().__init__(len(paths), lambda index: _picture(paths[index]))
        self.first_page = _first_page_named(paths)


def _photos_in(folder: Path) -> list[Path]:
    try:
        paths = [
            path
            for path in folder.iterdir()
            if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")
        ]
    except OSError as error:
        raise PropgenError(
            "Cannot read the folder {folder}: {strerror}.", folder=folder, strerror=error.strerror
        ) from None
    if not paths:
        raise PropgenError(
            "{folder} is a folder with no photos in it. Put a JPEG, PNG or HEIC of each page "
            "there, or name the book's file.",
            folder=folder,
        )
    check_page_count(len(paths), folder.name)
    return sorted(paths, key=_as_people_sort)


def _first_page_named(paths: list[Path]) -> int:
    """25 for page-25.jpg, page-26.jpg and so on. A camera's numbers say nothing of pages."""
    numbers = [int(name[1]) for path in paths if (name := _PAGE_NAME.fullmatch(path.stem))]
    first = min(numbers, default=1)
    return max(1, first) if numbers == list(range(first, first + len(paths))) else 1


def _as_people_sort(path: Path) -> list[str]:
    """A sort key by which page-9 comes before page-10."""
    return [
        part.zfill(20) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.lower())
    ]


@cache
def _learn_heic() -> None:
    try:
        from pi_heif import register_heif_opener
    except ImportError as error:
        raise missing_extra(error) from None
    register_heif_opener()


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    check_file(path, limits.BOOK_BYTES)
    _learn_heic()
    try:
        with (
            warnings.catch_warnings(action="ignore"),  # Pillow's own, lower, limit on pixels
            Image.open(path, formats=FORMATS) as photo,
        ):
            if photo.width * photo.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield photo
    except Image.DecompressionBombError:
        raise too_many_pixels(path.name) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise PropgenError(
            "{file} is damaged, or is not a picture. Take it again, or remove it.",
            file=path.name,
            option="book",
        ) from None


def _picture(path: Path) -> Image.Image:
    with _opened(path) as photo:
        photo.draft("L", (READING_PIXELS, READING_PIXELS))
        picture = ImageOps.exif_transpose(photo)
    if picture.mode.startswith("I"):  # 16 bits a pixel
        picture = picture.point(lambda level: level / 256)
    if picture.has_transparency_data:
        picture = Image.alpha_composite(
            Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")
        )
    picture = picture.convert("L")
    picture.thumbnail((READING_PIXELS, READING_PIXELS))
    return picture
