"""Photos of a paper book, as pages whose doubts say which photo to take again, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path

from propgen.books.book import Book, Imprint
from propgen.books.entry import Cause, Doubt, Entry
from propgen.books.formats.sniff import make_one_picture_error
from propgen.books.layout.numbering import KnownNumbering
from propgen.books.page import Page
from propgen.books.printed import PrintedPages
from propgen.books.scans.album import Album, PhotoPage, find_photo_pages
from propgen.books.scans.photos import find_photos, read_page_names
from propgen.books.scans.placing import (
    choose_best_shots,
    find_outliers,
    is_other_page,
    place_by_names,
    place_sightings,
)
from propgen.errors import PropgenError
from propgen.language import N_, ngettext
from propgen.messages import Message

GLIMPSED = 0.6  # of the width of the page beside it

NO_PHOTO = Cause(N_("No photo shows page {page}. Add its photo."), is_unread=True)
MAYBE_NO_PHOTO = Cause(
    N_(
        "No photo shows page {page}, unless {photo} does, which has no number. Add the missing one."
    ),
    is_unread=True,
)
WHICH_PHOTO = Cause(N_("The photo is {photo}."))
SAME_NUMBER = Cause(
    N_(
        "{photo} was used, but {other} seems to bear the same number. Check it "
        "in proof.pdf, and remove the wrong one."
    )
)
GUESSED_NUMBER = Cause(
    N_(
        "{photo} has no number that can be read for sure, so it is a guess that it "
        "shows page {page}. Check it in proof.pdf."
    )
)


def open_photos(path: Path, page_offset: int | None) -> Book:
    """Open a folder of photos, or just one. A folder's name is no title."""
    photos, warnings = find_photos(path)
    edition = ngettext("{count} photo", "{count} photos", len(photos))
    imprint = Imprint(path.resolve().name, title="", edition=edition)
    is_folder = path.is_dir() or len(photos) > 1  # as a scanner's TIFF is, in effect
    pages = PhotoPages(imprint.file, find_photo_pages(photos), page_offset, is_folder=is_folder)
    return Book(imprint, pages, warnings=warnings)


