"""Which word the spectator takes: the one counted to, or the first long one from there on."""

from collections.abc import Sequence
from typing import Literal

from propgen.books.book import Book
from propgen.errors import UsageError
from propgen.framework.options import Options, option
from propgen.messages import Message
from propgen.progress import checkpoint, track
from propgen.props.book.scoring import Score, percent
from propgen.tricks.book_test import Force

LETTERS_TRIED = (6, 7, 8)
USUAL_LETTERS = 7
MUCH_BETTER = 0.15  # the gain in the chance of a strong word that is worth telling of


class RuleOptions(Options):
    rule: Literal["word", "long-word"] = option(
        "word", "Take the word counted to, or read on to the first long one, for stronger words."
    )
    letters: int | None = option(
        None,
        "How many letters make a long word. The best of 6 to 8 if left out.",
        ge=2,
        le=15,
    )

    def letter_choices(self) -> tuple[int, ...]:
        """The numbers of letters that the patter may ask for. The plain rule asks for 0."""
        if self.rule == "long-word":
            return (self.letters,) if self.letters else LETTERS_TRIED
        if self.letters:
            raise UsageError(
                "{--letters} is for the other rule. Add {--rule long-word}.", option="letters"
            )
        return (0,)


def quick_score(book: Book, places: Sequence[Force], letters: int) -> Score:
    """The score without the second reading that some scans get for a crib."""
    checkpoint()
    return Score(places, [book.entry(at.page, at.position, letters) for at in places], letters)


def best_letters(choices: Sequence[int], books: Sequence[Book], places: Sequence[Force]) -> int:
    """The one number that serves these books best, since they share one patter."""
    if len(choices) == 1:
        return choices[0]
    merits = dict.fromkeys(choices, 0.0)
    for book in books:
        for place in track(places, "Reading pages"):
            if book.spans(place.page):
                for letters in choices:
                    merits[letters] += quick_score(book, [place], letters).merit
    return max(choices, key=lambda letters: round(merits[letters], 9))


def long_word_advice(book: Book, score: Score) -> list[Message]:
    """Under the plain rule, what the other one would give, where that is much better."""
    if score.letters or score.strong > 1 - MUCH_BETTER:
        return []
    # Each further line of a scan is slow to read, too slow to try them all for a hint.
    letters = best_letters([USUAL_LETTERS] if book.is_scan else LETTERS_TRIED, [book], score.forces)
    chance = quick_score(book, score.forces, letters).strong
    if chance < score.strong + MUCH_BETTER:
        return []
    return [
        Message(
            "With {--rule long-word}, the spectator reads on to a word of {letters} letters or "
            "more, and {chance} of rolls give a strong word in place of {now}.",
            letters=letters,
            chance=percent(chance),
            now=percent(score.strong),
        )
    ]
