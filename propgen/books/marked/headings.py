"""Finds the headings, subtitles and summaries that a file sets as ordinary paragraphs."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_
from typing import NamedTuple

from propgen.books import titles
from propgen.books.lines import Role
from propgen.books.marked.text import Look, Paragraph, printed, wording
from propgen.books.passages import PAGE_MARK

LONGEST_TITLE = 14  # words
LONGEST_SUMMARY = 100
RECURRING = 3  # times, from which a heading is a speaker's name or a running head

_STRONG = Look.BOLD | Look.LARGE
_EMPHATIC = _STRONG | Look.ITALIC | Look.SMALL_CAPITALS | Look.CENTRED
_SUMMARY_OPENING = re.compile(
    r"(in which|wherein|containing|which treats|treats of|dans lequel|où l'on|worin|in welchem"
    r"|en (el|la) (que|cual)|que trata|donde se|de cómo) ",
    re.IGNORECASE,
)
_DASH = re.compile(r"\s*(?:--+|[—–])\s*| - ")


class _Block(NamedTuple):
    text: str = ""
    role: Role = Role.BODY  # of its last words, which follow any speaker's name
    look: Look = Look.PLAIN  # that all its words share
    opens_page: bool = False

    @property
    def length(self) -> int:
        return len(self.text.split())


def with_headings(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    blocks = dict(_blocks(paragraphs))
    repeats = Counter(block.text for block in blocks.values() if block.role is Role.HEADING)
    followers = iter(list(blocks.values())[1:])
    before = _Block()
    for at, paragraph in enumerate(paragraphs):
        if not (block := blocks.get(at)):
            yield paragraph
            continue
        role, following = block.role, next(followers, _Block(look=block.look))
        if role in (Role.BODY, Role.TITLE_LIKE) and Look.LISTED not in block.look:
            # What follows a speaker's name or a running head is a subtitle only if set like one.
            recurs = repeats[before.text] >= RECURRING and not titles.is_chapter_line(before.text)
            is_plain = role is Role.BODY and not block.look & _EMPHATIC
            is_under_heading = before.role is Role.HEADING and not (recurs and is_plain)
            role = (_under_heading if is_under_heading else _in_the_text)(block, following)
        if role not in (Role.CAPTION, Role.NOTE):
            before = block._replace(role=role)
        is_recast = role is not block.role
        yield [r._replace(role=role) if is_recast and r.role.is_counted else r for r in paragraph]


def _blocks(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[int, _Block]]:
    """Those that have words, each with its place."""
    opens_page = False
    for at, paragraph in enumerate(paragraphs):
        opens_page |= bool(PAGE_MARK.match("".join(run.text for run in paragraph).lstrip()))
        if worded := [run for run in paragraph if any(map(str.isalnum, printed(run.text)))]:
            role = Role.BODY if any(run.role is Role.BODY for run in worded) else worded[-1].role
            look = reduce(and_, (run.look for run in worded))
            yield at, _Block(wording(paragraph).replace("_", ""), role, look, opens_page)
            opens_page = bool(re.search(rf"{PAGE_MARK.pattern}\s*$", paragraph[-1].text))


def _under_heading(block: _Block, following: _Block) -> Role:
    if block.length > LONGEST_SUMMARY:
        return block.role
    if _reads_as_summary(block.text):
        return Role.HEADING
    is_set_apart = block.role is Role.TITLE_LIKE or block.look & ~following.look & _EMPHATIC
    if Look.QUOTED in block.look or (is_set_apart and titles.is_speech(block.text)):
        return Role.TITLE_LIKE  # an epigraph, or a summary set like one
    if is_set_apart or _reads_as_subtitle(block, following):
        return Role.HEADING
    return Role.TITLE_LIKE if block.look & Look.ITALIC else _in_the_text(block, following)


def _in_the_text(block: _Block, following: _Block) -> Role:
    if titles.is_chapter_line(block.text):
        return Role.HEADING
    if block.length > LONGEST_TITLE or titles.is_speech(block.text) or Look.QUOTED in block.look:
        return block.role
    emphasis = block.look & ~following.look & _EMPHATIC
    is_named = block.role is Role.TITLE_LIKE
    is_strong = emphasis & _STRONG or (emphasis and titles.is_in_capitals(block.text))
    if titles.ends_sentence(block.text):
        return Role.TITLE_LIKE if is_strong else block.role
    if is_strong or is_named:
        return Role.HEADING
    return Role.TITLE_LIKE if emphasis or titles.is_title(block.text) else block.role


def _reads_as_summary(text: str) -> bool:
    """As in "In which we set sail", or "The harbour—A storm—We are saved"."""
    topics = _DASH.split(text)
    are_topics = len(topics) > 2 and all(topic[:1].isupper() for topic in topics)
    return are_topics or bool(_SUMMARY_OPENING.match(text))


def _reads_as_subtitle(block: _Block, following: _Block) -> bool:
    if block.length > LONGEST_TITLE or titles.is_speech(block.text) or "." in block.text[4:-1]:
        return False
    if titles.is_in_capitals(block.text) or titles.is_title(block.text.removesuffix(".")):
        return True
    opens_prose = following.length > LONGEST_TITLE and not following.text[0].islower()
    return opens_prose and not (following.opens_page or titles.ends_sentence(block.text))
