"""Finds where a PDF's text layer names other letters than those that its glyphs show."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from statistics import quantiles

from propgen.books.formats.pdf.glyphs import PageGlyphs
from propgen.books.formats.pdf.pieces import WordPiece
from propgen.books.lines import Style, Token
from propgen.books.spelling import UNKNOWN_LETTER
from propgen.books.tolerances import USUAL

SAMPLES = 60  # words in one font, by which to judge it
FEWEST_LETTERS, OF_EACH_LETTER = 24, 2
TALLER = 1.2  # than a short letter, at the least, as a tall one is
LETTER_HEIGHT = 0.4  # ems: more than an accent, a dash or a quotation mark has

# The letters whose shapes are the same in any typeface.
_SHORT, _TALL, _HANGING = "acemnorsuvwx", "bdhkl", "gpqy"
_SHAPED = _SHORT + _TALL + _HANGING + "ABCDEFGHIKLMNOPRSTUVWXYZ"
_UNUSUAL = re.compile(r"[^ -_a-~‘’“”„«»–—…]")
_SIGN_FOR_LETTER = re.compile(r"[a-z][!\"#$%*+<=>?^|~\d][a-z]{2}|^[!#$%?\d][a-z]{3}")
_WESTERN_LETTERS = "æœøłđıÆŒØŁĐªºµſﬀﬁﬂﬃﬄﬅﬆʼʻ"  # that are not a plain letter with an accent
_NORTHERN_LETTERS = "ßẞþÞðÐŋŊħĦŧŦ"  # at home only among accented ones


def make_checked_tokens(words: Sequence[WordPiece], glyphs: PageGlyphs) -> list[Token]:
    """The words as the file names them, marked wherever that is not to be believed."""
    by_style: defaultdict[Style, list[WordPiece]] = defaultdict(list)
    for style, run in groupby(words, attrgetter("setting.style")):
        by_style[style] += run
    gibberish = {style for style, some in by_style.items() if _is_gibberish(some, glyphs)}
    foreign = _find_foreign_letters(glyphs.text)
    tokens = []
    for word in words:
        token = make_token(word, glyphs)
        if word.setting.is_dingbats:
            token = token._replace(text="•")
        elif gibberish and token.style in gibberish:
            token = token._replace(legible=False, is_misnamed=True)
        elif not (token.text.isascii() and token.text.isalpha()):
            token = _check_signs(token, word, glyphs, foreign)
        tokens.append(token)
    return tokens


def make_token(word: WordPiece, glyphs: PageGlyphs) -> Token:
    return Token(
        _join_surrogates(glyphs.text[word.start : word.end]),
        word.box,
        word.baseline,
        word.setting.style,
        word.spaced,
        tag=word.tag,
        is_faint=word.is_faint,
        is_tight=word.is_tight,
    )


def _join_surrogates(text: str) -> str:
    """Put together each rare character that PDFium gives as two halves."""
    if text.isprintable():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _is_gibberish(words: Sequence[WordPiece], glyphs: PageGlyphs) -> bool:
    """Whether these words, all in one font, are too often not what they are said to be."""
    sample = words[:: 1 + len(words) // SAMPLES]
    text = "".join(glyphs.text[word.start : word.end] for word in sample)
    if len(text) < 2 * len(sample):
        return False  # bullets or mathematics
    is_unmapped = 2 * sum(glyphs.is_unmapped(word.start) for word in sample) > len(sample)
    if len(text) < FEWEST_LETTERS:  # too few to judge, unless the font owns up
        return is_unmapped and bool(sample[0].setting.style.family)
    signs = Counter(_join_surrogates(text)).items()
    unnamed = sum(n for sign, n in signs if not sign.isprintable() or sign == "\ufffd")
    accented = sum(n for sign, n in signs if "À" <= sign <= "ÿ")  # as Cyrillic taken for Latin is
    vowels = sum(map(text.lower().count, "aeiouy"))
    if unnamed > USUAL.most_misnamed * len(text) or accented > len(text) / 2:
        return True
    if is_unmapped and vowels < len(text) / 4:
        return True
    misfits = list(_test_shapes(sample, glyphs))
    return len(misfits) >= FEWEST_LETTERS and sum(misfits) > USUAL.most_misnamed * len(misfits)


def _test_shapes(words: Sequence[WordPiece], glyphs: PageGlyphs) -> Iterator[bool]:
    """For a few of each letter, yield whether its glyph is too tall, short or deep to be it."""
    wanted = dict.fromkeys(_SHAPED, OF_EACH_LETTER)
    shapes: list[tuple[str, float, float]] = []
    for word in words:
        for place, letter in enumerate(glyphs.text[word.start : word.end], word.start):
            if wanted.get(letter):
                wanted[letter] -= 1
                box = glyphs.find_outline(place, word.setting)
                shapes.append((letter, word.baseline - box.top, box.bottom - word.baseline))
    if len(shapes) < FEWEST_LETTERS:
        return
    low, *_, high = quantiles([height for _, height, _ in shapes], n=8)
    small = [height for letter, height, _ in shapes if letter.islower()]
    is_small_capitals = max(small, default=0) < TALLER * low
    for letter, height, depth in shapes:
        is_tall, hangs = height > (low + high) / 2 or high < TALLER * low, depth > low / 4
        if letter.isupper():
            yield hangs or not is_tall
        elif not is_small_capitals and high >= TALLER * low:
            yield (is_tall, hangs) != (letter in _TALL, letter in _HANGING)


def _find_foreign_letters(text: str) -> set[str]:
    """The letters that have no place in the page's language, as a phonetic one in English."""
    counts = Counter(sign for sign in _UNUSUAL.findall(text) if _name_script(sign) == "LATIN")
    accented = {letter for letter in counts if unicodedata.normalize("NFD", letter) != letter}
    at_home = accented | set(_WESTERN_LETTERS) | set(_NORTHERN_LETTERS if accented else "")
    rare = USUAL.native_letter * len(text) if accented or len(counts) > 1 else len(text)
    return {letter for letter, count in counts.items() if letter not in at_home and count < rare}


