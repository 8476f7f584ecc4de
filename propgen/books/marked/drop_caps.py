"""Joins each drop cap to its word, unless it is a word itself, as in "I had called"."""

import re
from collections import Counter
from collections.abc import Sequence

from propgen.books.marked.text import Look, Paragraph, TextRun, marks_in, printed, wording

_WORD = re.compile(r"[^\W\d_]+")
_ONE_LETTER_WORDS = set("aioàôeéèyuwzвиксуяо")


def with_drop_caps(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    opened = {at for at, p in enumerate(paragraphs) if any(Look.INITIAL in r.look for r in p)}
    if not opened:
        return list(paragraphs)
    vocabulary: Counter[str] = Counter()
    for at, paragraph in enumerate(paragraphs):
        # The first two may be the halves of a word.
        vocabulary.update(_WORD.findall(wording(paragraph).casefold())[2 * (at in opened) :])
    return [_settled(p, vocabulary) if at in opened else p for at, p in enumerate(paragraphs)]


def _settled(paragraph: Paragraph, vocabulary: Counter[str]) -> Paragraph:
    at = next(at for at, run in enumerate(paragraph) if Look.INITIAL in run.look)
    to = next((to for to in range(at + 1, len(paragraph)) if paragraph[to].has_ink), None)
    if to is None:
        return paragraph
    initial, rest = paragraph[at], paragraph[to]
    between = "".join(run.text for run in paragraph[at + 1 : to])
    words = rest.text.lstrip()
    if Look.PICTURED in initial.look and words.lstrip("“‘\"'").startswith(initial.text[-1]):
        opening = ""  # the text has the letter too, for readers that show no pictures
    else:
        is_spaced = printed(between + rest.text)[0].isspace()
        opening = initial.text + " " * _is_word(initial.text, printed(words), is_spaced, vocabulary)
    opened = TextRun(marks_in(between) + opening + words, rest.part, rest.look)
    return [*paragraph[:at], opened, *paragraph[to + 1 :]]


def _is_word(initial: str, rest: str, is_spaced: bool, vocabulary: Counter[str]) -> bool:
    """The book's own words decide where they can, and otherwise the file's spacing does."""
    letter, word = initial[-1].casefold(), _WORD.match(rest.casefold())
    if not word:
        return is_spaced
    if letter not in _ONE_LETTER_WORDS or not (letter in "aio" or vocabulary[letter]):
        return False
    as_one, as_two = letter + word[0] in vocabulary, len(word[0]) > 1 and word[0] in vocabulary
    return is_spaced if as_one == as_two else as_two
