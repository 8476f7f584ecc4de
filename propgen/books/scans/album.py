"""The pages that some photos show, each flattened, with the name of its photo."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from propgen.books.entry import Cause, Doubt
from propgen.books.layout.folios import folios_in
from propgen.books.layout.rows import rows_of
from propgen.books.lines import Bounds, FilePage
from propgen.books.page_source import SLOW, PageSource
from propgen.books.scans.cores import on_all_cores
from propgen.books.scans.engine import engine
from propgen.books.scans.photos import picture_of
from propgen.books.scans.placing import Sighting
from propgen.books.scans.recent import scans_for
from propgen.books.scans.scanned import part_of
from propgen.language import N_
from propgen.progress import track

if TYPE_CHECKING:
    from propgen.books.scans.scan import Scan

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
    path: Path
    scan: "Scan | None"  # None if the photo has no text
    sighting: Sighting

    @property
    def width(self) -> float:
        return self.scan.place.width if self.scan else 0

    def find_flaw(self, down_to: float = float("inf")) -> Doubt | None:
        """What is wrong with the photo above this height, and how to take a better one."""
        details = {"photo": self.path.name}
        if self.scan is None:
            return Doubt(NO_TEXT, details=details)
        flaw = self.scan.flaw(down_to) or self.scan.softness
        return Doubt(Cause(flaw.value), details=details) if flaw else None


def pages_shown(paths: Sequence[Path]) -> list[PhotoPage]:
    engine()  # a missing extra is reported before any work is done
    with closing(on_all_cores(_pages_in, list(enumerate(paths)))) as found:
        return [page for _path in track(paths, "Reading photos") for page in next(found)]


def _pages_in(numbered: tuple[int, Path]) -> list[PhotoPage]:
    photo, path = numbered
    scans = scans_for(path.read_bytes(), partial(picture_of, path), is_photo=True)
    pages = [PhotoPage(path, scan, _sighting(photo, scan)) for scan in scans]
    return pages or [PhotoPage(path, None, Sighting(photo, is_sound=False))]


def _sighting(photo: int, scan: "Scan") -> Sighting:
    # The edge of the page may pass for a smudged line, above the one with the number.
    rows = rows_of(token for token in scan.page().tokens if token not in scan.smudges)
    opening = " ".join(row.text for row in rows[:3])
    is_sound = not (scan.find_trouble() or scan.flaw(scan.rows[:5][-1].baseline))
    folios = folios_in(rows)
    if scan.softness and scan.find_trouble():  # OCR may be sure of a 1 in any blur
        folios = [folio._replace(is_clear=False) for folio in folios]
    return Sighting(photo, folios, opening, is_sound)


class Album(PageSource):
    pace = SLOW

    def __init__(self, pages: Sequence[PhotoPage]) -> None:
        self.pages = pages
        self._page = cache(self._read_page)

    def __len__(self) -> int:
        return len(self.pages)

    def page(self, index: int, words: int = 0) -> FilePage:
        return self._page(index, words)

    def find_trouble(self, index: int) -> Cause | None:
        scan = self.pages[index].scan
        return scan.find_trouble() if scan else UNREADABLE

    def picture(self, index: int, part: Bounds, pixels_wide: int) -> Image.Image:
        if scan := self.pages[index].scan:
            return part_of(scan.picture(), part, pixels_wide)
        return picture_of(self.pages[index].path, pixels_wide)

    def _read_page(self, index: int, words: int) -> FilePage:
        if scan := self.pages[index].scan:
            return scan.page(words)
        return FilePage(*picture_of(self.pages[index].path, THUMBNAIL).size, [], scanned=True)
