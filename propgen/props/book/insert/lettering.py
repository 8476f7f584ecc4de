"""What the insert's font can print."""

from dataclasses import replace

from propgen.books.entry import Entry
from propgen.books.spelling import is_right_to_left
from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.paper.fonts import FontName, find_unprintable
from propgen.props.book.crib_data import Column, Crib


def drop_unprintable(crib: Crib) -> Crib:
    """Return the crib without the words and other texts that its font cannot print."""

    def keep(text: str) -> str:
        return "" if find_unprintable(text, crib.font) or is_right_to_left(text) else text

    def clean_entry(entry: Entry) -> Entry:
        _check_direction(entry.word or "", entry.page)
        return replace(
            entry,
            word=keep(entry.word or "") or None,
            before=keep(entry.before),
            after=keep(entry.after),
            opening=keep(entry.opening),
            near_miss=keep(entry.near_miss or "") or None,
            detail=keep(entry.detail),
            listed_words=tuple(filter(keep, entry.other_words)),
            doubts=tuple(replace(doubt, other_word=None) for doubt in entry.doubts),
        )

    columns = [
        Column(list(map(clean_entry, each.entries)), keep(each.title), keep(each.edition))
        for each in crib.columns
    ]
    return replace(crib, columns=columns)


def check_printable(word: str, page: int, font: FontName | None) -> None:
    _check_direction(word, page)
    if lack := explain_lack(word, page, font):
        raise PropgenError(lack, option="font")


def explain_lack(word: str, page: int, font: FontName | None) -> Message | None:
    """Say which of the word's letters the font lacks, if any."""
    if not (lacking := find_unprintable(word, font)):
        return None
    return Message(
        "The font has no '{letter}' (U+{code:04X}), which '{word}' on page {page} needs. "
        "Give a TrueType font that has it with {--font}.",
        letter=lacking[0],
        code=ord(lacking[0]),
        word=word,
        page=page,
    )


def _check_direction(word: str, page: int) -> None:
    if is_right_to_left(word):
        raise PropgenError(
            "'{word}' on page {page} is written from right to left, and would be printed "
            "backwards. Spell it in Latin letters, or write it on a blank insert by hand.",
            word=word,
            page=page,
            option="word",
        )
