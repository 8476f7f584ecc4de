"""The chances of each kind of word, for one book and one set of dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from propgen.books.entry import Entry
from propgen.inputs.stop_words import stop_words
from propgen.tricks.book_test import Force
from propgen.tricks.word_strength import Strength, strength

# Small enough to choose only between sets whose chances agree to a tenth of a per cent.
_STRONG_WORD_BONUS, _SHORT_COUNT_BONUS = 1e-3, 1e-6


def strength_of(entry: Entry) -> Strength:
    return strength(entry.word, stop_words(), doubtful=bool(entry.warnings))


def worth(entry: Entry) -> float | None:
    """What the search for dice maximises. None for a place that no roll may reach."""
    kind = strength_of(entry)
    if kind is Strength.NOTHING:
        return None
    bonus = _STRONG_WORD_BONUS * (kind is Strength.STRONG)
    return kind.is_good + bonus + _SHORT_COUNT_BONUS * (100 - entry.position)


@dataclass(frozen=True)
class Score:
    forces: Sequence[Force]
    entries: Sequence[Entry]

    @property
    def good(self) -> float:
        """The chance of a warning-free word of five letters or more."""
        return self.chance(Strength.COMMON) + self.chance(Strength.STRONG)

    def chance(self, kind: Strength) -> float:
        return sum(force.chance for force, _ in self.landing_on(kind))

    def landing_on(self, kind: Strength) -> list[tuple[Force, Entry]]:
        """Likeliest first."""
        rows = zip(self.forces, self.entries, strict=True)
        of_kind = [(force, entry) for force, entry in rows if strength_of(entry) is kind]
        return sorted(of_kind, key=lambda row: -row[0].chance)

    def reasons(self) -> list[str]:
        """Where the rolls go, a phrase for each kind of word that they can reach."""
        return [
            f"{percent(self.chance(kind))} {phrase} ({_examples(kind, rows)})"
            for kind, phrase in _PHRASES.items()
            if (rows := self.landing_on(kind))
        ]


_PHRASES = {
    Strength.STRONG: "on a strong word",
    Strength.COMMON: "on a long but common word",
    Strength.SHORT: "on a word under five letters",
    Strength.DOUBTFUL: "where a spectator could miscount",
    Strength.NOTHING: "on no word at all",
}


def percent(chance: float) -> str:
    """Never 0% for something that can happen, nor 100% for something that may not."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def _examples(kind: Strength, rows: Sequence[tuple[Force, Entry]]) -> str:
    if kind <= Strength.DOUBTFUL:
        examples = [f"page {entry.page}" for _, entry in rows]
    else:
        examples = list(dict.fromkeys(str(entry.word) for _, entry in rows))
    return ", ".join(examples[:3] + ["…"] * (len(examples) > 3))
