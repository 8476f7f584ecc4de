"""The chances of each kind of word, for one book and one set of dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from propgen.books.entry import Entry
from propgen.books.rules import Rule
from propgen.inputs.stop_words import load_stop_words
from propgen.tricks.book_test import Force, Strength, judge_word
from propgen.tricks.fishing import Cast, Catch, plan_fishing

# Small enough to choose only between sets whose chances agree to a tenth of a per cent.
_STRONG_WORD_BONUS, _SHORT_COUNT_BONUS = 1e-3, 1e-6
_LONGEST_COUNT = 100
# Reading on is dead time on stage: five more words must earn two points of chance.
_COST_OF_A_WORD_READ, _LONGEST_READ = 0.004, 200
_MOST_EXAMPLES = 3


def judge_entry(entry: Entry) -> Strength:
    return judge_word(entry.word, load_stop_words(), doubtful=bool(entry.doubts))


def weigh_entry(entry: Entry, rule: Rule) -> float | None:
    """Return what an entry is worth to the search for dice, or None if no roll may reach it."""
    kind = judge_entry(entry)
    if kind is Strength.NOTHING:
        return None
    worth = 1.0 if kind >= rule.good_enough else 0.0
    if rule.reads_on:
        worth += _COST_OF_A_WORD_READ * max(0, _LONGEST_READ - entry.read_on)
    elif kind is Strength.STRONG:
        worth += _STRONG_WORD_BONUS
    return worth + _SHORT_COUNT_BONUS * (_LONGEST_COUNT - entry.position)


@dataclass(frozen=True)
class Score:
    """How well one book's entries serve the trick."""

    places: Sequence[Force]
    entries: Sequence[Entry]
    rule: Rule

    @property
    def _rows(self) -> Iterator[tuple[Force, Entry]]:
        return zip(self.places, self.entries, strict=True)

    @property
    def words(self) -> list[str | None]:
        return [entry.word for entry in self.entries]

    @property
    def strong(self) -> float:
        """The chance of a strong word."""
        return self.chance(Strength.STRONG)

    @property
    def on_target(self) -> float:
        """The chance of what the rule aims at."""
        return sum(self.chance(kind) for kind in Strength if kind >= self.rule.good_enough)

    @property
    def usual_read(self) -> float:
        """How many words the spectator reads on past the count, on average."""
        return sum(force.chance * entry.read_on for force, entry in self._rows)

    @property
    def near_miss_chance(self) -> float:
        """The chance that the spectator reads past a word that is one letter too short."""
        return sum(force.chance for force, entry in self._rows if entry.near_miss)

    @property
    def merit(self) -> float:
        """The measure by which rules are compared: strong words, and a short read to them."""
        return self.strong - _COST_OF_A_WORD_READ * self.usual_read

    def plan_fishing(self) -> Catch | Cast:
        """The letters that single out any of the words, with the fewest noes to be expected."""
        chances = [(entry.word, force.chance) for force, entry in self._rows if entry.word]
        return plan_fishing(chances)

    def as_json(self) -> dict[str, Any]:
        return {**self.rule.as_json(), "chance_of_a_strong_word": round(self.strong, 6)}

    def chance(self, kind: Strength) -> float:
        return sum(force.chance for force, _ in self._list_rows_of(kind))

    def _list_rows_of(self, kind: Strength) -> list[tuple[Force, Entry]]:
        """List the places whose word is of this kind, likeliest first."""
        of_kind = [(force, entry) for force, entry in self._rows if judge_entry(entry) is kind]
        return sorted(of_kind, key=lambda row: -row[0].chance)

    def list_reasons(self) -> list[str]:
        """Say where the rolls go, in a phrase for each kind of word that they can reach."""
        return [
            f"{format_percent(self.chance(kind))} {phrase} ({_give_examples(kind, rows)})"
            for kind, phrase in _PHRASES.items()
            if (rows := self._list_rows_of(kind))
        ]


_PHRASES = {
    Strength.STRONG: "on a strong word",
    Strength.COMMON: "on a long but common word",
    Strength.SHORT: "on a word under five letters",
    Strength.DOUBTFUL: "where a spectator could miscount",
    Strength.NOTHING: "on no word at all",
}


def format_percent(chance: float) -> str:
    """Write a chance as a percentage: never 0% if it can happen, nor 100% if it may not."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def _give_examples(kind: Strength, rows: Sequence[tuple[Force, Entry]]) -> str:
    if kind <= Strength.DOUBTFUL:
        examples = [f"page {entry.page}" for _, entry in rows]
    else:
        examples = list(dict.fromkeys(str(entry.word) for _, entry in rows))
    shown = examples[:_MOST_EXAMPLES]
    return ", ".join(shown if shown == examples else [*shown, "…"])
