"""How well a page of a trade paperback would serve the trick, where chapters open pages too."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Container, Sequence

from propgen.books.entry import Entry, Miscount
from propgen.props.book.typesetting.galley import Galley
from propgen.props.book.typesetting.page_starts import FAILURE, Openings, is_weak
from propgen.tricks.book_test import Force
from propgen.tricks.word_strength import strength

_HEADING_COST = 120_000  # for a title above the count, which a spectator might count too
_NO_WORD_COST, _REPEAT_COST = 20 * FAILURE, 5 * FAILURE
_FOREIGN_COST = 15_000
_COMMONEST_WORDS, _NEARBY_WORDS = 20, 8  # in any language, those make up about a third of a text
_WEIGHT_OF_CHANCE = 15  # so that a flaw that cannot be avoided goes to a page seldom rolled


class TradeOpenings(Openings):
    def __init__(
        self,
        galley: Galley,
        forces: Sequence[Force],
        stop_words: Container[str],
        page_openers: dict[int, bool],
    ) -> None:
        """`page_openers` has each word that must open a page, and whether a title is above it."""
        super().__init__(galley, forces, stop_words)
        self.first_page = min(force.page for force in forces)
        self._is_titled = page_openers
        self._ends = [*sorted(page_openers), len(galley.words)]
        uses = Counter(word.text for word in galley.words)
        self._commonest = {text for text, _uses in uses.most_common(_COMMONEST_WORDS)}

    def cost(self, page: int, start: int) -> float:
        if not (force := self.forces.get(page)):
            return 0
        if start + force.position > self._ends[bisect_right(self._ends, start)]:
            return _NO_WORD_COST
        cost, weight = super().cost(page, start), 1 + _WEIGHT_OF_CHANCE * force.chance
        if cost >= FAILURE:
            cost *= weight
        elif self._may_be_foreign(start + force.position - 1):
            cost += _FOREIGN_COST
        return cost + weight * _HEADING_COST * self._is_titled.get(start, False)

    def turning_to(
        self, page: int, start: int, forced: frozenset[str]
    ) -> tuple[float, frozenset[str]]:
        cost = self.cost(page, start)
        if page not in self.forces or cost >= _NO_WORD_COST:
            return cost, forced
        word = self._forced_stem(page, start)
        may_repeat = word in forced or (page, start) in self.rejected
        return cost + _REPEAT_COST * may_repeat, forced | {word}

    def misjudged(self, entries: Sequence[Entry], starts: dict[int, int]) -> list[tuple[int, int]]:
        placed = [(entry, starts[entry.page]) for entry in entries if entry.page in self.forces]
        repeats = repeated(entries)
        return [
            (entry.page, start)
            for entry, start in placed
            if self._is_worse_than_judged(entry, start, is_repeat=entry in repeats)
        ]

    def flaws(self, entries: Sequence[Entry]) -> int:
        unsure = [entry for entry in entries if is_weak(entry) and not is_under_a_title(entry)]
        return super().flaws(entries) + 3 * len(unsure) + 10 * len(repeated(entries))

    def _may_be_foreign(self, place: int) -> bool:
        """In italics, or in a stretch with hardly any of the text's commonest words."""
        words = self.galley.words
        nearby = words[max(0, place - _NEARBY_WORDS) : place + _NEARBY_WORDS + 1]
        is_apart = sum(word.text in self._commonest for word in nearby) <= 1
        return is_apart or words[place].font.endswith("italic")

    def _forced_stem(self, page: int, start: int) -> str:
        place = min(start + self.forces[page].position, len(self.galley.words))
        return stem(self.galley.words[place - 1].text)

    def _is_worse_than_judged(self, entry: Entry, start: int, is_repeat: bool) -> bool:
        is_as_meant = stem(entry.word or "") == self._forced_stem(entry.page, start)
        if is_repeat and not is_as_meant:
            return True
        is_foreseen = is_as_meant and self._is_titled.get(start) and is_under_a_title(entry)
        return is_weak(entry) and not is_foreseen and super().cost(entry.page, start) < FAILURE


def is_under_a_title(entry: Entry) -> bool:
    """Whether it is a good word, but for a title that the spectator must be told to skip."""
    has_one_doubt = entry.miscounts == {Miscount.HEADING} and len(entry.doubts) == 1
    return has_one_doubt and strength(entry.word, ()).is_good


def repeated(entries: Sequence[Entry]) -> list[Entry]:
    """Those whose word an earlier page forces too."""
    stems = [stem(entry.word or "") for entry in entries]
    return [entry for at, entry in enumerate(entries) if entry.word and stems[at] in stems[:at]]


def stem(word: str) -> str:
    """To an audience, "Whale", "whales" and "whale’s" are one word."""
    return "".join(filter(str.isalnum, word.casefold())).removesuffix("s")
