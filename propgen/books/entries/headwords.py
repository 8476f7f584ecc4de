"""Reads the headword, and the opening of the definition, from the first lines of an entry."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

from propgen.books.entries.columns import ColumnRow
from propgen.books.entries.heads import Face, has_letters, spell_head
from propgen.books.lines import Token, enclose
from propgen.books.spelling import SOFT_HYPHEN, tidy

DETAIL_WORDS = 6
NO_SPACE = 0.2  # ems after an accent, which has no width of its own

_HYPHENS = ("-", SOFT_HYPHEN)
# A pronunciation or a variant, in brackets or between strokes.
_ASIDE = re.compile(r"\[.*?\]|(?<!\S)/\S.*?/|^\s*\(.*?\)|\\.*?\\", re.DOTALL)
_LABELS = re.compile(r"^(\W+|\d+\b|[^\W\d]{1,5}\.(?=\W|$))+")  # sense numbers, and such as "adj."
_PARTS_OF_SPEECH = "[nvmfas]|v[bti]|adj|adv|pl|pron|prep|conj|interj|num|part|art"
_NO_HEADWORD = re.compile(rf"[\[/(\\].*|[IVX]{{1,3}}\.?|({_PARTS_OF_SPEECH})\.,?")


class Opening(NamedTuple):
    """An entry's first tokens."""

    head: list[Token]
    rest: list[Token]
    is_set_off: bool  # the headword's face, or what follows it, shows where it ends

    @property
    def word(self) -> str:
        return spell_head(" ".join(token.text for token in self.head))

    @property
    def follower(self) -> Face | str:
        """What kind of thing comes after the headword, such as a bracket or italics."""
        if not self.rest:
            return ""
        first = self.rest[0]
        return Face.of(first) if first.text[0].isalnum() else first.text[0]

    def read_detail(self, body: Face) -> str:
        """The first few words of the definition, past the pronunciation and part of speech."""
        plain = (_mask_other_faces(token, body) for token in self.rest)
        runs = _ASIDE.sub(" ", " ".join(plain)).split("\n")
        texts = [_LABELS.sub("", run) for run in runs]
        whole = " ".join(token.text for token in self.rest)
        text = next(filter(None, [*texts, _LABELS.sub("", _ASIDE.sub(" ", whole))]), "")
        if not text:
            return " ".join(tidy(whole).split()[:DETAIL_WORDS])  # such as "(var. of colour)"
        words = re.split(r"[.;:•](?:\s|$)", tidy(text))[0].split()[:DETAIL_WORDS]
        return " ".join(words).rstrip(" ,(")


def read_opening(rows: Sequence[ColumnRow], body: Face) -> Opening:
    """Part an entry's first rows into its headword and the rest. The first must have a word."""
    tokens = list(dropwhile(lambda token: not has_letters(token), _join_lines(rows)))
    head, face = tokens[:1], Face.of(tokens[0])

    def goes_on(token: Token) -> bool:
        is_ended = head[-1].text.endswith((",", ";", ":", "."))
        is_word = has_letters(token) and not _NO_HEADWORD.fullmatch(token.text)
        return is_word and not is_ended and Face.of(token) == face

    if face != body:
        head.extend(takewhile(goes_on, tokens[1:]))
    rest = tokens[len(head) :]
    return Opening(head, rest, is_set_off=not (rest and goes_on(rest[0])))


def _join_lines(rows: Sequence[ColumnRow]) -> list[Token]:
    """The tokens, with the words that a line's end or an accent has split put together."""
    tokens: list[Token] = []
    for row in rows:
        for place, token in enumerate(row.line.tokens):
            if not token.text:  # a line of a scan that was not read
                return tokens
            if tokens and (joint := _find_joint(tokens[-1], token, is_new_line=place == 0)):
                box = enclose((tokens[-1].box, token.box)) if place else tokens[-1].box
                tokens[-1] = tokens[-1]._replace(text=joint + token.text, box=box)
            else:
                tokens.append(token)
    return tokens


def _find_joint(before: Token, token: Token, is_new_line: bool) -> str:
    """Return the start of the word that this token continues, or nothing if it starts a new one."""
    if is_new_line:
        is_split = before.text.endswith(_HYPHENS) and Face.of(before) == Face.of(token)
        return before.text[:-1] if is_split else ""
    has_accent = any(map(unicodedata.combining, (before.text[-1], token.text[0])))
    is_close = token.box.left - before.box.right < NO_SPACE * token.style.size
    return before.text if has_accent and is_close else ""


def _mask_other_faces(token: Token, body: Face) -> str:
    """Keep text in the definitions' face. Of any other keep the brackets, or else a line break."""
    if Face.of(token)._replace(capitals=body.capitals) == body:
        return token.text
    return re.sub(r"[^\[\]/()]", "", token.text) or "\n"
