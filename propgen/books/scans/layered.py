"""A PDF's text layer is quick to read, but not always to be trusted: then OCR reads the page too.

So it is with another program's OCR hidden in a scan, and with fonts that misname their glyphs.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from propgen.books.counter import PageCounter
from propgen.books.counting import Trait
from propgen.books.entry import Cause, Doubt, Entry, Miscount, Reading
from propgen.books.page import Page
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedPages
from propgen.books.rules import Rule
from propgen.errors import PropgenError
from propgen.language import N_
from propgen.messages import Message

OTHER_READING = Cause(
    N_("Two readings of the page differ: the other gives '{word}'."),
    miscount=Miscount.READING,
    is_unread=True,
    is_likeliest=True,
)
NO_OTHER_WORD = replace(
    OTHER_READING, wording=N_("Two readings of the page differ: the other gives no word.")
)

_LIGATURE = "(?:f[fijlt]|ff[il]|t[tfi]|tti|[sc]t|Th)"


class SecondReader:
    """Reads each doubtful word of a text layer again, from the page's picture."""

    def __init__(self, layer: PrintedPages, open_scan: Callable[[], PageSource]) -> None:
        self._layer, self._open_scan = layer, open_scan

    @cached_property
    def counter(self) -> PageCounter | None:
        """Counts what OCR reads, if it is installed."""
        try:
            scan = self._open_scan()
        except PropgenError:
            return None
        layer = self._layer
        return PageCounter(PrintedPages(layer.file, scan, layer.page_offset, layer.numbering))

    def check(self, first: Entry, page: Page, rule: Rule) -> Entry:
        """Settle an entry, which was read from this page of the layer."""
        is_by_ocr = self._layer.is_by_ocr(first.page)
        if not (is_by_ocr or _is_misnamed(first) or _quotes_misnamed_word(first, page)):
            return first
        if self.counter is None:
            return replace(first, reading=Reading.UNCHECKED)
        second = self.counter.find_entry(first.page, first.position, rule)
        second = replace(second, reading=Reading.SECOND)
        return _choose_likelier(first, second) if is_by_ocr else _mend(first, second, page)

    def ask_for_ocr(self, number: int) -> Message:
        """The warning that this page needed a second reading, and had none."""
        if self._layer.is_by_ocr(number):
            return Message(
                "The text of {file} was made by OCR, and may hold misread words. Check "
                "proof.pdf closely, or install the ocr extra for a second reading.",
                file=self._layer.file,
            )
        return Message(
            "The text in {file} is not always what its pages show. Install the ocr extra to "
            "have those pages read from their pictures.",
            file=self._layer.file,
        )


def _choose_likelier(first: Entry, second: Entry) -> Entry:
    """Of two readings by OCR, ours is the likelier, unless it is unsure of itself."""
    if second.is_unread:
        return _mention_unsure(first, second)
    if second.word != first.word:
        return _dispute(second, first)
    # They agree, so the layer's count can be shown, with whichever doubts are the fuller.
    return (
        replace(second, reading=first.reading) if len(second.doubts) > len(first.doubts) else first
    )


def _mend(first: Entry, second: Entry, page: Page) -> Entry:
    """Take OCR's word, if the layer's is gibberish or differs from it only by a ligature."""
    if _is_misnamed(first) and page.is_illegible_by(first.position + first.read_on):
        return second if second.word else first
    first = replace(
        first,
        before=_respell(first.before, second.before),
        after=_respell(first.after, second.after),
        opening=_respell(first.opening, second.opening),
    )
    if not _is_misnamed(first):
        return first
    if second.is_unread or not second.word:
        return _mention_unsure(first, second)
    if first.word and _respell(first.word, second.word) == second.word:
        doubts = tuple(doubt for doubt in first.doubts if not doubt.is_misnamed)
        return replace(first, word=second.word, doubts=doubts)
    if second.read_on < first.read_on and any(
        _respell(other, second.word) == second.word for other in first.other_words
    ):
        return second  # its ligature makes an earlier word long enough
    return _dispute(first, second)


def _is_misnamed(entry: Entry) -> bool:
    return any(doubt.is_misnamed for doubt in entry.doubts)


def _quotes_misnamed_word(entry: Entry, page: Page) -> bool:
    """Whether one of the other words that a crib prints has a letter with no name."""
    quoted = {entry.before, entry.after, *entry.opening.split()}
    return any(Trait.MISNAMED in word.traits and word.text in quoted for word in page.counted)


def _respell(misnamed: str, read: str) -> str:
    """What OCR read, if it differs only by ligatures where the layer has odd signs, or no sign."""
    signs = (
        sign if sign.isascii() and sign.isalpha() else f"(?:{re.escape(sign)}|{_LIGATURE})"
        for sign in misnamed
    )
    return read if re.fullmatch(f"{_LIGATURE}?{''.join(signs)}{_LIGATURE}?", read) else misnamed


def _mention_unsure(first: Entry, unsure: Entry) -> Entry:
    """An unsure second reading is worth a mention only in a script that OCR can read."""
    is_latin = all(letter < "\u02b0" for letter in first.opening if letter.isalpha())
    return _dispute(first, unsure) if is_latin and unsure.word not in (None, first.word) else first


def _dispute(likelier: Entry, other: Entry) -> Entry:
    """Add to the likelier reading the doubt that the other gives another word."""
    cause = OTHER_READING if other.word else NO_OTHER_WORD
    return replace(
        likelier,
        doubts=(*likelier.doubts, Doubt(cause, other.word, {"word": other.word})),
        miscounts=likelier.miscounts | {Miscount.READING},
    )
