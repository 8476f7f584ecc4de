"""What every method has in common: a hand becomes a play, and what is shown names the card."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar, Generic, NamedTuple, TypeVar

from propgen.errors import PropgenError
from propgen.tricks.cards import Card
from propgen.tricks.cheney.orders import ORDERS_OF_FOUR

AnyCard = TypeVar("AnyCard", bound=Card | int)  # the cards of Kleber's deck are plain numbers

FACE_DOWN = "XX"


class Play(NamedTuple, Generic[AnyCard]):
    """One way to lay out a hand. The partner learns `shown` and `sideways`, and nothing else."""

    hidden: AnyCard
    shown: tuple[AnyCard | None, ...]  # left to right; None is a face-down card
    sideways: bool = False

    @property
    def face_up(self) -> list[AnyCard]:
        return [card for card in self.shown if card is not None]


class Method(ABC, Generic[AnyCard]):
    name: ClassVar[str]
    hand_size: ClassVar[int] = 5
    order_count: ClassVar[int] = len(ORDERS_OF_FOUR)  # how many a partner must learn
    can_wrap: ClassVar[bool] = True  # see `Case.wraps`
    # Whether the spectator says which card is hidden, and the pile may be handed over sideways.
    free_choice: ClassVar[bool] = False
    lays_face_down: ClassVar[bool] = False
    deck: Sequence[AnyCard]

    @abstractmethod
    def plays(self, hand: Sequence[AnyCard]) -> Iterator[Play[AnyCard]]:
        """Every play that the rules allow for a hand, the usual one first."""

    @abstractmethod
    def _read(self, face_up: list[AnyCard], shown: Sequence[object], sideways: bool) -> AnyCard:
        """The card that a well-formed layout names."""

    def encode(self, hand: Sequence[AnyCard], hide: AnyCard | None = None) -> Play[AnyCard]:
        """The usual play for a hand, or the one that hides a chosen card."""
        if len(hand) != self.hand_size:
            raise self._explain_count("takes a hand of", self.hand_size, len(hand))
        _refuse_repeats(hand)
        for play in self.plays(hand):
            if hide in (None, play.hidden):
                return play
        raise PropgenError(
            "{hide} cannot be hidden from the hand {hand}. Choose another.",
            hide=write_cards([hide]),
            hand=write_cards(hand),
        )

    def decode(self, shown: Sequence[AnyCard | None], sideways: bool = False) -> AnyCard:
        """The hidden card that a layout names."""
        if len(shown) != self.hand_size - 1:
            raise self._explain_count("shows", self.hand_size - 1, len(shown))
        face_up = [card for card in shown if card is not None]
        if len(face_up) < len(shown) and not self.lays_face_down:
            raise PropgenError(
                "The {name} method shows every card's face. {face_down}, a face-down card, "
                "belongs to the four-card method.",
                name=self.name,
                face_down=FACE_DOWN,
            )
        _refuse_repeats(face_up)
        hidden = self._read(face_up, shown, sideways)
        if hidden in face_up:
            raise PropgenError(
                "No hand gives {shown}: that order names {hidden}, which is on show. Check the "
                "order, left to right, and that you both use the same rules.",
                shown=write_cards(shown),
                hidden=write_cards([hidden]),
            )
        return hidden

    def deal(self, random: Random) -> list[AnyCard]:
        return random.sample(self.deck, self.hand_size)

    def _explain_count(self, verb: str, needed: int, given: int) -> PropgenError:
        return PropgenError(
            "The {name} method {verb} {needed} cards, and you gave {given}. Give exactly {needed}.",
            name=self.name,
            verb=verb,
            needed=needed,
            given=given,
        )


def write_cards(cards: Sequence[Card | int | None]) -> str:
    """The cards as people write them, with a ten as 10 and a face-down card as XX."""
    return " ".join(
        card.corner + card.suit if isinstance(card, Card) else str(card or FACE_DOWN)
        for card in cards
    )


def _refuse_repeats(cards: Sequence[AnyCard]) -> None:
    if len(set(cards)) < len(cards):
        [(repeated, _)] = Counter(cards).most_common(1)
        raise PropgenError(
            "{repeated} is repeated, and a deck has only one. Give each card once.",
            repeated=write_cards([repeated]),
        )
