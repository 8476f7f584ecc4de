"""Reads one strip of a page into words, each marked if it may be misread."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from math import inf
from statistics import fmean
from typing import NamedTuple

import numpy as np
from PIL import Image

from propgen.books.layout.ocr_noise import clean_token
from propgen.books.lines import Token
from propgen.books.scans.engine import Letter, load_engine
from propgen.books.scans.small_marks import LineInk, count_marks
from propgen.books.scans.spaces import find_skipped_word, restore_dashes, restore_spaces
from propgen.books.scans.strips import X_HEIGHT, LineStrip

# The engine's confidence, from 0 to 1.
GUESSWORK, SURE_LETTER, SURE_STRIP = 0.7, 0.8, 0.93
BEYOND_DOUBT = 0.9  # such a letter needs no second try
CLEAR_LETTER = 0.92  # each must be so, at both tries, for a word's spelling to be trusted
CERTAIN = 0.98  # no second try tells against such a letter

LONGEST_STEP = 3  # from one letter to the next, in ems
SMALL_FIGURES = 0.56  # ems: a number that is lower is in smaller type, as beside a verse
STRETCH = 1.35  # for a second try: letters are squeezed where the page curves away

# The engine was trained on Chinese too, and takes some footnote marks for ordinals.
_FULL_WIDTH = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_LOOK_ALIKES = _FULL_WIDTH | {ord("ª"): "*", ord("º"): "*", ord("一"): "—"}
_BARS = {"|", "l"}  # alone, either may be the word I, or no word
_STROKES = set("ijlt")  # within a word, an unsure one may be only a blot in a space
_RUN_TOGETHER = re.compile(r"[^\W\d_]{16}")
_BETWEEN_SENTENCES = re.compile(r"([a-zß-ÿ]{4} ?[.;!?] )I(?= [A-ZÀ-Þ][a-zß-ÿ'’])")
# In a page number, an old-style 1 is a small capital I, and 0 an o.
_FIGURES, _AS_FIGURES = re.compile(r"(?=.*\d)[\dIilOo]{2,3}"), str.maketrans("IilOo", "11100")


class StripReading(NamedTuple):
    tokens: list[Token]
    confidence: float = 0
    lost_accents: int = 0  # how many words have an accent that their spelling lacks


def read_strip(page: Image.Image, strip: LineStrip, haze: float = 255) -> StripReading:
    """Read the strip's words. One that cannot be read at all gives a single illegible mark."""
    cut = strip.cut_from(page, haze)
    letters = _read_letters(cut)
    signs, confidence = _drop_spaces(letters), _average_confidence(letters)
    if not signs or (confidence < GUESSWORK and len(signs) > 3):
        unread = [] if strip.may_be_speck else [strip.token("?")._replace(legible=False)]
        return StripReading(unread, confidence)
    text, places = _spell(letters, strip), [sign.place for sign in signs]
    text = restore_spaces(restore_dashes(text, places, cut), places, cut)
    ink = LineInk(cut, X_HEIGHT * strip.style.size)
    text, signs = ink.mend(text, signs)
    tokens, style = list(_split_words(restore_bars(text), strip, signs)), strip.style
    if text.isdecimal() and strip.box.height < SMALL_FIGURES * style.size:
        style = style._replace(size=0.7 * style.size)
    lost = _find_lost_accents(tokens, ink, strip)
    legible_to = inf if confidence >= SURE_STRIP and not strip.flaw else -inf
    if (skipped := find_skipped_word(places, cut)) is not None:
        legible_to = min(
            legible_to, strip.frame.left + skipped * strip.frame.width, tokens[-1].box.left
        )
    marked = [
        token._replace(
            style=style,
            legible=token.legible and token.box.right < legible_to,
            is_clear=token.is_clear and token not in lost,
        )
        for token in tokens
    ]
    return StripReading(marked, confidence, len(lost))


def _read_letters(cut: Image.Image) -> list[Letter]:
    """Read a line, and if that is unsure, read it again stretched and keep the better."""

    def is_whole(letters: Sequence[Letter]) -> bool:
        return find_skipped_word([sign.place for sign in _drop_spaces(letters)], cut) is None

    first = load_engine().read_letters(cut)
    is_sure = all(letter.confidence >= BEYOND_DOUBT for letter in first if letter.text.isalnum())
    if (is_sure and is_whole(first)) or (
        len(first) > 3 and _average_confidence(first) < SURE_LETTER
    ):
        return first  # no need, or no hope
    tries = (load_engine().read_letters(cut, STRETCH), first)
    worse, better = sorted(tries, key=lambda each: (is_whole(each), _average_confidence(each)))
    return doubt_differences(better, worse)


