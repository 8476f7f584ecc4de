"""Photos of a paper book, as a book whose warnings say which photo to take again, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from pathlib import Path

from propgen.books.book import Imprint
from propgen.books.entry import Entry
from propgen.books.layout.numbering import KnownNumbering
from propgen.books.page import Unread
from propgen.books.printed import PrintedBook
from propgen.books.scans.album import Album, PhotoPage, pages_shown
from propgen.books.scans.photos import pages_named, photos_at
from propgen.books.scans.placing import (
    best_of_each_page,
    far_from_the_rest,
    is_other_page,
    placings_of,
    with_names,
)
from propgen.errors import PropgenError
from propgen.language import N_, ngettext
from propgen.messages import Message

GLIMPSED = 0.6  # of the width of the page beside it


def open_photos(path: Path, page_offset: int | None) -> "PhotoBook":
    """A folder of photos, or just one. A folder's name is no title."""
    paths = photos_at(path)
    edition = ngettext("{count} photo", "{count} photos", len(paths))
    imprint = Imprint(path.resolve().name, title="", edition=edition)
    return PhotoBook(imprint, pages_shown(paths), page_offset)


class PhotoBook(PrintedBook):
    def __init__(
        self, imprint: Imprint, shown: Sequence[PhotoPage], page_offset: int | None
    ) -> None:
        sightings = [page.sighting for page in shown]
        by_print, names = placings_of(sightings), pages_named([page.path for page in shown])
        self.is_numbered = bool(by_print)
        self._goes_by_numbers = page_offset is None
        self._shown, self._placings = shown, with_names(by_print, names, len(shown))
        # An offset counts through the photos as they come; otherwise each page is there once.
        self._used: Sequence[int] = range(len(shown))
        if self._goes_by_numbers:
            self._used = best_of_each_page(sightings, self._placings)
        super().__init__(imprint, Album([shown[n] for n in self._used]), page_offset)
        placings = [self._placings.get(n) for n in self._used]
        self.numbering = KnownNumbering(
            [placing.folio if placing else None for placing in placings],
            {placing.number: index for index, placing in enumerate(placings) if placing},
        )
        if self._goes_by_numbers:
            self.warnings += self._numbering_warnings(are_named=bool(names))

    @property
    def first_sound_page(self) -> int:
        """The first that has no flaw and is no mere glimpse, as a facing page may be."""
        photos = {number: photo for number in self.pages if (photo := self._photo_of(number))}
        least = GLIMPSED * max((photo.width for photo in photos.values()), default=0)
        sound = (
            n for n, photo in photos.items() if photo.sighting.is_sound and photo.width > least
        )
        return next(sound, None) or max(photos, key=lambda n: photos[n].width, default=1)

    def require(self, numbers: Sequence[int]) -> None:
        """A missing photo leaves an entry to fill in, even the first or the last."""
        if 2 * sum(map(self.spans, numbers)) > len(numbers):
            return
        if self._goes_by_numbers and not self.is_numbered:
            raise PropgenError(
                "No page numbers could be read in the photos in {file}, and the dice can force "
                "pages {first} to {last}. Keep each page's number in its photo, or name the "
                "photos page-{first}.jpg and so on.",
                file=self.file,
                first=min(numbers),
                last=max(numbers),
                option="book",
            )
        super().require(numbers)

    def page_warnings(self, number: int) -> list[str]:
        index = self.place(number).file_page
        if index is None:
            return [Unread.because(Message(N_("No photo shows page {page}."), page=number))]
        doubts = self._doubts(self._used[index]) if self._goes_by_numbers else ()
        return [*super().page_warnings(number), *doubts]

    def entry(self, number: int, position: int, letters: int = 0) -> Entry:
        """Where the page could not be read for sure, it also names the photo and its flaw."""
        entry, photo = super().entry(number, position, letters), self._photo_of(number)
        if not photo or not any(isinstance(warning, Unread) for warning in entry.warnings):
            return entry
        reached = position + entry.read_on
        counted = self.page(number, reached).counted[:reached]
        flaw = photo.flaw(max(word.box.bottom for word in counted) if entry.word else inf)
        if not flaw:
            name = Message(N_("The photo is {photo}."), photo=photo.path.name)
            return replace(entry, warnings=(*entry.warnings, name))
        # The flaw explains the rest: what OCR made of a spoilt page is no news.
        unread = next(warning for warning in entry.warnings if isinstance(warning, Unread))
        doubts = (each for each in self.page_warnings(number) if not isinstance(each, Unread))
        return replace(entry, warnings=(flaw, unread, *doubts), others=(), miscounts=frozenset())

    def _photo_of(self, number: int) -> PhotoPage | None:
        index = self.place(number).file_page
        return None if index is None else self._shown[self._used[index]]

    def _doubts(self, used: int) -> Iterator[Message]:
        """Why this photo may show another page than the one that it is used for."""
        page, placing = self._shown[used], self._placings[used]
        for n, other in self._placings.items():
            is_rival = other.number == placing.number and other.folio
            if is_rival and is_other_page(self._shown[n].sighting, page.sighting):
                yield Message(
                    N_(
                        "{photo} was used, but {other} seems to bear the same number. Check it "
                        "in proof.pdf, and remove the wrong one."
                    ),
                    photo=page.path.name,
                    other=self._shown[n].path.name,
                )
        if not placing.is_sure:
            yield Message(
                N_(
                    "{photo} has no number that can be read for sure, so it is a guess that it "
                    "shows page {page}. Check it in proof.pdf."
                ),
                photo=page.path.name,
                page=placing.number,
            )

    def _numbering_warnings(self, *, are_named: bool) -> Iterator[Message]:
        photos = {page.path: page for page in self._shown}
        if not (self.is_numbered or are_named) and len(photos) == 1:
            yield Message(
                "{photo} has no page number that can be read. Keep the number in each photo, or "
                "name the photos page-25.jpg and so on.",
                photo=self._shown[0].path.name,
            )
        elif not self.is_numbered:
            yield Message(
                "No printed page numbers were found in {file}, so the photos' {what} are used. If "
                "the paper copy is numbered otherwise, give {--page-offset}.",
                file=self.file,
                what="names" if are_named else "places in the folder",
            )
        for n in far_from_the_rest(self._placings):
            yield Message(
                "{photo} seems to show page {page}, which is far from the other photos' pages. If "
                "its number was misread, take it again.",
                photo=self._shown[n].path.name,
                page=self._placings[n].number,
            )
        placed = {self._shown[n].path for n in self._placings}
        for path in (path for path in photos if path not in placed):
            yield Message(
                "{photo} was not used, as it has no page number that can be read. {advice}",
                photo=path.name,
                advice=photos[path].flaw() or "Take it again with the number in view.",
            )
