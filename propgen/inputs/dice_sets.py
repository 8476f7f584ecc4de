"""A dice set's file: TOML, or a table with one die to a line or a column."""

import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import mode

from propgen.errors import PropgenError, blaming
from propgen.inputs.dice_rows import RowItem, is_unnamed_die, without_hash_before_name
from propgen.inputs.dice_tables import dice_in, holds_dice
from propgen.inputs.documents import read_if_toml, toml_string
from propgen.inputs.files import locate, within
from propgen.inputs.models import Model
from propgen.inputs.tables import Sheet, read_table
from propgen.messages import Message
from propgen.tricks.dice import DiceSet

SET_FILE = "set.toml"
_SEAL = "# propgen overwrites this file only while it is unchanged. Checksum: {:08x}\n"


class _SetFile(Model):
    dice: list[list[int]]
    name: str = ""


def load_set(name_or_path: str | DiceSet) -> DiceSet:
    """A built-in set or the user's own, proven."""
    if isinstance(name_or_path, DiceSet):
        return name_or_path
    with blaming("set"):
        path = locate("dice", name_or_path)
        if not (written := read_if_toml(path, _SetFile)):
            return _tabled_set(path)
        with within(path.name):
            return DiceSet.of(written.dice, " ".join(written.name.split()))


def set_as_toml(dice: DiceSet) -> bytes:
    rows = "".join(f"    {list(die)},\n" for die in dice.dice)
    name = f"name = {toml_string(dice.name)}\n" if dice.name else ""
    body = f"# One die to a row. The constant is {dice.constant}.\n{name}dice = [\n{rows}]\n"
    return body.encode() + _seal(body.encode())


def is_unedited_set(data: bytes) -> bool:
    *body, last_line = data.splitlines(keepends=True) or [b""]
    return last_line == _seal(b"".join(body))


def _seal(body: bytes) -> bytes:
    return _SEAL.format(zlib.crc32(body)).encode()


def _tabled_set(path: Path) -> DiceSet:
    """A die whose name looks like a comment is read if the set proves with it."""
    sheet, warnings = read_table(path, lambda sheet: holds_dice(_unhashed(sheet)))
    unhashed = _unhashed(sheet)
    if hashed := sorted(set(sheet.rows) - set(unhashed.rows)):
        with suppress(PropgenError):  # then it is a comment after all
            doubt = Message(
                "{file}, {place} has a # before its numbers, but was read as a die. To make it a "
                "comment, start it with a #, a space and a word.",
                file=path.name,
                place=sheet.place(hashed[0]),
            )
            return replace(_proven(unhashed, path), warnings=(*warnings, doubt))
    return replace(_proven(sheet, path), warnings=tuple(warnings))


def _unhashed(sheet: Sheet) -> Sheet:
    """Among dice that have no names, a line such as "#spare 107 206 ..." stays a comment."""
    keeps_comments = any(map(is_unnamed_die, sheet.rows))
    rows = [
        row if keeps_comments and row.cells[0].startswith("#") else without_hash_before_name(row)
        for row in sheet.rows
    ]
    return sheet._replace(rows=rows)


def _proven(sheet: Sheet, path: Path) -> DiceSet:
    with within(path.name, ", "):
        dice = dice_in(sheet)
    if not dice:
        raise PropgenError(
            "{file} has no dice. Write six three-digit numbers to a line.", file=path.name
        )
    odd = next((face for die in dice for face in die if face.pattern != _usual(die)), None)
    place = [sheet.place(odd.row, odd.column)] if odd else []
    with within(Message.joined([path.name, *place], ", ")):
        return DiceSet.of([face.face or 0 for face in die] for die in dice)


def _usual(die: list[RowItem]) -> tuple[int, int]:
    return mode(face.pattern for face in die)
