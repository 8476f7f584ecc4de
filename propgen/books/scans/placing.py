"""Works out which page each photo shows. They may be in any order, with gaps and second tries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from propgen.books.layout.folios import ALONE, AT_ROW_END, Folio

STEPS = (1, -1, 2, -2)
FAR = 10  # pages
TOO_OFTEN = 4  # a number on this many pages is a chapter's, or a year


class Sighting(NamedTuple):
    """A page as one photo shows it. A photo of a spread gives two, left then right."""

    photo: int
    folios: Sequence[Folio] = ()  # the numbers that could be its page number
    opening: str = ""  # the text of its first lines
    is_sound: bool = True  # False if they cannot all be read
    serial: int | None = None  # the number in its photo's name


class Placing(NamedTuple):
    number: int
    folio: Folio | None = None  # None if it is placed by the pages beside it
    is_sure: bool = True


def place_sightings(sightings: Sequence[Sighting]) -> dict[int, Placing]:
    """The page that each sighting shows, by its index, for those that can be placed."""
    evidence = _Evidence(sightings)
    folios = {n: folio for n in range(len(sightings)) if (folio := evidence.choose_folio(n))}
    photos = {sighting.photo for sighting in sightings}
    if len({sightings[n].photo for n in folios}) <= len(photos) / 3:
        return {}  # these are no page numbers
    # These numbers are borne out by the photos beside them.
    in_order = {n: folio.number for n, folio in folios.items() if evidence.count_echoes(folio, n)}
    placings = {n: Placing(f.number, f, f.is_clear or n in in_order) for n, f in folios.items()}
    shown = {f.number for n, f in folios.items() if not _is_overruled(n, folios, in_order)}
    for n in sorted(set(range(len(sightings))) - set(in_order)):
        guesses = _guess_numbers(n, in_order)
        is_hemmed_in = len(guesses) == 2 and guesses[0] == guesses[1] not in shown
        if is_hemmed_in:
            # A far lower number is a chapter's. Any other is misread, or the photo is a stray.
            own = folios.get(n)
            is_sure = not own or (own.number < guesses[0] and not evidence.count_support(own, n))
            placings[n] = Placing(guesses[0], None, is_sure)
        elif n in folios:
            continue
        elif facing := _place_by_facing_page(n, sightings, folios):
            placings[n] = Placing(facing)
        elif (named := _place_by_serial(n, sightings, in_order)) and named not in shown:
            placings[n] = Placing(named)
        elif free := [guess for guess in guesses if guess > 0 and guess not in shown]:
            placings[n] = Placing(free[-1], None, is_sure=False)
    return placings


def place_by_names(
    by_print: dict[int, Placing], names: Sequence[int] | None, count: int
) -> dict[int, Placing]:
    """Place the pages by their files' names, unless a printed number belies those."""
    if not by_print:
        return {n: Placing(number) for n, number in enumerate(names or range(1, count + 1))}
    printed = {n: placing for n, placing in by_print.items() if placing.folio}
    if names and all(names[n] == placing.number for n, placing in printed.items()):
        return {
            n: Placing(name, printed[n].folio if n in printed else None)
            for n, name in enumerate(names)
        }
    return by_print


def choose_best_shots(sightings: Sequence[Sighting], placings: dict[int, Placing]) -> list[int]:
    """One sighting for each page, in order. Of equals, the last taken is the better shot."""

    def rank(n: int) -> tuple[int, ...]:
        return placings[n].is_sure, bool(placings[n].folio), sightings[n].is_sound, n

    ranked = sorted(placings, key=rank)
    best = {placings[n].number: n for n in ranked}
    return [best[number] for number in sorted(best)]


def find_outliers(placings: dict[int, Placing]) -> list[int]:
    """The sightings whose numbers stand alone: they are misread, or are of another book."""
    numbers = {placing.number for placing in placings.values()}
    alone = [
        n
        for n, placing in placings.items()
        if not any(0 < abs(placing.number - number) <= FAR for number in numbers)
    ]
    return alone if 2 * len(alone) < len(placings) else []


def is_other_page(one: Sighting, other: Sighting) -> bool:
    """Whether two that bear the same number have different text."""
    alike = SequenceMatcher(None, one.opening, other.opening, autojunk=False).ratio()
    return one.is_sound and other.is_sound and alike < 0.7


