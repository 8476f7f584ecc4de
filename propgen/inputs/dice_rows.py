"""Finds the three-digit numbers in a row of a dice file, among its names, notes and comments."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from propgen.inputs.mangled import ERROR_CELL
from propgen.inputs.tables import Row
from propgen.tricks.dice import FACES, outer_sum, tens_digit

_TOKEN = re.compile(rf"{ERROR_CELL}|#|\d+[.,]\d\d?(?!\d)|\w+")
_FACE = re.compile(r"([0-9]{3})(?:[.,]0+)?")
_MISTYPED_FACE = re.compile(
    rf"{ERROR_CELL}|(?=\w{{3}}$)\D?\d\D?\d\D?|\d{{3}}[.,]\d+|\d[.,]\d\d|\d{{12,}}"
)
_HASHED_NAME = re.compile(r"[^#]+#|#(?:(?!\d{3}\b)\w| \d\d?\b)")  # "Red # two", "#Black", "# 2"
_DIE_NUMBER = re.compile(r"#\d{1,2}(?!\d)")


class RowItem(NamedTuple):
    """A word or number in a row."""

    text: str
    row: Row
    column: int
    gap: str  # what parts it from the item before: "," for the edge of a cell, and any signs

    @property
    def face(self) -> int | None:
        match = _FACE.fullmatch(self.text)
        return int(match[1]) if match else None

    @property
    def pattern(self) -> tuple[int, int]:
        """What all the faces of one die have in common."""
        return tens_digit(self.face or 0), outer_sum(self.face or 0)

    @property
    def is_meant_as_face(self) -> bool:
        return self.face is not None or bool(_MISTYPED_FACE.fullmatch(self.text))

    @property
    def is_word(self) -> bool:
        return not (self.is_meant_as_face or self.text[0].isdecimal())


def split_into_items(row: Row) -> list[RowItem]:
    """The row's words and numbers, as far as any comment."""
    items: list[RowItem] = []
    gap = ""
    for column, typed in enumerate(row.cells):
        cell, end = unicodedata.normalize("NFKC", typed), 0
        for token in _TOKEN.finditer(cell):
            gap, end = gap + cell[end : token.start()], token.end()
            if token[0] != "#":
                items.append(RowItem(token[0], row, column, re.sub(r"[\s'\"]", "", gap)))
                gap = ""
            elif _opens_comment(cell[token.start() :], items, row):
                return items
        gap += cell[end:] + ","
    return items


def uncomment_dice(rows: list[Row]) -> list[Row]:
    """The rows without the # in any name that would turn a whole die into a comment."""
    # Among dice that have no names, a line such as "#spare 107 206 ..." stays a comment.
    keeps_comments = any(map(_is_unnamed_die, rows))
    return [
        row if keeps_comments and row.cells[0].startswith("#") else _strip_hash(row) for row in rows
    ]


def pick_faces(items: Sequence[RowItem]) -> list[RowItem]:
    return [item for item in items if item.face is not None]


def group_faces(items: Sequence[RowItem]) -> list[list[RowItem]]:
    """Group the faces into stretches, parted wherever a word or an unusual sign comes between."""
    faces = pick_faces(items)
    usual_gap = mode([face.gap for face in faces[1:]] or [""])
    patterns = Counter(face.pattern for face in faces)
    stretches: list[list[RowItem]] = [[]]
    for at, item in enumerate(items):
        beside = items[max(0, at - 1) : at + 2]
        is_in_phrase = any(each.is_word and each.column == item.column for each in beside)
        if item.face is None or (is_in_phrase and patterns[item.pattern] == 1):
            stretches.append([])  # as at the number in "Set 101" or "120 years old"
        elif item.gap == usual_gap:
            stretches[-1].append(item)
        else:
            stretches.append([item])
    return [stretch for stretch in stretches if stretch]


def _strip_hash(row: Row) -> Row:
    if not _HASHED_NAME.match(row.cells[0]) or pick_faces(split_into_items(row)):
        return row
    plain = row._replace(cells=(row.cells[0].replace("#", "", 1), *row.cells[1:]))
    return plain if len(pick_faces(split_into_items(plain))) == FACES else row


def _is_unnamed_die(row: Row) -> bool:
    return bool(row.cells[0]) and len(pick_faces(split_into_items(row)[:FACES])) == FACES


def _opens_comment(rest: str, before: Sequence[RowItem], row: Row) -> bool:
    """Whether the # that starts `rest` opens a comment, and is no part of a name like "Die #1"."""
    if not before:
        return not (_DIE_NUMBER.match(rest) or (rest == "#" and len(row.cells) > 1))
    if len(pick_faces(before)) > 2:
        return not _DIE_NUMBER.match(rest)
    return len(row.cells) == 1 and bool(re.match(r"# (?!\d\d?\b)", rest))
