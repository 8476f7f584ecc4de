"""Finds the entries on a page of a phone book. Each is known by its end: leaders, and a number."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propgen.books.entries.columns import APART, LONG_LEADERS, SET_IN, ColumnRow, find_leading
from propgen.books.entries.heads import Face, Head, is_legible
from propgen.books.entries.names import Names

NUMBERED = 0.3  # the least share of a directory's lines that end in a number
FEWEST_DIGITS = 4
AT_RIGHT_EDGE = 0.6  # ems
NO_ROOM = 2.5  # ems before the number, in which leaders may have been left out
ADVERT_SIZE = 1.3  # times the usual
USUAL_FORM = 0.1  # the least share of the numbers that are grouped alike
MOST_NAME_WORDS = 6
QUOTED_LENGTH = 20  # characters of a line that may be an entry

_NUMBER = re.compile(r"(?:[+(]|\b[A-Z]{2} ?(?=\d-))?\d(?:[-–/.)]? ?\(?\d)+$")
_LEADERS = re.compile(r"([.·…_‥-] ?){2,}$|…\s*$")
_CONTINUED = re.compile(r"\W*\b(cont'?d|cont|continued|forts|suite|sigue)\b\W*$", re.IGNORECASE)
_SECOND_NUMBER = re.compile(r"\W*(tele)?(fax|mobile?|cell|or|also|night|after hours)\W*", re.I)


class _Number(NamedTuple):
    text: str
    has_leaders: bool
    white: float  # before it, in ems

    @property
    def form(self) -> str:
        """How its digits are grouped, such as 000-0000."""
        return re.sub(r"\d", "0", self.text)


def is_directory(rows: Sequence[ColumnRow]) -> bool:
    """Whether enough of the lines end in a phone number that is set off from the rest."""
    read = [row for row in rows if row.line.text.strip()]
    numbers = filter(None, map(_find_number, read))
    set_off = [number for number in numbers if number.has_leaders or number.white]
    return len(set_off) > max(2, NUMBERED * len(read))


class Directory:
    """Judges rows, known by their index `n`. They span several pages, as a surname's list may."""

    def __init__(self, rows: Sequence[ColumnRow], is_scanned: bool) -> None:
        self._rows, self._is_scanned = rows, is_scanned
        numbers = {n: number for n, row in enumerate(rows) if (number := _find_number(row))}
        # OCR leaves out leaders as often as not.
        led = sum(number.has_leaders for number in numbers.values())
        self._has_leaders = led > len(numbers) / 2 and not is_scanned
        self._apart = APART * find_leading(row.step for row in rows)
        self._ends = {n: each for n, each in numbers.items() if self._ends_entry(rows[n], each)}
        self._starts = {self._find_start(end): end for end in self._ends}
        self._forms = Counter(number.form for number in self._ends.values())
        self._names = Names([rows[n].line.tokens for n in self._starts if rows[n].is_at_edge])

    def list_heads(self, places: range) -> Iterator[Head]:
        """Yield the heads in these rows. An entry with no surname takes the last one above it."""
        taken = {n for start, end in self._starts.items() for n in range(start, end + 1)}
        surname, is_clear, is_business = "", False, False
        for n, row in enumerate(self._rows[: places.stop]):
            words, is_heading = row.line.tokens, self._is_surname_heading(n)
            is_named = n in self._starts and row.is_at_edge and self._names.has_surname(words)
            if is_heading or is_named:
                surname = (
                    _CONTINUED.sub("", row.line.text) if is_heading else self._names.read(words)
                )
                is_clear, is_business = is_legible(words[0]), self._names.is_business(words)
            elif n in self._starts and is_business and not self._is_surname_heading(n - 1):
                is_clear = False  # one of its branches, or a person who is listed after it
            if n not in places:
                continue
            if n in self._starts:
                yield self._make_head(n, surname, is_clear)
            elif not (is_heading or n in taken) and self._may_be_entry(row):
                start = row.line.text[:QUOTED_LENGTH]
                yield Head(start, words[:1], "", 0, is_counted=False, is_sure=False)

    def _make_head(self, start: int, surname: str, is_clear: bool) -> Head:
        row, end = self._rows[start], self._starts[start]
        number, last = self._ends[end], self._rows[end].line.tokens[-1]
        is_second = bool(_SECOND_NUMBER.fullmatch(row.line.text.removesuffix(number.text)))
        return Head(
            surname,
            row.line.tokens,
            number.text,
            row.section,
            is_counted=not is_second,
            is_sure=not is_second,
            is_clear=is_clear and last.is_clear and self._has_usual_form(number),
        )

    def _has_usual_form(self, number: _Number) -> bool:
        """Whether it is grouped as others are. OCR is apt to drop a repeated digit unawares."""
        return not self._is_scanned or self._forms[number.form] > USUAL_FORM * len(self._ends)

    def _ends_entry(self, row: ColumnRow, number: _Number) -> bool:
        """Whether the number is a subscriber's. An advert's has no leaders, and is big or inset."""
        if number.has_leaders:
            return True
        is_in_line = abs(row.spare) < AT_RIGHT_EDGE and self._is_usual_size(row)
        return is_in_line and (number.white < NO_ROOM or not self._has_leaders)

    def _find_start(self, end: int) -> int:
        """The first line of the entry that ends on this one."""
        start = end
        while start > 0 and start - 1 not in self._ends and self._runs_on(start - 1):
            start -= 1
        return start

    def _runs_on(self, n: int) -> bool:
        """Whether this line, which has no number, is part of one entry with the next."""
        row, below = self._rows[n], self._rows[n + 1]
        is_close = (below.step or 0) < self._apart and below.indent > row.indent - SET_IN
        return is_close and self._is_usual_size(row) and not (row.is_heading or self._is_name(row))

    def _is_surname_heading(self, n: int) -> bool:
        """Whether the row is a surname on its own, above its subscribers."""
        if n in self._ends or not self._is_name(self._rows[n]):
            return False
        below = self._rows[n + 1 : n + 2]
        is_continued = bool(_CONTINUED.search(self._rows[n].line.text))
        return is_continued or (n + 1 in self._starts and not below[0].is_heading)

    def _is_name(self, row: ColumnRow) -> bool:
        """Whether it is only a name, at the column's edge."""
        text = _CONTINUED.sub("", row.line.text)
        words = row.line.tokens[: len(text.split())]
        is_bare = not re.search(r"\d|,$", text) and 0 < len(words) <= MOST_NAME_WORDS
        is_one_face = len({Face.of(token)._replace(capitals=False) for token in words}) == 1
        return is_bare and is_one_face and row.is_at_edge and not row.is_heading

    def _may_be_entry(self, row: ColumnRow) -> bool:
        """Whether a line that belongs to no entry may be one whose number was not made out."""
        if LONG_LEADERS.search(row.line.text):
            return True
        reaches_edge = abs(row.spare) < AT_RIGHT_EDGE and bool(row.line.text.strip())
        return self._is_scanned and reaches_edge

    def _is_usual_size(self, row: ColumnRow) -> bool:
        return row.line.style.size < ADVERT_SIZE * row.em


def _find_number(row: ColumnRow) -> _Number | None:
    """The phone number at the line's end, if it has one and is no running text."""
    tokens, gaps = row.line.tokens, row.line.gaps
    # A wide space parts the number from any figures of the address.
    start = max((n for n, gap in enumerate(gaps, 1) if gap > row.em), default=0)
    if not (match := _NUMBER.search(" ".join(token.text for token in tokens[start:]))):
        return None
    if sum(map(str.isdecimal, match[0])) < FEWEST_DIGITS:
        return None
    before = row.line.text.removesuffix(match[0]).rstrip()
    white = gaps[start - 1] / row.em if start and not match.start() else 0
    return _Number(match[0], bool(_LEADERS.search(before)), white)
