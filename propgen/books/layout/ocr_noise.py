"""Evens out what OCR makes of a page, so that the rules for clean type apply to it."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from propgen.books.lines import FilePage, Line, Role, Style, Token
from propgen.books.spelling import is_ending, strip_punctuation
from propgen.books.tolerances import USUAL

SAME_SIZE = (0.62, 1.45)  # OCR's idea of one size of type varies this much from line to line
CLOSER, WIDER = 0.92, 1.15  # than the leading: within footnotes, and just above them

_STUCK_NOTE_MARK = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=[^\W\d][.,;:”’\")]))\d{1,2}(?=\W*$)")
# Greek or Cyrillic taken for Latin, a smudge, two words run together, or a letter broken off one.
_MISREAD = re.compile(
    r"[a-z]{2}[A-Z]|[a-z][A-Z]{2}|[a-z]\d[a-z]|^\d[a-z]{3}|[a-z]{2}[,;|{}][a-z]|[a-z]{3}\.[a-z]\b"
    r"|^[bcdfghjlmnpqrt]$"
)
_MAY_BE_HALF_A_WORD = re.compile(r"(?!etc|viz|vol|fig)(?P<word>[^\W\d_]+[a-z]{2})(?P<stop>\.?)")


def even_out(page: FilePage) -> FilePage:
    """Clean another program's OCR, and give all its ordinary type one size."""
    size = median(token.style.size for token in page.tokens)

    def even(token: Token) -> Token:
        is_usual = SAME_SIZE[0] < token.style.size / size < SAME_SIZE[1]
        return clean_token(token)._replace(style=Style(size) if is_usual else token.style)

    return page._replace(tokens=list(map(even, page.tokens)))


def find_footnotes(lines: Sequence[Line]) -> int:
    """The place of the first line of the footnotes, or the end if there are none.

    OCR cannot tell small type by its size, but footnotes are also set closer than the text.
    """
    steps = [below.baseline - above.baseline for above, below in pairwise(lines)]
    for place in range(USUAL.fewest_lines, len(steps) - 1):
        leading = median(steps[:place])
        if steps[place] > USUAL.picture * leading or _is_uneven(steps[:place]):
            continue  # text under a picture, or under headings, whose spacing is no measure
        is_close = max(median(steps[place + 1 :]), steps[place + 1] / WIDER) < CLOSER * leading
        if steps[place] > WIDER * leading and is_close:
            return place + 1
    return len(lines)


def _is_uneven(steps: Sequence[float]) -> bool:
    usual = median(steps)
    return 2 * sum(abs(step - usual) < USUAL.alike_size * usual for step in steps) <= len(steps)


def mark_lost_initials(lines: Sequence[Line]) -> None:
    """Doubt the first word beside a drop cap that OCR did not see.

    Such a text opens in mid-sentence, with two lines that are set in.
    """
    margin = median(line.box.left for line in lines)
    for above, first, second in zip([None, *lines], lines, lines[1:], strict=False):
        opens_text = above is None or above.role is Role.HEADING
        is_set_in = min(first.box.left, second.box.left) > margin + first.style.size / 2
        if opens_text and is_set_in and first.text[:1].islower():
            first.tokens[0] = first.tokens[0]._replace(legible=False)


def mark_lost_hyphens(lines: Sequence[Line]) -> None:
    """Doubt the last word of each line whose hyphen OCR may have lost.

    The line has a full stop in mid-sentence, or the next starts with a word's ending.
    """
    widest = max(line.box.width for line in lines)
    for line, below in pairwise(lines):
        last, first = line.tokens[-1], below.tokens[0].text
        start = _MAY_BE_HALF_A_WORD.fullmatch(last.text)
        if not (start and first[:1].islower() and line.box.width > USUAL.full * widest):
            continue
        is_half = is_ending(strip_punctuation(first))
        if start["stop"] or is_half:
            text = f"{start['word']}-" if is_half else last.text
            line.tokens = [*line.tokens[:-1], last._replace(text=text, legible=False)]


def clean_token(token: Token) -> Token:
    """The token without a footnote mark stuck to it, and illegible if no word is so spelt."""
    text = _STUCK_NOTE_MARK.sub("", token.text)
    return token._replace(
        text=text, spaced=True, legible=token.legible and not _MISREAD.search(text)
    )
