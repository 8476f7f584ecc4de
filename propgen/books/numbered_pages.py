"""What a book needs of its file, whatever the kind: the lines of the page that bears a number."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from propgen.books.entry import Doubt, Entry
from propgen.books.lines import Bounds, FilePage, Line
from propgen.books.page import Page
from propgen.books.page_source import QUICK
from propgen.messages import Message

if TYPE_CHECKING:
    from PIL.Image import Image


class Picture(NamedTuple):
    image: "Image | None" = None  # if the file shows the page as printed
    part: Bounds = Bounds(0, 0, 0, 0)  # of the page, that the image shows


class NumberedPages(ABC):
    pace = QUICK
    is_numbered = True

    @property
    @abstractmethod
    def numbers(self) -> range:
        """The printed page numbers, first to last."""

    @abstractmethod
    def read_orders(self, number: int, words: int = 0) -> list[list[Line]]:
        """The page's lines in reading order, then in any other order that is as fair.

        A scan is read only as far as this many words.
        """

    @abstractmethod
    def find_doubts(self, number: int) -> list[Doubt]:
        """Why this may not be the page asked for, or cannot be trusted, or why there is none."""

    def read_tokens(self, number: int, words: int = 0) -> FilePage | None:
        """The page's tokens before any layout, if the file shows it as printed."""
        return None

    def read_plainly(self, number: int) -> list[Line]:
        """The page's lines with no care for their roles, from which to learn the book's words."""
        return self.read_orders(number)[0]

    def spans(self, number: int) -> bool:
        return number in self.numbers

    def can_do_without(self, missing: Sequence[int], wanted: Sequence[int]) -> bool:
        """Whether a crib can be made without these pages. Raises if it knows a better reason."""
        return not missing

    def find_first_sound_page(self) -> int:
        return next(iter(self.numbers), 1)

    def explain(self, entry: Entry, page: Page) -> Entry:
        """Add to an entry what the file knows of the cause of its doubts."""
        return entry

    def list_warnings(self) -> Iterable[Message]:
        """The warnings about the whole book that always hold."""
        return ()

    def list_warnings_at(self, entry: Entry) -> Iterable[Message]:
        """The warnings about the whole book that hold because this entry was read."""
        return ()

    def draw(self, number: int, words: Sequence[Bounds], pixels: int) -> Picture:
        """The page down to these words, or with none all of it, `pixels` long or wide."""
        return Picture()

    def close(self) -> None:
        return
