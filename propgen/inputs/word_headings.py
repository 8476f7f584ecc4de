"""What the readers of a words file share: its headings and page numbers, in four languages."""

import re
import unicodedata
from collections.abc import Mapping

from propgen.errors import PropgenError
from propgen.inputs.tables import Row

Positions = Mapping[int, int]  # the word number that the dice force on each page, in page order

PAGE_RANGE = re.compile(r"\D{0,8}?(\d{1,4}) ?(?:[-–—/&+]|to|bis|à|and) ?(\d{1,4})\b")
COMMA_NUMERAL = re.compile(r"\W?\d{1,3}((,\d{3})+([^\d,][^\s,]*)?|,\d+)")  # 1,000 or 3,5
_WHOLE_NUMBER = re.compile(
    r"(?:page|pg|p|s|seite|p[aá]g(?:ina)?|word|wort|mot|no|#|')?\.? ?0*(\d{1,4})"
    r"(?:[.,]0*|st|nd|rd|th)?"
)

# Headings, as `simplify_header` spells them.
_NUMBER = r"(#|n|no|nr|num|number|nummer|numero|index)"
_WORD = r"(words?|worte?r?|mots?|palabras?)"
_OF = r"(of|du|de|dela|des)?"
PAGE = re.compile(
    rf"(printed|book|{_NUMBER}{_OF})?(pages?|pg|pp?|seiten?|pag(ina)?)({_NUMBER}|zahl)?\d?"
)
POSITION = re.compile(
    rf"{_WORD}?(positions?|posicion|pos|count|rang|stelle|{_NUMBER})({_OF}{_WORD})?"
)
WORD = re.compile(rf"(the|your|forced?|target)?{_WORD}")
ANSWER = re.compile(r"text|answer|result|prediction|antwort|losung|reponse|respuesta")
NOTES = re.compile(r"note|comment|remark|warning|check|notiz|merkung|remarque|nota|observ")


class WrongPlacesError(PropgenError):
    """The words were looked up for other pages or positions than those wanted."""


def read_number(cell: str) -> int | None:
    """The number in a cell such as "25", "p. 25", "25.0" or "25th"."""
    match = _WHOLE_NUMBER.fullmatch(cell.lower())
    return int(match[1]) if match else None


def is_header(row: Row) -> bool:
    """Whether the row heads a column of pages and one of words."""
    if any(re.fullmatch(r"\d{1,3}", cell) for cell in row.cells):
        return False  # a row whose words happen to be "page" and "word"
    find_columns = simplify_header(row).find_columns
    return bool(find_columns(PAGE) and (find_columns(WORD) or find_columns(ANSWER)))


def simplify_header(row: Row) -> Row:
    """The headings in lower case, without accents, spaces or anything in brackets."""
    cells = (unicodedata.normalize("NFKD", cell[:60].lower()) for cell in row.cells)
    return row._replace(cells=tuple(re.sub(r"\(.*\)|[^\w#]|_", "", cell) for cell in cells))
