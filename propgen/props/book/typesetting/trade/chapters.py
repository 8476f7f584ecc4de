"""Divides a manuscript into chapters, by its headings alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from propgen.books.manuscript import Manuscript, strip_to_words
from propgen.books.passages import Passage, PassageKind
from propgen.books.titles import is_chapter_line
from propgen.props.book.typesetting.galley import punctuate_title

_SHORTEST_CHAPTER = 100  # words; an unnumbered heading over fewer is a subheading or a signature
_MOST_HEADINGS, _MOST_CHARACTERS = 3, 240  # displayed at one opening; the rest are subheadings
_LATEST_CONTENTS = 30  # passages from the start, within which a text's own contents must open
_NUMERAL = r"(?:\d{1,3}|[IVXLC]{1,7})\b"
_BARE_NUMBER = re.compile(rf"({_NUMERAL})(?:\.?$|[.:)]\s+(.+)|\s+[—–-]\s+(.+))")
_NAMED_NUMBER = re.compile(r"(\w+ (?:(?i:the) )?\w+(?:-[^\W\d]+)?)[\s.:—–-]*(.*)")
_PLACE_OR_DATE = re.compile(r",|\b\d{4}\b")
_NOTE_MARK = re.compile(r"(?<=\S)\[\d+\]")
_CONTENTS = re.compile(
    "(table of )?contents|inhalt(sverzeichnis)?|table des matières|sommaire|índice"
)


class ChapterHeading(NamedTuple):
    label: str  # such as "Chapter 3" or "IV"
    title: str


class Chapter(NamedTuple):
    heading_passages: list[Passage]  # none for text that stands before any heading
    body: list[Passage]

    @property
    def headings(self) -> list[ChapterHeading]:
        """Usually one. A part's heading may stand above it, and a subtitle below."""
        headings: list[ChapterHeading] = []
        for passage in self.heading_passages:
            label, title = _split_heading(_NOTE_MARK.sub("", punctuate_title(passage.text)))
            if headings and not headings[-1].title and not label:
                label = headings.pop().label
            headings.append(ChapterHeading(label, title))
        return headings


def split_into_chapters(manuscript: Manuscript) -> list[Chapter]:
    sections = list(_split_at_headings(_drop_front_matter(manuscript)))
    numbered = [any(map(_is_numbered, section.heading_passages)) for section in sections]
    # Where the author numbers the chapters, a heading among them with no number is a subheading.
    places = [place for place, is_numbered in enumerate(numbered) if is_numbered]
    has_numbers = len(places) > 1 and len(places) >= len(sections) / 4
    among_numbered = range(places[0], places[-1]) if has_numbers else range(0)
    chapters: list[Chapter] = []
    for place, (headings, body) in enumerate(sections):
        words = sum(len(passage.text.split()) for passage in body)
        is_long = words >= _SHORTEST_CHAPTER and place not in among_numbered
        if chapters and _opens_with_a_signature(headings):
            chapters[-1].body.extend(headings[:2])
            headings = headings[2:]
        shown = _count_displayed(headings)
        if not chapters or (shown and words and (numbered[place] or is_long)):
            chapters.append(Chapter(headings[:shown], [*headings[shown:], *body]))
        else:
            chapters[-1].body.extend([*headings, *body])
    return [each._replace(body=_trim_breaks(each.body)) for each in chapters]


def _split_at_headings(passages: Sequence[Passage]) -> Iterator[Chapter]:
    """Yield each run of headings, with the text under it."""
    headings: list[Passage] = []
    for are_headings, group in groupby(passages, key=lambda passage: passage.is_heading):
        run = list(group)
        if are_headings:
            headings += run
        elif _trim_breaks(run):
            yield Chapter(headings, run)
            headings = []
    if headings:
        yield Chapter([], headings)


def _opens_with_a_signature(headings: Sequence[Passage]) -> bool:
    """Whether the first two are a name over a place or date, which sign the text before."""
    if len(headings) < 3 or any(map(_is_numbered, headings[:2])):
        return False
    name, place = (heading.text for heading in headings[:2])
    return name.isupper() and place.isupper() and bool(_PLACE_OR_DATE.search(place))


def _count_displayed(headings: Sequence[Passage]) -> int:
    """Return how many of these fit above a chapter's first line."""
    counts = range(min(len(headings), _MOST_HEADINGS) + 1)
    return max(n for n in counts if sum(len(h.text) for h in headings[:n]) <= _MOST_CHARACTERS)


def _drop_front_matter(manuscript: Manuscript) -> list[Passage]:
    """Drop the text's own title and list of contents, since the book prints these itself."""
    passages = _trim_breaks(manuscript.passages)
    title, author = strip_to_words(manuscript.title), strip_to_words(manuscript.author)
    own_lines = {title, author, f"by {author}", f"{title} by {author}"}
    while passages and strip_to_words(passages[0].text) in own_lines:
        del passages[0]
    for place, passage in enumerate(passages[:_LATEST_CONTENTS]):
        if _CONTENTS.fullmatch(strip_to_words(passage.text)):
            rest = passages[place + 1 :]
            entries = _count_contents_entries(rest)
            if entries or (rest and rest[0].is_heading):
                return passages[:place] + rest[entries:]
    return passages


def _count_contents_entries(passages: Sequence[Passage]) -> int:
    """Return how many of the first passages only list headings that come later."""
    headings = {
        strip_to_words(each.text): at for at, each in enumerate(passages) if each.is_heading
    }
    for place, passage in enumerate(passages):
        text = f"{strip_to_words(passage.text)} "
        later = [f"{heading} " for heading, at in headings.items() if at > place]
        # An entry is a short line, or else several entries that were run together.
        is_a_list = len(text) < 120 or sum(each in text for each in later if len(each) > 8) > 2
        repeats_the_first = place and f"{strip_to_words(passages[0].text)} ".startswith(text)
        if repeats_the_first or not (is_a_list and text.startswith(tuple(later))):
            return 0 if place == 1 and passages[0].is_heading else place  # one is no list
    return 0


def _trim_breaks(passages: Sequence[Passage]) -> list[Passage]:
    worded = [at for at, passage in enumerate(passages) if passage.kind is not PassageKind.BREAK]
    return list(passages[worded[0] : worded[-1] + 1]) if worded else []


def _is_numbered(heading: Passage) -> bool:
    """Whether it has a number, or a name that only chapters have, such as "Epilogue"."""
    return is_chapter_line(heading.text) or bool(_split_heading(heading.text).label)


def _split_heading(heading: str) -> ChapterHeading:
    """Split "Chapter 1. Loomings." into its label and title, which take no full stop."""
    label, title = "", heading
    if number := _BARE_NUMBER.fullmatch(heading):
        label, title = number[1], number[2] or number[3] or ""
    elif is_chapter_line(heading[:80]) and (named := _NAMED_NUMBER.fullmatch(heading)):
        label, title = named[1], named[2]
    return ChapterHeading(label, re.sub(r"(?<=[^\s.]{2})\.$", "", title))
