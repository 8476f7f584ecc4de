"""Sorts each line of a list or table into playing cards, numbers and other words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from propgen.inputs.card_notations import NOTATIONS, prepared
from propgen.inputs.mangled import ERROR_CELL
from propgen.tricks.cards import DECK, Card, Notation

_COMMENT = re.compile(rf"(?:^|\s)(?!{ERROR_CELL})#(?!\d).*")  # "#1" is a position
_RANGE_LABEL = re.compile(r"^\D{0,12}\d+ ?[-–] ?\d+ ?:")  # as in "1-13: AC 4H ..."
_NUMBER = re.compile(r"([0-9]{1,4})(?:\.0+|st|nd|rd|th|er|e|º|ª)?")
_DECIMAL_ZEROS = re.compile(r"(?<=\d),00?\b")
_LABELS = {"top", "bottom", "card", "first", "last", "face", "the", "stack", "is"}


class TypedLine(NamedTuple):
    place: str
    text: str
    headings: tuple[str, ...] = ()  # of the columns from which its numbers come


class CardLine(NamedTuple):
    typed: TypedLine
    cards: list[Card]
    numbers: list[int]
    words: list[str]
    lookalikes: list[Card]  # those of its cards that may be words, as "as" and "ah" may


def remark(place: str, text: str) -> TypedLine:
    """A line that gives no cards, but may say from which end they are listed."""
    return TypedLine(place, " ".join(["#", *text.split()]))


def card_lines(typed: Sequence[TypedLine]) -> list[CardLine]:
    """In the notation that finds most of the deck, and without cards that titles or notes name."""
    best: list[CardLine] = []
    for notation in NOTATIONS:
        lines = [_parsed(line, notation) for line in typed]
        if not best or _coverage(lines) > _coverage(best):
            best = lines
        if _coverage(best) == len(DECK):
            break
    return _without_asides(list(_without_titles(best)))


def cards_of(lines: Iterable[CardLine]) -> list[Card]:
    return [card for line in lines for card in line.cards]


def _coverage(lines: Sequence[CardLine]) -> int:
    return len(set(cards_of(lines)))


def _parsed(line: TypedLine, notation: Notation) -> CardLine:
    bare = _DECIMAL_ZEROS.sub("", _RANGE_LABEL.sub("", _COMMENT.sub("", line.text)))
    text = prepared(bare, notation)
    found = list(notation.pattern.finditer(text))
    tokens = re.findall(r"\w[\w?]*(?:\.0+\b)?", notation.pattern.sub(" ", text))
    numbers = [int(match[1]) for match in map(_NUMBER.fullmatch, tokens) if match]
    words = [token for token in tokens if not _NUMBER.fullmatch(token)]
    lookalikes = [notation.card(m) for m in found if words and re.fullmatch("[a-z] ?[a-z]", m[0])]
    return CardLine(line, list(map(notation.card, found)), numbers, words, lookalikes)


def _without_titles(lines: Sequence[CardLine]) -> Iterator[CardLine]:
    """Above or below lines of bare cards, a sentence that seems to hold a card or two is none."""
    bare = [at for at, line in enumerate(lines) if line.cards and not line.words]
    listed = set(cards_of(lines[bare[0] : bare[-1] + 1])) if bare else set()
    for at, line in enumerate(lines):
        is_outside = len(listed) > len(DECK) - 5 and not bare[0] <= at <= bare[-1]
        is_sentence = not set(line.words) <= _LABELS and not _is_numbered_like(line, lines, bare)
        ignored = listed | set(line.lookalikes if is_sentence else ())
        if is_outside and line.cards and set(line.cards) <= ignored:
            line = line._replace(cards=[], numbers=[])
        yield line


def _is_numbered_like(line: CardLine, lines: Sequence[CardLine], bare: list[int]) -> bool:
    return bool(bare and lines[bare[0]].numbers) and line.numbers[:1] in ([1], [len(DECK)])


def _without_asides(lines: list[CardLine]) -> list[CardLine]:
    """A card that comes twice is passed over where it stands in a note or a title."""
    counts = Counter(cards_of(lines))
    with_cards = [line for line in lines if line.cards]
    is_one_a_line = len(with_cards) >= len(DECK)
    kept = []
    for line in lines:
        cards = list(line.cards)
        is_extra = len(with_cards) > len(DECK) and line in (with_cards[0], with_cards[-1])
        mentioned = cards if is_extra else cards[1:] if is_one_a_line else line.lookalikes
        for card in list(mentioned) if line.words else ():
            if counts[card] > 1:
                counts[card] -= 1
                cards.remove(card)
        is_title = line.cards and not cards
        kept.append(line._replace(cards=cards, numbers=[] if is_title else line.numbers))
    return kept