class _Evidence:
    """Weighs each number that could be a page's against the numbers on the other pages."""

    def __init__(self, sightings: Sequence[Sighting]) -> None:
        self._sightings = sightings
        self._seen = Counter(
            place
            for sighting in sightings
            for place in {
                (folio.number, folio.at_top) for folio in sighting.folios if _is_outer(folio)
            }
        )

    def choose_folio(self, index: int) -> Folio | None:
        def rank(folio: Folio) -> tuple[int, ...]:
            backing = min(2, self.count_support(folio, index)) + min(
                2, self.count_echoes(folio, index)
            )
            # Of two that look alike, a year is too large, and a chapter's number the smaller.
            return 2 * backing + folio.weight, folio.is_apart, folio.number < 1000, folio.number

        return max(self._list_possible(index), key=rank, default=None)

    def count_echoes(self, folio: Folio, index: int) -> int:
        """How many of the sightings just before and after it continue its number."""
        return sum(
            any(
                other.number == folio.number + step and _is_outer(other)
                for other in self._sightings[index + step].folios
            )
            for step in STEPS
            if 0 <= index + step < len(self._sightings)
        )

    def count_support(self, folio: Folio, index: int) -> int:
        """How many of the numbers next to it other sightings have, at the same edge."""
        own = {other.number for other in self._sightings[index].folios}
        nearby = {folio.number + step for step in STEPS} - own
        return sum((number, folio.at_top) in self._seen for number in nearby)

    def _list_possible(self, index: int) -> Iterator[Folio]:
        for folio in self._sightings[index].folios:
            if not folio.number or self._seen[folio.number, folio.at_top] >= TOO_OFTEN:
                continue
            is_outermost, is_alone = folio.depth == 0, folio.weight >= ALONE
            is_plain = bool(folio.aside) or sum((is_outermost, is_alone, folio.is_apart)) >= 2
            backing = self.count_support(folio, index) + self.count_echoes(folio, index)
            if (is_plain and folio.is_clear and folio.is_usual) or (
                _is_outer(folio) and backing >= 2
            ):
                yield folio


def _is_outer(folio: Folio) -> bool:
    """Whether it stands outside the text, unlike the number of a verse or of an item in a list."""
    return folio.is_apart or (folio.depth == 0 and folio.weight > AT_ROW_END) or bool(folio.aside)


def _find_nearest(index: int, in_order: dict[int, int]) -> list[int]:
    """The nearest numbered sighting before this one, if any, and the nearest after it."""
    before, after = [n for n in in_order if n < index], [n for n in in_order if n > index]
    return before[-1:] + after[:1]


def _guess_numbers(index: int, in_order: dict[int, int]) -> list[int]:
    """Its number, by counting on from the nearest numbered sighting before it and after it."""
    return [in_order[n] + index - n for n in _find_nearest(index, in_order)]


def _is_overruled(index: int, folios: dict[int, Folio], in_order: dict[int, int]) -> bool:
    """Whether the pages on both sides give it another number, which no other sighting bears."""
    guesses = [] if index in in_order else _guess_numbers(index, in_order)
    is_hemmed_in = len(guesses) == 2 and guesses[0] == guesses[1]
    return is_hemmed_in and all(folio.number != guesses[0] for folio in folios.values())


def _place_by_serial(
    index: int, sightings: Sequence[Sighting], in_order: dict[int, int]
) -> int | None:
    """Its number, if the camera's numbers keep step with the pages' on both sides of it."""
    if len(nearest := _find_nearest(index, in_order)) < 2:
        return None
    before, after = nearest
    first, own, last = (sightings[n].serial for n in (before, index, after))
    if first is None or own is None or last is None or not first < own < last:
        return None
    is_in_step = last - first == in_order[after] - in_order[before]
    return in_order[before] + own - first if is_in_step else None


def _place_by_facing_page(
    index: int, sightings: Sequence[Sighting], folios: dict[int, Folio]
) -> int | None:
    """Its number, if the facing page is in the same photo and has one."""
    for other in (index - 1, index + 1):
        if other in folios and sightings[other].photo == sightings[index].photo:
            return folios[other].number + index - other
    return None