class PhotoPages(PrintedPages):
    """Printed pages whose numbers come from placing each photo among the rest."""

    def __init__(
        self, file: str, shown: Sequence[PhotoPage], page_offset: int | None, *, is_folder: bool
    ) -> None:
        sightings = [page.sighting for page in shown]
        by_print = place_sightings(sightings)
        names = read_page_names([page.photo for page in shown])
        self._is_folder = is_folder
        self._has_folios, self._are_named = bool(by_print), bool(names)
        self.is_numbered = self._has_folios or is_folder  # whose names or order serve instead
        self._shown, self._placings = shown, place_by_names(by_print, names, len(shown))
        # An offset counts through the photos as they come; otherwise each page is there once.
        self._used: Sequence[int] = range(len(shown))
        if page_offset is None:
            self._used = choose_best_shots(sightings, self._placings)
        placings = [self._placings.get(n) for n in self._used]
        numbering = KnownNumbering(
            [placing.folio if placing else None for placing in placings],
            {placing.number: index for index, placing in enumerate(placings) if placing},
        )
        album = Album([shown[n] for n in self._used])
        super().__init__(file, album, page_offset, numbering)

    def find_first_sound_page(self) -> int:
        """In a lone photo, the first page that has no flaw, and is no glimpse of a facing one."""
        if self._is_folder:
            return super().find_first_sound_page()
        photos = {number: photo for number in self.numbers if (photo := self._find_photo(number))}
        least = GLIMPSED * max((photo.width for photo in photos.values()), default=0)
        sound = (
            n for n, photo in photos.items() if photo.sighting.is_sound and photo.width > least
        )
        return next(sound, None) or max(photos, key=lambda n: photos[n].width, default=1)

    def can_do_without(self, missing: Sequence[int], wanted: Sequence[int]) -> bool:
        """A missing photo leaves an entry to fill in, even the first or the last."""
        if not self._is_folder:
            raise make_one_picture_error(self.file, "book")
        if not missing or len(missing) < len(wanted) / 2:
            return True
        if self.page_offset is None and not self._has_folios:
            raise PropgenError(
                "No page numbers could be read in the photos in {file}, and the dice can force "
                "pages {first} to {last}. Keep each page's number in its photo, or name the "
                "photos page-{first}.jpg and so on.",
                file=self.file,
                first=min(wanted),
                last=max(wanted),
                option="book",
            )
        return False

    def find_doubts(self, number: int) -> list[Doubt]:
        if (index := self.locate(number).file_page) is None:
            return [self._ask_for_photo(number)]
        doubts = self._doubt_placing(self._used[index]) if self.page_offset is None else ()
        return [*super().find_doubts(number), *doubts]

    def explain(self, entry: Entry, page: Page) -> Entry:
        """Where the page could not be read for sure, name the photo and its flaw."""
        entry = super().explain(entry, page)
        if not (entry.is_unread and (photo := self._find_photo(entry.page))):
            return entry
        counted = page.counted[: entry.position + entry.read_on]
        flaw = photo.find_flaw(max(word.box.bottom for word in counted) if entry.word else inf)
        if not flaw:
            name = Doubt(WHICH_PHOTO, details={"photo": photo.photo.name})
            return replace(entry, doubts=(*entry.doubts, name))
        # The flaw explains the rest: what OCR made of a spoilt page is no news.
        unread = next(doubt for doubt in entry.doubts if doubt.cause.is_unread)
        of_placing = (doubt for doubt in page.doubts if not doubt.cause.is_unread)
        doubts = (flaw, replace(unread, other_word=None), *of_placing)
        return replace(entry, doubts=doubts, miscounts=frozenset())

    def _ask_for_photo(self, number: int) -> Doubt:
        """Say that the photo is missing, unless it may be the unnumbered one beside the gap."""
        for n, placing in self._placings.items():
            if abs(placing.number - number) == 1 and not (placing.is_sure or placing.folio):
                name = self._shown[n].photo.name
                return Doubt(MAYBE_NO_PHOTO, details={"page": number, "photo": name})
        return Doubt(NO_PHOTO, details={"page": number})

    def _find_photo(self, number: int) -> PhotoPage | None:
        index = self.locate(number).file_page
        return None if index is None else self._shown[self._used[index]]

    def _doubt_placing(self, used: int) -> Iterator[Doubt]:
        """Why this photo may show another page than the one that it is used for."""
        page, placing = self._shown[used], self._placings[used]
        for n, other in self._placings.items():
            is_rival = other.number == placing.number and other.folio
            if is_rival and is_other_page(self._shown[n].sighting, page.sighting):
                names = {"photo": page.photo.name, "other": self._shown[n].photo.name}
                yield Doubt(SAME_NUMBER, details=names)
        if not placing.is_sure:
            yield Doubt(GUESSED_NUMBER, details={"photo": page.photo.name, "page": placing.number})

    def list_warnings(self) -> Iterator[Message]:
        yield from (page.failure.describe() for page in self._shown if page.failure)
        if self.page_offset is not None:
            return
        photos = {page.photo: page for page in self._shown}
        if not (self._has_folios or self._are_named) and len(photos) == 1:
            yield Message(
                "{photo} has no page number that can be read. Keep the number in each photo, or "
                "name the photos page-25.jpg and so on.",
                photo=self._shown[0].photo.name,
            )
        elif not self._has_folios:
            yield Message(
                "No printed page numbers were found in {file}, so the photos' {what} are used. If "
                "the paper copy is numbered otherwise, give {--page-offset}.",
                file=self.file,
                what="names" if self._are_named else "places in the folder",
            )
        for n in find_outliers(self._placings):
            yield Message(
                "{photo} seems to show page {page}, which is far from the other photos' pages. If "
                "its number was misread, take it again.",
                photo=self._shown[n].photo.name,
                page=self._placings[n].number,
            )
        placed = {self._shown[n].photo for n in self._placings}
        for photo, page in photos.items():
            if photo in placed or page.failure:
                continue
            flaw = page.find_flaw()
            yield Message(
                "{photo} was not used, as it has no page number that can be read. {advice}",
                photo=photo.name,
                advice=flaw.describe() if flaw else "Take it again with the number in view.",
            )
