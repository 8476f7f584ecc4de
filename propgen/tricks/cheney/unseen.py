"""A numbered card's code: its place, from 1, among the cards that the partner cannot see."""

from collections.abc import Iterable


def encode_number(number: int, shown: Iterable[int]) -> int:
    return number - sum(card < number for card in shown)


def decode_number(code: int, shown: Iterable[int]) -> int:
    """Undo `encode_number`.

    The rule often published, "add one for each shown card below the code", is wrong: a step up
    can reach a further shown card, so each is compared with the running value.
    """
    number = code
    for card in sorted(shown):
        if card <= number:
            number += 1
    return number
