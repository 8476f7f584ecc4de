"""`book fit`: new dice that land on the best words in the user's book."""

from collections.abc import Sequence
from dataclasses import replace

from propgen.books.book import Book
from propgen.books.open_book import open_book
from propgen.books.rules import ENTRY, PLAIN, LongWordRule, Rule
from propgen.errors import PropgenError
from propgen.framework.options import SetChoice, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.language import _
from propgen.messages import Message, Setting
from propgen.progress import checkpoint, track
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.own_book import BookChoice, FittedBookOptions
from propgen.props.book.present import present_crib
from propgen.props.book.reading import Source, read_crib, read_given_words
from propgen.props.book.report import describe_checks, describe_reading_on, describe_repeats
from propgen.props.book.rule import (
    LETTERS_TRIED,
    RuleOptions,
    advise_long_words,
    choose_rule,
    score_quickly,
)
from propgen.props.book.scoring import Score, format_percent, weigh_entry
from propgen.props.new_set import NewSetOptions, describe_new_set, gather_set_facts, make_set_file
from propgen.tricks.book_test import Strength, list_forces
from propgen.tricks.dice import DiceSet
from propgen.tricks.dice_fitting import find_best_dice, list_possible_pages
from propgen.tricks.die_shapes import FEWEST_DICE, check_count

SMALL_GAIN = 0.02  # in the chance of a good word: not worth making dice for
MOST_PAGES_NAMED = 8


class BookFitOptions(NewSetOptions, RuleOptions, CribOptions, FittedBookOptions):
    book: BookChoice = option(
        ..., "A PDF, a scan, an EPUB, a text file or a folder of photos.", positional=True
    )
    set: SetChoice = option(
        "heath", "The dice to compare the new ones with.", templates="dice", rare=True
    )


def build(options: BookFitOptions) -> Result:
    check_count(options.dice)
    old_dice, choices, (own,) = load_set(options.set), options.list_rules(), options.gather_books()
    assert own.file  # the option is required
    with open_book(own.file, own.page_offset) as book:
        # Corrections do not steer the search, so mending a word never changes the dice.
        dice, rule = _find_best_fit(book, choices, options.dice, options.seed)
        name = _("Fitted to {title}", title=own.title or book.title or book.file)
        dice, places = options.name_dice(replace(dice, name=name)), list_forces(dice)
        font, source = options.load_font(), Source(own, book, read_given_words(own, places))
        crib = read_crib([source], dice, places, [rule], font, neighbours=options.neighbours)
        old_places = list_forces(old_dice)  # which get the number of letters that suits them best
        before = score_quickly(book, old_places, choose_rule(choices, [book], old_places))
        (after,) = crib.scores
        advice = [*_note_small_gain(before, after), *advise_long_words(book, after)]
    result = present_crib(crib, options)
    insert, proof = result.files
    change = Message(
        "The chance of {aim} was {before} with {old}, and is now {after}. Rolls land:",
        aim=rule.aim,
        before=format_percent(before.on_target),
        old=old_dice.name or "your dice",
        after=format_percent(after.on_target),
    )
    return replace(
        result,
        files=[insert, make_set_file(dice), proof],
        facts={
            **gather_set_facts(dice),
            **result.facts,
            "chance_before": round(before.on_target, 6),
            "chance_after": round(after.on_target, 6),
        },
        rows=(),
        notes=[
            *describe_new_set(dice),
            change,
            *(f"  {reason}" for reason in after.list_reasons()),
            describe_checks(after),
            *describe_reading_on([after]),
            describe_repeats([after]),
            *advice,
        ],
    )


def _note_small_gain(before: Score, after: Score) -> list[Message]:
    if before.chance(Strength.NOTHING) or after.on_target > before.on_target + SMALL_GAIN:
        return []
    return [Message("New dice gain little here: {propgen book crib} with the old ones will serve.")]


def _find_best_fit(
    book: Book, choices: Sequence[Rule], count: int, seed: int
) -> tuple[DiceSet, Rule]:
    """Find the dice and the rule that do best together."""
    found = [(dice, rule) for rule in choices if (dice := fit_dice(book, count, seed, rule))]
    if not found:
        raise _explain_no_fit(book, count, choices[0])
    merits = [round(score_quickly(book, list_forces(dice), rule).merit, 9) for dice, rule in found]
    return found[merits.index(max(merits))]


def fit_dice(book: Book, count: int, seed: int = 0, rule: Rule = PLAIN) -> DiceSet | None:
    """Find the dice that do best in the book under this rule, if any always land on a word."""
    for page in track(list(filter(book.spans, list_possible_pages(count))), "Reading pages"):
        # The longest count comes first, so that a scan is read once.
        book.find_entry_quickly(page, page, PLAIN if rule.reads_on else rule)

    def weigh_place(page: int, position: int) -> float | None:
        checkpoint()
        if not book.spans(page):
            return None
        return weigh_entry(book.find_entry_quickly(page, position, rule), rule)

    return find_best_dice(count, weigh_place, seed)


def _explain_no_fit(book: Book, count: int, rule: Rule) -> PropgenError:
    pages = list_possible_pages(count)
    is_demanding = isinstance(rule, LongWordRule) and rule.letters > LETTERS_TRIED[0]
    shorter = Message("fewer {--letters}, ") if is_demanding else ""
    fewer_may_fit = count > FEWEST_DICE and any(map(book.spans, list_possible_pages(FEWEST_DICE)))
    fewer = Message("{dice}, ", dice=Setting("dice", FEWEST_DICE)) if fewer_may_fit else ""
    return PropgenError(
        "No set of {count} dice was found that always lands on a word in {file}. They need a long "
        "run of full pages between {first} and {last}, and it has {has}. Try "
        "{shorter}{fewer}another book, or {propgen book typeset}.",
        count=count,
        file=book.file,
        first=pages[0],
        last=pages[-1],
        has=_describe_pages(book, list(filter(book.spans, pages)), rule),
        shorter=shorter,
        fewer=fewer,
        option="book",
    )


def _describe_pages(book: Book, wanted: Sequence[int], rule: Rule) -> str:
    """Say which pages the book has, and what is wrong with those that dice might force."""
    text = f"pages {book.pages[0]} to {book.pages[-1]}" if book.pages else "no numbered pages"
    counting = PLAIN if rule.reads_on else rule
    if empty := [
        str(page) for page in wanted if not book.find_entry_quickly(page, 1, counting).word
    ]:
        more = " and more" if empty[MOST_PAGES_NAMED:] else ""
        text += f", with no text on {', '.join(empty[:MOST_PAGES_NAMED])}{more}"
    if rule == ENTRY and wanted:
        fewest = min(len(book.count_page(page, 1, rule).counted) for page in wanted)
        text += f", with as few as {fewest} entries"
    return text


PROP = Prop(BookFitOptions, build, designs_dice=True)
