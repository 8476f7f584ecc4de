"""Recognises a word that a spreadsheet has turned into a date, a number, a formula or an error."""

import re
from typing import NamedTuple

from propgen.messages import Message

# In English, German, French and Spanish, as are the errors and truth values below.
_MONTH = (
    r"(janv?|jän|ene|feb|f[ée]vr?|m[aä]r[sz]?|mrz|a[pbv]r(il)?|ma[yi]|ju[nl]i?|jui[nl]|aug|ao[uû]t"
    r"|ago|sept?|o[ck]t|nov|de[cz]|déc|dic)\.?"
)
ERROR_CELL = r"#(?:[¡¿]?[A-ZÚ/0]{3,12} ?[!?]|N/?[ADV]\b|##+(?![^,;]))|Err:\d{3}\b"


class Mangling(NamedTuple):
    into: str
    is_sure: bool  # no book has such a word
    pattern: str


_MANGLINGS = (
    Mangling(Message("an error"), True, ERROR_CELL),
    Mangling(Message("a date"), True, rf"(?i)\d\d?(-|\. ?|/){_MONTH}([- /]?\d\d(\d\d)?)?"),
    Mangling(Message("a date"), False, rf"(?i){_MONTH}[- ]\d\d?(, \d{{4}})?|\d\d? {_MONTH}"),
    Mangling(Message("a date"), False, r"\d{1,4}([-./])\d\d?\1\d{2,4}([ T][\d:]+)?|4[3-9]\d{3}"),
    Mangling(Message("a time"), False, r"\d\d?:\d\d(:\d\d( [AP]M)?| [AP]M)"),
    Mangling(Message("a percentage"), False, r"-?[\d.,]+ ?%"),
    Mangling(Message("a number"), False, r"\d([.,]\d+)?[Ee][-+]\d+|-[\d.,]+|0[.,]\d+"),
    Mangling(Message("a sum of money"), False, r"[$£€] ?[\d.,]+[.,]00|[\d.,]+ [$£€]"),
    Mangling(Message("a formula"), False, r"=[-+@].+"),
    Mangling(Message("a truth value"), False, "TRUE|FALSE|WAHR|FALSCH|VRAI|FAUX|VERDADERO|FALSO"),
)


def find_mangling(cell: str) -> Mangling | None:
    return next((each for each in _MANGLINGS if re.fullmatch(each.pattern, cell)), None)
