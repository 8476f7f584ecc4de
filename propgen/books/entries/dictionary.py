"""Finds the entries on a page of a dictionary, and knows the close calls among them."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from propgen.books.counting import ends_mid_word
from propgen.books.entries.columns import LONGEST_GUIDE, ColumnRow
from propgen.books.entries.habit import Cue, Habit, find_first_word
from propgen.books.entries.heads import (
    Face,
    Head,
    find_initial,
    has_letters,
    is_legible,
    spell_head,
)
from propgen.books.entries.headwords import Opening, read_opening

OPENING_LINES = 4  # of an entry, in which its headword and the start of its meaning are sought
STRICT_ORDER = 0.85  # the habit's order, from which a headword with a stray initial is suspect
ENDED_WITH_STOPS = 0.85  # the share of the entries, from which one without a stop is unfinished
USUAL_FOLLOWER = 0.04  # the least share of the headwords that a usual follower comes after
SHORT_LINE = 0.6  # ems to spare, in justified text

_STOPS = tuple(".!?)]’”»")


class _Verdict(NamedTuple):
    is_counted: bool
    is_sure: bool


_ENTRY, _NO_ENTRY = _Verdict(True, is_sure=True), _Verdict(False, is_sure=True)
_LIKELY, _UNLIKELY = _Verdict(True, is_sure=False), _Verdict(False, is_sure=False)


class Dictionary:
    """Judges rows, known by their index `n`. They span several pages, as an entry may."""

    def __init__(self, rows: Sequence[ColumnRow], habit: Habit) -> None:
        self._rows, self._habit = rows, habit
        self._opening = cache(self._read_opening)
        # The lines that plainly start an entry, by which the others are judged.
        self._plain = [n for n in range(len(rows)) if self._is_plain_start(n)]
        self._followers = Counter(self._opening(n).follower for n in self._plain)
        stops = sum(rows[n - 1].line.text.endswith(_STOPS) for n in self._plain)
        self._ends_with_stops = stops > ENDED_WITH_STOPS * len(self._plain)

    def list_heads(self, places: range) -> Iterator[Head]:
        """Yield a head for each of these rows that starts an entry, or may."""
        for n in places:
            if find_first_word(self._rows[n]) and (verdict := self._judge(n)) != _NO_ENTRY:
                opening = self._opening(n)
                yield Head(
                    opening.word,
                    opening.head,
                    opening.read_detail(self._habit.body),
                    self._rows[n].section,
                    *verdict,
                    is_clear=all(map(is_legible, opening.head)),
                    may_go_on=not opening.is_set_off,
                )

    def _is_plain_start(self, n: int) -> bool:
        has_cue = self._habit.has_cue(self._rows[n])
        is_new = self._follows_short_line(n) if self._habit.cue is None else has_cue
        return self._habit.has_face(self._rows[n]) and has_cue is not False and bool(is_new)

    def _judge(self, n: int) -> _Verdict:
        habit, row = self._habit, self._rows[n]
        has_cue = habit.has_cue(row)
        if self._may_be_guide_word(n):
            return _UNLIKELY
        if not habit.has_face(row):
            return self._judge_other_face(n) if has_cue else _NO_ENTRY
        if has_cue is None and not self._follows_short_line(n):
            return self._judge_without_cue(n)
        if has_cue is False:
            is_new = habit.cue is Cue.GAP and row.is_at_edge and self._follows_short_line(n)
            is_suspect = is_new and self._has_usual_initial(n) and self._has_usual_follower(n)
            return _UNLIKELY if is_suspect else _NO_ENTRY
        if self._has_usual_initial(n):
            return _ENTRY
        if habit.face is None:
            return _UNLIKELY if has_cue else _NO_ENTRY
        if not self._has_usual_follower(n):
            return _UNLIKELY  # such as a caption
        return _ENTRY if has_cue else _LIKELY

    def _judge_without_cue(self, n: int) -> _Verdict:
        """Judge a row after a full line, where the headwords' face may be that of any word."""
        above = self._rows[n - 1].line
        runs_on = above.text.endswith(",") or (
            self._ends_with_stops and not above.text.endswith(_STOPS)
        )
        if (n > 0 and ends_mid_word(above)) or not self._has_usual_initial(n):
            return _NO_ENTRY
        if not self._has_usual_follower(n):
            return _NO_ENTRY if n > 0 else _UNLIKELY
        is_telling = self._opening(n).follower != self._habit.body
        if runs_on and n > 0:
            return _UNLIKELY if is_telling else _NO_ENTRY
        return _ENTRY if is_telling else _LIKELY

    def _judge_other_face(self, n: int) -> _Verdict:
        """Judge a row that stands as an entry does, in another face. It may be a sub-entry."""
        face, usual = Face.of(self._opening(n).head[0]), self._habit.face
        if not (usual and self._has_usual_initial(n)):
            return _NO_ENTRY
        is_alike = face.italic == usual.italic and abs(face.size - usual.size) <= 1
        if face.bold and self._habit.cue is Cue.OUTDENT:
            return _ENTRY if is_alike else _LIKELY
        if is_alike and face != self._habit.body:
            return _ENTRY if face.size == usual.size and self._has_usual_follower(n) else _LIKELY
        is_suspect = self._habit.cue is not Cue.GAP or (face.bold and self._has_usual_follower(n))
        return _UNLIKELY if is_suspect else _NO_ENTRY

    def _may_be_guide_word(self, n: int) -> bool:
        """Whether a column's top line is a few words in one face, and repeats the next headword.

        Where entries stand far apart, the gap under a running head does not give it away.
        """
        row, following = self._rows[n], bisect_right(self._plain, n)
        if row.step is not None or following == len(self._plain):
            return False
        words = list(filter(has_letters, row.line.tokens))
        entry = self._opening(self._plain[following])
        first, rest = words[: len(entry.head)], words[len(entry.head) :]
        is_bare = len(rest) < LONGEST_GUIDE and len(set(map(Face.of, words))) == 1
        return is_bare and spell_head(" ".join(word.text for word in first)) == entry.word

    def _follows_short_line(self, n: int) -> bool:
        """Whether the line above leaves room, and so ends a paragraph."""
        above, row = self._rows[n - 1], self._rows[n]
        needed = 0 if self._habit.is_justified else row.line.tokens[0].box.width / row.em
        return n > 0 and (above.is_heading or above.spare > needed + SHORT_LINE)

    def _has_usual_initial(self, n: int) -> bool:
        """Whether it starts as a headword beside it does, in a book where that is the rule."""
        before, after = bisect_left(self._plain, n), bisect_right(self._plain, n)
        beside = (*self._plain[max(0, before - 1) : before], *self._plain[after : after + 1])
        initials = {find_initial(self._opening(other).word) for other in beside}
        is_first = n > 0 and self._rows[n - 1].is_heading
        is_free = self._habit.order < STRICT_ORDER and self._habit.cue is not None
        return is_first or is_free or find_initial(self._opening(n).word) in initials

    def _has_usual_follower(self, n: int) -> bool:
        """Whether what follows its first word, such as a bracket, often follows a headword."""
        return self._followers[self._opening(n).follower] > USUAL_FOLLOWER * len(self._plain)

    def _read_opening(self, n: int) -> Opening:
        later = range(n + 1, min(n + OPENING_LINES, len(self._rows)))
        own = takewhile(lambda m: not (self._is_plain_start(m) or self._rows[m].is_heading), later)
        return read_opening([self._rows[m] for m in (n, *own)], self._habit.body)
