"""Finds the speakers' names in a play: labels that open paragraph after paragraph, by turns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propgen.books import wording
from propgen.books.lines import Role
from propgen.books.marked.text import HEADING, MAYBE_BODY, Look, Paragraph, Part, TextRun, join_text
from propgen.books.tolerances import USUAL

RECURRING = 3  # speeches
NEARBY = 6  # paragraphs on either side
MOST_OF_THEM = 5  # of those

_WORD = r"\w[\w'’-]*"
_LABEL = re.compile(
    rf"\s*_?(?P<name>(?:{wording.HONORIFIC}\. )?{_WORD}(?: {_WORD}){{0,{USUAL.longest_name - 1}}}?)"
    rf"_?(?:(?P<stop> ?[.:])_?(?=\s|{wording.SPEECH_DASH}|$)"
    r"| ?(?=\(|\[(?!\d+\]))| *(?=\n|$))"  # before a direction, but not before a footnote's mark
)
_MARKED = Look.BOLD | Look.SMALL_CAPITALS | Look.ITALIC


class _SpeakerName(NamedTuple):
    name: str
    end: int  # in the paragraph's text
    stands_out: bool  # where "Ham." in plain type could be a sentence
    has_stop: bool


def label_speakers(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """Yield the paragraphs, with each speaker's name labelled."""
    inked = [at for at, paragraph in enumerate(paragraphs) if any(r.has_ink for r in paragraph)]
    labels = [_read_label(paragraphs[at]) for at in inked]
    speeches = Counter(label.name for label in labels if label)
    cast = [label.name if label and speeches[label.name] >= RECURRING else "" for label in labels]
    recast = {}
    for place, (at, label) in enumerate(zip(inked, labels, strict=True)):
        if label:
            nearby = list(filter(None, cast[max(0, place - NEARBY) : place + NEARBY + 1]))
            if part := _choose_part(label, nearby):
                recast[at] = _label_opening(part, paragraphs[at], label.end)
    return (recast.get(at, paragraph) for at, paragraph in enumerate(paragraphs))


def _choose_part(label: _SpeakerName, nearby: list[str]) -> Part | None:
    """A label's part, if it may be a speaker's. `nearby` has the recurring names round it."""
    recurs, is_dialogue = label.name in nearby, len(set(nearby)) > 1
    is_dense = is_dialogue and len(nearby) >= MOST_OF_THEM
    if (recurs and is_dense) or (label.stands_out and (is_dense or (recurs and is_dialogue))):
        return Part(Role.SPEAKER)
    is_close = (recurs and (is_dialogue or label.stands_out)) or is_dense
    return MAYBE_BODY if is_close and label.has_stop else None


def _read_label(paragraph: Paragraph) -> _SpeakerName | None:
    text = join_text(paragraph)
    first, *rest = (run for run in paragraph if run.has_ink)
    is_marked = bool(rest and first.look & ~rest[-1].look & _MARKED)
    match = _LABEL.match(text)
    if not match and is_marked:
        match = _LABEL.match(text[: text.index(first.text) + len(first.text)])
    if not match or Look.INITIAL in first.look:
        return None
    name, stop = match["name"].strip("_"), match["stop"] or ""
    is_italic = match[0].strip().startswith("_")
    stands_out = name.isupper() or is_marked or is_italic or "." not in stop
    words = name.split() or [""]
    is_name = is_marked or name.isupper() or (words[0][:1] + words[-1][:1]).isupper()
    if not is_name or not wording.may_be_speaker(name):
        return None
    return _SpeakerName(name.casefold(), match.end(), stands_out, bool(stop))


def _label_opening(part: Part, paragraph: Paragraph, length: int) -> Paragraph:
    """Give this part to the paragraph's first `length` characters."""
    runs = []
    for run in paragraph:
        opening, rest = run.text[:length], run.text[length:]
        # A name on a line of its own may have been taken for a heading.
        is_open = run.part.role.is_counted or (run.part == HEADING and part.is_sure)
        runs.append(run._replace(text=opening, part=part if is_open else run.part))
        runs.append(TextRun(rest, run.part, run.look))
        length -= len(opening)
    return [run for run in runs if run.text or run.page_break]
