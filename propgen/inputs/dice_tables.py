"""The dice in a table or list, whether they run along its rows or down its columns.

The proof catches a wrong face, but not a die that is left out: the rest may be a set by
themselves. So whatever looks like part of a die must be read as one, or refused.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from propgen.errors import PropgenError
from propgen.inputs.dice_rows import RowItem, faces_among, items_in, stretches_of
from propgen.inputs.tables import Row, Sheet
from propgen.tricks.dice import FACES

Items = list[RowItem]

_TOTAL = re.compile(r"totals?|sum(s|me|men|a)?|gesamt|somme|average|mean|min|max", re.IGNORECASE)


def holds_dice(sheet: Sheet) -> bool:
    patterns = Counter(face.pattern for row in sheet.rows for face in faces_among(items_in(row)))
    return any(count >= FACES - 1 for count in patterns.values())


def dice_in(sheet: Sheet) -> list[Items]:
    lines = _without_totals([items for row in sheet.rows if (items := items_in(row))])
    columns = _columns(lines)
    across = sum(_agreement(faces_among(items)) for items in lines)
    if sum(_agreement(faces_among(column)) for column in columns.values()) > across:
        dice = [die for column in columns.values() for die in _down(column, columns, sheet)]
        return sorted(dice, key=lambda die: (die[0].row.number, die[0].column))
    return list(_across(lines, sheet))


def _without_totals(lines: Sequence[Items]) -> list[Items]:
    """Without any row or column of sums. A die may be called Max, but its faces then agree."""

    def is_total(label: RowItem, items: Items) -> bool:
        return bool(_TOTAL.fullmatch(label.text)) and _agreement(faces_among(items)) < FACES - 2

    cells = [item for items in lines for item in items if item.row.cells[1:]]
    headings = {i.column: i for i in cells if _TOTAL.fullmatch(i.text) and _is_heading(i)}
    summed = {
        at
        for at, label in headings.items()
        if is_total(label, [i for i in cells if i.column == at])
    }
    kept = (
        [i for i in items if i.column not in summed]
        for items in lines
        if not is_total(items[0], items)
    )
    return [items for items in kept if items]


def _is_heading(label: RowItem) -> bool:
    """Whether it stands in a header, to the right of some dice or faces."""
    row = label.row
    is_alone = row.cell(label.column) == label.text
    return is_alone and label.column > 2 and not faces_among(items_in(row))


def _agreement(faces: Items) -> int:
    """How many neighbours could be on one die. No die repeats a face much, but twin dice do."""
    return sum(a.pattern == b.pattern and a.face != b.face for a, b in pairwise(faces))


def _sixes(faces: Items) -> list[Items]:
    return [faces[at : at + FACES] for at in range(0, len(faces), FACES)]


def _across(lines: Sequence[Items], sheet: Sheet) -> Iterator[Items]:
    found = [_dice_on(items) for items in lines]
    sure = [die for dice in found for die in dice if _agreement(die)]
    known = {face.face for die in sure for face in die}
    for items, dice in zip(lines, found, strict=True):
        if _is_example(items, known) and not any(map(_agreement, dice)):
            continue
        if not dice and _is_meant_as_die(items):
            raise _fault_in(items, sure[0] if sure else [], sheet)
        yield from dice


def _dice_on(items: Items) -> list[Items]:
    faces = faces_among(items)
    if len(faces) == FACES:  # anything else on the line is the die's name or a remark
        return [faces]
    dice = []
    for stretch in stretches_of(items):
        if len(stretch) % FACES == 0:
            dice += _sixes(stretch)
        elif len(stretch) > 2 or _agreement(stretch):  # too much for a note
            return _sixes(faces) if len(faces) % FACES == 0 else []
    return dice


def _is_meant_as_die(items: Items) -> bool:
    faces = faces_among(items)
    is_bare = not any(item.is_word for item in items)
    meant = sum(item.is_meant_as_face for item in items)
    is_listed = max(map(len, stretches_of(items)), default=0) > 2 or meant > FACES - 2
    is_run_together = any(item.is_meant_as_face and len(item.text) > 11 for item in items)
    return is_listed or is_run_together or bool(_agreement(faces)) or (is_bare and bool(faces))


def _is_example(items: Items, known: set[int | None]) -> bool:
    """A roll, or a remark on one, names faces of different dice that are given elsewhere."""
    faces = faces_among(items)
    return len({face.pattern for face in faces}) > 2 and all(face.face in known for face in faces)


def _fault_in(items: Items, model: Items, sheet: Sheet) -> PropgenError:
    """`model` is a die that was read, and shows in which columns the faces stand."""
    row, faces = items[0].row, faces_among(items)
    if len(faces) < FACES and len({item.column for item in items}) > 2:
        for column in _face_columns(row, faces, model):
            if column not in {face.column for face in faces}:
                return _bad_cell(row, column, sheet)
    first = items.index(faces[0]) if faces else 0
    for at, item in enumerate(items):
        is_among = first < at < first + FACES and any(c.isdecimal() for c in item.text)
        if item.face is None and (item.is_meant_as_face or is_among) and len(faces) % FACES:
            return _not_a_face(item.text, sheet.place(row, item.column))
    return PropgenError(
        "{place} has {count} numbers of three digits. Write one die to a line or to a column, "
        "with {faces} numbers.",
        place=sheet.place(row),
        count=len(faces),
        faces=FACES,
    )


def _face_columns(row: Row, faces: Items, model: Items) -> Sequence[int]:
    columns, usual = {face.column for face in faces}, [face.column for face in model]
    if len(set(usual)) == FACES and columns <= set(usual):
        return usual
    first = min(columns, default=max(0, len(row.cells) - FACES))
    while first and len(row.cells) - first < FACES and not row.cell(first - 1)[:2].isalpha():
        first -= 1
    return range(first, first + FACES)


def _bad_cell(row: Row, column: int, sheet: Sheet) -> PropgenError:
    place = sheet.place(row, column)
    if row.cell(column):
        return _not_a_face(row.cell(column), place)
    return PropgenError("{place} is empty. A die needs {faces} numbers.", place=place, faces=FACES)


def _not_a_face(text: str, place: str) -> PropgenError:
    return PropgenError(
        "{place}: '{text:.20}' is not a three-digit number.", place=place, text=text
    )


def _columns(lines: Sequence[Items]) -> dict[int, Items]:
    """What stands where a face might, by its cell or else by its place on the line."""
    patterns = Counter(face.pattern for items in lines for face in faces_among(items))
    columns: dict[int, Items] = defaultdict(list)
    for items in lines:
        meant = [item for item in items if item.is_meant_as_face]
        is_remark = any(item.is_word for item in items)
        if is_remark:  # or a labelled row, whose faces are like others and new
            seen = {item.face for column in columns.values() for item in column[-FACES:]}
            if all(patterns[item.pattern] < 3 or item.face in seen for item in meant):
                continue
        has_cells = len({item.column for item in meant}) == len(meant)
        for place, item in enumerate(meant):
            columns[item.column if has_cells else place].append(item)
    return columns


def _down(column: Items, columns: dict[int, Items], sheet: Sheet) -> list[Items]:
    if len(column) < 3 and not _agreement(column) and _is_beside_words(column):
        return []
    if mistyped := next((item for item in column if item.face is None), None):
        raise _not_a_face(mistyped.text, sheet.place(mistyped.row, mistyped.column))
    if len(column) % FACES == 0:
        return _sixes(column)
    rows = {item.row for item in max(columns.values(), key=len)} - {item.row for item in column}
    if rows and len(column) < FACES:
        raise _gap_in(column, min(rows), sheet)
    odd = next((die for die in _sixes(column) if _agreement(die) < FACES - 1), column)
    raise PropgenError(
        "{place}: this column has {count} numbers, and each die needs {faces}.",
        place=sheet.place(odd[-1].row, odd[-1].column),
        count=len(column),
        faces=FACES,
    )


def _is_beside_words(column: Items) -> bool:
    return all(item.row.cell(item.column) != item.text for item in column)


def _gap_in(column: Items, row: Row, sheet: Sheet) -> PropgenError:
    if len(row.cells) > 1:
        return _bad_cell(row, column[0].column, sheet)
    return PropgenError(
        "{place} has too few numbers. With one die to a column, each line needs a face of each.",
        place=sheet.place(row),
    )
