"""Choosing the rule: its options, and the one that suits a book or the words that were typed."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeVar

from propgen.books.book import Book
from propgen.books.rules import ENTRY, PLAIN, LongWordRule, Rule
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import Options, option
from propgen.inputs.words import Words
from propgen.messages import Message, Setting
from propgen.progress import checkpoint, track
from propgen.props.book.scoring import Score, format_percent
from propgen.tricks.book_test import Force, count_letters

RuleName = Literal["word", "long-word"]  # those for prose
AnyRule = TypeVar("AnyRule", bound=Rule)

LETTERS_TRIED = (6, 7, 8)
USUAL_LETTERS = 7
LONG_WORD_RULES = tuple(map(LongWordRule, LETTERS_TRIED))
MOST_NAMED = 5  # words, in one error
MUCH_BETTER = 0.15  # the gain in the chance of a strong word that is worth telling of


class RuleOptions(Options):
    rule: Literal[RuleName, "entry"] = option(
        "word",
        "Take the word counted to; read on to the first long one, for stronger words; or count "
        "the entries of a dictionary or phone book.",
    )
    letters: int | None = option(
        None, "How many letters make a long word. The best of 6 to 8 if left out.", ge=2, le=15
    )

    def list_rules(self) -> Sequence[Rule]:
        """The rules that these options leave open, of which the book decides the best."""
        if self.rule == "long-word":
            return [LongWordRule(self.letters)] if self.letters else LONG_WORD_RULES
        if self.letters:
            raise UsageError(
                "{--letters} is for another rule. Add {--rule long-word}.", option="letters"
            )
        return [ENTRY if self.rule == "entry" else PLAIN]


def score_quickly(book: Book, places: Sequence[Force], rule: Rule) -> Score:
    """Score a book without the second reading that some scans get for a crib."""
    checkpoint()
    return Score(
        places, [book.find_entry_quickly(at.page, at.position, rule) for at in places], rule
    )


def choose_rule(
    choices: Sequence[AnyRule], books: Sequence[Book], places: Sequence[Force]
) -> AnyRule:
    """Choose the one rule that serves these books best, since they share one patter."""
    if len(choices) == 1:
        return choices[0]
    merits = dict.fromkeys(choices, 0.0)
    for book in books:
        for place in track(places, "Reading pages"):
            if book.spans(place.page):
                for rule in choices:
                    merits[rule] += score_quickly(book, [place], rule).merit
    return max(choices, key=lambda rule: round(merits[rule], 9))


def infer_rule(lists: Sequence[Words], pages: int) -> tuple[Rule, list[Message]]:
    """Infer the long-word rule under which these words were looked up, warning of a guess.

    Whatever number was used, asking for the shortest word's length reaches the same words.
    """
    shortest = min(count_letters(word) for words in lists for word in words.by_page.values())
    is_whole = all(len(words.by_page) == pages for words in lists)
    most = LETTERS_TRIED[-1] if is_whole else USUAL_LETTERS  # blanks are filled in from the form
    letters = max(LETTERS_TRIED[0], min(shortest, most))
    if letters == shortest >= USUAL_LETTERS:
        return LongWordRule(letters), []
    warning = Message(
        "The patter asks for {letters} letters, and your shortest word has {shortest}. If "
        "you looked the words up with another number, give it as {--letters}.",
        letters=letters,
        shortest=shortest,
    )
    return LongWordRule(letters), [warning]


def check_looked_up_by(rule: Rule, given: Words) -> None:
    """Refuse words that were looked up under another rule, whose crib would only look right."""
    if given.is_by_entry and rule != ENTRY:
        raise PropgenError(
            "These words were looked up by counting entries. Give {--rule entry}, or look them "
            "up again on a new form from {--blank}.",
            option="words",
        )
    if (noted := given.letters) and LongWordRule(noted) != rule:
        raise PropgenError(
            "These words were looked up by reading on to {noted} letters or more. Give {fix}, "
            "or look them up again on a new form from {--blank}.",
            noted=noted,
            fix=Setting("letters", noted) if rule.reads_on else Setting("rule", "long-word"),
            option="words",
        )
    short = [
        Message("'{word}' on page {page}", word=word, page=page)
        for page, word in sorted(given.by_page.items())
        if not rule.accepts(word)
    ]
    if short and isinstance(rule, LongWordRule):
        raise PropgenError(
            "The spectator reads on to a word of {letters} letters or more, so cannot stop at "
            "{words}{more}. Give the first long word from there on, or the {--rule} and "
            "{--letters} under which you looked them up.",
            letters=rule.letters,
            words=short[:MOST_NAMED],
            more=" and others" if short[MOST_NAMED:] else "",
            option="words" if noted or short[1:] else "word",
        )


def advise_entries(book: Book, pages: Sequence[int], rule: Rule) -> Iterator[Message]:
    """Warn that words are being counted in a book that is made of entries."""
    if rule != ENTRY and book.has_entries(pages):
        yield Message(
            "{file} looks like a dictionary or a phone book, whose words make poor reveals. "
            "With {--rule entry} the spectator counts its entries.",
            file=book.file,
        )


def advise_long_words(book: Book, score: Score) -> Iterator[Message]:
    """Under the plain rule, say what the long-word rule would give, where that is much better."""
    pages = [place.page for place in score.places]
    if score.rule != PLAIN or score.strong > 1 - MUCH_BETTER or book.has_entries(pages):
        return
    # Each further line of a scan is slow to read, too slow to try them all for a hint.
    choices = [LongWordRule(USUAL_LETTERS)] if book.is_slow else LONG_WORD_RULES
    rule = choose_rule(choices, [book], score.places)
    chance = score_quickly(book, score.places, rule).strong
    if chance >= score.strong + MUCH_BETTER:
        yield Message(
            "With {--rule long-word}, the spectator reads on to a word of {letters} letters or "
            "more, and {chance} of rolls give a strong word in place of {now}.",
            letters=rule.letters,
            chance=format_percent(chance),
            now=format_percent(score.strong),
        )
