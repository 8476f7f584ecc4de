"""Checks a PDF's text layer by OCR, where it is not to be trusted.

That is where it is another program's OCR, hidden in a scan, or where fonts misname their glyphs.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property

from propgen.books.counter import PageCounter
from propgen.books.counting import Trait
from propgen.books.entry import Cause, Doubt, Entry, Miscount, Reading
from propgen.books.lines import Line, Role
from propgen.books.page import BLURRED, ILLEGIBLE, Page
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
OTHER_LINES = Cause(N_("Two readings of the page differ in their lines."))

ALIKE = 0.6  # the share of their letters on which two readings of the same words agree
SHORTEST_LINE = 3  # words: fewer may be specks

_LAST_LATIN = "\u02af"
_LIGATURE = "(?:f[fijlt]|ff[il]|t[tfi]|tti|[sc]t|Th)"


class SecondReader:
    """Reads each doubtful word of a text layer again, from the page's picture."""

    def __init__(self, layer: PrintedPages, open_scan: Callable[[], PageSource]) -> None:
        self._layer, self._open_scan = layer, open_scan
        self._is_known = PageCounter(layer).is_known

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
        """Confirm, mend or dispute an entry that was read from this page of the layer."""
        is_by_ocr = self._layer.is_by_ocr(first.page)
        if not (is_by_ocr or _is_misnamed(first) or _quotes_misnamed_word(first, page)):
            return first
        if self.counter is None:
            return replace(first, reading=Reading.UNCHECKED)
        second = self.counter.find_entry(first.page, first.position, rule)
        second = replace(second, reading=Reading.SECOND)
        if not is_by_ocr:
            return _mend(first, second, page)
        ours = self.counter.count_page(first.page, first.position)
        lines = self.counter.read_lines(first.page, len(ours.counted))
        if _has_lost_line(page, first, lines):
            likelier = _doubt_lines(_take_spelling(first, ours))
            return likelier if second.word in (None, likelier.word) else _dispute(likelier, second)
        if not (first.word or second.word):
            return first if first.check else second
        if _is_counted_alike(first, second):
            return _confirm(first, second, self._is_known)
        if _is_count_unsure(second) and not (
            _is_count_unsure(first) and second.word and _is_latin(first)
        ):
            likelier = _take_spelling(first, ours)
            is_unmatched = _is_latin(first) and second.word in (None, likelier.word)
            return _doubt_lines(likelier) if is_unmatched else _mention_unsure(likelier, second)
        return _dispute(second, first) if first.word != second.word else _doubt_lines(second)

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


def _fold(text: str) -> str:
    """The letters and figures alone, in lower case and without their accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text.casefold())))


def _resembles(text: str, other: str) -> bool:
    """Whether most of the text's letters stand in the other too, in runs."""
    text, other = _fold(text), _fold(other)
    runs = SequenceMatcher(None, text, other, autojunk=False).get_matching_blocks()
    return sum(run.size for run in runs if run.size >= min(3, len(text) / 3)) >= ALIKE * len(text)


def _has_lost_line(layer: Page, entry: Entry, ours: Sequence[Line]) -> bool:
    """Whether the layer counts a line of words before its word, of which OCR found no trace."""
    ours = [line for line in ours if line.role is not Role.MARGIN]
    count, is_lost = 0, False
    for place, line in enumerate(line for line in layer.lines if line.role is not Role.MARGIN):
        found = next((n for n, other in enumerate(ours) if _resembles(line.text, other.text)), None)
        if found is not None and is_lost:  # so it was not merely further down than OCR has read
            return found < place  # or else it was only too garbled to be known again
        if not line.role.is_counted:
            continue
        words = sum(len(t.text) > 2 and t.legible and t.text.isalpha() for t in line.tokens)
        is_worded = words >= max(SHORTEST_LINE, len(line.tokens) / 3)
        is_lost |= is_worded and found is None and count < entry.position + entry.read_on
        count += len(line.tokens)
    return False


def _is_count_unsure(entry: Entry) -> bool:
    return any(doubt.cause.is_unread and doubt.cause is not BLURRED for doubt in entry.doubts)


def _is_counted_alike(first: Entry, second: Entry) -> bool:
    """Whether both readings start at the same words and come to the same, however spelt."""
    pairs = (
        (first.opening, second.opening),
        (first.before + first.after, second.before + second.after),
        (first.word or "", second.word or ""),
    )
    return bool(first.word and second.word) and all(
        _resembles(ours, theirs) for theirs, ours in pairs
    )


def _confirm(first: Entry, second: Entry, is_known: Callable[[str, int], bool]) -> Entry:
    """Our reading, without the doubts that the other program's settles."""
    settled = {ILLEGIBLE, BLURRED} if first.word == second.word else {ILLEGIBLE}
    confirmed = replace(second, doubts=tuple(d for d in second.doubts if d.cause not in settled))
    theirs, ours = first.word or "", second.word or ""
    # Most programs write no accents, and make anything of a letter that has one.
    but_for_accents = "".join(re.escape(sign) if sign.isascii() else "[!-~]{1,2}" for sign in ours)
    is_settled = theirs == ours or re.fullmatch(but_for_accents, theirs)
    is_usual = not confirmed.is_unread and is_known(ours, first.page) and len(ours) > 3
    return confirmed if is_settled or is_usual else _dispute(confirmed, first)


def _take_spelling(entry: Entry, ours: Page) -> Entry:
    """Give the layer's word the accents that our OCR saw on it."""
    word = entry.word or ""
    alike = (each.text for each in ours.counted if _fold(each.text) == _fold(word))
    spelt = next((text for text in alike if text[:1].isupper() == word[:1].isupper()), word)
    return replace(entry, word=spelt) if word and word.isascii() and not spelt.isascii() else entry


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
    """Add an unsure second reading's word as a doubt, if OCR can read the page's script."""
    is_news = _is_latin(first) and unsure.word not in (None, first.word)
    return _dispute(first, unsure) if is_news else first


def _is_latin(entry: Entry) -> bool:
    return all(letter <= _LAST_LATIN for letter in entry.opening if letter.isalpha())


def _doubt_lines(entry: Entry) -> Entry:
    return replace(entry, doubts=(*entry.doubts, Doubt(OTHER_LINES)))


def _dispute(likelier: Entry, other: Entry) -> Entry:
    """Add to the likelier reading the doubt that the other gives another word."""
    cause = OTHER_READING if other.word else NO_OTHER_WORD
    return replace(
        likelier,
        doubts=(*likelier.doubts, Doubt(cause, other.word, {"word": other.word})),
        miscounts=likelier.miscounts | {Miscount.READING},
    )
