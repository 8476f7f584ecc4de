"""Gathers a page's tokens into rows, with drop caps and footnote marks put in their place."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf
from operator import attrgetter

from propgen.books import wording
from propgen.books.lines import Line, Token, enclose, find_usual_style
from propgen.books.tolerances import USUAL

_NOTE_MARK = re.compile(r"[\d\W]+|\W?[a-z]\W?|[ivx]+")


def gather_rows(tokens: Iterable[Token]) -> list[Line]:
    """Rows from top to bottom, each right across the page, whatever columns it may have."""
    rows: list[list[Token]] = []
    for token in sorted(tokens, key=attrgetter("baseline")):
        if rows and _is_level(rows[-1][len(rows[-1]) // 2], token):
            rows[-1].append(token)
        else:
            rows.append([token])
    return [Line(_join_pieces(sorted(row, key=attrgetter("box.left")))) for row in rows]


def _is_level(one: Token, other: Token) -> bool:
    if one.baseline == other.baseline:
        return True
    small, large = sorted((one.style.size, other.style.size))
    return abs(one.baseline - other.baseline) <= USUAL.same_row * min(large, USUAL.drop_cap * small)


def _join_pieces(row: list[Token]) -> list[Token]:
    """Join the pieces of words set in several styles, and leave out raised footnote marks."""
    is_flat = len({token.baseline for token in row}) == 1  # as most are, and so has no marks
    row = row if is_flat else _blank_leading_marks(row)
    tokens = row[:1]
    for token in row[1:]:
        before = tokens[-1]
        is_repeated = token.text == before.text
        if is_repeated and token.box.left - before.box.left < before.box.width * USUAL.overhang:
            continue  # printed twice over, for a bold or shadowed look
        gap = (token.box.left - before.box.right) / token.style.size
        if not is_flat and _is_trailing_mark(token, before, gap):
            tokens[-1] = before._replace(box=before.box._replace(right=token.box.right))
        elif gap < USUAL.touching and not (token.spaced or before.drop_cap):
            longer = max(before, token, key=lambda piece: len(piece.text))
            tokens[-1] = longer._replace(
                text=before.text + token.text,
                box=enclose((before.box, token.box)),
                spaced=before.spaced,
                drop_cap=token.drop_cap,
                is_tight=before.is_tight,
                is_misnamed=before.is_misnamed or token.is_misnamed,
                legible=before.legible and token.legible,
            )
        else:
            tokens.append(token)
    return tokens


def _is_trailing_mark(token: Token, before: Token, gap: float) -> bool:
    widest = USUAL.small_mark_gap if token.style.size < before.style.size else USUAL.mark_gap
    return gap < widest and _is_note_mark(token, before)


def _blank_leading_marks(row: list[Token]) -> list[Token]:
    """Blank each raised mark that leads a word, as a verse's number or a footnote's does."""
    row = list(row)
    for place, (mark, word) in enumerate(pairwise(row)):
        if not _is_note_mark(mark, word) or (place and mark.style.size == word.style.size):
            continue
        if word.box.left - mark.box.right < USUAL.cell_gap * word.style.size:
            row[place] = mark._replace(text="*")  # still shows where a footnote starts
            row[place + 1] = word._replace(spaced=word.spaced or any(map(str.isalnum, word.text)))
    return row


def _is_note_mark(token: Token, beside: Token) -> bool:
    return (
        beside.baseline - token.baseline > USUAL.raised * beside.style.size
        and token.style.size <= beside.style.size
        and bool(_NOTE_MARK.fullmatch(token.text))
    )


def raise_drop_caps(tokens: Sequence[Token]) -> list[Token]:
    """Move each drop cap up to the line that it begins, and give it that line's style."""
    size = find_usual_style(tokens).size
    return [
        _raise_drop_cap(token, tokens, size)
        if token.style.size >= USUAL.drop_cap * size
        and wording.may_be_drop_cap(token.text, is_printed=True)
        else token
        for token in tokens
    ]


def _raise_drop_cap(cap: Token, tokens: Sequence[Token], size: float) -> Token:
    """The large token as a drop cap, or as it was if no line starts beside it."""
    slack = USUAL.same_row * size
    near = [
        token
        for token in tokens
        if cap.box.top - USUAL.raised * size < token.baseline < cap.baseline + slack
        and token.style.size * USUAL.display < cap.style.size
    ]
    # A cap may hang a little below its first line; the line above that runs over it.
    over = [
        t.baseline
        for t in near
        if t.box.left < cap.box.right - slack and t.box.right > cap.box.left
    ]
    ceiling = max((y for y in over if y < cap.box.top + USUAL.overhang * size), default=-inf)
    is_number = wording.is_dropped_number(cap.text)
    reach = USUAL.beside_cap * size
    # Beside a number, the first line may keep its paragraph's indent as well.
    furthest = cap.box.right + (2 * reach if is_number else reach)
    beside = [
        t for t in near if t.baseline > ceiling + slack and cap.box.left < t.box.left < furthest
    ]
    if not any(token.box.left < cap.box.right + reach for token in beside):
        return cap
    top = min(token.baseline for token in beside)
    if is_number and (top > cap.baseline - slack or len(beside) < 2):
        return cap  # a large page number or list number, level with what follows it
    first = min((t for t in beside if t.baseline < top + slack), key=lambda t: t.box.left)
    return cap._replace(
        box=first.box._replace(left=cap.box.left, right=min(cap.box.right, first.box.left)),
        baseline=first.baseline,
        style=first.style,
        drop_cap=True,
    )


def measure_leading(rows: Sequence[Line], size: float) -> float:
    """The usual distance from one baseline to the next within a paragraph."""
    slack = USUAL.alike_size * size
    steps = sorted(
        below.baseline - above.baseline
        for above, below in pairwise(rows)
        if below.baseline - above.baseline > (1 - USUAL.alike_size) * size
        and abs(above.style.size - size) < slack
        and abs(below.style.size - size) < slack
    )
    return steps[(len(steps) - 1) // 3] if len(steps) > 2 else min([*steps, USUAL.leading * size])
