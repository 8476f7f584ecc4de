"""A dice set's file: TOML, or a table with one die to a line or a column."""

import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from statistics import mode

from propgen.errors import PropgenError, blaming
from propgen.inputs.dice_rows import uncomment_dice
from propgen.inputs.dice_tables import find_dice, holds_dice
from propgen.inputs.documents import quote_for_toml, read_if_toml
from propgen.inputs.files import locate, prefix_errors
from propgen.inputs.models import Model
from propgen.inputs.tables import Row, read_table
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
            return _read_table_of_dice(path)
        with prefix_errors(path.name):
            return DiceSet.of(written.dice, " ".join(written.name.split()))


def format_set_file(dice: DiceSet) -> bytes:
    rows = "".join(f"    {list(die)},\n" for die in dice.dice)
    name = f"name = {quote_for_toml(dice.name)}\n" if dice.name else ""
    body = f"# One die to a row. The constant is {dice.constant}.\n{name}dice = [\n{rows}]\n"
    return body.encode() + _write_seal(body.encode())


def is_unedited_set(data: bytes) -> bool:
    """Whether a set's file is just as propgen wrote it."""
    *body, last_line = data.splitlines(keepends=True) or [b""]
    return last_line == _write_seal(b"".join(body))


def _write_seal(body: bytes) -> bytes:
    return _SEAL.format(zlib.crc32(body)).encode()


def _read_table_of_dice(path: Path) -> DiceSet:
    """Read a set from a table. A die that looks like a comment counts if the set proves with it."""
    sheet, warnings = read_table(path, lambda rows: holds_dice(uncomment_dice(rows)))
    uncommented = uncomment_dice(sheet.rows)
    if hashed := set(sheet.rows) - set(uncommented):
        with suppress(PropgenError):  # then it is a comment after all
            doubt = Message(
                "{file}, {place} has a # before its numbers, but was read as a die. To make it a "
                "comment, start it with a #, a space and a word.",
                file=path.name,
                place=min(hashed).name_place(),
            )
            return replace(_prove_set(uncommented, path), warnings=(*warnings, doubt))
    return replace(_prove_set(sheet.rows, path), warnings=tuple(warnings))


def _prove_set(rows: list[Row], path: Path) -> DiceSet:
    with prefix_errors(path.name, ", "):
        dice = find_dice(rows)
    if not dice:
        raise PropgenError(
            "{file} has no dice. Write six three-digit numbers to a line.", file=path.name
        )
    # The proof fails at the first face that breaks its die's pattern, so say where that is.
    odd = [face for die in dice for face in die if face.pattern != mode(f.pattern for f in die)]
    place = odd[0].row.name_place(odd[0].column) if odd else ""
    with prefix_errors(Message.join_parts([path.name, place], ", ")):
        return DiceSet.of([face.face or 0 for face in die] for die in dice)
