"""Learns how a dictionary shows where its entries start: by a face, a cue, or both.

Headwords are in the order of the alphabet, which tells the right guess from the others.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from statistics import median

from propgen.books.entries.columns import SET_IN, ColumnRow, find_leading
from propgen.books.entries.heads import Face, has_letters, measure_order
from propgen.books.lines import Token

LEAST_GAP, LEAST_SCANNED_GAP = 0.08, 0.2  # ems more than the leading
SIGN_WIDTH = 0.6  # ems, by which a sign that is not in the text may push a headword in
MOST_SIGNS = 2  # tokens before a headword
FLUSH = 0.25  # ems short of the right edge
JUSTIFIED = 0.35  # the share of the lines that are flush
BY_CHANCE = 0.3  # a true cue marks a greater share of the heads, and a smaller one of other lines
BOLD_FAVOUR, OUTDENT_FAVOUR = 0.15, 0.15  # added to the score of the commonest habits
FACE_FAVOUR = 1.5  # a face is the surer sign, so a cue alone must find this much more


class Cue(Enum):
    """How an entry's first line stands."""

    OUTDENT = auto()  # a hanging indent
    GAP = auto()
    INDENT = auto()


@dataclass(frozen=True)
class Habit:
    """How a dictionary sets its entries."""

    body: Face  # of the definitions
    gap: float  # the least step down to a line, in ems, that leaves a gap above it
    edge: float  # the indent, in ems, up to which a line stands at the column's edge
    is_justified: bool
    face: Face | None = None  # of the headwords; a scan shows none
    cue: Cue | None = None
    order: float = 0  # the share of the headwords that have the initial of the one before

    def has_face(self, row: ColumnRow) -> bool:
        first = find_first_word(row)
        return first is not None and self.face in (None, Face.of(first))

    def has_cue(self, row: ColumnRow) -> bool | None:
        """Whether the row stands as a first line does. None if unknown, as at a column's top."""
        is_at_edge = row.indent < self.edge
        if self.cue is Cue.INDENT:
            return not is_at_edge
        if self.cue is Cue.OUTDENT or not is_at_edge:
            return is_at_edge
        return None if self.cue is None or row.step is None else row.step > self.gap


def find_first_word(row: ColumnRow) -> Token | None:
    """Find the row's first word, after any sign or homograph's number."""
    words = filter(has_letters, row.line.tokens[: MOST_SIGNS + 1])
    return None if row.is_heading else next(words, None)


def learn_habit(rows: Sequence[ColumnRow], is_scanned: bool) -> Habit:
    """Try each cue alone, and each face with its best cue, and keep the guess that scores best."""
    faces: Counter[Face] = Counter()
    by_face = defaultdict(list)
    for row in rows:
        faces.update(map(Face.of, filter(has_letters, row.line.tokens[1:])))
        if first := find_first_word(row):
            by_face[Face.of(first)].append(row)
    least_gap = LEAST_SCANNED_GAP if is_scanned else LEAST_GAP
    indent = median([row.indent for row in rows if not row.is_at_edge] or [0])
    plain = Habit(
        body=max(faces, key=faces.__getitem__, default=Face.of(Token(""))),
        gap=find_leading(row.step for row in rows) + least_gap,
        edge=min(max(SET_IN, indent / 2), SIGN_WIDTH),
        is_justified=sum(row.spare < FLUSH for row in rows) > JUSTIFIED * len(rows),
    )
    guesses = [replace(plain, cue=cue) for cue in Cue]
    guesses += [
        _add_cue(replace(plain, face=face), rows, least_gap)
        for face, heads in by_face.items()
        if face != plain.body and len(heads) > 2
    ]
    best = max(guesses, key=lambda guess: _score_guess(guess, rows))
    return replace(best, order=measure_order(_list_headwords(best, rows)))


def _add_cue(habit: Habit, rows: Sequence[ColumnRow], least_gap: float) -> Habit:
    """Add the cue that best parts the lines that open in the habit's face from the others."""
    heads = [row for row in rows if habit.has_face(row)]
    others = [row for row in rows if not (habit.has_face(row) or row.is_heading)]
    leading = find_leading(row.step for row in others)
    habit = replace(habit, gap=min(habit.gap, leading + least_gap))
    merits = {habit: 0.0}
    for cue in Cue:
        cued = replace(habit, cue=cue)
        hits, false_hits = (
            sum(bool(cued.has_cue(row)) for row in some) / max(1, len(some))
            for some in (heads, others)
        )
        if false_hits < BY_CHANCE < hits:
            merits[cued] = hits - false_hits + (OUTDENT_FAVOUR if cue is Cue.OUTDENT else 0)
    return max(merits, key=merits.__getitem__)


def _list_headwords(habit: Habit, rows: Sequence[ColumnRow]) -> list[str]:
    heads = (row for row in rows if habit.has_face(row) and habit.has_cue(row) is not False)
    return [first.text for row in heads if (first := find_first_word(row))]


def _score_guess(habit: Habit, rows: Sequence[ColumnRow]) -> float:
    """Score a guess by how many headwords it finds, and how well they keep to the alphabet."""
    words = _list_headwords(habit, rows)
    worth = measure_order(words) ** 2
    if habit.face:
        worth = FACE_FAVOUR * (worth + (BOLD_FAVOUR if habit.face.bold else 0))
    return len(set(words)) * worth
