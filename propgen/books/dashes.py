"""Tells where an en dash does a hyphen's work, as it does in books set from careless text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from propgen.books.lines import Line
from propgen.books.spelling import IsKnown, is_ending, strip_punctuation, takes_hyphen

_EN_DASH = re.compile(r"(?<=[^\W\d_])[–−](?=[^\W\d_]|$)")
_HYPHEN = re.compile(r"[^\W\d_][-\u2010\u2011\u00ad]([^\W\d_]|$)")
_OTHER_DASH = re.compile(r"[—―]|--|\s–\s")
_HYPHENATED = 0.2  # of the dashed pairs: if more look hyphenated, the dash is the book's hyphen


def restore_hyphens(
    lines: Sequence[Line], read_nearby: Callable[[], Iterable[Sequence[Line]]], is_known: IsKnown
) -> Sequence[Line]:
    """Put a hyphen for each en dash that stands for one. `read_nearby` gives pages to judge by."""
    has_dash = any("–" in line.text or "−" in line.text for line in lines)
    if not (has_dash and any(_list_dashed_pairs(lines))):
        return lines
    is_habit = _uses_en_dash_as_hyphen(list(read_nearby()), is_known)
    mended = list(lines)
    for place, (line, below) in enumerate(pairwise([*lines, Line([])])):
        tokens = list(line.tokens)
        for at, token in enumerate(tokens):
            is_last = at == len(tokens) - 1
            splits_word = is_last and _splits_word(token.text, below.text, is_known)
            if (is_habit or splits_word) and (is_last or token.text[-1:] not in "–−"):
                tokens[at] = token._replace(text=_EN_DASH.sub("-", token.text))
        mended[place] = replace(line, tokens=tokens)
    return mended


def _uses_en_dash_as_hyphen(pages: Sequence[Sequence[Line]], is_known: IsKnown) -> bool:
    """Whether hyphens are rare, and en dashes join hyphenated words or the dash is another sign."""
    texts = [line.text for lines in pages for line in lines if line.role.is_counted]
    pairs = [pair for lines in pages for pair in _list_dashed_pairs(lines)]
    if 2 * sum(len(_HYPHEN.findall(text)) for text in texts) >= len(pairs):
        return False
    hyphenated = sum(
        takes_hyphen(start) or _is_one_word(start, end, is_known) or pairs.count((start, end)) > 1
        for start, end in pairs
    )
    return hyphenated > _HYPHENATED * len(pairs) or any(map(_OTHER_DASH.search, texts))


def _list_dashed_pairs(lines: Sequence[Line]) -> Iterator[tuple[str, str]]:
    """The letters on either side of each en dash that has no space round it."""
    for line, below in pairwise([*lines, Line([])]):
        for token in line.tokens:
            parts = _EN_DASH.split(token.text)
            if not parts[-1] and token is line.tokens[-1]:
                parts[-1] = below.text.partition(" ")[0]
            yield from (
                (strip_punctuation(a), strip_punctuation(b))
                for a, b in pairwise(parts)
                if strip_punctuation(b)
            )


def _splits_word(last: str, below: str, is_known: IsKnown) -> bool:
    """Whether the en dash that ends a line breaks a word, which the line below finishes."""
    if last[-1:] not in ("–", "−") or not below[:1].islower():
        return False
    return _is_one_word(
        strip_punctuation(last), strip_punctuation(below.partition(" ")[0]), is_known
    )


def _is_one_word(start: str, end: str, is_known: IsKnown) -> bool:
    if is_known(start) and is_known(end):
        return False
    return is_known(start + end) or (is_ending(end) and not is_known(end))
