"""Cuts a PDF page's characters into pieces of words, and joins those that can be seen."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high, median_low

from propgen.books.formats.pdf.fonts import TextState
from propgen.books.formats.pdf.glyphs import PageGlyphs
from propgen.books.lines import Bounds, Role
from propgen.books.tolerances import USUAL

ASCENT, DESCENT = 0.75, 0.22  # of the type size; the fonts' own figures are too often wrong
WIDEST_GLYPH = 1.6  # ems
TRACKED_LETTERS = 6  # on either side of a gap, which show how far apart the letters are set
CLOSE_PAIRS = 3  # of letters in a row, which show that they are not set apart

_RUN = re.compile(r"[^ \t\r\n\u00a0\u2000-\u200a\u2028\u2029\u202f\u3000]+")
_FIGURE = re.compile(r"\d")


@dataclass(slots=True)
class WordPiece:
    """Characters with no space between them, which one text object draws on one baseline."""

    start: int
    end: int
    owner: int
    setting: TextState
    size: float  # of its type
    left: float
    right: float
    baseline: float
    spaced: bool
    runs_on: bool = False  # from the piece before it, in the same type
    tag: Role | None = None
    is_faint: bool = False
    is_tight: bool = False

    @property
    def box(self) -> Bounds:
        y, size = self.baseline, self.size
        return Bounds(self.left, y - ASCENT * size, self.right, y + DESCENT * size)


def cut_into_pieces(glyphs: PageGlyphs) -> Iterator[WordPiece]:
    """Yield the page's pieces. Most words are one, and need only their ends measured."""
    for run in _RUN.finditer(glyphs.text):
        start, end = run.span()
        owner = glyphs.get_owner(start)
        has_figure = not run[0].isalpha() and _FIGURE.search(run[0])  # which may be raised
        if not has_figure and (end - start == 1 or owner == glyphs.get_owner(end - 1)):
            whole = _measure_piece(glyphs, start, end, owner)
            if 0 < whole.right - whole.left < whole.size * (end - start):
                yield whole
                continue
        yield from _split_run(glyphs, start, end)


def _measure_piece(glyphs: PageGlyphs, start: int, end: int, owner: int) -> WordPiece:
    setting = glyphs.get_setting(start, owner)
    left, baseline = glyphs.find_origin(start, setting)
    spaced = glyphs.text[start - 1 : start] not in ("", "\n")
    right = glyphs.find_right(end - 1, setting)
    return WordPiece(start, end, owner, setting, setting.style.size, left, right, baseline, spaced)


def _split_run(glyphs: PageGlyphs, start: int, end: int) -> list[WordPiece]:
    """Part a run where it changes object or level, and at any space that PDFium has missed."""
    singles = [_measure_piece(glyphs, n, n + 1, glyphs.get_owner(n)) for n in range(start, end)]
    singles[1:] = [b for a, b in pairwise(singles) if not _is_shadow(a, b, glyphs)]
    gaps = [after.left - before.right for before, after in pairwise(singles)]
    tracking, pieces = max(0, median_low(gaps or [0])), singles[:1]
    may_hide_spaces = singles[0].owner != singles[-1].owner and not singles[0].setting.is_invisible
    for (before, single), gap in zip(pairwise(singles), gaps, strict=True):
        size = single.size
        white, is_alike = (gap - tracking) / size, single.setting == before.setting
        if glyphs.text[before.start] == "f" and white > 0 and _overhangs(before, glyphs):
            white += USUAL.no_space
        is_wide = white > (USUAL.touching if is_alike else USUAL.narrowest_space)
        single.spaced = may_hide_spaces and is_wide and glyphs.text[single.start].isalpha()
        single.is_tight = single.spaced and white < USUAL.narrowest_space
        single.runs_on = (
            not single.spaced
            and is_alike
            and abs(single.baseline - before.baseline) < USUAL.raised * size
            and abs(single.left - before.left) < WIDEST_GLYPH * size
        )
        if single.runs_on and single.owner == before.owner:
            pieces[-1].end, pieces[-1].right = single.end, single.right
        else:
            pieces.append(single)
    return pieces


def _is_shadow(one: WordPiece, other: WordPiece, glyphs: PageGlyphs) -> bool:
    """Whether they are one letter, drawn twice."""
    is_same = glyphs.text[one.start] == glyphs.text[other.start] and one.owner != other.owner
    return is_same and abs(other.left - one.left) < (one.right - one.left) / 2


def join_pieces(pieces: Sequence[WordPiece]) -> list[WordPiece]:
    """Join the pieces that run on, into one for each stretch of a word that is set alike."""
    words: list[WordPiece] = []
    for piece in pieces:
        if words and piece.runs_on and words[-1].end == piece.start:
            words[-1].end, words[-1].right = piece.end, piece.right
            words[-1].is_faint &= piece.is_faint
        else:
            words.append(piece)
    return words


def measure_spaces(words: Sequence[WordPiece], glyphs: PageGlyphs) -> None:
    """Close up each space that has no width, as Ghostscript's kerns, and doubt each with little."""
    for before, word in pairwise(words):
        gap = abs(word.left - before.right) / word.size
        if gap > USUAL.overhang or not word.spaced or word.setting != before.setting:
            continue
        if gap >= USUAL.touching:
            if _is_tracking(before, word, glyphs):
                before.right, word.spaced = word.left, False
        else:
            width = _measure_space(before, word, glyphs) / word.size
            word.spaced = width >= USUAL.no_space
            word.is_tight = word.spaced and width < USUAL.touching


def _is_tracking(before: WordPiece, after: WordPiece, glyphs: PageGlyphs) -> bool:
    """Whether PDFium has made a space of a gap like those between the letters beside it."""
    setting, gap = before.setting, after.left - before.right
    if after.start == before.end or not glyphs.is_generated(before.end):
        return False
    start = max(0, before.end - TRACKED_LETTERS)
    start = max(start, glyphs.text.rfind("\n", start, before.end))
    nearby = glyphs.text[start : after.start + TRACKED_LETTERS].partition("\r")[0]
    slack, gaps = USUAL.no_space * before.size, []
    for n in range(1, len(nearby)):
        if nearby[n - 1 : n + 1].isalpha():
            left, _ = glyphs.find_origin(start + n, setting)
            gaps.append(left - glyphs.find_right(start + n - 1, setting))
            if len(gaps) == CLOSE_PAIRS and max(gaps) <= slack:
                return False  # as with nearly every word, and measuring is slow
    usual = median_high(gaps or [0])
    return usual > slack and gap < usual + 2 * slack


def _overhangs(piece: WordPiece, glyphs: PageGlyphs) -> bool:
    """Whether the ink of its last letter reaches past the letter's width, as an f's often does."""
    ink = glyphs.find_outline(piece.end - 1, piece.setting)
    return ink.right > piece.right - USUAL.hairline * piece.size


def _measure_space(before: WordPiece, after: WordPiece, glyphs: PageGlyphs) -> float:
    """The width of the space, from where the last letter ends. The ink of an f reaches into it."""
    setting, space = before.setting, before.end
    if glyphs.text[space : space + 1].isspace() and not glyphs.is_generated(space):
        return after.left - min(before.right, glyphs.find_origin(space, setting)[0])
    overhang = USUAL.overhang * before.size if _overhangs(before, glyphs) else 0
    return after.left - before.right + overhang
