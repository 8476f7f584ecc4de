"""Sorts each line of a list or table into playing cards, numbers and other words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from propgen.inputs.card_notations import NOTATIONS, prepare_text
from propgen.inputs.mangled import ERROR_CELL
from propgen.tricks.cards import DECK, Card, Notation

NEARLY_ALL = len(DECK) - 4  # so that a file with a slip or two is understood, and they are named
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


def make_remark(place: str, text: str) -> TypedLine:
    """A line that gives no cards, but may say from which end they are listed."""
    return TypedLine(place, " ".join(["#", *text.split()]))


def parse_lines(typed: Sequence[TypedLine]) -> list[CardLine]:
    """Parse in the notation that finds most of the deck. Cards in titles and notes are left out."""
    best: list[CardLine] = []
    for notation in NOTATIONS:
        lines = [_parse_line(line, notation) for line in typed]
        if not best or _count_different_cards(lines) > _count_different_cards(best):
            best = lines
        if _count_different_cards(best) == len(DECK):
            break
    return list(_clear_asides(list(_clear_titles(best))))


def list_cards(lines: Iterable[CardLine]) -> list[Card]:
    return [card for line in lines for card in line.cards]


def _count_different_cards(lines: Sequence[CardLine]) -> int:
    return len(set(list_cards(lines)))


def _parse_line(line: TypedLine, notation: Notation) -> CardLine:
    bare = _DECIMAL_ZEROS.sub("", _RANGE_LABEL.sub("", _COMMENT.sub("", line.text)))
    text = prepare_text(bare, notation)
    found = list(notation.pattern.finditer(text))
    tokens = re.findall(r"\w[\w?]*(?:\.0+\b)?", notation.pattern.sub(" ", text))
    numbers = [int(match[1]) for match in map(_NUMBER.fullmatch, tokens) if match]
    words = [token for token in tokens if not _NUMBER.fullmatch(token)]
    lookalikes = [notation.card(m) for m in found if words and re.fullmatch("[a-z] ?[a-z]", m[0])]
    return CardLine(line, list(map(notation.card, found)), numbers, words, lookalikes)


def _clear_titles(lines: Sequence[CardLine]) -> Iterator[CardLine]:
    """Take the cards out of sentences that stand above or below the lines of bare cards."""
    bare = [at for at, line in enumerate(lines) if line.cards and not line.words]
    listed = set(list_cards(lines[bare[0] : bare[-1] + 1])) if bare else set()
    is_numbered = bool(bare and lines[bare[0]].numbers)
    for at, line in enumerate(lines):
        is_outside = len(listed) >= NEARLY_ALL and not bare[0] <= at <= bare[-1]
        is_end_of_list = is_numbered and line.numbers[:1] in ([1], [len(DECK)])
        is_sentence = not (set(line.words) <= _LABELS or is_end_of_list)
        ignored = listed | set(line.lookalikes if is_sentence else ())
        if is_outside and line.cards and set(line.cards) <= ignored:
            line = line._replace(cards=[], numbers=[])
        yield line


def _clear_asides(lines: list[CardLine]) -> Iterator[CardLine]:
    """Take a card that comes twice out of the note or title that mentions it."""
    counts = Counter(list_cards(lines))
    with_cards = [line for line in lines if line.cards]
    for line in lines:
        if not (line.cards and line.words):
            yield line
            continue
        if len(with_cards) > len(DECK) and line in (with_cards[0], with_cards[-1]):
            mentioned = line.cards  # a line too many
        elif len(with_cards) >= len(DECK):
            mentioned = line.cards[1:]  # one card to a line, and then a note
        else:
            mentioned = line.lookalikes
        cards = list(line.cards)
        for card in mentioned:
            if counts[card] > 1:
                counts[card] -= 1
                cards.remove(card)
        yield line._replace(cards=cards, numbers=line.numbers if cards else [])
