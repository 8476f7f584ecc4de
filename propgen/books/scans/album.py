"""The pages that some photos show, each flattened, with the name of its photo."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial

from PIL import Image

from propgen.books.counter import FAILED_PAGE, suppress_page_failure
from propgen.books.entry import Cause, Doubt
from propgen.books.layout.folios import find_folios
from propgen.books.layout.rows import gather_rows
from propgen.books.lines import Bounds, FilePage
from propgen.books.page_source import SLOW, PageSource
from propgen.books.scans.cores import map_on_cores
from propgen.books.scans.engine import load_engine
from propgen.books.scans.photos import Photo, load_photo
from propgen.books.scans.placing import Sighting
from propgen.books.scans.recent import recall_or_scan
from propgen.books.scans.scan import Scan
from propgen.errors import PropgenError
from propgen.language import N_
from propgen.progress import track

THUMBNAIL = 200  # pixels: enough to tell a photo's shape

UNREADABLE = Cause(N_("The page could not be read."), is_unread=True)
NO_TEXT = Cause(
    N_(
        "No text can be made out in {photo}. Unless the page has none, it is blurred "
        "or too dark: take it again."
    )
)


@dataclass(frozen=True)
class PhotoPage:
    """One page as a photo shows it."""

    photo: Photo
    scan: Scan | None  # None if the photo has no text
    sighting: Sighting
    failure: Doubt | None = None  # why the photo could not be read at all

    @property
    def width(self) -> float:
        return self.scan.place.width if self.scan else 0

    def find_flaw(self, down_to: float = float("inf")) -> Doubt | None:
        """What is wrong with the photo above this height, and how to take a better one."""
        details = {"photo": self.photo.name}
        if self.scan is None:
            return self.failure or Doubt(NO_TEXT, details=details)
        flaw = self.scan.find_flaw(down_to) or self.scan.softness
        return Doubt(Cause(flaw.value), details=details) if flaw else None


def find_photo_pages(photos: Sequence[Photo]) -> list[PhotoPage]:
    load_engine()  # a missing extra is reported before any work is done
    with closing(map_on_cores(_find_pages, list(enumerate(photos)))) as found:
        return [page for _photo in track(photos, "Reading photos") for page in next(found)]


def _find_pages(numbered: tuple[int, Photo]) -> list[PhotoPage]:
    """The pages that one photo shows. If it fails, it costs only its own."""
    place, photo = numbered
    blank = Sighting(place, is_sound=False, serial=photo.serial)
    key = f"{photo.digest.hex()} {photo.frame}".encode()
    try:
        with suppress_page_failure():
            scans = recall_or_scan(key, partial(load_photo, photo), is_photo=True)
            pages = [PhotoPage(photo, scan, _make_sighting(blank, scan)) for scan in scans]
            return pages or [PhotoPage(photo, None, blank)]
    except PropgenError as error:
        return [PhotoPage(photo, None, blank, Doubt.from_message(error.message))]
    return [PhotoPage(photo, None, blank, Doubt(FAILED_PAGE))]


def _make_sighting(blank: Sighting, scan: Scan) -> Sighting:
    # The edge of the page may pass for a smudged line, above the one with the number.
    rows = gather_rows(token for token in scan.read_page().tokens if token not in scan.smudges)
    opening = " ".join(row.text for row in rows[:3])
    is_sound = not (scan.find_trouble() or scan.find_flaw(scan.rows[:5][-1].baseline))
    folios = find_folios(rows)
    if scan.softness and scan.find_trouble():  # OCR may be sure of a 1 in any blur
        folios = [folio._replace(is_clear=False) for folio in folios]
    return blank._replace(folios=folios, opening=opening, is_sound=is_sound)


class Album(PageSource):
    """The photos that are used, in the order of their pages."""

    pace = SLOW

    def __init__(self, pages: Sequence[PhotoPage]) -> None:
        self.pages = pages
        self._page = cache(self._read_page)

    def __len__(self) -> int:
        return len(self.pages)

    def read_page(self, index: int, words: int = 0) -> FilePage:
        return self._page(index, words)

    def find_trouble(self, index: int) -> Cause | None:
        scan = self.pages[index].scan
        return scan.find_trouble() if scan else UNREADABLE

    def draw_part(self, index: int, part: Bounds, pixels_wide: int) -> Image.Image:
        if scan := self.pages[index].scan:
            return scan.draw(part, pixels_wide)
        return self._draw_bare(index, pixels_wide)

    def _read_page(self, index: int, words: int) -> FilePage:
        if scan := self.pages[index].scan:
            return scan.read_page(words)
        return FilePage(*self._draw_bare(index, THUMBNAIL).size, [], scanned=True)

    def _draw_bare(self, index: int, pixels: int) -> Image.Image:
        """The photo as it was taken, or a blank in place of one that cannot be opened."""
        if (page := self.pages[index]).failure:
            return Image.new("L", (pixels, pixels), 255)
        return load_photo(page.photo, pixels)
