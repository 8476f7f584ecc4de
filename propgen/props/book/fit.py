"""`book fit`: new dice that land on the best words in the user's book."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from propgen.books.book import Book
from propgen.books.open_book import open_book
from propgen.errors import PropgenError
from propgen.framework.options import SetChoice, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.language import _
from propgen.messages import Message, Setting
from propgen.progress import checkpoint, track
from propgen.props.book.corrections import CorrectionOptions, given_words
from propgen.props.book.insert.make import crib_of_books
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.insert.report import reading_notes, repeat_notes
from propgen.props.book.proof import proof_file
from propgen.props.book.rule import (
    LETTERS_TRIED,
    RuleOptions,
    best_letters,
    long_word_advice,
    quick_score,
)
from propgen.props.book.scoring import Score, aim_of, percent, worth
from propgen.props.book.source import WordSource
from propgen.props.new_set import NewSetOptions, set_facts, set_file, set_notes
from propgen.tricks.book_test import forces
from propgen.tricks.dice import DiceSet
from propgen.tricks.dice_fitting import fit, pages_considered
from propgen.tricks.die_shapes import FEWEST_DICE, check_count
from propgen.tricks.word_strength import Strength

SMALL_GAIN = 0.02  # in the chance of a good word: not worth making dice for


class BookFitOptions(NewSetOptions, RuleOptions, CribOptions, CorrectionOptions):
    book: Path = option(
        ..., "A PDF, a scan, an EPUB, a text file or a folder of photos.", positional=True
    )
    set: SetChoice = option(
        "heath", "The dice to compare the new ones with.", templates="dice", rare=True
    )


def build(options: BookFitOptions) -> Result:
    check_count(options.dice)
    old_dice, choices = load_set(options.set), options.letter_choices()
    with open_book(options.book, options.page_offset) as book:
        # Corrections do not steer the search, so mending a word never changes the dice.
        dice, letters = _best_fit(book, choices, options.dice, options.seed)
        name = _("Fitted to {title}", title=options.title or book.title or book.file)
        dice, places = options.named(replace(dice, name=name)), forces(dice)
        given = given_words(places, options.words, options.corrections()[0])
        source = WordSource(book, given, options.title, options.edition)
        column = source.read(places, letters, options.neighbours)
        old_places = forces(old_dice)  # which get the number of letters that suits them best
        before = quick_score(book, old_places, best_letters(choices, [book], old_places))
        after = Score(places, column.entries, letters)
        crib = crib_of_books(dice, [column], options, letters)
        proof = proof_file([book], [column], letters, options)
        warnings = [*source.warnings, *crib.warnings]
        advice = [*_small_gain(before, after), *long_word_advice(book, after)]
    change = Message(
        "The chance of {aim} was {before} with {old}, and is now {after}. Rolls land:",
        aim=aim_of(letters),
        before=percent(before.on_target),
        old=old_dice.name or "your dice",
        after=percent(after.on_target),
    )
    return Result(
        dice=dice,
        entries=after.entries,
        files=[*crib.files, set_file(dice), proof],
        warnings=warnings,
        facts={
            **set_facts(dice),
            **crib.facts,
            "chance_before": round(before.on_target, 6),
            "chance_after": round(after.on_target, 6),
        },
        notes=[
            *set_notes(dice),
            change,
            *(f"  {reason}" for reason in after.reasons()),
            *reading_notes([after]),
            *repeat_notes([after]),
            *advice,
        ],
    )


def _small_gain(before: Score, after: Score) -> list[Message]:
    if before.chance(Strength.NOTHING) or after.on_target > before.on_target + SMALL_GAIN:
        return []
    return [Message("New dice gain little here: {propgen book crib} with the old ones will serve.")]


def _best_fit(book: Book, choices: Sequence[int], count: int, seed: int) -> tuple[DiceSet, int]:
    """The dice and the number of letters that do best together."""
    sets = {letters: fitted_dice(book, count, seed, letters) for letters in choices}
    found = [(dice, letters) for letters, dice in sets.items() if dice]
    if not found:
        raise _no_fit(book, count, choices[0])
    return max(found, key=lambda pair: round(quick_score(book, forces(pair[0]), pair[1]).merit, 9))


def fitted_dice(book: Book, count: int, seed: int = 0, letters: int = 0) -> DiceSet | None:
    pages = pages_considered(count)
    for page in track([page for page in pages if book.spans(page)], "Reading pages"):
        book.entry(page, page)  # the longest count first, so that a scanned page is read once

    def worth_of(page: int, position: int) -> float | None:
        checkpoint()
        return worth(book.entry(page, position, letters), letters) if book.spans(page) else None

    return fit(count, worth_of, seed)


def _no_fit(book: Book, count: int, letters: int) -> PropgenError:
    pages = pages_considered(count)
    has = f"pages {book.pages[0]} to {book.pages[-1]}" if book.pages else "no numbered pages"
    bare = [str(page) for page in pages if book.spans(page) and not book.entry(page, 1).word]
    if bare:
        has += f", with no text on {', '.join(bare[:8])}{' and more' * (len(bare) > 8)}"
    shorter = Message("fewer {--letters}, ") if letters > LETTERS_TRIED[0] else ""
    fewer_may_fit = count > FEWEST_DICE and any(map(book.spans, pages_considered(FEWEST_DICE)))
    fewer = Message("{dice}, ", dice=Setting("dice", FEWEST_DICE)) if fewer_may_fit else ""
    return PropgenError(
        "No set of {count} dice was found that always lands on a word in {file}. They need a long "
        "run of full pages between {first} and {last}, and it has {has}. Try "
        "{shorter}{fewer}another book, or {propgen book typeset}.",
        count=count,
        file=book.file,
        first=pages[0],
        last=pages[-1],
        has=has,
        shorter=shorter,
        fewer=fewer,
        option="book",
    )


PROP = Prop(BookFitOptions, build, designs_dice=True)
