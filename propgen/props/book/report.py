"""What a crib says for itself in the terminal, on the web page and in JSON."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from propgen.books.entry import Entry
from propgen.books.rules import LongWordRule, Rule
from propgen.messages import AboutBook, AboutEntry, Message, Setting, find_records
from propgen.props.book.crib_data import Crib, list_candidates
from propgen.props.book.scoring import Score, format_percent
from propgen.tricks.book_test import Strength, find_chance_of_repeat

POOR_BOOK = 0.6  # the share of entries with a warning
LONG_READ = 25  # words past the count, which is two or three lines


def gather_facts(crib: Crib, *, outs: bool) -> dict[str, Any]:
    """Gather the crib's JSON. The first book's keys are at the top, and the others' in `also`."""
    first, *others = (_gather_book_facts(score, outs) for score in crib.scores)
    if not others:
        return first
    pairs = zip(crib.columns[1:], others, strict=True)
    return {
        **first,
        "also": [{"file": str(each.file), "title": each.title, **facts} for each, facts in pairs],
        "chance_of_a_repeat_in_another_book": round(_find_worst_repeat(crib.scores), 6),
    }


def _gather_book_facts(score: Score, outs: bool) -> dict[str, Any]:
    facts = {
        "entries": [score.rule.entry_as_json(entry) for entry in score.entries],
        "chance_of_no_word": round(score.chance(Strength.NOTHING), 6),
        "chance_of_a_warning": round(score.chance(Strength.DOUBTFUL), 6),
        **score.as_json(),
        "chance_of_a_repeat": round(_find_repeat(score, score), 6),
    }
    if score.rule.reads_on:
        facts["chance_of_a_near_miss"] = round(score.near_miss_chance, 6)
    return {**facts, "fishing": score.plan_fishing().as_json()} if outs else facts


def format_rows(crib: Crib) -> list[str]:
    """Write the crib as text: which words to check, every word, and how a spectator might err."""
    if not (filled := _score_filled_books(crib)):
        return []
    checks = [
        _say_which_book(crib, number, Message("Check the words on pages: {pages}.", pages=pages))
        for number, score in filled.items()
        if (pages := [entry.page for entry in score.entries if entry.check])
    ]
    words = [
        f"page {place.page:2}, {crib.rule.unit.name} {place.position:2}: "
        + " | ".join(map(_format_cell, entries))
        for place, entries in crib.rows
    ]
    notices = (
        _say_which_book(crib, number, _describe_entry(entry, crib.rule, entry.cautions))
        for number, score in filled.items()
        for entry in score.entries
        if entry.cautions
    )
    cautions = [Message("  {notice}", notice=notice) for notice in notices]
    heading = ["A spectator might count otherwise, which the cards allow for:"] if cautions else []
    return [*checks, *words, *heading, *cautions]


def _format_cell(entry: Entry) -> str:
    words = " or ".join(list_candidates(entry)) or "-"
    words += f": {entry.detail}" if entry.word and entry.detail else ""
    return f"{words}  (check this word)" if entry.check else words


def _describe_entry(entry: Entry, rule: Rule, notices: Sequence[str], lead: str = "") -> Message:
    words = Message(
        "{lead}Page {page}, {unit} {position}{word}: {doubts}",
        unit=rule.unit.name,
        lead=lead,
        page=entry.page,
        position=entry.position,
        word=f" ('{entry.word}')" if entry.word else "",
        doubts=Message.join_parts(notices),
    )
    return AboutEntry(words).as_message()


def summarise(crib: Crib) -> list[str]:
    if not (filled := _score_filled_books(crib)):
        return []
    lines: list[str] = []
    for number, score in filled.items():
        safe = 1 - score.chance(Strength.NOTHING) - score.chance(Strength.DOUBTFUL)
        chances = Message(
            "{safe} of rolls land on a word with no warning, and {strong} on a strong word.",
            safe=format_percent(max(0, round(safe, 9))),
            strong=format_percent(score.strong),
        )
        lines += [_say_which_book(crib, number, line) for line in (describe_checks(score), chances)]
    scores = list(filled.values())
    return [*lines, *describe_reading_on(scores), describe_repeats(scores)]


def describe_checks(score: Score) -> Message:
    """Say how many words to check, and on how many a spectator might count otherwise."""
    checks = sum(entry.check for entry in score.entries)
    cautions = sum(bool(entry.word and entry.cautions) for entry in score.entries)
    return Message(
        "Words to check: {checks} of {entries}.{cautions}",
        checks=checks or "none",
        entries=len(score.entries),
        cautions=f" A spectator might count otherwise on {cautions}." if cautions else "",
    )


