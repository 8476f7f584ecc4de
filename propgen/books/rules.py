"""The rules by which a spectator finds their word: how each counts, is put, and is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from propgen.language import _
from propgen.tricks.book_test import letters_in
from propgen.tricks.word_strength import Strength


class RuleWording(NamedTuple):
    """What the props print for a rule. Where it is empty, the rule has nothing to add."""

    word_heading: str  # over the look-up form's column of words
    patter: str = ""  # said aloud, after how to count
    label: str = ""  # at the foot of the insert
    lookup_step: tuple[str, str] | None = None  # its opening words, and the rest
    proof_hint: str = ""
    table_heading: str = ""  # in words.csv, by which the table is later known; never translated


@dataclass(frozen=True)
class Rule:
    """The plain rule: the spectator takes the word counted to. Others override how they differ."""

    reads_on: ClassVar[bool] = False  # whether the word may stand past the place counted to
    good_enough: ClassVar[Strength] = Strength.COMMON
    aim: ClassVar[str] = "a warning-free word of five letters or more"  # the same, in words

    def accepts(self, word: str, spare_letters: int = 0) -> bool:
        """Whether the spectator stops at this word, were it `spare_letters` longer (or shorter)."""
        return True

    def find_stop(self, words: Sequence[str], position: int) -> int:
        """The place, from 1, of the word that is taken. It is past the end if the words run out."""
        onward = enumerate(words[position - 1 :], position)
        stops = (place for place, word in onward if self.accepts(word))
        return next(stops, max(position, len(words) + 1))

    def describe(self) -> RuleWording:
        return RuleWording(_("Word"))

    def as_json(self) -> dict[str, object]:
        return {"letters": None}


@dataclass(frozen=True)
class LongWordRule(Rule):
    """From the word counted to, the spectator reads on to one of at least this many letters."""

    letters: int

    reads_on = True
    good_enough = Strength.STRONG
    aim = "a strong word"

    def accepts(self, word: str, spare_letters: int = 0) -> bool:
        return letters_in(word) + spare_letters >= self.letters

    def describe(self) -> RuleWording:
        return RuleWording(
            word_heading=_("First word of {letters}+ letters", letters=self.letters),
            patter=_(
                "Small words are no challenge, so if yours is small, read on to the first long "
                "one, of {letters} letters or more.",
                letters=self.letters,
            ),
            label=_("{letters}+ letters", letters=self.letters),
            lookup_step=(
                _("Read on."),
                _(
                    "If the word that you count to has under {letters} letters, take the first "
                    "after it that has {letters} or more. Count letters only, and both halves of a "
                    "hyphenated word. If the page ends first, there is no word.",
                    letters=self.letters,
                ),
            ),
            proof_hint=_(
                "The spectator reads past the underlined words, so each must have under {letters} "
                "letters.",
                letters=self.letters,
            ),
            table_heading=f"(long-word rule: {self.letters} letters or more)",
        )

    def as_json(self) -> dict[str, object]:
        return {"letters": self.letters}


PLAIN = Rule()
