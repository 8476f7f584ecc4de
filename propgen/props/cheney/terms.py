"""The trick's own terms, in the language being printed."""

from typing import Any, Literal

from propgen.language import pgettext
from propgen.tricks.cheney import four_card
from propgen.tricks.cheney.method import Method

Role = Literal["encode", "decode"]
ROLES: tuple[Role, ...] = ("encode", "decode")


def role_name(role: Role) -> str:
    # Translators: the two partners' parts, each one word. It heads a wallet card, in capitals.
    return pgettext("role", "encode") if role == "encode" else pgettext("role", "decode")


def method_name(method: Method[Any]) -> str:
    return {
        "classic": pgettext("Cheney method", "classic"),
        # Translators: named for the pile, which is handed over straight or sideways.
        "sideways": pgettext("Cheney method", "sideways"),
        "four-card": pgettext("Cheney method", "four-card"),
        # Translators: after Michael Kleber.
        "kleber": pgettext("Cheney method", "kleber"),
    }[method.name]


def order_letters(order: str) -> str:
    """An order of three, such as MHL, in the initials of the language's own words."""
    initials = {
        # Translators: the initial of your word for Low. L, M and H need three different letters.
        "L": pgettext("initial of Low", "L"),
        "M": pgettext("initial of Middle", "M"),
        "H": pgettext("initial of High", "H"),
    }
    return "".join(initials[letter] for letter in order)


def place_name(place: int) -> str:
    """The name of a place in the row of four: 0 is "first"."""
    return (
        # Translators: as in "put it first" and "it lies first": "an erster Stelle", "en premier".
        pgettext("place in a row", "first"),
        pgettext("place in a row", "second"),
        pgettext("place in a row", "third"),
        pgettext("place in a row", "fourth"),
    )[place]


def height_names() -> tuple[str, ...]:
    """What the five cards of a hand are called, from low to high."""
    return (
        # Translators: as in "hide the lowest", of five cards.
        pgettext("card of five", "lowest"),
        pgettext("card of five", "second"),
        pgettext("card of five", "third"),
        pgettext("card of five", "fourth"),
        pgettext("card of five", "highest"),
    )


def pattern_words(pattern: four_card.Pattern) -> str:
    # Translators: a face-up card. Three of these four words share a narrow column, so keep each
    # to five letters: "auf", "zu", "tief", "hoch".
    up = pgettext("pattern", "up")
    # Translators: a face-down card, in five letters at most.
    down = pgettext("pattern", "down")
    low, high = pgettext("pattern", "low"), pgettext("pattern", "high")
    if "D" not in pattern.faces:
        return " ".join((up, high, low) if pattern.high_first else (up, low, high))
    return " ".join(up if face == "U" else down for face in pattern.faces)


def split_lead(sentence: str) -> tuple[str, str]:
    """Splits `*Opening words* and the rest`, which is translated whole, into its two parts."""
    lead, closed, rest = sentence.removeprefix("*").partition("*")
    return (lead, rest.lstrip()) if closed and sentence[0] == "*" else ("", sentence)
