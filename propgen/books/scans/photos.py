"""The files of a book's photos: which they are, in what order, and their pictures."""

import hashlib
import io
import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps, ImageSequence

from propgen import limits
from propgen.books.formats.sniff import PHOTO_SUFFIXES, is_heic
from propgen.books.page_source import check_page_count, make_pixels_error
from propgen.books.scans.engine import MOST_PIXELS
from propgen.errors import PropgenError
from propgen.inputs.files import check_file
from propgen.installation import picture_formats_left_out, why_no_picture_format
from propgen.messages import Message

_LITTER = {"thumbs.db", "desktop.ini"}  # that Windows leaves in a folder
_PAGE_NAME = re.compile(r"(?:page|pg|p)?[-_. ]?0*([1-9]\d{0,2})", re.IGNORECASE)
_END_OF_JPEG, _JPEG_FILLER = b"\xff\xd9", 128
_KIND_OF_FRAME, _THUMBNAIL = 254, 1  # a TIFF's tag, and a flag in it
_WARNINGS_LOCK = Lock()

_DAMAGED = "{file} is damaged, or is not a picture. Take it again, or remove it."


class Photo(NamedTuple):
    path: Path
    frame: int | None = None  # which of the pictures in a scanner's TIFF
    digest: bytes = b""  # of the file

    @property
    def name(self) -> str:
        return self.path.name if self.frame is None else f"{self.path.name} #{self.frame + 1}"

    @property
    def serial(self) -> int | None:
        """The number that the camera gave it."""
        numbers = re.findall(r"\d+", self.path.stem)
        return int(numbers[-1]) if numbers and self.frame is None else None


def find_photos(path: Path) -> tuple[list[Photo], list[Message]]:
    """A folder's photos in the order of their names, or a file's, and what was passed over."""
    photos, others, refusals = [], [], []
    for file in _list_files(path) if path.is_dir() else [path]:
        try:
            photos += _list_frames(file)
        except PropgenError as error:
            if file != path and file.suffix.lower() not in PHOTO_SUFFIXES:
                others.append(file.name)
            else:
                refusals.append(error)
                photos.append(Photo(file))  # it keeps its place, by which others are numbered
    if not photos:
        raise PropgenError(
            "{folder} is a folder with no photos in it. Put a JPEG, PNG or HEIC of each page "
            "there, or name the book's file.",
            folder=path,
        )
    if len(refusals) == len(photos):
        raise refusals[0]
    check_page_count(len(photos), path.name)
    passed_over = Message("These are no pictures, and were passed over: {files}.", files=others)
    return photos, [passed_over] if others else []


def _list_files(folder: Path) -> list[Path]:
    try:
        paths = [
            path
            for path in folder.iterdir()
            if not path.name.startswith(".") and path.name.lower() not in _LITTER
        ]
    except OSError as error:
        raise PropgenError(
            "Cannot read the folder {folder}: {strerror}.", folder=folder, strerror=error.strerror
        ) from None
    check_page_count(len(paths), folder.name)
    return sorted(paths, key=_split_for_sorting)


def _list_frames(path: Path) -> list[Photo]:
    """The file's photos. Only a TIFF has several: a JPEG's or a HEIC's others are previews."""
    with open_picture(path) as picture, path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").digest()
        if picture.format != "TIFF" or not getattr(picture, "is_animated", False):
            return [Photo(path, None, digest)]
        return [
            Photo(path, place, digest)
            for place, frame in enumerate(ImageSequence.Iterator(picture))
            if not frame.getexif().get(_KIND_OF_FRAME, 0) & _THUMBNAIL
        ]


def read_page_names(photos: Sequence[Photo]) -> list[int] | None:
    """The pages that names such as page-25.jpg give, if every photo has one of its own."""
    numbers = [int(name[1]) for photo in photos if (name := _PAGE_NAME.fullmatch(photo.path.stem))]
    return numbers if len(set(numbers)) == len(photos) else None


def _split_for_sorting(path: Path) -> list[str]:
    """A sort key by which page-9 comes before page-10."""
    return [
        part.zfill(20) if part.isdecimal() else part
        for part in re.split(r"(\d+)", path.name.lower())
    ]


@contextmanager
def open_picture(path: Path, frame: int | None = None) -> Iterator[Image.Image]:
    """Open any picture that Pillow knows, and put its failures into plain words."""
    check_file(path, limits.BOOK_BYTES)
    if path.suffix.lower() in picture_formats_left_out() and not _is_jpeg(path):
        why = why_no_picture_format()
        raise PropgenError("{file} cannot be read here. {why}", file=path.name, why=why)
    if is_heic(path):
        _register_heic(path)
    Image.init()
    formats = [name for name in Image.ID if name != "EPS"]  # which Ghostscript would be run on
    try:
        # A JPEG may lack its end marker, and still have every pixel.
        source = io.BytesIO(path.read_bytes() + _END_OF_JPEG) if _is_jpeg(path) else path
        # Pillow warns at its own, lower, limit on pixels. Threads share the filter for that.
        with _WARNINGS_LOCK, warnings.catch_warnings(action="ignore"):
            picture = Image.open(source, formats=formats)
        with picture:
            if frame is not None:
                picture.seek(frame)
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield picture
    except Image.DecompressionBombError:
        raise make_pixels_error(path.name) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise PropgenError(_DAMAGED, file=path.name, option="book") from None


def _is_jpeg(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(2) == b"\xff\xd8"


def _register_heic(path: Path) -> None:
    try:
        from pillow_heif import register_heif_opener
    except ImportError:
        raise PropgenError(
            "{file} is a HEIC picture, which needs pillow-heif. Save it as a JPEG, or run: "
            "pip install pillow-heif.",
            file=path.name,
        ) from None
    register_heif_opener()


def load_photo(photo: Photo, pixels: int) -> Image.Image:
    """Load it upright and grey, and shrunk to about this length if it is much longer."""
    with open_picture(photo.path, photo.frame) as opened:
        shrink = pixels / max(opened.size)  # a JPEG is quick to decode at half its size
        opened.draft("L", (int(shrink * opened.width) or 1, int(shrink * opened.height) or 1))
        if _is_cut_short(photo.path, opened):
            raise PropgenError(_DAMAGED, file=photo.name, option="book")
        ImageOps.exif_transpose(opened, in_place=True)
        picture = _make_grey(opened)
    if max(picture.size) > min(1.2 * pixels, MOST_PIXELS):
        picture.thumbnail((pixels, pixels), Image.Resampling.HAMMING)
    return picture


def _is_cut_short(path: Path, picture: Image.Image) -> bool:
    """Whether a JPEG stops before its last rows, which the decoder then fills with grey."""
    if not _is_jpeg(path) or path.read_bytes().endswith(_END_OF_JPEG):
        return False
    last_row = picture.crop((0, picture.height - 1, picture.width, picture.height))
    return last_row.convert("L").getextrema() == (_JPEG_FILLER, _JPEG_FILLER)


def _make_grey(picture: Image.Image) -> Image.Image:
    if picture.mode == "LAB":
        return picture.getchannel("L")
    if picture.mode.startswith(("I", "F")):  # more than 8 bits a pixel, which need not all be used
        levels = np.asarray(picture, np.float32).clip(0)
        return Image.fromarray((levels * (255 / (levels.max() or 1))).astype(np.uint8))
    if picture.has_transparency_data:
        paper = Image.new("RGBA", picture.size, "white")
        picture = Image.alpha_composite(paper, picture.convert("RGBA"))
    return picture.convert("L")
