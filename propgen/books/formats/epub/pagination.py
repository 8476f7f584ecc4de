"""Chooses the most consistent page numbering: by the markers, by a list of pages or by ids."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, pairwise
from typing import NamedTuple

from propgen.books.formats.epub.page_starts import IDS, LIST, MARKERS
from propgen.books.lines import Role
from propgen.books.marked.text import PageBreak, Paragraph, Part, TextRun

MOST_STRAYS = 30  # in a row, between two pages of a list
NEAR = 5  # pages
RIVAL_SCORE = 0.8  # of the best source's, from which another's disagreement is worth a warning
RIVAL_FAULTS = 0.02  # of its starts, beyond the best source's faults

_ASIDE = Part(Role.CAPTION)
_NO_PAGE = [TextRun(page_break=PageBreak())]


class ChapterText(NamedTuple):
    paragraphs: list[Paragraph]
    is_linear: bool
    is_missing: bool


class _PageStart(NamedTuple):
    serial: int  # among all the runs
    letters: int  # in the book before it
    number: int  # 0 if it has none


@dataclass
class _PageNumbering:
    name: str
    starts: list[_PageStart]
    dead_links: int
    strays: set[_PageStart]

    @cached_property
    def numbered(self) -> list[_PageStart]:
        return [start for start in self.starts if start.number]

    @cached_property
    def faults(self) -> int:
        return self.dead_links + sum(b.number < a.number for a, b in pairwise(self.numbered))

    @cached_property
    def score(self) -> float:
        steps = sum(
            after.number == before.number + 1 and after.letters > before.letters
            for before, after in pairwise(self.numbered)
        )
        # An id need not be the printed number, so ids win only where there is little else.
        return (steps - self.faults) / (2 if self.name == IDS else 1)


def choose_page_breaks(
    chapters: Sequence[ChapterText], dead_links: Counter[str]
) -> tuple[list[Paragraph], set[int]]:
    """Return the text with one break for each page, and the pages whose start is in dispute."""
    paragraphs = list(_order_as_printed(chapters))
    sources = []
    for name, starts in _find_starts(paragraphs).items():
        kept = _drop_strays(starts) if name.startswith(LIST) else starts
        sources.append(_PageNumbering(name, kept, dead_links[name], set(starts) - set(kept)))
    sources.sort(key=lambda each: (each.score, each.name == MARKERS, each.name != IDS))
    if not sources:
        return paragraphs, set()
    best = sources.pop()
    chosen, disputed = best.starts, _find_stray_disputes(best)
    for other in reversed(sources):
        chosen = _fill_gaps(chosen, other)
        disputed |= _find_disputes(best, other)
    serials, kept_serials = count(), {start.serial for start in chosen}
    return [
        [run for run in paragraph if next(serials) in kept_serials or not _is_claim(run)]
        for paragraph in paragraphs
    ], disputed


def _is_claim(run: TextRun) -> bool:
    """Whether it is a page break that holds only if its source is believed."""
    return bool(run.page_break and run.page_break.source)


def _order_as_printed(chapters: Sequence[ChapterText]) -> Iterator[Paragraph]:
    """Yield the paragraphs. A file outside the flow goes last, unless its pages follow on."""
    set_aside: list[Paragraph] = []
    latest = {0}
    for chapter in chapters:
        sources = _find_starts(chapter.paragraphs).values()
        if chapter.is_missing:
            yield _NO_PAGE
        elif chapter.is_linear or any(starts[0].number - 1 in latest for starts in sources):
            yield from chapter.paragraphs
            latest = {starts[-1].number for starts in sources} or latest
        elif sources:
            set_aside += [_NO_PAGE, *chapter.paragraphs]
        else:  # a box or notes, which may have been printed here
            yield from ([run._replace(part=_ASIDE) for run in p] for p in chapter.paragraphs)
    yield from set_aside


def _find_starts(paragraphs: Sequence[Paragraph]) -> dict[str, list[_PageStart]]:
    starts = defaultdict(list)
    letters = 0
    for serial, run in enumerate(chain.from_iterable(paragraphs)):
        if (page_break := run.page_break) and page_break.source:
            starts[page_break.source].append(_PageStart(serial, letters, page_break.number or 0))
        elif run.part.role.is_counted:
            letters += len("".join(run.text.split()))
    return starts


def _drop_strays(starts: list[_PageStart]) -> list[_PageStart]:
    """Leave out what breaks a run of pages that then goes on, as a footnote's number does."""
    kept: list[_PageStart] = []
    for place, start in enumerate(starts):
        expected = kept[-1].number + 1 if kept and kept[-1].number else start.number
        upcoming = (each.number for each in starts[place : place + MOST_STRAYS])
        if start.number == expected or expected not in upcoming:
            kept.append(start)
    return kept


def _fill_gaps(starts: list[_PageStart], other: _PageNumbering) -> list[_PageStart]:
    """Add the pages that only the other source has, where they fit between their neighbours."""
    starts, known = list(starts), {start.number for start in starts}
    for start in other.numbered:
        at = bisect(starts, start)
        follows = at == 0 or starts[at - 1].number < start.number
        precedes = at == len(starts) or start.number < starts[at].number
        if start.number not in known and follows and precedes:
            starts.insert(at, start)
    return starts


def _find_disputes(best: _PageNumbering, other: _PageNumbering) -> set[int]:
    """The pages that another source, nearly as good, starts elsewhere."""
    is_sound = other.faults <= best.faults + RIVAL_FAULTS * len(other.starts)
    if other.name == IDS or not is_sound or other.score < RIVAL_SCORE * best.score:
        return set()
    ours, theirs = ({(s.number, s.letters) for s in each.numbered} for each in (best, other))
    in_both = {number for number, _ in ours} & {number for number, _ in theirs}
    return in_both - {number for number, _ in ours & theirs}


def _find_stray_disputes(source: _PageNumbering) -> set[int]:
    """The pages with a stray of their number so near that it may be the true start."""
    places = {start.number: at for at, start in enumerate(source.starts)}
    strays = (stray for stray in source.strays if stray.number in places)
    return {s.number for s in strays if abs(bisect(source.starts, s) - places[s.number]) < NEAR}
