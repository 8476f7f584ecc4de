"""The counting rule: from a page's lines to its words, each with what might trip a spectator."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from functools import cached_property

from propgen.books.lines import Bounds, Line, Role, Token
from propgen.books.spelling import (
    SOFT_HYPHEN,
    UNKNOWN_LETTER,
    IsKnown,
    is_garbled,
    is_right_to_left,
    rejoin_halves,
    strip_punctuation,
    tidy,
)
from propgen.books.titles import BULLET
from propgen.books.wording import is_initial_a_word

_DASH = re.compile(r"([‒–—―⸺⸻…]+|-{2,}|\.{3,})")
_BROKEN = re.compile(rf"([^\W_]|{UNKNOWN_LETTER})'?[-{SOFT_HYPHEN}¬]$")
_LIST_NUMBER = re.compile(r"\(?(\d{1,3}|[a-z]|[ivx]{2,4})[.)]")
_LETTER_SPACED = re.compile(r"(?<!\S)([^\W\d] ){4}[^\W\d]\b")  # e m p h a s i s
_SPOKEN_SIGNS = set("&+=%§×$£€@")
_AFTER_HANGING_HYPHEN = {"und", "oder", "bzw"}  # as in "Ein- und Ausgabe"


class Trait(Flag):
    """Something about a word that may change the count, or put it in doubt."""

    NONE = 0
    AFTER_DASH = auto()  # joined to the word before by a dash, with no space
    CARRIED = auto()  # the end of a word that began on the page before
    LIST_NUMBER = auto()
    BULLET = auto()
    SIGN = auto()  # such as &: no word, but a reader says one
    CODE = auto()
    ILLEGIBLE = auto()  # the count from here on is in doubt
    BLURRED = auto()  # its own spelling is in doubt, but not the count
    LOOSE_INITIAL = auto()  # its drop cap may, or may not, be a word of its own
    MISNAMED = auto()  # the file's letters for it are not those that the page shows
    UNSURE = auto()  # it is a close call whether its line is counted
    FAINT = auto()
    TIGHT = auto()  # hardly parted from the word before
    CUT = auto()  # the start of a word that ends on the next page
    RIGHT_TO_LEFT = auto()  # which would be printed backwards, so its letters are left out


_NO_WORD = Trait.BULLET | Trait.SIGN
_SPELLING_DOUBTS = Trait.ILLEGIBLE | Trait.BLURRED | Trait.MISNAMED


@dataclass
class Word:
    text: str
    box: Bounds
    role: Role
    traits: Trait = Trait.NONE
    other_spelling: str = ""

    @cached_property
    def is_word(self) -> bool:
        return not self.traits & _NO_WORD

    @cached_property
    def is_counted(self) -> bool:
        return self.role.is_counted and self.is_word


def split_into_words(lines: Sequence[Line], is_known: IsKnown) -> Iterator[Word]:
    """Yield every word of the page in reading order, those that the rule skips included."""
    waiting: Word | None = None  # the first half of a word split over two lines
    for line in lines:
        words = list(_split_line(line, is_known))
        while waiting and words and Trait.ILLEGIBLE | Trait.SIGN in words[0].traits:
            waiting.traits |= words.pop(0).traits & Trait.ILLEGIBLE  # such as a drop cap's foot
        if waiting and words and _is_rest_of(words[0], waiting):
            rest = words.pop(0)
            waiting.text, waiting.other_spelling = rejoin_halves(waiting.text, rest.text, is_known)
            waiting.traits |= rest.traits & _SPELLING_DOUBTS
        elif waiting and words and not words[0].role.is_counted:
            waiting.traits |= Trait.CUT
        if waiting:
            words.insert(0, waiting)
        waiting = words.pop() if words and ends_mid_word(line) else None
        yield from words
    if waiting:
        waiting.traits |= Trait.CUT
        yield waiting


def is_read(line: Line) -> bool:
    """Whether the line has its text, which a scan's lines lack until OCR comes to them."""
    return all(token.text for token in line.tokens)


