"""The files of a book's photos: which they are, in what order, and their pictures."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from PIL import Image, ImageOps

from propgen import limits
from propgen.books.formats.sniff import PHOTO_SUFFIXES, is_heic
from propgen.books.page_source import check_page_count, too_many_pixels
from propgen.books.scans.engine import MOST_PIXELS
from propgen.errors import PropgenError
from propgen.inputs.files import check_file

_PAGE_NAME = re.compile(r"(?:page|pg|p)?[-_. ]?0*([1-9]\d{0,2})", re.IGNORECASE)
_WARNINGS_LOCK = Lock()


def photos_at(path: Path) -> list[Path]:
    """A folder's photos in the order of their names, or the one photo."""
    paths = _photos_in(path) if path.is_dir() else [path]
    for photo in paths:
        with _opened(photo):
            pass  # reads the header only, so that a bad photo is refused before any OCR
    return paths


def _photos_in(folder: Path) -> list[Path]:
    try:
        paths = [
            path
            for path in folder.iterdir()
            if path.suffix.lower() in PHOTO_SUFFIXES and not path.name.startswith(".")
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


def pages_named(paths: Sequence[Path]) -> list[int] | None:
    """25, 26 for page-25.jpg, page-26.jpg. A camera's numbers say nothing of pages."""
    numbers = [int(name[1]) for path in paths if (name := _PAGE_NAME.fullmatch(path.stem))]
    return numbers if len(set(numbers)) == len(paths) else None


def _as_people_sort(path: Path) -> list[str]:
    """A sort key by which page-9 comes before page-10."""
    return [
        part.zfill(20) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.lower())
    ]


def _list_formats() -> list[str]:
    Image.init()
    return [name for name in Image.ID if name != "EPS"]  # which Pillow would hand to Ghostscript


def _learn_heic(path: Path) -> None:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        raise PropgenError(
            "{file} is a kind of picture that this copy of propgen cannot read. Save it as a "
            "JPEG. An iPhone does so with Settings, Camera, Formats, Most Compatible.",
            file=path.name,
            option="book",
        ) from None
    register_heif_opener()


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    check_file(path, limits.BOOK_BYTES)
    if is_heic(path):
        _learn_heic(path)
    try:
        # Pillow warns at its own, lower, limit on pixels. Threads share the filter for that.
        with _WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
            photo = Image.open(path, formats=_list_formats())
        with photo:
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


def picture_of(path: Path, pixels: int) -> Image.Image:
    """Upright and grey, and brought down to about this length if it is much longer."""
    with _opened(path) as photo:
        shrink = pixels / max(photo.size)  # a JPEG is quick to decode at half its size
        photo.draft("L", (int(shrink * photo.width) or 1, int(shrink * photo.height) or 1))
        picture = ImageOps.exif_transpose(photo)
    if picture.mode.startswith("I"):  # 16 bits a pixel
        picture = picture.point(lambda level: level / 256)
    if picture.has_transparency_data:
        picture = Image.alpha_composite(
            Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")
        )
    picture = picture.convert("L")
    if max(picture.size) > min(1.2 * pixels, MOST_PIXELS):
        picture.thumbnail((pixels, pixels), Image.Resampling.HAMMING)
    return picture
