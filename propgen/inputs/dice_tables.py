"""The dice in a table or list, whether they run along its rows or down its columns.

The proof catches a wrong face, but not a die that is left out: the rest may be a set by
themselves. So whatever looks like part of a die must be read as one, or refused.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from propgen.errors import PropgenError
from propgen.inputs.dice_rows import RowItem, group_faces, pick_faces, split_into_items
from propgen.inputs.tables import Row
from propgen.tricks.dice import FACES

Items = list[RowItem]

_TOTAL = re.compile(r"totals?|sum(s|me|men|a)?|gesamt|somme|average|mean|min|max", re.IGNORECASE)
_MOST_IN_A_NOTE = 2  # more three-digit numbers together are meant for a die
_FIRST_COLUMN_OF_SUMS = 3  # a heading further left names a die
_RUN_TOGETHER = 12  # so many digits are several faces with nothing between


def holds_dice(rows: list[Row]) -> bool:
    faces = pick_faces([item for row in rows for item in split_into_items(row)])
    return any(count >= FACES - 1 for count in Counter(face.pattern for face in faces).values())


def find_dice(rows: list[Row]) -> list[Items]:
    """Each die's faces, read in the direction in which more neighbours are alike."""
    lines = _drop_totals([items for row in rows if (items := split_into_items(row))])
    columns = _gather_columns(lines)
    if sum(map(_count_alike, columns.values())) > sum(map(_count_alike, lines)):
        dice = [die for column in columns.values() for die in _read_down(column, columns)]
        return sorted(dice, key=lambda die: (die[0].row.number, die[0].column))
    return list(_read_across(lines))


def _drop_totals(lines: Sequence[Items]) -> list[Items]:
    """Leave out any row or column of sums. A die may be called Max, but its faces are alike."""

    def has_sums(items: Items) -> bool:
        return _count_alike(items) < FACES - 2

    cells = [item for items in lines for item in items if len(item.row.cells) > 1]
    headers = [items[0].row for items in lines if not pick_faces(items)]
    summed = {
        at
        for header in headers
        for at in header.find_columns(_TOTAL)
        if at >= _FIRST_COLUMN_OF_SUMS and has_sums([item for item in cells if item.column == at])
    }
    kept = (
        [item for item in items if item.column not in summed]
        for items in lines
        if not (_TOTAL.fullmatch(items[0].text) and has_sums(items))
    )
    return [items for items in kept if items]


def _count_alike(items: Items) -> int:
    """How many neighbouring faces could be on one die. Equal faces may be twin dice's instead."""
    return sum(a.pattern == b.pattern and a.face != b.face for a, b in pairwise(pick_faces(items)))


def _split_into_dice(faces: Items) -> list[Items]:
    return [faces[at : at + FACES] for at in range(0, len(faces), FACES)]


def _read_across(lines: Sequence[Items]) -> Iterator[Items]:
    found = [_find_dice_on_line(items) for items in lines]
    sure = [die for dice in found for die in dice if _count_alike(die)]
    known = {face.face for die in sure for face in die}
    for items, dice in zip(lines, found, strict=True):
        if _is_example(items, known) and not any(map(_count_alike, dice)):
            continue
        if not dice and _is_meant_as_die(items):
            raise _explain_bad_line(items, sure[0] if sure else [])
        yield from dice


def _find_dice_on_line(items: Items) -> list[Items]:
    faces = pick_faces(items)
    if len(faces) == FACES:  # anything else on the line is the die's name or a remark
        return [faces]
    dice = []
    for stretch in group_faces(items):
        if len(stretch) % FACES == 0:
            dice += _split_into_dice(stretch)
        elif len(stretch) > _MOST_IN_A_NOTE or _count_alike(stretch):
            return _split_into_dice(faces) if len(faces) % FACES == 0 else []
    return dice


def _is_meant_as_die(items: Items) -> bool:
    """Whether a line on which no die was found looks like one with a mistake in it."""
    meant = [item for item in items if item.is_meant_as_face]
    return (
        len(meant) >= FACES - 1
        or any(len(item.text) >= _RUN_TOGETHER for item in meant)
        or any(len(stretch) > _MOST_IN_A_NOTE for stretch in group_faces(items))
        or _count_alike(items) > 0
        or (bool(pick_faces(items)) and not any(item.is_word for item in items))
    )


