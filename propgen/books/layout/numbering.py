"""Finds the page of the file that bears a printed number, looking at as few pages as it can."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from propgen.books.layout.folios import ALONE, Folio

REACH = 10  # how many unnumbered pages in a row to look past
FAR = 60  # and how many at either end of the book
FIRST_LOOKS = (30, 45, 12, 70, 110)  # past the front matter, and where most dice land
NEXT_PAGES = (1, -1, 2, -2)


class Location(NamedTuple):
    file_page: int | None  # counted from 0; None if the file lacks the page
    is_sure: bool = True


class Numbering:
    """The numbers that a file's pages bear.

    A number is trusted only if it has an echo: a page close by that continues it, as none does a
    year or a chapter's number.
    """

    def __init__(self, count: int, folios_of: Callable[[int], Sequence[Folio]]) -> None:
        self.count = count
        self._folios_of = folios_of
        self.folio = cache(self._find_folio)
        self.locate = cache(self._locate)

    @cached_property
    def anchor(self) -> int | None:
        """Some page that is numbered for certain, or None if the book prints no numbers."""
        looks = [min(look, self.count * 2 // 3) for look in FIRST_LOOKS]
        looks.append(min(self.count // 4, FAR))  # in a short book, the others all fall on one page
        nearby = (index for look in looks for index in range(look, look + 3))
        return next((index for index in nearby if self._starts_run(index)), None)

    def _get_offset(self, index: int) -> int:
        """How far a numbered page's place in the file is ahead of its number."""
        folio = self.folio(index)
        assert folio is not None
        return index - folio.number

    @cached_property
    def span(self) -> range:
        """The printed numbers, first to last."""
        # A table of contents or a second part may hold other numbers: the anchor's always count.
        anchor, offset = self._sure_anchor, self._get_offset(self._sure_anchor)
        start = -max(self._find_outer_offset(range(min(self.count, FAR))), offset)
        return range(max(1, start), max(self.count - self._last_offset, anchor - offset + 1))

    @property
    def starts_again(self) -> bool:
        """Whether the numbers fall further behind the file's pages than plates would explain."""
        slip = self._last_offset - self._get_offset(self._sure_anchor)
        return slip > max(2 * REACH, self.count / 5)

    @property
    def _sure_anchor(self) -> int:
        assert self.anchor is not None
        return self.anchor

    @cached_property
    def _last_offset(self) -> int:
        return self._find_outer_offset(range(self.count)[: -FAR - 1 : -1])

    def _find_outer_offset(self, indexes: Iterable[int]) -> int:
        """The offset at the first of these pages that is numbered, or else at the anchor."""
        index = self._find_numbered(indexes)
        return self._get_offset(self._sure_anchor if index is None else index)

    def _starts_run(self, index: int) -> bool:
        """Whether the page has a number that enough of the pages nearby continue."""
        folio = self.folio(index)
        if folio is None:
            return False
        if folio.weight >= ALONE:  # next door is not enough: wide pages cut in half have that
            return any(self._weigh_echo(folio, index, step) for step in (2, -2, 3, -3, 4, -4))
        return self._count_echoes(folio, index, (*NEXT_PAGES, 4, -4)) >= 3

    def _list_folios(self, index: int) -> Sequence[Folio]:
        return self._folios_of(index) if 0 <= index < self.count else ()

    def _weigh_echo(self, folio: Folio, index: int, step: int) -> int:
        """The weight of the number that continues this one, so many pages on."""
        return max(
            (
                other.weight
                for other in self._list_folios(index + step)
                if other.number == folio.number + step
                and (other.at_top == folio.at_top or min(other.weight, folio.weight) >= ALONE)
            ),
            default=0,
        )

    def _count_echoes(self, folio: Folio, index: int, steps: Iterable[int] = NEXT_PAGES) -> int:
        return sum(bool(self._weigh_echo(folio, index, step)) for step in steps)

    def _find_folio(self, index: int) -> Folio | None:
        """The likeliest of the page's numbers that has echoes enough."""
        for folio in self._sort_by_likelihood(index):
            echoes = (self._weigh_echo(folio, index, step) for step in NEXT_PAGES)
            # One weak echo is not enough: the page before a lone 5 may be headed "Chapter 4".
            if folio.weight >= ALONE and any(total >= ALONE for total in accumulate(echoes)):
                return folio
            if folio.weight < ALONE and self._count_echoes(folio, index) >= 2:
                return folio
        return None

    def _sort_by_likelihood(self, index: int) -> list[Folio]:
        folios = self._list_folios(index)
        has_rivals = len({folio.number for folio in folios if folio.weight >= ALONE}) > 1

        def rank(folio: Folio) -> tuple[int, bool, bool, int, int]:
            # A year or a chapter's number in the head also goes up by one, now and then.
            echoes = self._count_echoes(folio, index) if has_rivals else 0
            is_chance = has_rivals and echoes < 2
            # Of two running numbers, one that only repeats the file's own is a download stamp.
            is_stamp = folio.number == index + 1
            return -min(folio.weight, ALONE), is_chance, is_stamp, -echoes, folio.depth

        return sorted(folios, key=rank)

    def _find_numbered(self, indexes: Iterable[int]) -> int | None:
        return next((index for index in indexes if self.folio(index)), None)

    def _locate(self, number: int) -> Location:
        """Jump by the offset of the nearest numbered page, until the page is found or hemmed in."""
        before = after = None  # the closest numbered pages known on either side
        known: int | None = self._sure_anchor
        while known is not None:
            guess = number + self._get_offset(known)
            if guess == known:
                return Location(known)
            before, after = (known, after) if guess > known else (before, known)
            low = 0 if before is None else before + 1
            high = self.count - 1 if after is None else after - 1
            guess = max(low, min(guess, high))
            window = range(max(low, guess - REACH), min(high, guess + REACH) + 1)
            known = self._find_numbered(sorted(window, key=lambda index: abs(index - guess)))
        return self._locate_between(number, before, after)

    def _locate_between(self, number: int, before: int | None, after: int | None) -> Location:
        """Find a page that shows no number, such as a chapter's first, by its neighbours."""
        guesses = [number + self._get_offset(at) for at in (after, before) if at is not None]
        room = range(0 if before is None else before + 1, self.count if after is None else after)
        possible = [guess for guess in guesses if guess in room]
        for guess in possible:
            if any(f.number == number and f.weight >= ALONE for f in self._list_folios(guess)):
                return Location(guess)
        return Location(possible[0] if possible else None, is_sure=len(set(guesses)) == 1)


class KnownNumbering(Numbering):
    """The numbering of pages that have all been looked at already, as photos have."""

    def __init__(self, folios: Sequence[Folio | None], file_pages: Mapping[int, int]) -> None:
        super().__init__(len(folios), lambda index: ())
        self._known_folios, self._file_pages = folios, file_pages
        self.anchor = 0
        self.span = range(min(file_pages), max(file_pages) + 1)

    def _find_folio(self, index: int) -> Folio | None:
        return self._known_folios[index] if 0 <= index < self.count else None

    def _locate(self, number: int) -> Location:
        return Location(self._file_pages.get(number))
