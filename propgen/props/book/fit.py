"""`book fit`: new dice that land on the best words in the user's book."""

from dataclasses import replace
from pathlib import Path

from propgen.books.book import Book
from propgen.books.open_book import open_book
from propgen.errors import PropgenError
from propgen.framework.options import SetChoice, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message, Setting
from propgen.progress import track
from propgen.props.book.corrections import CorrectionOptions, corrected_entries
from propgen.props.book.insert.make import make_crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.proof import proof_file
from propgen.props.book.scoring import Score, percent, worth
from propgen.props.new_set import NewSetOptions, set_facts, set_file, set_notes
from propgen.tricks.book_test import forces
from propgen.tricks.dice import DiceSet
from propgen.tricks.dice_fitting import fit, pages_considered
from propgen.tricks.die_shapes import FEWEST_DICE, check_count


class BookFitOptions(NewSetOptions, CribOptions, CorrectionOptions):
    book: Path = option(
        ..., "A PDF, a scan, an EPUB, a text file or a folder of photos.", positional=True
    )
    set: SetChoice = option(
        "heath", "The dice to compare the new ones with.", templates="dice", rare=True
    )


def build(options: BookFitOptions) -> Result:
    check_count(options.dice)
    old_dice = load_set(options.set)
    old_places = forces(old_dice)
    with open_book(options.book, options.page_offset) as book:
        title = options.title or book.title
        # Corrections do not steer the search, so mending a word never changes the dice.
        dice = replace(fitted_dice(book, options.dice, options.seed), name=f"Fitted to {title}")
        given = options.given_words(forces(dice))
        after = Score(forces(dice), corrected_entries(forces(dice), book, given.by_page))
        before = Score(old_places, [book.entry(old.page, old.position) for old in old_places])
        crib = make_crib(dice, after.entries, options, title, options.edition or book.description)
        proof = proof_file(book, after.entries, title, options)
        warnings = [*given.warnings, *book.warnings, *crib.warnings]
    return Result(
        dice=dice,
        entries=after.entries,
        files=[*crib.files, set_file(dice), proof],
        warnings=warnings,
        facts={
            **set_facts(dice),
            **crib.facts,
            "chance_before": round(before.good, 6),
            "chance_after": round(after.good, 6),
        },
        notes=[
            *set_notes(dice),
            f"The chance of a warning-free word of five letters or more was {percent(before.good)} "
            f"with {old_dice.name or 'your dice'}, and is now {percent(after.good)}. Rolls land:",
            *(f"  {reason}" for reason in after.reasons()),
        ],
    )


def fitted_dice(book: Book, count: int, seed: int = 0) -> DiceSet:
    pages = pages_considered(count)
    for page in track([page for page in pages if book.spans(page)], "Reading pages"):
        book.entry(page, page)  # the longest count first, so that a scanned page is read once

    def worth_of(page: int, position: int) -> float | None:
        return worth(book.entry(page, position)) if book.spans(page) else None

    if dice := fit(count, worth_of, seed):
        return dice
    raise _no_fit(book, count)


def _no_fit(book: Book, count: int) -> PropgenError:
    pages = pages_considered(count)
    has = f"pages {book.pages[0]} to {book.pages[-1]}" if book.pages else "no numbered pages"
    bare = [str(page) for page in pages if book.spans(page) and not book.entry(page, 1).word]
    if bare:
        has += f", with no text on {', '.join(bare[:8])}{' and more' * (len(bare) > 8)}"
    fewer_may_fit = count > FEWEST_DICE and any(map(book.spans, pages_considered(FEWEST_DICE)))
    fewer = Message("{dice}, ", dice=Setting("dice", FEWEST_DICE)) if fewer_may_fit else ""
    return PropgenError(
        "No set of {count} dice was found that always lands on a word in {file}. They need a long "
        "run of full pages between {first} and {last}, and it has {has}. Try {fewer}another "
        "book, or {propgen book typeset}.",
        count=count,
        file=book.file,
        first=pages[0],
        last=pages[-1],
        has=has,
        fewer=fewer,
        option="book",
    )


PROP = Prop(BookFitOptions, build, designs_dice=True)
