"""How well a page would serve the trick if it opened at a given word."""

import re
from collections.abc import Sequence

from propgen.books.entry import Entry
from propgen.books.passages import PassageKind
from propgen.inputs.stop_words import load_stop_words
from propgen.props.book.rule import LETTERS_TRIED
from propgen.props.book.scoring import judge_entry
from propgen.props.book.typesetting.galley import Galley, GalleyWord
from propgen.props.book.typesetting.terms import FAILURE
from propgen.tricks.book_test import Force, Strength, count_letters, judge_word

_COMMON_COST = 20_000
_FAIR_COST_OF_A_PAGE = 1500
_LONGEST_READ = 100  # words that are searched for a long one

# A noun makes the best picture in a spectator's mind. These hints favour English ones.
_DULL_COST = 12_000  # for each hint against, times the chance of the roll
_DULL_ENDINGS = ("ly", "ed", "ing")
_BEFORE_NOUNS = frozenset(
    ["a", "an", "the", "my", "his", "her", "its", "our", "your", "their", "of"]
)

# No hyphen, dash, numeral or lone sign.
_PLAIN_WORD = re.compile(r"[“‘«„¿¡(\[ ]*([^\W\d_]+(?:’[^\W\d_]+)*)[.,;:!?’”“»)\] ]*")


class Openings:
    """Costs the ways that pages may open. A `start` is the galley's place of a first word."""

    common_cost: float = _COMMON_COST  # of a long word that makes a feeble revelation

    def __init__(self, galley: Galley, forces: Sequence[Force]) -> None:
        self.galley, self._places = galley, forces
        self.forces = {force.page: force for force in forces if force.position}
        self.last_page = max((force.page for force in forces), default=0)
        # Pages and first words that looked sound here, but failed when the page was read back.
        self.rejected: set[tuple[int, int]] = set()

    @property
    def fair_cost(self) -> float:
        """A book that costs more up to its last forced page may do better in other type."""
        return _COMMON_COST + _FAIR_COST_OF_A_PAGE * self.last_page

    def find_force(self, page: int) -> Force | None:
        return self.forces.get(page)

    def list_places(self, pages: Sequence[int]) -> Sequence[Force]:
        """Return where a spectator may look, in a book whose text is on these pages."""
        return self._places

    def find_count_end(self, page: int, start: int) -> int:
        """Return the furthest place that a count may reach, under either rule.

        No word before it may be hyphenated.
        """
        if not (self.galley.splits and (force := self.find_force(page))):
            return start
        words, last = self.galley.words, self.galley.find_word(start) + force.position - 1
        onward = range(last, min(last + _LONGEST_READ, len(words)))
        long_words = (at for at in onward if count_letters(words[at].text) >= LETTERS_TRIED[-1])
        after = next(long_words, onward.stop) + 1
        return self.galley.word_starts[after] if after < len(words) else len(self.galley.pieces)

    def cost(self, page: int, start: int) -> float:
        """Return how badly the page serves the trick if it opens at `start`."""
        if not (force := self.find_force(page)):
            return 0
        first = self.galley.find_word(start)
        end = first + force.position
        if end >= len(self.galley.words) or (page, start) in self.rejected:
            return FAILURE
        letters = _extract_letters(self.galley.words[end - 1])
        word_strength = judge_word(letters, load_stop_words())
        if not (letters and word_strength.is_good and self._is_plain_count(first, end)):
            return FAILURE
        if word_strength is Strength.COMMON:
            return self.common_cost
        if "’" in letters:
            return _COMMON_COST
        follows_article = self.galley.words[end - 2].text.lower() in _BEFORE_NOUNS
        hints = (letters.endswith(_DULL_ENDINGS), not letters.islower(), not follows_article)
        return _DULL_COST * sum(hints) * force.chance

    def cost_after(
        self, page: int, start: int, forced: frozenset[str]
    ) -> tuple[float, frozenset[str]]:
        """Return the page's cost, given the words forced so far, and those words with its own.

        A book to fold ignores repeated words: people have bound them with the breaks this gives.
        """
        return self.cost(page, start), forced

    def find_misjudged(
        self, entries: Sequence[Entry], starts: dict[int, int]
    ) -> list[tuple[int, int]]:
        """Return the pages, with their starts, that read back worse than they were costed."""
        weak = (entry.page for entry in entries if is_weak(entry) and entry.page in starts)
        return [(page, starts[page]) for page in weak if self.cost(page, starts[page]) < FAILURE]

    def weigh_flaws(self, entries: Sequence[Entry]) -> int:
        """Return a figure by which to choose among proofs: the lower, the better."""
        return sum(map(is_weak, entries))

    def _is_plain_count(self, first: int, end: int) -> bool:
        words = self.galley.words[first:end]
        paragraphs = {self.galley.paragraph_of[at] for at in self.galley.word_starts[first:end]}
        return (
            all(
                paragraph.kind in (PassageKind.PROSE, PassageKind.VERSE) for paragraph in paragraphs
            )
            and self.galley.words[end].is_spaced
            and all(word.is_spaced and _extract_letters(word) for word in words)
        )


def is_weak(entry: Entry) -> bool:
    """Whether another setting might give a better word. None can where the count is 0."""
    return bool(entry.position) and not judge_entry(entry).is_good


def _extract_letters(word: GalleyWord) -> str | None:
    """Return a word without its punctuation, or None unless everyone would count it as one."""
    match = _PLAIN_WORD.fullmatch(word.text)
    return match[1] if match else None
