"""Words to spell, a card for each letter, so that the last letter falls on the chosen card."""

import unicodedata

MAGIC_WORD = "ABRACADABRA"
_PHRASES = (
    *("O", "GO", "NOW", "POOF", "MAGIC", "PRESTO", "MYSTERY", "ALAKAZAM", "HEY PRESTO"),
    *("HOCUS POCUS", MAGIC_WORD, "THIS IS THE ONE", "HERE IS THE CARD", "THIS IS YOUR CARD"),
    *("THE CARD YOU CHOSE", "PRESTIDIGITATION"),
)


def letters_in(words: str) -> int:
    return sum(character.isalpha() for character in unicodedata.normalize("NFC", words))


def spelling_for(position: int) -> str:
    """A phrase with that many letters; for a deep card, the magic word comes first."""
    by_length = {letters_in(phrase): phrase for phrase in _PHRASES}
    times = 0
    while position not in by_length:
        position -= len(MAGIC_WORD)
        times += 1
    ending = by_length[position]
    if times > 1:
        return f"{MAGIC_WORD} {times} times, then {ending}"
    return f"{MAGIC_WORD}, " * times + ending
