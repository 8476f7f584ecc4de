"""Drops what Project Gutenberg puts round a book, which an EPUB may hold as ordinary paragraphs."""

import re
from collections.abc import Sequence

from propgen.books.passages import Passage

_OUTERMOST = 20  # passages at either end, where stray notices stand
_START = re.compile(r"\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG", re.I)
_END = re.compile(r"(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG", re.I)
_GUTENBERG = re.compile(r"(?=.*Project Gutenberg).*\be-?(book|text)s?\b", re.I)
_NOTICE = re.compile(
    r"(title|author|language|release date|posting date|last updated):|produced by\b"
    r"|(original )?transcriber.?s? notes?\b",
    re.I,
)


def drop_boilerplate(passages: Sequence[Passage]) -> list[Passage]:
    texts = [passage.text for passage in passages]
    if not any(map(_GUTENBERG.match, texts[:_OUTERMOST] + texts[-_OUTERMOST:])):
        return list(passages)
    start = next((at + 1 for at, text in enumerate(texts) if _START.search(text)), 0)
    end = next((at for at, text in enumerate(texts) if _END.match(text)), len(texts))
    return [
        passages[at]
        for at in range(start, end)
        if start + _OUTERMOST <= at < end - _OUTERMOST
        or not (_GUTENBERG.match(texts[at]) or _NOTICE.match(texts[at]))
    ]
