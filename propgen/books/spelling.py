"""Turns a run of characters into the word as a reader would write it down."""

import re
import unicodedata
from collections.abc import Callable

IsKnown = Callable[[str], bool]  # whether the book uses this word elsewhere

SOFT_HYPHEN = "\u00ad"
UNKNOWN_LETTER = "\ufffc"  # a glyph that is shaped like a letter, but which the file does not name
_PLAIN = str.maketrans(
    {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
    | dict.fromkeys("’ʼ", "'")
    | dict.fromkeys("\u2010\u2011", "-")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
    | {"ſ": "s"}
)
# Older TeX fonts print an accent as a character of its own, just before its letter.
_ACCENTS = dict(
    zip("¨´`ˆ˜¸ˇ˘˚", "\u0308\u0301\u0300\u0302\u0303\u0327\u030c\u0306\u030a", strict=True)
)
_LOOSE_ACCENT = re.compile(r"([¨´ˆ˜¸ˇ˘˚]|(?<=\w)`)([^\W\d_])")
_NOTE_MARK = re.compile(r"(?<=\S)\[\^?(\d{1,3}|[A-Z*])\]|^\[\^?\d{1,3}\](?=\W*$)|[⁰¹²³⁴-⁹]+")
# A character with no name, and the scripts that run from right to left or have no spaces.
_UNCOUNTABLE = re.compile(
    "[\ufffd\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u0e00-\u0eff\u3040-\u9fff]"
)
_CLOSERS = {"(": ")", "[": "]"}
_KEEPS_HYPHEN = re.compile(
    r"self|well|half|(twen|thir|for|fif|six|seven|eigh|nine)ty|.*\d.*", re.IGNORECASE
)
_ENDING = re.compile(  # that is no word by itself
    r"([^aeiouy]?(ing|ous|ity|ies|er|ly|al)|[ts]?(ion|ive|ed)|ment|ful|ness|ble|ture)(s|ly)?"
)


def tidy(text: str) -> str:
    """Spell out ligatures, put accents on their letters and drop footnote marks."""
    if text.isascii() and text.isalpha():  # as most words are
        return text
    if not text.isascii() or "`" in text:
        text = _LOOSE_ACCENT.sub(_attach_accent, text.translate(_PLAIN))
        text = unicodedata.normalize("NFC", text)
        text = text[:-1].replace(SOFT_HYPHEN, "") + text[-1:]
    return _NOTE_MARK.sub("", text)


def _attach_accent(match: re.Match[str]) -> str:
    accent, letter = match.groups()
    if accent == "´" and letter in "stdm":  # a typist's apostrophe
        return f"'{letter}"
    return letter.replace("ı", "i") + _ACCENTS[accent]


def strip_punctuation(text: str) -> str:
    """Strip the punctuation round a word. Nothing is left of one that is all punctuation."""
    if text.isalnum():
        return text
    letters = [place for place, character in enumerate(text) if _is_letter(character)]
    if not letters:
        return ""
    word, rest = text[letters[0] : letters[-1] + 1], text[letters[-1] + 1 :]
    for opener, closer in _CLOSERS.items():
        if word.count(opener) > word.count(closer) and rest.startswith(closer):
            return word + closer
    return word


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNM" or character == UNKNOWN_LETTER


def is_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def is_ending(text: str) -> bool:
    """Whether it is a word's ending, such as "tion"."""
    return bool(_ENDING.fullmatch(text))


def takes_hyphen(start: str) -> bool:
    """Whether a word that starts so has a hyphen of its own, as after "self" or "twenty"."""
    return bool(_KEEPS_HYPHEN.fullmatch(start))


def is_garbled(text: str) -> bool:
    """Whether it has a character that the file does not name, or a script that we cannot count."""
    return bool(_UNCOUNTABLE.search(text)) or not text.rstrip(SOFT_HYPHEN).isprintable()


def rejoin_halves(start: str, end: str, is_known: IsKnown) -> tuple[str, str]:
    """Return the likelier spelling of a word split over two lines, and the other if in doubt.

    The hyphen at the end of a line may be the printer's (win-dow) or the word's own (door-step).
    """
    solid, hyphened = start + end, f"{start}-{end}"
    if end[:1].isupper() and not start.isupper():
        return hyphened, ""
    if is_known(solid):
        return solid, ""
    if is_known(hyphened):
        return hyphened, ""
    before, after = start.rpartition("-")[2], end.partition("-")[0]
    if is_known(before + after) or (is_ending(after) and not is_known(after)):
        return solid, ""
    if takes_hyphen(start):
        return hyphened, ""
    if "-" in solid:  # printers avoid giving a compound one more hyphen
        return hyphened, solid
    may_be_compound = len(start) > 2 or is_known(start) or is_known(end)
    return solid, (hyphened if may_be_compound else "")
