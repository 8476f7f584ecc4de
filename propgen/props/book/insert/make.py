"""From a book's entries to the crib: its file, its facts and its warnings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from propgen import limits
from propgen.books.entry import Entry
from propgen.errors import PropgenError, blaming
from propgen.framework.prop import Artefact, Result
from propgen.inputs.files import read_bytes
from propgen.messages import Message
from propgen.paper.fonts import FontName, own_font, unprintable
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.insert.sheet import BookLabel, crib_document
from propgen.props.book.insert.styles import is_blank
from propgen.tricks.book_test import forces
from propgen.tricks.dice import DiceSet

POOR_BOOK = 0.6  # the share of entries with a warning


def make_crib(
    dice: DiceSet, entries: Sequence[Entry], options: CribOptions, title: str, edition: str = ""
) -> Result:
    """`entries` has one for each of the dice's forces, in page order."""
    font = font_of(options)
    _check_letters(entries, font)
    printable = [_without_unprintable_extras(entry, font) for entry in entries]
    check = _check_line(printable)
    label = BookLabel(_if_printable(title, font), _if_printable(edition, font), check, font)
    with blaming("stock"):
        document = crib_document(dice, printable, label, options)
    chances = {force.page: force.chance for force in forces(dice)}
    no_word = sum(chances[entry.page] for entry in entries if not entry.word)
    doubtful = sum(chances[entry.page] for entry in entries if entry.word and entry.warnings)
    facts = {
        "entries": [entry.as_json() for entry in entries],
        "chance_of_no_word": round(no_word, 6),
        "chance_of_a_warning": round(doubtful, 6),
    }
    purpose = "with blanks to fill in" if is_blank(entries) else "for your notebook"
    file = Artefact.pdf("crib.pdf", document, f"the insert {purpose}, and the routine card")
    file = replace(file, goes_with=("book.pdf", "booklet.pdf", "proof.pdf"))
    if is_blank(entries):
        return Result([file], facts=facts, dice=dice, entries=entries)
    warnings = list(_warnings(entries, no_word))
    if title and not label.title:
        warnings.append(
            Message("The font cannot print the book's title. Give {--title} or {--font}.")
        )
    return Result(
        [file],
        warnings,
        facts,
        notes=[
            *map(_note, entries),
            f"{1 - no_word - doubtful:.0%} of rolls land on a word with no warning.",
        ],
        dice=dice,
        entries=entries,
    )


def font_of(options: CribOptions) -> FontName | None:
    if options.font is None:
        return None
    with blaming("font"):
        return own_font(read_bytes(options.font, limits.FONT_BYTES), options.font.name)


def _if_printable(text: str, font: FontName | None) -> str:
    return "" if unprintable(text, font) else text


def _check_letters(entries: Sequence[Entry], font: FontName | None) -> None:
    for entry in entries:
        if lacking := unprintable(entry.word or "", font):
            raise PropgenError(
                "The font has no '{letter}' (U+{code:04X}), which '{word}' on page {page} needs. "
                "Give a TrueType font that has it with {--font}.",
                letter=lacking[0],
                code=ord(lacking[0]),
                word=entry.word,
                page=entry.page,
                option="font",
            )


def _without_unprintable_extras(entry: Entry, font: FontName | None) -> Entry:
    """Drops the neighbours and alternatives that the font lacks, which are not worth an error."""
    return replace(
        entry,
        before=_if_printable(entry.before, font),
        after=_if_printable(entry.after, font),
        opening=_if_printable(entry.opening, font),
        others=tuple(other for other in entry.others if not unprintable(other, font)),
    )


def _check_line(entries: Sequence[Entry]) -> str:
    surest_first = sorted(entries, key=lambda entry: (not entry.opening, bool(entry.warnings)))
    for entry in surest_first:
        if entry.opening:
            return f"Check: page {entry.page} begins “{entry.opening}”"
        if entry.word:
            return f"Check: word {entry.position} of page {entry.page} is “{entry.word}”"
    return ""


def _note(entry: Entry) -> str:
    mark = "  (see its warning)" if entry.warnings else ""
    return f"page {entry.page:2}, word {entry.position:2}: {entry.word or '-'}{mark}"


def _warnings(entries: Sequence[Entry], no_word: float) -> Iterator[Message]:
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
