"""Finds where a PDF's text layer names other letters than those that its glyphs show."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from statistics import median

from propgen.books.formats.pdf_glyphs import Glyphs
from propgen.books.formats.pdf_pieces import Piece
from propgen.books.lines import Style, Token
from propgen.books.spelling import UNKNOWN_LETTER
from propgen.books.tolerances import USUAL

FEWEST_LETTERS, SAMPLES = 24, 80  # of one font, by which to judge it
LETTER_HEIGHT = 0.4  # ems: more than an accent, a dash or a quotation mark has

# TeX's bitmap fonts name neither themselves nor their signs, but keep them in the same places.
_TEX_SIGNS = str.maketrans(
    "\x10\x11\x12\x13\x14\x15\x16\x1b\x1c\x1d\x1e\x1f\x88ÿ", "“”„«»–—ﬀﬁﬂﬃﬄ•ß"
)
# In any typeface, the letters of one group reach equally high and equally low.
_GROUPS = ("acemnorsuvwx", "bdhkl", "gpqy", "ABCDEFGHIKLMNOPRSTUVWXYZ")
_GROUP_OF = {letter: group for group in _GROUPS for letter in group}
_UNUSUAL = re.compile(r"[^ -_a-~‘’“”„«»–—…]")
_SIGN_FOR_LETTER = re.compile(r"[a-z][!\"#$%*+<=>?^|~\d][a-z]{2}|^[!#$%?\d][a-z]{3}")
_WESTERN_LETTERS = "æœøłđıÆŒØŁĐªºµſﬀﬁﬂﬃﬄﬅﬆʼʻ"  # that are not a plain letter with an accent
_NORTHERN_LETTERS = "ßẞþÞðÐŋŊħĦŧŦ"  # at home only among accented ones


def tokens_of(words: Sequence[Piece], glyphs: Glyphs) -> list[Token]:
    """The words as the file names them, marked wherever that is not to be believed."""
    by_style: defaultdict[Style, list[Piece]] = defaultdict(list)
    for word in words:
        by_style[word.setting.style].append(word)
    gibberish = {style for style, some in by_style.items() if _is_gibberish(some, glyphs)}
    foreign = _foreign_letters(glyphs.text)
    tokens = []
    for word in words:
        token = plain_token(word, glyphs)
        if word.setting.is_dingbats:
            token = token._replace(text="•")
        elif token.style in gibberish:
            token = token._replace(legible=False, is_misnamed=True)
        elif not (token.text.isascii() and token.text.isalpha()):
            token = _checked(token, word, glyphs, foreign)
        tokens.append(token)
    return tokens


def plain_token(word: Piece, glyphs: Glyphs) -> Token:
    return Token(
        _paired(_text_of(word, glyphs)),
        word.box,
        word.baseline,
        word.setting.style,
        word.spaced,
        tag=word.tag,
        is_faint=word.is_faint,
        is_tight=word.is_tight,
    )


def _text_of(word: Piece, glyphs: Glyphs) -> str:
    text, setting = glyphs.text[word.start : word.end], word.setting
    return text if setting.style.family or setting.is_invisible else text.translate(_TEX_SIGNS)


def _paired(text: str) -> str:
    """PDFium gives a rare character as two halves."""
    if text.isprintable():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_gibberish(words: Sequence[Piece], glyphs: Glyphs) -> bool:
    """Whether these words, all in one font, are too often not what they are said to be."""
    text = "".join(_text_of(word, glyphs) for word in words[:SAMPLES])
    if len(text) < FEWEST_LETTERS:  # too few to judge, unless the font owns up
        is_named = bool(words[0].setting.style.family)
        return is_named and all(glyphs.is_unmapped(word.start) for word in words) and len(text) > 2
    if len(text) < 2 * len(words[:SAMPLES]):
        return False  # bullets or mathematics
    unnamed = sum(not sign.isprintable() or sign == UNKNOWN_LETTER for sign in _paired(text))
    accented = sum("\xc0" <= sign <= "\xff" for sign in text)  # as Cyrillic read for Latin is
    if unnamed > USUAL.most_misnamed * len(text) or accented > len(text) / 2:
        return True
    if glyphs.is_unmapped(words[0].start) and not _reads_as_words(text):
        return True
    misfits = list(_misfits(words, glyphs))
    return len(misfits) >= FEWEST_LETTERS and sum(misfits) > USUAL.most_misnamed * len(misfits)


def _reads_as_words(text: str) -> bool:
    return sum(letter in "aeiouy" for letter in text.lower()) > len(text) / 4


def _misfits(words: Sequence[Piece], glyphs: Glyphs) -> Iterator[bool]:
    """For some of the letters, whether the glyph is shaped unlike the others of its group."""
    letters = ((n, word) for word in words for n in range(word.start, word.end))
    reaches: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for place, word in islice(letters, SAMPLES):
        if group := _GROUP_OF.get(glyphs.text[place]):
            box = glyphs.outline(place, word.setting)
            reaches[group].append((word.baseline - box.top, word.baseline - box.bottom))
    for group_reaches in reaches.values():
        high, low = map(median, zip(*group_reaches, strict=True))
        for top, foot in group_reaches:
            yield max(abs(top - high), abs(foot - low)) > (high - low) / 4


def _foreign_letters(text: str) -> set[str]:
    """Those that have no place in the page's language, such as a phonetic letter in English."""
    counts = Counter(sign for sign in _UNUSUAL.findall(text) if _script(sign) == "LATIN")
    accented = {letter for letter in counts if unicodedata.normalize("NFD", letter) != letter}
    at_home = accented | set(_WESTERN_LETTERS) | set(_NORTHERN_LETTERS if accented else "")
    rare = USUAL.native_letter * len(text) if accented or len(counts) > 1 else len(text)
    return {letter for letter, count in counts.items() if letter not in at_home and count < rare}


