"""Words to spell, a card for each letter, so that the last letter falls on the chosen card.

Each language has its own magic words. One is picked by counting its letters, so none needs to
mean what another language's does.
"""

import unicodedata

from propgen.language import _, pgettext


def count_spelt_letters(words: str) -> int:
    return sum(character.isalpha() for character in unicodedata.normalize("NFC", words))


def find_spelling(position: int) -> str:
    """Finds a phrase with that many letters. For a deep card, the magic word comes first.

    It is empty if the language's words cannot make that number.
    """
    # Translators: a magic word, in capitals. With eleven letters, it suits the 21-card trick.
    magic_word = pgettext("magic word", "ABRACADABRA")
    by_length = {count_spelt_letters(phrase): phrase for phrase in (*_list_phrases(), magic_word)}
    for times, left in enumerate(range(position, 0, -max(1, count_spelt_letters(magic_word)))):
        if left not in by_length:
            continue
        if times > 1:
            # Translators: spell the word that many times, and then the ending. Use no capitals.
            return _(
                "{word} {times} times, then {ending}",
                word=magic_word,
                times=times,
                ending=by_length[left],
            )
        return f"{magic_word}, " * times + by_length[left]
    return ""


def _list_phrases() -> list[str]:
    # Translators: do not translate these. List your own magic words and phrases, in capitals and
    # parted by semicolons, with one of each length from 1 to 10 letters, and any longer ones.
    phrases = pgettext(
        "magic words",
        "O; GO; NOW; POOF; MAGIC; PRESTO; MYSTERY; ALAKAZAM; HEY PRESTO; HOCUS POCUS; "
        "THIS IS THE ONE; HERE IS THE CARD; THIS IS YOUR CARD; THE CARD YOU CHOSE; "
        "PRESTIDIGITATION",
    )
    return [phrase.strip() for phrase in phrases.split(";")]
