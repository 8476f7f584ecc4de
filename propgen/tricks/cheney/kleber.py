"""The largest deck that five cards allow: 124 numbers, as Michael Kleber describes it."""

from collections.abc import Iterator, Sequence

from propgen.tricks.cheney.method import Method, Play
from propgen.tricks.cheney.orders import ORDERS_OF_FOUR, arrange, find_order_number
from propgen.tricks.cheney.unseen import decode_number, encode_number


class Kleber(Method[int]):
    """Hiding by the hand's sum fixes the code's remainder, so one order serves five codes."""

    name = "kleber"
    deck = range(1, 125)
    can_wrap = False

    def plays(self, hand: Sequence[int]) -> Iterator[Play[int]]:
        others = sorted(hand)
        hidden = others.pop(sum(hand) % self.hand_size)
        order = ORDERS_OF_FOUR[(encode_number(hidden, others) - 1) // self.hand_size]
        yield Play(hidden, tuple(arrange(others, order)))

    def _read(self, face_up: list[int], shown: Sequence[object], sideways: bool) -> int:
        code = self.hand_size * find_order_number(face_up) - sum(face_up) % self.hand_size
        return decode_number(code, face_up)