@cache
def _script(sign: str) -> str:
    return unicodedata.name(sign, "").partition(" ")[0] if sign.isalpha() else ""


def _checked(token: Token, word: Piece, glyphs: Glyphs, foreign: set[str]) -> Token:
    """Mark a word in which a glyph, most often a ligature, goes by a wrong name."""
    text = _text_of(word, glyphs)
    is_odd = _UNUSUAL.search(text) or _SIGN_FOR_LETTER.search(text)
    if not (is_odd and any(map(str.isalpha, text))) or token.style.mono or "/" in text:
        return token
    signs, is_misnamed = list(text), bool(_SIGN_FOR_LETTER.search(text))
    for match in _UNUSUAL.finditer(text):
        at, sign = match.start(), match[0]
        place, before, after = word.start + at, text[at - 1 : at], text[at + 1 : at + 2]
        is_nameless = unicodedata.category(sign) in ("Cc", "Co", "Sk") or sign in "ˆˇ\ufffd"
        if is_nameless or (token.style.family and glyphs.is_unmapped(place)):
            if _is_letter_shaped(place, word, glyphs):
                signs[at], is_misnamed = UNKNOWN_LETTER, True
        elif sign.isalpha():
            is_stray = after.isascii() and after.islower() and before.isascii() and before.islower()
            is_misnamed |= sign in foreign or (is_stray and not _fits_within_word(sign))
        elif after.islower() and (before.islower() or sign not in "¡¿"):
            is_misnamed |= _is_letter_shaped(place, word, glyphs)
    return token._replace(text=_paired("".join(signs)), is_misnamed=is_misnamed)


def _fits_within_word(letter: str) -> bool:
    return letter in _WESTERN_LETTERS or (_script(letter) == "LATIN" and not letter.isupper())


def _is_letter_shaped(place: int, word: Piece, glyphs: Glyphs) -> bool:
    """Whether it stands on the baseline, and rises from it as a letter does."""
    box, size = glyphs.outline(place, word.setting), word.setting.style.size
    return word.baseline - box.top > LETTER_HEIGHT * size and word.baseline - box.bottom < size / 10
