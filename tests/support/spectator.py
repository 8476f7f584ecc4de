"""A spectator with a made-up book in hand, who knows nothing of propgen."""

from itertools import count


def read_on(book, page, position, letters=0):
    """Counts to the word, then reads on to one with this many letters. None if the page ends."""
    for place in count(position):
        word = book.word(page, place)
        if word is None or len([sign for sign in word if sign.isalpha()]) >= letters:
            return word
    return None
