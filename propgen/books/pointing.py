"""Counts a page again with some of its lines switched, as when the user points at them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from propgen.books.book import EXCERPT_PIXELS, Book
from propgen.books.counter import WORDS_TO_SPARE, PageCounter
from propgen.books.counting import Word, is_read, split_into_words
from propgen.books.entry import Reading
from propgen.books.lines import Bounds, Line, Role, enclose
from propgen.books.numbered_pages import Picture
from propgen.books.rules import ENTRY, Rule

_WHOLE_PAGE = 10_000  # words
_WHOLE_PAGE_PIXELS = 2000
_NAME_LENGTH = 60  # characters


@dataclass(frozen=True)
class PointedRow:
    """A line, or under the entry rule an entry's headword."""

    name: str  # its first words, which stay the same however far the page is read
    box: Bounds
    is_counted: bool
    words: Sequence[Word]


@dataclass(frozen=True)
class Pointing:
    """What to count to, and how the user has mended the reading."""

    page: int
    position: int
    rule: Rule
    reading: Reading = Reading.FIRST
    switched: Collection[str] = ()  # the rows to count if they were skipped, and the reverse
    is_whole: bool = False  # the rest of the page is wanted too


@dataclass(frozen=True)
class PointedPage:
    rows: Sequence[PointedRow]  # those to show, in reading order
    counted: Sequence[Word]  # as far as the word that is taken
    taken: Word | None
    picture: Picture
    has_more: bool  # the page goes on below these rows


def count_as_pointed(book: Book, pointing: Pointing) -> PointedPage:
    """Recount the page, and return its top down to a little past the word that is now taken."""
    counter = book.get_counter(pointing.reading)
    wanted = _WHOLE_PAGE if pointing.is_whole else pointing.position + WORDS_TO_SPARE
    while True:  # a scan is read only as far as is needed
        if pointing.rule == ENTRY:
            rows, is_all_read = _list_entries(counter, pointing), True
        else:
            rows, is_all_read = _list_lines(counter, pointing, wanted)
        counted = [word for row in rows for word in row.words if word.is_counted]
        stop = pointing.rule.find_stop([word.text for word in counted], pointing.position)
        if is_all_read or stop <= len(counted) or wanted >= _WHOLE_PAGE:
            break
        wanted *= 2
    taken = counted[stop - 1] if 0 < stop <= len(counted) else None
    last = next((n for n, row in enumerate(rows) if any(w is taken for w in row.words)), len(rows))
    end = len(rows) if pointing.is_whole else last + 2  # the word's own row, and one more
    boxes = [row.box for row in rows[:end]]
    pixels = _WHOLE_PAGE_PIXELS if pointing.is_whole else EXCERPT_PIXELS
    picture = counter.source.draw(pointing.page, boxes, pixels)
    beside = [row for row in rows[end:] if picture.image and _is_within(row.box, picture.part)]
    shown = [*rows[:end], *beside]
    has_more = not pointing.is_whole and (len(shown) < len(rows) or not is_all_read)
    return PointedPage(shown, counted[:stop], taken, picture, has_more)


def _list_lines(
    counter: PageCounter, pointing: Pointing, words: int
) -> tuple[list[PointedRow], bool]:
    """The lines that have been read, and whether they are all that the page has."""
    found = counter.read_lines(pointing.page, words)
    found = [line for line in found if line.tokens and (is_read(line) or line.role != Role.MARGIN)]
    read = [_invent_boxes(line, n) for n, line in enumerate(takewhile(is_read, found))]
    names = list(_name_rows([line.text for line in read]))
    lines = [
        line.copy_as(_switch_role(line.role)) if name in pointing.switched else line
        for name, line in zip(names, read, strict=True)
    ]
    is_known = partial(counter.is_known, number=pointing.page)
    by_line = _sort_into_lines(split_into_words(lines, is_known), lines)
    rows = [
        PointedRow(name, line.box, line.role.is_counted, by_line[index])
        for index, (name, line) in enumerate(zip(names, lines, strict=True))
    ]
    return rows, len(read) == len(found)


def _list_entries(counter: PageCounter, pointing: Pointing) -> list[PointedRow]:
    headwords = counter.count_page(pointing.page, _WHOLE_PAGE, ENTRY).words
    rows = []
    for name, word in zip(_name_rows([each.text for each in headwords]), headwords, strict=True):
        shown = replace(word, role=_switch_role(word.role)) if name in pointing.switched else word
        rows.append(PointedRow(name, shown.box, shown.is_counted, [shown]))
    return rows


def _is_within(box: Bounds, part: Bounds) -> bool:
    return enclose([box, part]) == part


def _switch_role(role: Role) -> Role:
    return Role.HEADING if role.is_counted else Role.BODY


def _name_rows(texts: Sequence[str]) -> Iterator[str]:
    """Name each row by how it starts, numbering those that start alike."""
    seen: Counter[str] = Counter()
    for start in (text[:_NAME_LENGTH] for text in texts):
        seen[start] += 1
        yield f"{seen[start]} {start}"


def _invent_boxes(line: Line, index: int) -> Line:
    """Place a line by its index if the file has no layout, so that its words lead back to it."""
    if line.box.height:
        return line
    box = Bounds(0, index, 1, index + 1)
    return replace(line, tokens=[token._replace(box=box) for token in line.tokens])


def _sort_into_lines(words: Iterator[Word], lines: Sequence[Line]) -> dict[int, list[Word]]:
    """Group the words by the index of the line that each starts on, going by their boxes."""
    level: dict[tuple[float, float], list[tuple[Bounds, int]]] = defaultdict(list)
    for index, line in enumerate(lines):
        for token in line.tokens:
            level[token.box.top, token.box.bottom].append((token.box, index))
    by_line = defaultdict(list)
    for word in words:
        near = level[word.box.top, word.box.bottom]
        _, index = min(near, key=lambda pair: abs(pair[0].right - word.box.right))
        by_line[index].append(word)
    return by_line
