"""`book rank`: scores books for the book test."""

from pathlib import Path
from typing import Any

from propgen.books.open_book import open_book
from propgen.errors import MistakesError, PropgenError
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.props.book.scoring import Score, percent
from propgen.tricks.book_test import Force, forces
from propgen.tricks.word_strength import Strength


class RankOptions(SetOptions):
    books: tuple[Path, ...] = option(..., "The books to compare.", positional=True)


def rank(options: RankOptions) -> Result:
    places = forces(load_set(options.set))
    scored, unusable = [], {}
    for path in dict.fromkeys(options.books):
        try:
            scored.append(_scored(path, places))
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
            "books": scored,
            "unusable": [
                {"file": str(path), "why": str(error)} for path, error in unusable.items()
            ],
        },
        notes=[
            "The score is the chance of a warning-free word of five letters or more.",
            *(line for place, book in enumerate(scored, 1) for line in _described(place, book)),
        ],
    )


def _scored(path: Path, places: list[Force]) -> dict[str, Any]:
    with open_book(path) as book:
        score = Score(places, book.entries(places))
        return {
            "file": str(path),
            "title": book.title,
            "score": round(score.good, 4),
            "chances": {kind.name.lower(): round(score.chance(kind), 4) for kind in Strength},
            "why": [*score.reasons(), *book.warnings],
        }


def _described(place: int, book: dict[str, Any]) -> list[str]:
    heading = f"{place}. {percent(book['score'])}  {book['file']}: {book['title']}"
    return [heading, *(Message("     {reason}", reason=reason) for reason in book["why"])]


PROP = Prop(RankOptions, rank)
