"""Joins each drop cap to its word, unless it is a word itself, as in "I had called"."""

import re
from collections.abc import Sequence

from propgen.books.marked.text import Look, Paragraph, join_text
from propgen.books.wording import is_initial_a_word, may_be_word

_WORD = re.compile(r"[^\W\d_]+")


def join_drop_caps(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    opened = {at for at, p in enumerate(paragraphs) if any(Look.INITIAL in r.look for r in p)}
    if not opened:
        return list(paragraphs)
    vocabulary: set[str] = set()
    for at, paragraph in enumerate(paragraphs):
        words = _WORD.findall(join_text(paragraph).casefold())
        whole = words[2:] if at in opened else words  # the first two may be the halves of a word
        vocabulary.update(filter(may_be_word, whole))
    return [_join_initial(p, vocabulary) if at in opened else p for at, p in enumerate(paragraphs)]


def _join_initial(paragraph: Paragraph, vocabulary: set[str]) -> Paragraph:
    at = next(at for at, run in enumerate(paragraph) if Look.INITIAL in run.look)
    to = next((to for to in range(at + 1, len(paragraph)) if paragraph[to].has_ink), None)
    if to is None:
        return paragraph
    initial, rest = paragraph[at], join_text(paragraph[at + 1 : to + 1])
    words = rest.lstrip()
    if Look.PICTURED in initial.look and words.lstrip("“‘\"'").startswith(initial.text[-1]):
        text = words  # it has the letter too, for readers that show no pictures
    else:
        gap = " " if _stands_alone(initial.text[-1], rest, vocabulary) else ""
        text = initial.text + gap + words
    page_breaks = [run for run in paragraph[at:to] if run.page_break]
    return [*paragraph[:at], *page_breaks, paragraph[to]._replace(text=text), *paragraph[to + 1 :]]


def _stands_alone(letter: str, rest: str, vocabulary: set[str]) -> bool:
    """Whether the drop cap is a word: by the book's own words, or else by the file's spacing."""
    word = _WORD.match(rest.lstrip())
    is_word = word and is_initial_a_word(letter, word[0], lambda w: w.casefold() in vocabulary)
    return rest[0].isspace() if is_word is None else is_word
