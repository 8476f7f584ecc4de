"""Cuts a PDF page's characters into pieces of words, and joins those that can be seen."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from propgen.books.formats.pdf_fonts import TextState
from propgen.books.formats.pdf_glyphs import Glyphs
from propgen.books.lines import Bounds, Role
from propgen.books.tolerances import USUAL

ASCENT, DESCENT = 0.75, 0.22  # of the type size; the fonts' own figures are too often wrong
WIDEST_GLYPH = 1.6  # ems

_RUN = re.compile(r"[^ \t\r\n\u00a0\u2000-\u200a\u2028\u2029\u202f\u3000]+")
_FIGURE = re.compile(r"\d")


@dataclass(slots=True)
class Piece:
    """Characters with no space between them, which one text object draws on one baseline."""

    start: int
    end: int
    owner: bytes
    setting: TextState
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
        y, size = self.baseline, self.setting.style.size
        return Bounds(self.left, y - ASCENT * size, self.right, y + DESCENT * size)


def pieces_of(glyphs: Glyphs) -> Iterator[Piece]:
    for run in _RUN.finditer(glyphs.text):
        start, end = run.span()
        owner = glyphs.owner(start)
        if owner == glyphs.owner(end - 1) and not _FIGURE.search(run[0]):
            whole = _piece(glyphs, start, end, owner)
            if 0 < whole.right - whole.left < whole.setting.style.size * (end - start):
                yield whole
                continue
        yield from _parted(glyphs, start, end)


def _piece(glyphs: Glyphs, start: int, end: int, owner: bytes) -> Piece:
    setting = glyphs.setting(start, owner)
    left, baseline = glyphs.origin(start, setting)
    spaced = glyphs.text[start - 1 : start] not in ("", "\n")
    return Piece(start, end, owner, setting, left, glyphs.right(end - 1, setting), baseline, spaced)


def _parted(glyphs: Glyphs, start: int, end: int) -> list[Piece]:
    """Part a run where it changes object or level, and at any space that PDFium has missed."""
    singles = [_piece(glyphs, n, n + 1, glyphs.owner(n)) for n in range(start, end)]
    gaps = [after.left - before.right for before, after in pairwise(singles)]
    tracking, pieces = max(0, median_low(gaps or [0])), singles[:1]
    may_hide_spaces = singles[0].owner != singles[-1].owner and not singles[0].setting.is_invisible
    for (before, single), gap in zip(pairwise(singles), gaps, strict=True):
        size = single.setting.style.size
        is_wide = gap > tracking + USUAL.narrowest_space * size
        single.spaced = may_hide_spaces and is_wide and glyphs.text[single.start].isalpha()
        single.runs_on = (
            not single.spaced
            and single.setting == before.setting
            and abs(single.baseline - before.baseline) < USUAL.raised * size
            and abs(single.left - before.left) < WIDEST_GLYPH * size
        )
        if single.runs_on and single.owner == before.owner:
            pieces[-1].end, pieces[-1].right = single.end, single.right
        else:
            pieces.append(single)
    return pieces


def joined(pieces: Sequence[Piece]) -> list[Piece]:
    """One piece for each stretch of a word that is set alike."""
    words: list[Piece] = []
    for piece in pieces:
        if words and piece.runs_on and words[-1].end == piece.start:
            words[-1].end, words[-1].right = piece.end, piece.right
            words[-1].is_faint &= piece.is_faint
        else:
            words.append(piece)
    return words


def measure_spaces(words: Sequence[Piece], glyphs: Glyphs) -> None:
    """Close up each space that has no width, as Ghostscript's kerns, and doubt each with little."""
    for before, word in pairwise(words):
        size = word.setting.style.size
        is_close = abs(word.left - before.right) < USUAL.touching * size
        if is_close and word.spaced and word.setting == before.setting:
            width = _space_width(before, word, glyphs) / size
            word.spaced = width >= USUAL.no_space
            word.is_tight = word.spaced and width < USUAL.touching


def _space_width(before: Piece, after: Piece, glyphs: Glyphs) -> float:
    """From where the word's last letter ends. The ink of an f reaches well into the space."""
    setting, space = before.setting, before.end
    if glyphs.text[space : space + 1].isspace() and not glyphs.is_generated(space):
        return after.left - min(before.right, glyphs.origin(space, setting)[0])
    overhangs = glyphs.outline(space - 1, setting).right > before.right - setting.style.size / 100
    return after.left - before.right + overhangs * USUAL.overhang * setting.style.size