def doubt_differences(letters: Sequence[Letter], other: Sequence[Letter]) -> list[Letter]:
    """Lower the confidence in each letter that the other try read differently, or less surely.

    The engine can be sure of a wrong letter, but seldom of the same one twice.
    """
    places = [n for n, letter in enumerate(letters) if letter.text.isalnum()]
    ours = [letters[n].text for n in places]
    theirs = [letter for letter in other if letter.text.isalnum()]
    doubted = list(letters)
    changes = SequenceMatcher(None, ours, [letter.text for letter in theirs], False).get_opcodes()
    for change, start, end, their_start, _ in changes:
        for at, n in enumerate(places[start:end], their_start):
            if change == "equal":
                least = theirs[at].confidence
            else:
                least = GUESSWORK if letters[n].confidence < CERTAIN else 1
            doubted[n] = letters[n]._replace(confidence=min(letters[n].confidence, least))
    return doubted


def _drop_spaces(letters: Sequence[Letter]) -> list[Letter]:
    return [letter for letter in letters if not letter.text.isspace()]


def _spell(letters: Sequence[Letter], strip: LineStrip) -> str:
    text = "".join(letter.text for letter in letters).strip()
    if strip.is_large and len(text) == 1:
        return text.upper()[0]  # alone, a W looks like a w
    return text.translate(_AS_FIGURES) if _FIGURES.fullmatch(text) else text


def restore_bars(text: str) -> str:
    """Turn an I between two sentences into a bar, such as marks the end of a verse."""
    return _BETWEEN_SENTENCES.sub(r"\1|", text)


def _average_confidence(letters: Sequence[Letter]) -> float:
    """Stops and quotes count only if there is nothing else: the engine wavers between ' and ’."""
    signs = [letter for letter in letters if letter.text.isalnum()] or letters
    return fmean(sign.confidence for sign in signs) if signs else 0


def _split_words(text: str, strip: LineStrip, signs: Sequence[Letter]) -> Iterator[Token]:
    """Make a token of each word. `signs` are the text's characters, without its spaces."""
    em, first = strip.style.size, 0
    frame = strip.frame
    places = [frame.left + sign.place * frame.width for sign in signs]
    for run in re.finditer(r"\S+", text):
        end = first + len(run[0])
        word = unicodedata.normalize("NFC", run[0].translate(_LOOK_ALIKES))
        left = places[first] - 0.25 * em if first else strip.box.left
        right = places[end - 1] + 0.3 * em if end < len(signs) else strip.box.right
        # Strips are cut at white gaps, so a long way with no letter is a blot.
        last = end + 1 if end == len(signs) else end  # the last word reaches to the strip's end
        steps = np.diff([strip.box.left, *places, strip.box.right][first : last + 1])
        is_whole = all(steps < LONGEST_STEP * em)
        least = min((s.confidence for s in signs[first:end] if s.text.isalnum()), default=1)
        # A doubtful speck may be no word, and a doubtful long run may be several.
        may_be_speck = least < GUESSWORK and sum(map(str.isalnum, word)) <= 2
        may_be_several = (_RUN_TOGETHER.search(word) and least < CERTAIN) or any(
            sign.text in _STROKES and sign.confidence < GUESSWORK
            for sign in signs[first + 1 : end - 1]
        )
        is_one_word = is_whole and not (may_be_speck or may_be_several) and word not in _BARS
        yield clean_token(
            strip.token(word, left, right)._replace(
                legible=is_one_word and all(map(_is_latin, word)), is_clear=least >= CLEAR_LETTER
            )
        )
        first = end


def _find_lost_accents(tokens: Sequence[Token], ink: LineInk, strip: LineStrip) -> list[Token]:
    """The words whose ink has more small marks than their spelling accounts for."""
    accents = (strip.frame.left + ink.find_accents(strip.baseline - strip.frame.top)).tolist()
    return [
        token
        for token in tokens
        if sum(token.box.left < x < token.box.right for x in accents) > count_marks(token.text)
    ]


def _is_latin(character: str) -> bool:
    return not character.isalpha() or "LATIN" in unicodedata.name(character, "")
