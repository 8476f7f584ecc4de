"""One row of a crib: a place in the book, the word that stands there, and any doubts about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from propgen.language import N_
from propgen.messages import Message

_LOOK_IT_UP = N_(
    "Look it up in the book: {--blank} prints a form, and {--words} takes what you find."
)
# Translators: the quotation marks round a word of the book.
_QUOTED = N_("'{word}'")
# Translators: these two stand for {other} in the warnings, as in "counting it gives no word".
_NO_WORD, _FURTHER_DOWN = N_("no word"), N_("a word further down")


class Miscount(Enum):
    """A way in which a spectator may count otherwise than the rule does."""

    HEADING = auto()  # counting a heading or a running head
    TITLE_LIKE = auto()  # skipping a line of the text that looks like a heading
    SPEAKER = auto()  # counting a speaker's name in a play
    SMALL_PRINT = auto()  # counting a caption or a footnote
    FRAGMENT = auto()  # skipping the half word carried over from the page before
    COMPOUND = auto()  # counting a hyphenated word's parts
    DASH = auto()  # counting two words joined by a dash as one
    NUMERAL = auto()  # skipping a number
    SIGN = auto()  # counting a bullet or a lone sign
    TABLE = auto()  # skipping a table or code
    DROP_CAP = auto()  # counting a large initial as a word
    COLUMNS = auto()  # reading across the columns
    SUB_ENTRY = auto()  # counting a dictionary's guide words, sub-entries or carried-over lines
    NO_NUMBER = auto()  # counting a phone book's adverts, or a surname that only heads others
    READING = auto()  # seeing the print otherwise than propgen did, which no instruction prevents


class Party(Enum):
    """Who may err."""

    READER = auto()  # propgen, so the word needs checking
    SPECTATOR = auto()  # propgen is sure of the page, but it may trip whoever counts on it


class Reading(Enum):
    """Which reading of its page an entry comes from."""

    FIRST = auto()
    SECOND = auto()  # OCR's, which prevailed over a PDF's own text
    UNCHECKED = auto()  # the first, which called for a second, but OCR is not installed


@dataclass(frozen=True)
class Cause:
    """A kind of doubt."""

    wording: str  # marked with N_, and with a gap for each of the doubt's details
    may_err: Party = Party.READER
    miscount: Miscount | None = None
    is_unread: bool = False  # the page could not be read for sure, so the user should look it up
    is_likeliest: bool = False  # its other word comes before those of any other cause


@dataclass(frozen=True)
class Doubt:
    """A reason why the word at a place may be another than the entry's."""

    cause: Cause
    other_word: str | None = None
    details: Mapping[str, object] = field(default_factory=dict, hash=False)
    first_word: str | None = None  # the first that a recount treats otherwise than the rule does
    is_further_down: bool = False  # the recount ends below the part of the page that was read
    is_misnamed: bool = False  # the file's text is not what its page shows, so OCR may do better

    @classmethod
    def from_message(cls, message: Message) -> "Doubt":
        """Make a doubt that propgen may be wrong, from a message that is already worded."""
        return cls(Cause("{message}"), details={"message": message})

    def describe(self) -> Message:
        """Put the doubt into a sentence."""
        gaps = dict(self.details)
        if self.first_word is not None:
            gaps |= {"first": Message(_QUOTED, word=self.first_word), "other": self._name_other()}
        reason = Message(self.cause.wording, **gaps)
        if self.cause.is_unread:
            return Message("{reason} {advice}", reason=reason, advice=Message(_LOOK_IT_UP))
        return reason

    def _name_other(self) -> Message:
        if self.other_word:
            return Message(_QUOTED, word=self.other_word)
        return Message(_FURTHER_DOWN if self.is_further_down else _NO_WORD)


@dataclass(frozen=True)
class Entry:
    """What stands at one place in a book."""

    page: int
    position: int
    word: str | None  # None where there is no word; the doubts then say why
    doubts: tuple[Doubt, ...] = ()
    before: str = ""  # the words on either side, in case the spectator miscounts by one
    after: str = ""
    opening: str = ""  # the page's first words, to know the edition by
    read_on: int = 0  # how many words past `position` the rule takes the spectator
    near_miss: str | None = None  # the first of those that is only one letter too short
    detail: str = ""  # how a headword's definition opens, or a subscriber's number
    listed_words: tuple[str, ...] = ()  # other words that the user listed
    miscounts: frozenset[Miscount] = frozenset()  # those that would reach another word
    reading: Reading = Reading.FIRST  # give it to `Book.cut_excerpt`, to show the same count

    @property
    def checks(self) -> tuple[Message, ...]:
        """The notices that say "check this word": why propgen itself may be wrong."""
        return self._describe_doubts(Party.READER)

    @property
    def cautions(self) -> tuple[Message, ...]:
        """The quiet notices: how a spectator might count otherwise, or why there is no word."""
        return self._describe_doubts(Party.SPECTATOR)

    @property
    def warnings(self) -> tuple[Message, ...]:
        return (*self.checks, *self.cautions)

    def _describe_doubts(self, party: Party) -> tuple[Message, ...]:
        return tuple(doubt.describe() for doubt in self.doubts if doubt.cause.may_err is party)

    @property
    def check(self) -> bool:
        """Whether propgen itself may be wrong about the word."""
        return any(doubt.cause.may_err is Party.READER for doubt in self.doubts)

    @property
    def is_unread(self) -> bool:
        """Whether the page could not be read for sure as far as the word."""
        return any(doubt.cause.is_unread for doubt in self.doubts)

    @property
    def other_words(self) -> tuple[str, ...]:
        """The words that a spectator might reach instead, likeliest first."""
        doubts = sorted(self.doubts, key=lambda doubt: not doubt.cause.is_likeliest)
        reached = (doubt.other_word for doubt in doubts if doubt.other_word)
        return tuple(dict.fromkeys((*self.listed_words, *reached)))

    def as_json(self) -> dict[str, object]:
        return {
            "page": self.page,
            "position": self.position,
            "word": self.word,
            "warnings": list(self.warnings),
            "check": self.check,
            "other_words": list(self.other_words),
        }
