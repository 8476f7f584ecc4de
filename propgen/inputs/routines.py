"""A routine's file, and the file of an Invisible Deck's pairs. Both are TOML."""

from pydantic import AliasChoices, Field

from propgen import limits
from propgen.errors import PropgenError, blaming
from propgen.inputs.documents import read_document
from propgen.inputs.files import locate, prefix_errors
from propgen.inputs.models import Lines, Model
from propgen.tricks.cards import Card, parse_cards
from propgen.tricks.invisible_deck import Pairing


class Routine(Model):
    name: str = Field(default="", validation_alias=AliasChoices("name", "title"))
    effect: str  # as the audience sees it
    bring: Lines = ()
    credit: str = ""
    commands: Lines = ()  # those that make its props, which no card prints
    setup: Lines = Field(default=(), validation_alias=AliasChoices("setup", "set_up"))
    beats: Lines = ()  # without them, the card has lines for the performer's own handling
    reset: str = ""
    pairing_crib: bool = False


class _PairingFile(Model):
    pairs: Lines = Field(max_length=limits.TABLE_ROWS)
    sides: Lines = ("Even", "Odd")
    note: str = Field(default="", max_length=limits.NOTE_CHARACTERS)


def load_routine(name_or_path: str) -> Routine:
    with blaming("names"):
        path = locate("routines", name_or_path)
        routine = read_document(path, Routine)
        if len(routine.model_dump_json()) > limits.ROUTINE_CHARACTERS:
            raise PropgenError(
                "{file} is far too long for a cue card. Keep only the cues.", file=path.name
            )
    return routine.model_copy(update={"name": " ".join(routine.name.split()) or path.stem})


def load_pairing(name_or_path: str) -> Pairing:
    with blaming("pairing"):
        path = locate("pairings", name_or_path)
        written = read_document(path, _PairingFile)
        with prefix_errors(path.name):
            if len(set(written.sides)) != 2 or len(written.sides) != 2:
                raise PropgenError('sides needs two different names, such as ["Even", "Odd"].')
            first, second = (side[: limits.NOTE_CHARACTERS] for side in written.sides)
            return Pairing(tuple(map(_parse_pair, written.pairs)), (first, second), written.note)


def _parse_pair(text: str) -> tuple[Card, Card]:
    cards = parse_cards(text)
    if len(cards) != 2:
        raise PropgenError(
            "'{text:.40}' is not a pair. Write two cards, like \"2S JH\".", text=text
        )
    return cards[0], cards[1]
