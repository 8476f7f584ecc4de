"""`book rank`: scores books for the book test."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from propgen.books.open_book import open_book
from propgen.books.rules import Rule
from propgen.errors import MistakesError, PropgenError
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.props.book.report import describe_reading_on, warn_of_long_reads
from propgen.props.book.rule import RuleOptions, advise_entries, advise_long_words, choose_rule
from propgen.props.book.scoring import Score, format_percent
from propgen.tricks.book_test import Force, Strength, list_forces


class RankOptions(SetOptions, RuleOptions):
    books: tuple[Path, ...] = option(..., "The books to compare.", positional=True)


@dataclass(frozen=True)
class RankedBook:
    file: Path
    title: str
    score: Score
    reasons: Sequence[str]

    @property
    def standing(self) -> list[float]:
        """The key by which books are sorted, lowest for the best."""
        score = self.score
        chances = (-score.on_target, score.chance(Strength.NOTHING), -score.strong)
        return [round(chance, 4) for chance in chances]

    def as_json(self) -> dict[str, Any]:
        return {
            "file": str(self.file),
            "title": self.title,
            "score": round(self.score.on_target, 4),
            **self.score.as_json(),
            "chances": {kind.name.lower(): round(self.score.chance(kind), 4) for kind in Strength},
            "why": list(self.reasons),
        }


class Ranking(list[RankedBook]):
    """The books, best first. The web page knows a ranking by this type."""


def rank(options: RankOptions) -> Result:
    places, choices = list_forces(load_set(options.set)), options.list_rules()
    ranking, unusable = Ranking(), {}
    for path in dict.fromkeys(options.books):
        try:
            ranking.append(_score_book(path, places, choices))
        except PropgenError as error:
            unusable[path] = error
    if not ranking:
        raise MistakesError("No book could be scored:", list(unusable.values()))
    ranking.sort(key=lambda book: book.standing)
    scored = [book.as_json() for book in ranking]
    refused = [{"file": str(path), "why": str(error)} for path, error in unusable.items()]
    return Result(
        warnings=[
            Message("{file} was not scored. {cause}", file=path, cause=error.message)
            for path, error in unusable.items()
        ],
        facts={**ranking[0].score.as_json(), "books": scored, "unusable": refused},
        notes=[f"The score is the chance of {choices[0].aim}.", *_describe_ranking(ranking)],
        subject=ranking,
    )


def _score_book(path: Path, places: Sequence[Force], choices: Sequence[Rule]) -> RankedBook:
    with open_book(path) as book:
        rule = choose_rule(choices, [book], places)
        score = Score(places, book.read(places, rule), rule)
        reasons = [
            *score.list_reasons(),
            *describe_reading_on([score]),
            *warn_of_long_reads(score),
            *book.list_warnings(score.entries),
            *advise_entries(book, [at.page for at in places], rule),
            *advise_long_words(book, score),
        ]
        return RankedBook(path, book.title, score, reasons)


def _describe_ranking(ranking: Ranking) -> Iterator[str]:
    for place, book in enumerate(ranking, 1):
        name = ": ".join(filter(None, (str(book.file), book.title)))
        yield f"{place}. {format_percent(round(book.score.on_target, 4))}  {name}"
        yield from (Message("     {reason}", reason=reason) for reason in book.reasons)


PROP = Prop(RankOptions, rank)