def _score_filled_books(crib: Crib) -> dict[int, Score]:
    """The scores by book number, without the books whose words are still to be written in."""
    pairs = enumerate(zip(crib.columns, crib.scores, strict=True), 1)
    return {number: score for number, (column, score) in pairs if not column.is_blank}


def _say_which_book(crib: Crib, number: int, message: Message) -> Message:
    """Put the book's number before the message, if the crib has several."""
    return _say_of_book(number, message) if len(crib.columns) > 1 else message


def _say_of_book(number: int, message: str) -> Message:
    words = Message("Book {number}: {message}", number=number, message=message)
    return AboutBook(words, number).as_message()


def name_book(number: int, message: str) -> str:
    """Put its number before a message about a second or third book, which has its own offset."""
    if number == 1:
        return message
    named = {setting.option for setting in find_records(message, Setting)}
    hint = Message("For this book, that is {--also-offset}.") if "page_offset" in named else ""
    return Message.join_parts([_say_of_book(number, message), hint])


def describe_reading_on(scores: Sequence[Score]) -> list[Message]:
    """Say what the long-word rule asks of the spectator, if it is in use."""
    if not isinstance(rule := scores[0].rule, LongWordRule):
        return []
    asked = Message("The patter asks for a word of {count} letters or more.", count=rule.letters)
    if not (longest := max(entry.read_on for score in scores for entry in score.entries)):
        return [asked]
    return [
        Message(
            "{asked} That is {usual:.0f} words further on average, and {longest} at most.",
            asked=asked,
            usual=max(score.usual_read for score in scores),
            longest=longest,
        ),
        Message(
            "{chance} of rolls pass a near miss, of {letters} letters, on the way.",
            chance=format_percent(max(score.near_miss_chance for score in scores)),
            letters=rule.letters - 1,
        ),
    ]


def warn_of_long_reads(score: Score) -> Iterator[Message]:
    long = [entry for entry in score.entries if entry.read_on > LONG_READ]
    if long and isinstance(rule := score.rule, LongWordRule):
        yield Message(
            "The spectator reads on a long way to find {letters} letters: {reads}. Fewer letters "
            "make it shorter: try {fewer}.",
            letters=rule.letters,
            reads=[f"{entry.read_on} words on page {entry.page}" for entry in long],
            fewer=Setting("letters", max(2, rule.letters - 1)),
        )


def describe_repeats(scores: Sequence[Score]) -> Message:
    same = format_percent(max(_find_repeat(score, score) for score in scores))
    if len(scores) == 1:
        return Message("Two rolls give the same word {same} of the time.", same=same)
    return Message(
        "Two rolls give the same word up to {same} of the time in one book. In different books, "
        "the chance is {other}.",
        same=same,
        other=format_percent(_find_worst_repeat(scores)),
    )


def _find_repeat(first: Score, second: Score) -> float:
    return find_chance_of_repeat(first.places, first.words, second.words)


def _find_worst_repeat(scores: Sequence[Score]) -> float:
    return max(_find_repeat(*pair) for pair in combinations(scores, 2))


def list_warnings(crib: Crib) -> Iterator[str]:
    filled = _score_filled_books(crib)
    for number, score in filled.items():
        yield from (_say_which_book(crib, number, warning) for warning in _warn_of_entries(score))
    for first, second in combinations(filled, 2):
        if filled[first].words == filled[second].words:
            yield Message(
                "Books {first} and {second} give the same words, so the second is no help with a "
                "repeat. Was one book given twice?",
                first=first,
                second=second,
            )


def _warn_of_entries(score: Score) -> Iterator[Message]:
    entries, no_word = score.entries, score.chance(Strength.NOTHING)
    doubted = [entry for entry in entries if entry.word and entry.doubts]
    for entry in entries:
        if entry.check:
            yield _describe_entry(entry, score.rule, entry.checks, lead="Check this word. ")
    if empty := [entry.page for entry in entries if not entry.word]:
        yield Message(
            "There is no word for page{s} {pages}. The chance that a roll lands there is {chance}: "
            "have them roll again, or make dice that avoid it with {propgen book fit}.",
            s="s" if empty[1:] else "",
            pages=empty,
            chance=f"{no_word:.{1 if no_word > 0.001 else 2}%}",
        )
    yield from warn_of_long_reads(score)
    if len(doubted) > POOR_BOOK * len(entries):
        yield Message(
            "This is a poor book for the trick: {count} of its {entries} entries have warnings. "
            "Plain prose is best, and {propgen book rank} compares books.",
            count=len(doubted),
            entries=len(entries),
        )
