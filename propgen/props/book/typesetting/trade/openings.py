"""How well a page of a trade paperback would serve the trick, where chapters open pages too."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from propgen.books.entry import Entry, Miscount
from propgen.props.book.typesetting.galley import Galley
from propgen.props.book.typesetting.openings import Openings, is_weak
from propgen.props.book.typesetting.terms import FAILURE
from propgen.tricks.book_test import Force, judge_word, list_first_words

_HEADING_COST = 120_000  # for a title above the count, which a spectator might count too
_NO_WORD_COST = 20 * FAILURE
_FOREIGN_COST = 15_000
_COMMONEST_WORDS, _NEARBY_WORDS = 20, 8  # in any language, those make up about a third of a text
_WEIGHT_OF_CHANCE = 15  # so that a flaw that cannot be avoided goes to a page seldom rolled
_WEIGHT_OF_ANY_PAGE = 0.01  # in place of a roll's chance, for a slight leaning towards nouns
_MOST_FOR_A_DISGUISE = 20_000
_STRAY_SHARE = 0.02  # of the pages


class TradeOpenings(Openings):
    """Also costs titles above a count, words that may be foreign, and words forced twice."""

    repeat_cost: float = 5 * FAILURE

    def __init__(
        self, galley: Galley, forces: Sequence[Force], page_openers: dict[int, bool]
    ) -> None:
        """`page_openers` has each place that must open a page, and whether a title is above it."""
        super().__init__(galley, forces)
        self.first_page = min((force.page for force in forces), default=math.inf)
        self.page_openers = page_openers
        self._ends = [*sorted(map(galley.find_word, page_openers)), len(galley.words)]
        uses = Counter(word.text for word in galley.words)
        self._commonest = {text for text, _uses in uses.most_common(_COMMONEST_WORDS)}

    def cost(self, page: int, start: int) -> float:
        if not (force := self.find_force(page)):
            return 0
        first = self.galley.find_word(start)
        if first + force.position > self._ends[bisect_right(self._ends, first)]:
            return _NO_WORD_COST
        cost, weight = super().cost(page, start), 1 + _WEIGHT_OF_CHANCE * force.chance
        if cost >= FAILURE:
            cost *= weight
        elif self._may_be_foreign(first + force.position - 1):
            cost += _FOREIGN_COST
        return cost + weight * _HEADING_COST if self.page_openers.get(start) else cost

    def cost_after(
        self, page: int, start: int, forced: frozenset[str]
    ) -> tuple[float, frozenset[str]]:
        cost = self.cost(page, start)
        if not (force := self.find_force(page)) or cost >= _NO_WORD_COST:
            return cost, forced
        word = self._find_stem(start, force.position)
        may_repeat = word in forced or (page, start) in self.rejected
        return cost + (self.repeat_cost if may_repeat else 0), forced | {word}

    def find_misjudged(
        self, entries: Sequence[Entry], starts: dict[int, int]
    ) -> list[tuple[int, int]]:
        placed = [(entry, starts[entry.page]) for entry in entries if entry.page in self.forces]
        repeats = find_repeats(entries)
        return [
            (entry.page, start)
            for entry, start in placed
            if self._is_worse_than_judged(entry, start, is_repeat=entry in repeats)
        ]

    def weigh_flaws(self, entries: Sequence[Entry]) -> int:
        # A repeat is worst, and a word under a title is the least of the weak ones.
        unsure = [entry for entry in entries if is_weak(entry) and not is_under_a_title(entry)]
        return super().weigh_flaws(entries) + 3 * len(unsure) + 10 * len(find_repeats(entries))

    def _may_be_foreign(self, place: int) -> bool:
        """Whether a word is in italics, or has hardly any of the commonest words near it."""
        words = self.galley.words
        nearby = words[max(0, place - _NEARBY_WORDS) : place + _NEARBY_WORDS + 1]
        is_apart = sum(word.text in self._commonest for word in nearby) <= 1
        return is_apart or words[place].font.endswith("italic")

    def _find_stem(self, start: int, position: int) -> str:
        place = min(self.galley.find_word(start) + position, len(self.galley.words))
        return _reduce_to_stem(self.galley.words[place - 1].text)

    def _is_worse_than_judged(self, entry: Entry, start: int, is_repeat: bool) -> bool:
        is_as_meant = _reduce_to_stem(entry.word or "") == self._find_stem(start, entry.position)
        if is_repeat and not is_as_meant:
            return True
        is_foreseen = is_as_meant and self.page_openers.get(start) and is_under_a_title(entry)
        return is_weak(entry) and not is_foreseen and super().cost(entry.page, start) < FAILURE


class DisguisedOpenings(TradeOpenings):
    """Sets the other pages for a count too, so that the forced ones do not stand out.

    Reaching a word loosens lines, changes the lengths of pages and moves hyphens, if only a little.
    """

    common_cost = 50_000  # a fine setting's lines cost more than a classic one's

    def cost_after(
        self, page: int, start: int, forced: frozenset[str]
    ) -> tuple[float, frozenset[str]]:
        if page in self.forces:
            return super().cost_after(page, start, forced)
        return min(self.cost(self._choose_model(page), start), _MOST_FOR_A_DISGUISE), forced

    def find_count_end(self, page: int, start: int) -> int:
        return super().find_count_end(self._choose_model(page), start)

    def _choose_model(self, page: int) -> int:
        """Return the forced page that this one is to be set like."""
        if page in self.forces or not self.forces:
            return page
        return list(self.forces)[page % len(self.forces)]


class AnyPageOpenings(TradeOpenings):
    """The spectator opens any page, and takes its first word."""

    common_cost = 0.9 * FAILURE
    repeat_cost = 40_000

    def __init__(self, galley: Galley, page_openers: dict[int, bool]) -> None:
        super().__init__(galley, (), page_openers)

    def find_force(self, page: int) -> Force:
        return Force(page, 1, (), _WEIGHT_OF_ANY_PAGE)

    def list_places(self, pages: Sequence[int]) -> Sequence[Force]:
        return list_first_words(range(pages[0], pages[-1] + 1))

    def cost(self, page: int, start: int) -> float:
        # A chapter's first word cannot be chosen, and the routine passes over its page.
        if start in self.page_openers:
            return 0
        # A word in capitals may be a speaker's name, or be taken for a heading.
        is_in_capitals = self.galley.words[self.galley.find_word(start)].text.isupper()
        return FAILURE if is_in_capitals else super().cost(page, start)

    def find_misjudged(
        self, entries: Sequence[Entry], starts: dict[int, int]
    ) -> list[tuple[int, int]]:
        weak = Openings.find_misjudged(self, entries, starts)
        surprises = [(page, start) for page, start in weak if start not in self.page_openers]
        # A stray weak word is not worth setting the whole book again.
        return surprises if len(surprises) > _STRAY_SHARE * len(entries) else []

    def weigh_flaws(self, entries: Sequence[Entry]) -> int:
        return sum(map(is_weak, entries))


def is_under_a_title(entry: Entry) -> bool:
    """Whether it is a good word, but for a title that the spectator must be told to skip."""
    has_one_doubt = entry.miscounts == {Miscount.HEADING} and len(entry.doubts) == 1
    return has_one_doubt and judge_word(entry.word, ()).is_good


def find_repeats(entries: Sequence[Entry]) -> list[Entry]:
    """Return the entries whose word an earlier page forces too."""
    stems = [_reduce_to_stem(entry.word or "") for entry in entries]
    return [entry for at, entry in enumerate(entries) if entry.word and stems[at] in stems[:at]]


def _reduce_to_stem(word: str) -> str:
    """Return what "Whale", "whales" and "whale’s" share: to an audience, they are one word."""
    return "".join(filter(str.isalnum, word.casefold())).removesuffix("s")
