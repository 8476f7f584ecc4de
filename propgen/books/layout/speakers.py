"""Finds the speakers' names of a play: labels, all set alike, that keep answering each other."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from propgen.books import titles
from propgen.books.layout.sheet import PageRows
from propgen.books.lines import Line, Style, Token
from propgen.books.spelling import bare
from propgen.books.tolerances import USUAL

_NO_NAME = re.compile(r"yes|no|oh|ah|ok|okay|well|oui|non|ja|nein|sí|mrs?|ms|dr|st|.|[ivxl]+")

Form = tuple[Style, str]  # a name's type, and what else sets it off


class Label(NamedTuple):
    name: str
    length: int  # in tokens
    form: Form


def label_of(line: Line, body: Style) -> Label | None:
    """The words that open the line, if they are set as a speaker's name might be."""
    first = line.tokens[0]
    if not first.text[:1].isupper() or first.drop_cap or first.style.mono:
        return None
    if titles.is_direction(line.text):
        return None
    if first.style != body:
        kind, alike = "type", takewhile(lambda token: token.style == first.style, line.tokens)
    elif first.text.isupper():
        kind, alike = "capitals", takewhile(lambda token: token.text.isupper(), line.tokens)
    else:
        kind, alike = "plain", takewhile(lambda token: token.text[:1].isupper(), line.tokens)
    name = _up_to_stop(list(alike)[: USUAL.longest_name + 1])
    rest = line.tokens[len(name) :]
    text = " ".join(token.text for token in name)
    stop = (text + (rest[0].text if rest and not bare(rest[0].text) else "")).rstrip("—–-")[-1]
    if (
        len(name) > USUAL.longest_name
        or stop in ("!?;" if rest and text.isupper() else "!?;,")
        or _NO_NAME.fullmatch(bare(text).lower())
    ):
        return None
    if rest and stop not in ".:":
        starts_speech = not rest[0].text[:1].islower() or rest[0].style != body
        is_hanging = line.gaps[len(name) - 1] > first.style.size
        if not (is_hanging or (starts_speech and kind != "plain")):
            return None
        if kind == "capitals":  # the speech's own first word may be a capital
            name = name[:-1] if len(name) > 1 and len(name[-1].text) == 1 else name
    form = (first.style, kind + stop * (kind == "plain" and stop in ".:"))
    return Label(bare(" ".join(token.text for token in name)).casefold(), len(name), form)


def _up_to_stop(tokens: list[Token]) -> list[Token]:
    """The name ends at its stop, though "Mrs." and "1st Lord" go on."""
    for count, token in enumerate(tokens, 1):
        if token.text[-1] in ".:," and not _NO_NAME.fullmatch(bare(token.text).lower()):
            return tokens[:count]
    return tokens


def labels_in(lines: Sequence[Line], body: Style) -> Iterator[tuple[Line, Label]]:
    """Each label that may start a speech, since the line above it does not run on."""
    widest = max((line.box.width for line in lines), default=0)
    for above, line in zip([None, *lines], lines, strict=False):
        if label := label_of(line, body):
            is_full = above and above.style == body and above.box.width > USUAL.full * widest
            if not (above and is_full and not titles.ends_sentence(above.text)):
                yield line, label


def replies_on(sheet: PageRows) -> Counter[Form]:
    """For each form of label, how often a name comes back after another's."""
    names: defaultdict[Form, list[str]] = defaultdict(list)
    for _, label in labels_in(sheet.rows, sheet.body):
        names[label.form].append(label.name)
    return Counter(
        form
        for form, said in names.items()
        for place in range(2, len(said))
        if said[place] != said[place - 1] and said[place] in said[:place]
    )


def speakers_forms(replies: Iterable[Counter[Form]], fewest: int) -> set[Form]:
    total = sum(replies, Counter[Form]())
    return {form for form, count in total.items() if count >= fewest}
