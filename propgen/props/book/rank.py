"""`book rank`: scores books for the book test."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from propgen.books.open_book import open_book
from propgen.errors import MistakesError, PropgenError
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.props.book.insert.report import reading_notes
from propgen.props.book.rule import RuleOptions, best_letters, long_word_advice
from propgen.props.book.scoring import Score, aim_of, percent
from propgen.tricks.book_test import Force, forces
from propgen.tricks.word_strength import Strength


class RankOptions(SetOptions, RuleOptions):
    books: tuple[Path, ...] = option(..., "The books to compare.", positional=True)


def rank(options: RankOptions) -> Result:
    places, choices = forces(load_set(options.set)), options.letter_choices()
    scored, unusable = [], {}
    for path in dict.fromkeys(options.books):
        try:
            scored.append(_scored(path, places, choices))
        except PropgenError as error:
            unusable[path] = error
    if not scored:
        raise MistakesError("No book could be scored:", list(unusable.values()))
    scored.sort(
        key=lambda book: (-book["score"], book["chances"]["nothing"], -book["chances"]["strong"])
    )
    return Result(
        warnings=[
            Message("{file} was not scored. {cause}", file=path, cause=error.message)
            for path, error in unusable.items()
        ],
        facts={
            **{key: scored[0][key] for key in ("letters", "chance_of_a_strong_word")},
            "books": scored,
            "unusable": [
                {"file": str(path), "why": str(error)} for path, error in unusable.items()
            ],
        },
        notes=[
            Message("The score is the chance of {aim}.", aim=aim_of(choices[0])),
            *(line for place, book in enumerate(scored, 1) for line in _described(place, book)),
        ],
    )


def _scored(path: Path, places: list[Force], choices: Sequence[int]) -> dict[str, Any]:
    with open_book(path) as book:
        letters = best_letters(choices, [book], places)
        score = Score(places, book.entries(places, letters), letters)
        why = [*score.reasons(), *reading_notes([score]), *book.warnings]
        return {
            "file": str(path),
            "title": book.title,
            "score": round(score.on_target, 4),
            **score.facts(),
            "chances": {kind.name.lower(): round(score.chance(kind), 4) for kind in Strength},
            "why": [*why, *long_word_advice(book, score)],
        }


def _described(place: int, book: dict[str, Any]) -> list[str]:
    name = ": ".join(filter(None, (book["file"], book["title"])))
    heading = f"{place}. {percent(book['score'])}  {name}"
    return [heading, *(Message("     {reason}", reason=reason) for reason in book["why"])]


PROP = Prop(RankOptions, rank)