@cache
def _name_script(sign: str) -> str:
    return unicodedata.name(sign, "").partition(" ")[0] if sign.isalpha() else ""


def _check_signs(token: Token, word: WordPiece, glyphs: PageGlyphs, foreign: set[str]) -> Token:
    """Mend or mark a word in which a glyph, most often a ligature, goes by a wrong name."""
    text = glyphs.text[word.start : word.end]
    is_misnamed = bool(_SIGN_FOR_LETTER.search(text))
    is_odd = is_misnamed or _UNUSUAL.search(text)
    if not (is_odd and any(map(str.isalpha, text))) or token.style.mono or "/" in text:
        return token
    signs = list(text)
    for match in _UNUSUAL.finditer(text):
        at, sign = match.start(), match[0]
        place, before, after = word.start + at, text[at - 1 : at], text[at + 1 : at + 2]
        is_accent = unicodedata.category(sign) == "Sk" or sign in "ˆˇ"
        is_nameless = unicodedata.category(sign) in ("Cc", "Co") or sign == "\ufffd"
        is_nameless |= bool(token.style.family) and glyphs.is_unmapped(place)
        may_be_mark = is_nameless or "À" <= sign <= "Þ"
        if (is_nameless or is_accent) and _is_letter_shaped(place, word, glyphs):
            signs[at], is_misnamed = UNKNOWN_LETTER, True
        elif may_be_mark and (mark := _guess_punctuation(place, word, glyphs)):
            signs[at] = mark
        elif sign.isalpha():
            is_stray = after.isascii() and after.islower() and before.isascii() and before.islower()
            is_misnamed |= sign in foreign or (is_stray and not _fits_within_word(sign))
        elif after.islower() and (before.islower() or sign not in "¡¿"):
            is_misnamed |= _is_letter_shaped(place, word, glyphs)
    return token._replace(text=_join_surrogates("".join(signs)), is_misnamed=is_misnamed)


def _guess_punctuation(place: int, word: WordPiece, glyphs: PageGlyphs) -> str:
    """The dash or quotation mark that a glyph is shaped like, as an old Mac's Ñ and Õ are."""
    box, size = glyphs.find_outline(place, word.setting), word.size
    lift = (word.baseline - box.bottom) / size
    if glyphs.is_dash(place) and USUAL.no_space < lift < LETTER_HEIGHT:
        return "—" if box.width > LETTER_HEIGHT * size else "-"
    return "’" if lift > LETTER_HEIGHT - USUAL.touching and not glyphs.is_blank(place) else ""


def _fits_within_word(letter: str) -> bool:
    return letter in _WESTERN_LETTERS or (_name_script(letter) == "LATIN" and not letter.isupper())


def _is_letter_shaped(place: int, word: WordPiece, glyphs: PageGlyphs) -> bool:
    """Whether it stands on the baseline, and rises from it as a letter does."""
    box, size = glyphs.find_outline(place, word.setting), word.size
    return word.baseline - box.top > LETTER_HEIGHT * size and word.baseline - box.bottom < size / 10
