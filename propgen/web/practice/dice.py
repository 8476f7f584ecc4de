"""The two screens with dice: from a roll to its total, and from a roll to the book's word."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random

from propgen.books.entry import Entry
from propgen.errors import PropgenError
from propgen.inputs.dice_sets import load_set
from propgen.inputs.lessons.dice import DiceWording
from propgen.inputs.lessons.loading import load_wording
from propgen.language import _
from propgen.props.book import crib
from propgen.props.book.crib_data import Crib
from propgen.props.dice.card import DiceCardOptions
from propgen.tricks.book_test import Force
from propgen.tricks.dice import DiceSet, last_digit_sum, list_carries
from propgen.web.practice.screen import Fields, Json, PracticeCase, Question, Screen, Tile, Verb


def list_totals(options: DiceCardOptions, fields: Fields) -> Json:
    dice = load_set(options.set)
    cases = [
        PracticeCase(str(each), str(dice.total_for(each)), rolls / dice.rolls, {"sum": [each]})
        for each, rolls in dice.rolls_by_sum.items()
    ]
    return {
        "deck": str(dice.dice),
        "cases": [*map(asdict, cases)],
        "noun": "totals",
        "of": "rolls",
        "carryRow": load_wording(DiceWording, options.language).wording.carry_row,
        "words": {
            "title": _("Who has the total first?"),
            "roll": _("Roll the dice"),
            "teacher": _("The teacher"),
            "class": _("The class"),
            "close": _("Close"),
        },
    }


def ask_total(options: DiceCardOptions, fields: Fields) -> Json:
    dice = load_set(options.set)
    roll = _roll(dice, fields)
    total = str(dice.total_for(last_digit_sum(roll)))
    question = Question("What is the total?", _make_tiles(roll), [total], _work_total(dice, roll))
    return {**asdict(question), "isNumber": True, "columns": _set_in_columns(roll)}


def list_words(options: crib.BookCribOptions, fields: Fields) -> Json:
    made = crib.PROP.make(options).subject
    assert isinstance(made, Crib)
    cases = [_describe_place(place, entry) for place, (entry, *_others) in made.rows if entry.word]
    if not cases:
        raise PropgenError("There are no words to rehearse yet.")
    deck = f"{made.rolled_dice.dice} {made.columns[0].name}"
    return {"deck": deck, "cases": [*map(asdict, cases)], "noun": "words", "of": "rolls"}


def ask_word(options: DiceCardOptions, fields: Fields) -> Json:
    """A roll for one case. The case already has the word, so the book is not read again."""
    dice = load_set(options.set)
    roll = _roll(dice, fields)
    return asdict(Question("What is the word?", _make_tiles(roll), [], _work_total(dice, roll)))


def _describe_place(place: Force, entry: Entry) -> PracticeCase:
    working = [f"Page {place.page}, word {place.position}: {entry.word}"]
    if entry.detail:
        working.append(entry.detail)
    if entry.check:
        working.append("Check this word in your book before you learn it.")
    word, sums = entry.word or "", {"sum": place.digit_sums}
    return PracticeCase(f"{place.page} {word}", word, place.chance, sums, [word], working)


def _roll(dice: DiceSet, fields: Fields) -> list[int]:
    """A fair roll, or one whose last digits have one of the sums asked for."""
    random = Random()
    sums = [each for each in fields.getlist("sum", type=int) if each in dice.rolls_by_sum]
    roll = dice.roll_to(random.choice(sums), random) if sums else [*map(random.choice, dice.dice)]
    return random.sample(roll, len(roll))


def _make_tiles(roll: Sequence[int]) -> list[Tile]:
    return [Tile(str(face), str(face), "die") for face in roll]


def _work_total(dice: DiceSet, roll: Sequence[int]) -> list[str]:
    back = last_digit_sum(roll)
    return [
        f"{' + '.join(str(face % 10) for face in roll)} = {back}",
        f"{dice.constant} − {back} = {dice.constant - back}",
        _("Total {total}", total=dice.total_for(back)),
    ]


def _set_in_columns(roll: Sequence[int]) -> Json:
    """The sum as a class would work it, with no sign of the shortcut. Each row has one width."""
    total = str(sum(roll))
    carried = [str(carry or "") for carry in reversed(list_carries(roll))]
    width = max(len(total), len(carried) + 1)

    def align(cells: Sequence[str]) -> list[str]:
        return [*[""] * (width - len(cells)), *cells]

    rows = [align(str(face)) for face in roll]
    rows[-1][0] = "+"
    return {"carries": align([*carried, ""]), "rows": rows, "total": align(total)}


DICE = Screen(
    name="dice",
    title="Practise the dice",
    summary="Race a class on the big screen, or rehearse from a roll to its total.",
    uses="dice",
    audience=("teacher", "performer"),
    verbs={"cases": Verb("dice-card", list_totals), "question": Verb("dice-card", ask_total)},
    shows={"race": "Show"},
)
BOOK = Screen(
    name="book",
    title="Practise the book test",
    summary="From a roll to its word, commonest first, until you need no crib.",
    uses="dice book",
    audience=("performer",),
    verbs={"cases": Verb("book-crib", list_words), "question": Verb("dice-card", ask_word)},
)
