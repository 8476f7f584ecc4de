"""Finds the headings, subtitles and summaries that a file sets as ordinary paragraphs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile
from operator import and_
from typing import NamedTuple

from propgen.books import titles, wording
from propgen.books.lines import Role
from propgen.books.marked.text import (
    BODY,
    HEADING,
    MAYBE_BODY,
    Look,
    Paragraph,
    Part,
    has_page_break,
    join_text,
)

LONGEST_TITLE = 14  # words
LONGEST_SUMMARY = 100
RECURRING = 3  # times, from which a heading is a speaker's name or a running head

_STRONG = Look.BOLD | Look.LARGE
_EMPHATIC = _STRONG | Look.ITALIC | Look.SMALL_CAPITALS | Look.CENTRED


class _PlainParagraph(NamedTuple):
    text: str = ""
    part: Part = BODY  # of its last words, which follow any speaker's name
    look: Look = Look.PLAIN  # that all its words share
    opens_page: bool = False

    @property
    def length(self) -> int:
        return len(self.text.split())


def label_headings(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Yield the paragraphs, with those that are or may be headings labelled so."""
    blocks = dict(_summarise(paragraphs))
    repeats = Counter(block.text for block in blocks.values() if block.part == HEADING)
    followers = iter(list(blocks.values())[1:])
    before = _PlainParagraph()
    for at, paragraph in enumerate(paragraphs):
        if not (block := blocks.get(at)):
            yield paragraph
            continue
        part, following = block.part, next(followers, _PlainParagraph(look=block.look))
        if part in (BODY, MAYBE_BODY) and Look.LISTED not in block.look:
            # What follows a speaker's name or a running head is a subtitle only if set like one.
            recurs = repeats[before.text] >= RECURRING and not titles.is_chapter_line(before.text)
            is_plain = part == BODY and not block.look & _EMPHATIC
            is_under_heading = before.part == HEADING and not (recurs and is_plain)
            judge = _judge_under_heading if is_under_heading else _judge_in_text
            part = judge(block, following)
        if part.role not in (Role.CAPTION, Role.NOTE):
            before = block._replace(part=part)
        is_recast = part != block.part
        yield [
            r._replace(part=part) if is_recast and r.part.role.is_counted else r for r in paragraph
        ]


def _summarise(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[int, _PlainParagraph]]:
    """Yield the paragraphs that have words, each with its place."""
    opens_page = False
    for at, paragraph in enumerate(paragraphs):
        opens_page |= _starts_with_page_break(paragraph)
        if worded := [run for run in paragraph if any(map(str.isalnum, run.text))]:
            part = BODY if any(run.part == BODY for run in worded) else worded[-1].part
            look = reduce(and_, (run.look for run in worded))
            text = " ".join(join_text(paragraph).split()).replace("_", "")
            yield at, _PlainParagraph(text, part, look, opens_page)
            opens_page = _starts_with_page_break(paragraph[::-1])


def _starts_with_page_break(runs: Paragraph) -> bool:
    return has_page_break(takewhile(lambda run: not run.has_ink, runs))


def _judge_under_heading(block: _PlainParagraph, following: _PlainParagraph) -> Part:
    if block.length > LONGEST_SUMMARY:
        return block.part
    if wording.is_summary(block.text):
        return HEADING
    is_set_apart = block.part == MAYBE_BODY or block.look & ~following.look & _EMPHATIC
    may_be_text = wording.may_open_chapter(block.text, following.text)
    if Look.QUOTED in block.look or (is_set_apart and may_be_text):
        return MAYBE_BODY  # an epigraph or a stage direction, or a summary set so
    if is_set_apart or _reads_as_subtitle(block, following):
        return HEADING
    return MAYBE_BODY if block.look & Look.ITALIC else _judge_in_text(block, following)


def _judge_in_text(block: _PlainParagraph, following: _PlainParagraph) -> Part:
    if titles.is_chapter_line(block.text):
        return HEADING
    is_quoted = titles.is_speech(block.text) or Look.QUOTED in block.look
    if is_quoted or block.length > LONGEST_TITLE or titles.is_direction(block.text):
        return block.part
    emphasis = block.look & ~following.look & _EMPHATIC
    is_named = block.part == MAYBE_BODY
    is_strong = emphasis & _STRONG or (emphasis and titles.is_in_capitals(block.text))
    if titles.ends_sentence(block.text):
        return MAYBE_BODY if is_strong else block.part
    if is_strong or is_named:
        return HEADING
    return MAYBE_BODY if emphasis or titles.is_title(block.text) else block.part


def _reads_as_subtitle(block: _PlainParagraph, following: _PlainParagraph) -> bool:
    if block.length > LONGEST_TITLE or titles.is_speech(block.text) or "." in block.text[4:-1]:
        return False
    if titles.is_in_capitals(block.text) or titles.is_title(block.text.removesuffix(".")):
        return True
    opens_prose = following.length > LONGEST_TITLE and not following.text[0].islower()
    return opens_prose and not (following.opens_page or titles.ends_sentence(block.text))
