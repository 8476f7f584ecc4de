"""Finds the speakers' names of a play: labels, all set alike, that keep answering each other."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from propgen.books import titles, wording
from propgen.books.layout.sheet import PageRows
from propgen.books.lines import Line, Style, Token
from propgen.books.spelling import strip_punctuation
from propgen.books.tolerances import USUAL

_ORDINAL = re.compile(r"\d(st|nd|rd|th|er|e|º)\.? \w", re.IGNORECASE)  # as in "2nd Lord"
_LATE_STOP = re.compile(r"([(\[].*?[)\]] ?)?(?P<stop>[.:,;!?])(?!\.)")
_DASHED = re.compile(rf"([^\W\d_]+[.:]{wording.SPEECH_DASH})(.+)")

Form = tuple[Style, str]  # a name's type, and what else sets it off


class Label(NamedTuple):
    name: str
    tokens: list[Token]
    speech: list[Token]  # the rest of the line
    form: Form


def _read_label(line: Line, body: Style) -> Label | None:
    """The words that open the line, if they are set as a speaker's name might be."""
    first = line.tokens[0]
    if first.drop_cap or first.style.mono or titles.is_direction(line.text):
        return None
    tokens = _split_at_dash(line.tokens)
    ordinal = tokens[:1] if _ORDINAL.match(line.text) else []
    if not tokens[len(ordinal)].text[:1].isalpha():
        return None
    kind, alike = _take_alike(tokens[len(ordinal) :], body)
    name = _cut_at_stop(list(islice(alike, USUAL.longest_name + 1)))
    if kind == "capitals" and 1 < len(name) < len(tokens) and len(name[-1].text) == 1:
        name.pop()  # the speech's own first word, such as "I"
    if not name:
        return None
    name, rest = ordinal + name, tokens[len(ordinal + name) :]
    text = " ".join(token.text for token in name)
    stop = _find_stop(text, rest)
    is_spoken = stop in ("!?;" if rest and text.isupper() else "!?;,")
    if is_spoken or len(name) > USUAL.longest_name or not wording.may_be_speaker(text):
        return None
    if rest and stop not in ".:":
        starts_speech = not rest[0].text[:1].islower() or rest[0].style != body
        is_hanging = rest[0].box.left - name[-1].box.right > USUAL.gutter * first.style.size
        if not (is_hanging or (starts_speech and kind in ("type", "capitals"))):
            return None
    form = (name[len(ordinal)].style, kind + stop if kind == "plain" and stop in ".:" else kind)
    return Label(strip_punctuation(text).casefold(), name, rest, form)


def _take_alike(tokens: list[Token], body: Style) -> tuple[str, Iterator[Token]]:
    """What sets the first word off, and the words that share that with it."""
    first = tokens[0]
    if first.text[0].islower():  # as a file spells small capitals
        is_upright = not (first.style.bold or first.style.italic)
        return "small", takewhile(lambda token: is_upright and token.text.islower(), tokens)
    if first.style != body:
        return "type", takewhile(lambda token: token.style == first.style, tokens)
    if first.text.isupper():
        return "capitals", takewhile(lambda token: token.text.isupper(), tokens)
    return "plain", takewhile(lambda token: token.text[:1].isupper(), tokens)


def _find_stop(name: str, rest: Sequence[Token]) -> str:
    """The sign that ends the name, even after a space or a direction in brackets."""
    if closing := _LATE_STOP.match(" ".join(token.text for token in rest[: USUAL.longest_title])):
        return closing["stop"]
    return name.rstrip("—–-")[-1]


def _split_at_dash(tokens: list[Token]) -> list[Token]:
    """Part a name from a speech that a dash joins to it, as in "JUAN.—Sí" or "JUAN:-Sí"."""
    for place, token in enumerate(tokens[: USUAL.longest_name]):
        if match := _DASHED.fullmatch(token.text):
            box = token.box
            x = box.left + box.width * match.end(1) / match.end(2)
            name = token._replace(text=match[1], box=box._replace(right=x))
            speech = token._replace(text=match[2], box=box._replace(left=x))
            return [*tokens[:place], name, speech, *tokens[place + 1 :]]
    return tokens


def _cut_at_stop(tokens: list[Token]) -> list[Token]:
    """The tokens up to the stop that ends a name, which that of "Mrs." does not."""
    for count, token in enumerate(tokens, 1):
        has_stop = token.text.rstrip("—–-").endswith((".", ":", ","))
        if has_stop and wording.may_be_speaker(token.text):
            return tokens[:count]
    return tokens


def find_labels(lines: Sequence[Line], body: Style) -> Iterator[tuple[Line, Label]]:
    """Yield each line that has a label, unless the line above runs on into it."""
    widest = max((line.box.width for line in lines), default=0)
    for above, line in zip([None, *lines], lines, strict=False):
        if not line.text or (above and _runs_into(above, line, body, widest)):
            continue
        if label := _read_label(line, body):
            yield line, label


def _runs_into(above: Line, line: Line, body: Style, widest: float) -> bool:
    if line.text[0].islower():
        return above.text[-1:] not in ".!?…—)]"
    is_full = above.style == body and above.box.width > USUAL.full * widest
    return is_full and not titles.ends_sentence(above.text)


def count_replies(sheet: PageRows) -> Counter[Form]:
    """For each form of label, how often a name comes back after another's."""
    names: defaultdict[Form, list[str]] = defaultdict(list)
    for _, label in find_labels(sheet.rows, sheet.body):
        names[label.form].append(label.name)
    return Counter(
        form
        for form, said in names.items()
        for place in range(2, len(said))
        if said[place] != said[place - 1] and said[place] in said[:place]
    )


def choose_speaker_forms(replies: Iterable[Counter[Form]], fewest: int) -> set[Form]:
    """The forms of label that have at least so many replies, on these pages together."""
    total = sum(replies, Counter[Form]())
    return {form for form, count in total.items() if count >= fewest}
