"""The rules by which a spectator finds their word: how each counts, is put, and is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from propgen.books.entry import Entry
from propgen.language import N_, _
from propgen.tricks.book_test import Strength, count_letters


class RuleWording(NamedTuple):
    """What the props print for a rule. Where it is empty, the rule has nothing to add."""

    word_heading: str  # over the look-up form's column of words
    patter: str = ""  # said aloud, after how to count
    label: str = ""  # at the foot of the insert
    lookup_step: tuple[str, str] | None = None  # its opening words, and the rest
    proof_hint: str = ""
    table_heading: str = ""  # in words.csv, by which the table is later known; never translated


class Unit(NamedTuple):
    """What the spectator counts, and the phrases that name it. They are translated when printed."""

    name: str  # for the terminal
    heading: str
    place: str
    given_place: str  # where the user typed the word
    example: str
    check: str
    higher_pair: str  # these three are said aloud
    higher_part: str
    how_to_count: str


WORDS = Unit(
    "word",
    N_("Word #"),
    N_("Page {page}, word {position}:"),
    N_("Page {page}, word {position}, as you gave it:"),
    N_("So {total} is page {page}, word {position}."),
    N_("Check: word {position} of page {page} is “{word}”"),
    N_("The higher pair is your page, and the lower is your word."),
    N_("The higher part is your page, and the lower is your word."),
    N_("Turn to your page, and count to your word from the start of the main text."),
)
ENTRIES = Unit(
    "entry",
    N_("Entry #"),
    N_("Page {page}, entry {position}:"),
    N_("Page {page}, entry {position}, as you gave it:"),
    N_("So {total} is page {page}, entry {position}."),
    N_("Check: entry {position} of page {page} is “{word}”"),
    N_("The higher pair is your page, and the lower is your entry."),
    N_("The higher part is your page, and the lower is your entry."),
    N_("Turn to your page, and count the entries from the top until you reach yours."),
)


@dataclass(frozen=True)
class Rule:
    """The plain rule: the spectator takes the word counted to. Others override how they differ."""

    unit: ClassVar[Unit] = WORDS
    reads_on: ClassVar[bool] = False  # whether the word may stand past the place counted to
    good_enough: ClassVar[Strength] = Strength.COMMON
    aim: ClassVar[str] = "a warning-free word of five letters or more"  # `good_enough`, in words

    def accepts(self, word: str, spare_letters: int = 0) -> bool:
        """Whether the spectator stops at this word, were it `spare_letters` longer (or shorter)."""
        return True

    def find_stop(self, words: Sequence[str], position: int) -> int:
        """Find the place, from 1, of the word that is taken: past the end if the words run out."""
        onward = enumerate(words[position - 1 :], position)
        stops = (place for place, word in onward if self.accepts(word))
        return next(stops, max(position, len(words) + 1))

    def describe(self) -> RuleWording:
        return RuleWording(_("Word"))

    def as_json(self) -> dict[str, object]:
        return {"letters": None}

    def entry_as_json(self, entry: Entry) -> dict[str, object]:
        return entry.as_json()


@dataclass(frozen=True)
class LongWordRule(Rule):
    """From the word counted to, the spectator reads on to one of at least this many letters."""

    letters: int

    reads_on = True
    good_enough = Strength.STRONG
    aim = "a strong word"

    def accepts(self, word: str, spare_letters: int = 0) -> bool:
        return count_letters(word) + spare_letters >= self.letters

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

    def entry_as_json(self, entry: Entry) -> dict[str, object]:
        return {**entry.as_json(), "near_miss": entry.near_miss}


@dataclass(frozen=True)
class EntryRule(Rule):
    """The spectator counts the entries of a dictionary or a phone book, down its columns."""

    unit = ENTRIES
    aim = "a warning-free headword of five letters or more"

    def describe(self) -> RuleWording:
        return RuleWording(
            word_heading=_("Headword or name: meaning or number"),
            label=_("count entries"),
            proof_hint=_("Each number stands at the start of an entry."),
            table_heading="(entry rule: write headword: meaning, or name: number)",
        )

    def entry_as_json(self, entry: Entry) -> dict[str, object]:
        return {**entry.as_json(), "detail": entry.detail}


PLAIN, ENTRY = Rule(), EntryRule()
