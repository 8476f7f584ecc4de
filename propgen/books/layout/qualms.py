"""Signs that a page is not plain prose, and so may be misread though no other word can be named.

No rules are right on every book, and OCR sees little of a page's type. So a picture of a page is
trusted only as far down as it is plain.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from propgen.books import titles
from propgen.books.entry import Cause, Doubt
from propgen.books.layout.sheet import PageRows
from propgen.books.layout.side_notes import is_label, is_line_number
from propgen.books.lines import Bounds, Line, Role
from propgen.books.tolerances import USUAL
from propgen.language import N_

PICTURE = Cause(N_("A picture comes before the word, and text near one is easily misread."))
SIDE_NOTE = Cause(N_("Something stands beside the text before the word, and may be miscounted."))
OTHER_TYPE = Cause(
    N_("The type or the layout changes at '{word}', so a line may be wrongly counted or skipped.")
)

_FORMULA = re.compile(r"[=<>±×÷√∑∫≈≤≥^_]")


def find_qualms(sheet: PageRows, lines: Sequence[Line], word: Bounds | None) -> Iterator[Doubt]:
    """Yield what is not plain on the way to this word or, with none, to the page's end."""
    end = next((n for n, line in enumerate(lines, 1) if word and _holds(line, word)), len(lines))
    text = [line for line in lines[:end] if line.role is not Role.MARGIN]
    if _has_picture(sheet, text, is_whole=word is None):
        yield Doubt(PICTURE)
    has_note = any(map(_is_side_note, lines[:end])) or _counts_a_line_number(text)
    if has_note or _sticks_out(text, lines) or _is_by_sidebar(text, lines):
        yield Doubt(SIDE_NOTE)
    if odd := next((line for line in _find_odd_lines(sheet, text) if line.text.strip()), None):
        yield Doubt(OTHER_TYPE, details={"word": odd.text.split()[0]})


def find_skipped_prose(sheet: PageRows, lines: Sequence[Line]) -> Iterator[Line]:
    """The skipped lines that look like body text: many words in its type, and no title."""

    def is_plain(line: Line) -> bool:
        is_heads = line.role is Role.MARGIN and line.box.width < USUAL.full * sheet.width
        if line.role.is_counted or line.role is Role.SPEAKER or is_heads or line.tokens[0].tag:
            return False
        is_prose = not (
            titles.is_title_case(line.text) or any(map(str.isdecimal, line.text.split()))
        )
        return line.style == sheet.body and is_prose and not titles.is_advert(line.text)

    for is_like_body, run in groupby(lines, is_plain):
        skipped = list(run)
        if is_like_body and sum(len(line.tokens) for line in skipped) > USUAL.longest_title:
            yield from skipped


def _holds(line: Line, word: Bounds) -> bool:
    x, y = (word.left + word.right) / 2, (word.top + word.bottom) / 2
    box = line.box
    return line.role.is_counted and box.left <= x <= box.right and box.top <= y <= box.bottom


def _has_picture(sheet: PageRows, text: Sequence[Line], *, is_whole: bool) -> bool:
    """Whether a picture was found among these lines, or they leave room for a pale one."""
    if is_whole and sheet.figures:
        return True
    has_room = any(
        below.baseline - above.baseline > USUAL.picture * sheet.leading
        for above, below in pairwise(text)
        if Role.HEADING not in (above.role, below.role)
    )
    return has_room or any(
        figure.top < line.baseline
        and figure.left < line.box.right + USUAL.cell_gap * sheet.body.size
        for figure in sheet.figures
        for line in text
    )


def _is_side_note(line: Line) -> bool:
    return line.is_beside and not all(map(is_line_number, line.tokens))


def _counts_a_line_number(text: Sequence[Line]) -> bool:
    """Whether a line starts with a round number that hangs outside its neighbour's margin."""
    return any(
        abs(line.tokens[1].box.left - other.box.left) < line.style.size / 2
        for pair in pairwise(text)
        for line, other in (pair, pair[::-1])
        if line.role.is_counted and len(line.tokens) > 1 and is_line_number(line.tokens[0])
    )


def _sticks_out(text: Sequence[Line], lines: Sequence[Line]) -> bool:
    """Whether a line runs past a margin that nearly all keep, as if a note were read with it."""
    counted = [line for line in lines if line.role.is_counted]
    if len(counted) < USUAL.fewest_lines:
        return False
    em = counted[0].style.size
    for edges in ([-line.box.left for line in counted], [line.box.right for line in counted]):
        margin = median(edges)
        beyond = [
            line for line, edge in zip(counted, edges, strict=True) if edge > margin + 1.5 * em
        ]
        is_kept = sum(abs(edge - margin) < em / 2 for edge in edges) > len(edges) / 2
        if is_kept and len(beyond) <= len(edges) / 5:
            strays = [
                line for line in beyond if not (is_label(line.tokens[0]) or line.tokens[0].drop_cap)
            ]
            if any(line is stray for line in text for stray in strays):
                return True
    return False


def _is_by_sidebar(text: Sequence[Line], lines: Sequence[Line]) -> bool:
    """Whether these lines stand beside a block that is much wider or narrower than their own."""
    counted = [line for line in lines if line.role.is_counted]
    turns = [n for n, (a, b) in enumerate(pairwise(counted), 1) if b.baseline < a.box.top]
    blocks = [counted[start:end] for start, end in pairwise([0, *turns, len(counted)])]
    lowest = max((line.baseline for line in text), default=0)
    return any(
        second[0].box.top < lowest
        and not 1 / USUAL.uneven < _measure_width(first) / _measure_width(second) < USUAL.uneven
        for first, second in pairwise(blocks)
    )


def _measure_width(block: Sequence[Line]) -> float:
    """The width of a block's longer lines."""
    return max(1, sorted(line.box.width for line in block)[3 * len(block) // 4])


def _find_odd_lines(sheet: PageRows, text: Sequence[Line]) -> Iterator[Line]:
    """The lines that are neither plain prose nor a short heading."""
    headings = [line for line in text if line.role is Role.HEADING]
    if len(headings) > USUAL.fewest_lines:
        yield headings[-1]
    for above, line in zip([None, *text], text, strict=False):
        if line.role in (Role.CAPTION, Role.NOTE, Role.TABLE):
            yield line
        elif line.role is Role.BODY:
            is_alone = line.ends_block and (above is None or above.ends_block)
            styles = {token.style for token in line.tokens if len(token.text) > 1}
            if line.text[:1].islower():  # in mid-sentence, a line looks bold only by its inking
                styles = {style._replace(bold=sheet.body.bold) for style in styles}
            is_in_other_type = bool(styles - {sheet.body})
            is_title = is_alone and not titles.ends_sentence(line.text)
            if is_in_other_type or is_title or _FORMULA.search(line.text):
                yield line
