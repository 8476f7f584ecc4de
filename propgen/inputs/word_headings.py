"""How a words file heads its columns and writes its pages, in four languages."""

import re
import unicodedata

from propgen.inputs.tables import Row

PAGE_RANGE = re.compile(r"\D{0,8}?(\d{1,4}) ?(?:[-–—/&+]|to|bis|à|and) ?(\d{1,4})\b")
COMMA_NUMERAL = re.compile(r"\W?\d{1,3}((,\d{3})+([^\d,][^\s,]*)?|,\d+)")  # 1,000 or 3,5

_NUMBER = r"(#|n|no|nr|num|number|nummer|numero|index)"
_WORD = r"(words?|worte?r?|mots?|palabras?)"
_OF = r"(of|du|de|dela|des)?"
PAGE = re.compile(
    rf"(printed|book|{_NUMBER}{_OF})?(pages?|pg|pp?|seiten?|pag(ina)?)({_NUMBER}|zahl)?\d?"
)
POSITION = re.compile(
    rf"{_WORD}?(positions?|posicion|pos|count|rang|stelle|{_NUMBER})({_OF}{_WORD})?"
)
NAMED_WORD = re.compile(rf"(the|your|forced?|target)?{_WORD}")
ANSWER = re.compile(r"text|answer|result|prediction|antwort|losung|reponse|respuesta")
NOTES = re.compile(r"note|comment|remark|warning|check|notiz|merkung|remarque|nota|observ")
_WHOLE_NUMBER = re.compile(
    r"(?:page|pg|p|s|seite|p[aá]g(?:ina)?|word|wort|mot|no|#|')?\.? ?0*(\d{1,4})"
    r"(?:[.,]0*|st|nd|rd|th)?"
)


def number_in(cell: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(cell.lower())
    return int(match[1]) if match else None


def is_header(row: Row) -> bool:
    names = names_in(row)
    if any(re.fullmatch(r"\d{1,3}", cell) for cell in row.cells):
        return False  # a row whose words happen to be "page" and "word"
    words = [name for name in names if NAMED_WORD.fullmatch(name) or ANSWER.fullmatch(name)]
    return bool(words) and any(map(PAGE.fullmatch, names))


def names_in(row: Row) -> list[str]:
    """The headings in lower case, without accents, spaces or anything in brackets."""
    cells = (unicodedata.normalize("NFKD", cell[:60].lower()) for cell in row.cells)
    return [re.sub(r"\(.*\)|[^\w#]|_", "", cell) for cell in cells]
