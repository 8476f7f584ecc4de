"""A dice set's file: TOML, or a table with one die to a line."""

import re
import unicodedata
import zlib

from propgen.errors import PropgenError, blaming
from propgen.inputs.documents import read_if_toml, toml_string
from propgen.inputs.files import locate
from propgen.inputs.models import Model
from propgen.inputs.tables import Row, read_table
from propgen.tricks.dice import FACES, DiceSet

SET_FILE = "set.toml"
_SEAL = "# propgen overwrites this file only while it is unchanged. Checksum: {:08x}\n"
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]|##+ \d{3}).*")  # but not a spreadsheet's error cell
_ROW_LABEL = re.compile(r"\s*(?:[^\W\d]\D*?\d{0,2}\s*[:.)]|[^\W\d]\D*\d{1,2}\b|\d{1,2}\s*[:.)]\s)")


class _SetFile(Model):
    dice: list[list[int]]
    name: str = ""


def load_set(name_or_path: str | DiceSet) -> DiceSet:
    """A built-in set or the user's own, proven."""
    if isinstance(name_or_path, DiceSet):
        return name_or_path
    with blaming("set"):
        path = locate("dice", name_or_path)
        written = read_if_toml(path, _SetFile) or _SetFile(
            dice=_dice_in(read_table(path).rows, path.name)
        )
        try:
            return DiceSet.of(written.dice, " ".join(written.name.split()))
        except PropgenError as error:
            raise PropgenError("{file}: {cause}", file=path.name, cause=error.message) from None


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


def _dice_in(rows: list[Row], file_name: str) -> list[list[int]]:
    dice = []
    for row in rows:
        line = _COMMENT.sub("", unicodedata.normalize("NFKC", " ".join(row.cells)))
        for part in line.split(" / "):
            if faces := _faces_in(part, f"{file_name}, line {row.number}"):
                dice.append(faces)
    if not dice:
        raise PropgenError(
            "{file_name} has no dice. Write six three-digit numbers to a line.", file_name=file_name
        )
    return dice


def _faces_in(line: str, place: str) -> list[int]:
    """One die's numbers, or none if the line is a title, a header or a note."""
    line = re.sub(r"(?<=\d{3})\.0+\b", "", line)
    if label := _ROW_LABEL.match(line):
        line = line[label.end() :]
    tokens = re.findall(r"[^\s,;|\[\]\"']+", line)
    faces = [int(token) for token in tokens if re.fullmatch(r"[0-9]{3}", token)]
    strays = [token for token in tokens if not re.fullmatch(r"[0-9]{3}", token)]
    if len(faces) == FACES:  # anything else on the line is the die's name or a remark
        return faces
    if len(faces) < (1 if all(stray.isdecimal() for stray in strays) else 3):
        return []
    if len(faces) < FACES <= len(tokens):
        raise PropgenError(
            "{place}: '{text}' is not a three-digit number.", place=place, text=strays[-1][:20]
        )
    raise PropgenError(
        "{place} has {count} numbers. Write one die to a line, with {faces} numbers.",
        place=place,
        count=len(faces),
        faces=FACES,
    )
