"""What a crib says for itself in the terminal, on the web page and in JSON."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from propgen.books.entry import Entry
from propgen.messages import Message
from propgen.props.book.insert.crib_book import CribBook, candidates
from propgen.props.book.scoring import Score, percent
from propgen.tricks.book_test import chance_of_a_repeat
from propgen.tricks.word_strength import Strength

POOR_BOOK = 0.6  # the share of entries with a warning


class RowNote(Message):
    """One row of the crib, which the web page shows in a box instead."""


def facts(books: Sequence[CribBook], scores: Sequence[Score]) -> dict[str, Any]:
    first, *others = map(_facts_of, scores)
    if not others:
        return first
    return {
        **first,
        "also": [{"title": b.title, **each} for b, each in zip(books[1:], others, strict=True)],
        "chance_of_a_repeat_in_another_book": round(_repeat_in_another(scores), 6),
    }


def _facts_of(score: Score) -> dict[str, Any]:
    return {
        "entries": [entry.as_json() for entry in score.entries],
        "chance_of_no_word": round(score.chance(Strength.NOTHING), 6),
        "chance_of_a_warning": round(score.chance(Strength.DOUBTFUL), 6),
        **score.facts(),
        "chance_of_a_repeat": round(_repeat(score, score), 6),
    }


def notes(books: Sequence[CribBook], scores: Sequence[Score]) -> list[str]:
    if not (filled := _filled(books, scores)):
        return []
    lines: list[str] = list(map(_row_note, zip(*(book.entries for book in books), strict=True)))
    for number, score in filled.items():
        safe = 1 - score.chance(Strength.NOTHING) - score.chance(Strength.DOUBTFUL)
        chances = Message(
            "{safe} of rolls land on a word with no warning, and {strong} on a strong word.",
            safe=percent(max(0, round(safe, 9))),
            strong=percent(score.strong),
        )
        lines.append(about_book(number, chances) if len(books) > 1 else chances)
    scored = list(filled.values())
    return [*lines, *reading_notes(scored), *repeat_notes(scored)]


def _filled(books: Sequence[CribBook], scores: Sequence[Score]) -> dict[int, Score]:
    """The scores by book number, without the books whose words are still to be written in."""
    pairs = enumerate(zip(books, scores, strict=True), 1)
    return {number: score for number, (book, score) in pairs if not book.is_blank}


def about_book(number: int, message: str) -> Message:
    return Message("Book {number}: {message}", number=number, message=message)


def _row_note(entries: Sequence[Entry]) -> RowNote:
    words = (
        (" or ".join(candidates(entry)) or "-") + "  (see its warning)" * bool(entry.warnings)
        for entry in entries
    )
    return RowNote(
        "page {page:2}, word {position:2}: {words}",
        page=entries[0].page,
        position=entries[0].position,
        words=" | ".join(words),
    )


def reading_notes(scores: Sequence[Score]) -> list[Message]:
    """What the long-word rule asks of the spectator, if it is in use."""
    if not (letters := scores[0].letters):
        return []
    asked = Message("The patter asks for a word of {letters} letters or more.", letters=letters)
    if not (longest := max(entry.read_on for score in scores for entry in score.entries)):
        return [asked]
    return [
        Message(
            "{asked} That is {usual:.0f} words further on average, and {longest} at most.",
            asked=asked,
            usual=max(score.usual_read for score in scores),
            longest=longest,
        )
    ]


def repeat_notes(scores: Sequence[Score]) -> list[Message]:
    same = percent(max(_repeat(score, score) for score in scores))
    if len(scores) == 1:
        return [Message("Two rolls give the same word {same} of the time.", same=same)]
    return [
        Message(
            "Two rolls give the same word up to {same} of the time in one book. In different "
            "books, the chance is {other}.",
            same=same,
            other=percent(_repeat_in_another(scores)),
        )
    ]


def _repeat(first: Score, second: Score) -> float:
    return chance_of_a_repeat(first.forces, _words(first), _words(second))


def _words(score: Score) -> list[str | None]:
    return [entry.word for entry in score.entries]


def _repeat_in_another(scores: Sequence[Score]) -> float:
    """For the worst pair of books."""
    return max(_repeat(*pair) for pair in combinations(scores, 2))


def warnings(books: Sequence[CribBook], scores: Sequence[Score]) -> list[str]:
    filled = _filled(books, scores)
    found: list[str] = [
        about_book(number, warning) if len(books) > 1 else warning
        for number, score in filled.items()
        for warning in _warnings_of(score)
    ]
    return found + [
        Message(
            "Books {first} and {second} give the same words, so the second is no help with a "
            "repeat. Was one book given twice?",
            first=first,
            second=second,
        )
        for first, second in combinations(filled, 2)
        if _words(filled[first]) == _words(filled[second])
    ]


def _warnings_of(score: Score) -> Iterator[Message]:
    entries, no_word = score.entries, score.chance(Strength.NOTHING)
    for entry in entries:
        if entry.warnings:
            yield Message(
                "Page {page}, word {position}{word}: {doubts}",
                page=entry.page,
                position=entry.position,
                word=f" ('{entry.word}')" if entry.word else "",
                doubts=Message.joined(entry.warnings),
            )
    if empty := [entry.page for entry in entries if not entry.word]:
        yield Message(
            "There is no word for page{s} {pages}. The chance that a roll lands there is {chance}: "
            "have them roll again, or make dice that avoid it with {propgen book fit}.",
            s="s" * (len(empty) > 1),
            pages=empty,
            chance=f"{no_word:.{1 if no_word > 0.001 else 2}%}",
        )
    if (count := sum(bool(entry.warnings) for entry in entries)) > POOR_BOOK * len(entries):
        yield Message(
            "This is a poor book for the trick: {count} of its {entries} entries have warnings. "
            "Plain prose is best, and {propgen book rank} compares books.",
            count=count,
            entries=len(entries),
        )