def _is_example(items: Items, known: set[int | None]) -> bool:
    """Whether the line is a roll: it names faces of different dice that are given elsewhere."""
    faces = pick_faces(items)
    return len({face.pattern for face in faces}) > 2 and all(face.face in known for face in faces)


def _explain_bad_line(items: Items, model: Items) -> PropgenError:
    """The error for a broken die. `model` is a whole die, which shows where the faces stand."""
    row, faces = items[0].row, pick_faces(items)
    if len(faces) < FACES and len({item.column for item in items}) > 2:
        for column in _guess_face_columns(row, faces, model):
            if column not in {face.column for face in faces}:
                return _explain_bad_face(row, column, row.cell(column))
    first = items.index(faces[0]) if faces else 0
    for at, item in enumerate(items):
        is_among = first < at < first + FACES and any(c.isdecimal() for c in item.text)
        if item.face is None and (item.is_meant_as_face or is_among) and len(faces) % FACES:
            return _explain_bad_face(row, item.column, item.text)
    return PropgenError(
        "{place} has {count} numbers of three digits. Write one die to a line or to a column, "
        "with {faces} numbers.",
        place=row.name_place(),
        count=len(faces),
        faces=FACES,
    )


def _guess_face_columns(row: Row, faces: Items, model: Items) -> Sequence[int]:
    """The model's columns if the row's faces stand in them, or else six round those faces."""
    columns, usual = {face.column for face in faces}, [face.column for face in model]
    if len(set(usual)) == FACES and columns <= set(usual):
        return usual
    first = min(columns, default=max(0, len(row.cells) - FACES))
    while first and len(row.cells) - first < FACES and not row.cell(first - 1)[:2].isalpha():
        first -= 1
    return range(first, first + FACES)


def _explain_bad_face(row: Row, column: int, text: str) -> PropgenError:
    kind = (
        "{place}: '{text:.20}' is not a three-digit number."
        if text
        else "{place} is empty. A die needs {faces} numbers."
    )
    return PropgenError(kind, place=row.name_place(column), text=text, faces=FACES)


def _gather_columns(lines: Sequence[Items]) -> dict[int, Items]:
    """Turn the table on its side: whatever may be a face, by its cell or its place on the line."""
    patterns = Counter(face.pattern for items in lines for face in pick_faces(items))
    columns: dict[int, Items] = defaultdict(list)
    for items in lines:
        meant = [item for item in items if item.is_meant_as_face]
        # A line with words is a remark, unless it has a new face that is like others.
        if any(item.is_word for item in items):
            seen = {item.face for column in columns.values() for item in column[-FACES:]}
            if all(
                patterns[item.pattern] <= _MOST_IN_A_NOTE or item.face in seen for item in meant
            ):
                continue
        has_cells = len({item.column for item in meant}) == len(meant)
        for place, item in enumerate(meant):
            columns[item.column if has_cells else place].append(item)
    return columns


def _read_down(column: Items, columns: dict[int, Items]) -> list[Items]:
    is_among_words = all(item.row.cell(item.column) != item.text for item in column)
    if len(column) <= _MOST_IN_A_NOTE and is_among_words and not _count_alike(column):
        return []
    if mistyped := next((item for item in column if item.face is None), None):
        raise _explain_bad_face(mistyped.row, mistyped.column, mistyped.text)
    if len(column) % FACES == 0:
        return _split_into_dice(column)
    rows = {item.row for item in max(columns.values(), key=len)} - {item.row for item in column}
    if rows and len(column) < FACES:
        raise _explain_gap(min(rows), column[0].column)
    odd = next((die for die in _split_into_dice(column) if _count_alike(die) < FACES - 1), column)
    raise PropgenError(
        "{place}: this column has {count} numbers, and each die needs {faces}.",
        place=odd[-1].row.name_place(odd[-1].column),
        count=len(column),
        faces=FACES,
    )


def _explain_gap(row: Row, column: int) -> PropgenError:
    if len(row.cells) > 1:
        return _explain_bad_face(row, column, row.cell(column))
    return PropgenError(
        "{place} has too few numbers. With one die to a column, each line needs a face of each.",
        place=row.name_place(),
    )