def ends_mid_word(line: Line) -> bool:
    return bool(line.tokens and _BROKEN.search(tidy(line.tokens[-1].text)))


def _is_rest_of(rest: Word, start: Word) -> bool:
    return rest.is_counted == start.is_counted and rest.text not in _AFTER_HANGING_HYPHEN


def _split_line(line: Line, is_known: IsKnown) -> Iterator[Word]:
    is_letter_spaced = bool(_LETTER_SPACED.search(line.text))
    follows_word = False
    for place, (token, traits) in enumerate(_join_drop_caps(line.tokens, is_known)):
        text = tidy(token.text)
        if place == 0 and _starts_with_bullet(line):
            yield Word("•", token.box, line.role, Trait.BULLET)
            text = text[1:]
        if place == 0 and _LIST_NUMBER.fullmatch(text):
            traits |= Trait.LIST_NUMBER
        for trait in _list_traits(token, line, follows_word):
            traits |= trait
        if not token.legible or is_garbled(text) or (is_letter_spaced and len(text) == 1):
            traits |= Trait.ILLEGIBLE
            text = "".join(each if each.isprintable() else "?" for each in text)
        has_word = bool(strip_punctuation(text))
        if has_word:
            yield from _split_at_dashes(text, token.box, line.role, traits)
        elif text in _SPOKEN_SIGNS or Trait.ILLEGIBLE in traits:
            sign = "?" if is_right_to_left(text) else text
            yield Word(sign, token.box, line.role, traits | Trait.SIGN)
        follows_word = has_word


def _starts_with_bullet(line: Line) -> bool:
    first = line.tokens[0]
    if first.text == "o" and line.gaps:  # a word processor's hollow bullet
        return line.gaps[0] > first.style.size / 2 and first.style != line.tokens[1].style
    return bool(BULLET.match(first.text)) and not first.drop_cap


def _list_traits(token: Token, line: Line, follows_word: bool) -> Iterator[Trait]:
    if token.style.mono:
        yield Trait.CODE
    if not token.is_clear:
        yield Trait.BLURRED
    if token.is_misnamed:
        yield Trait.MISNAMED
    if token.is_faint:
        yield Trait.FAINT
    if token.is_tight and follows_word:
        yield Trait.TIGHT
    if not line.is_sure:
        yield Trait.UNSURE


def _split_at_dashes(text: str, box: Bounds, role: Role, traits: Trait) -> Iterator[Word]:
    """Yield the words that dashes join in one token, each with its share of the token's box."""
    pitch, left, is_first = box.width / len(text), box.left, True
    for piece in _DASH.split(text):
        right = left + pitch * len(piece)
        if word := strip_punctuation(piece):
            place = Bounds(left, box.top, right, box.bottom)
            traits = traits if is_first else traits & ~Trait.TIGHT | Trait.AFTER_DASH
            if is_right_to_left(word):
                yield Word("?" * len(word), place, role, traits | Trait.RIGHT_TO_LEFT)
            else:
                yield Word(word.replace(UNKNOWN_LETTER, "?"), place, role, traits)
            is_first = False
        left = right


def _join_drop_caps(tokens: list[Token], is_known: IsKnown) -> Iterator[tuple[Token, Trait]]:
    """Join each drop cap to its word, unless it is a word itself, as in "I had called"."""
    remaining = iter(tokens)
    for token in remaining:
        rest = next(remaining, None) if token.drop_cap else None
        if rest is None:
            yield token, Trait.NONE
            continue
        joined = rest._replace(
            text=token.text + rest.text, box=rest.box._replace(left=token.box.left)
        )
        is_word = is_initial_a_word(token.text, rest.text, is_known)
        if is_word:
            yield from ((token, Trait.NONE), (rest, Trait.NONE))
        else:
            yield joined, Trait.LOOSE_INITIAL if is_word is None else Trait.NONE
