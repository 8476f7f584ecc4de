"""A PDF's text layer is quick to read, but not always to be trusted: then OCR reads the page too.

So it is with another program's OCR hidden in a scan, and with fonts that misname their glyphs.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from propgen.books.book import Excerpt, Imprint
from propgen.books.counting import Trait
from propgen.books.entry import Entry, Miscount
from propgen.books.page import Misnamed, Unread
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedBook
from propgen.errors import PropgenError
from propgen.language import N_
from propgen.messages import Message

_LIGATURE = "(?:f[fijlt]|ff[il]|t[tfi]|tti|[sc]t|Th)"


class LayeredBook(PrintedBook):
    """Each doubtful word of a crib is read again from the page's picture."""

    def __init__(
        self,
        imprint: Imprint,
        layer: PageSource,
        page_offset: int | None,
        scan: Callable[[], PageSource],
    ) -> None:
        super().__init__(imprint, layer, page_offset)
        self._imprint, self._scan = imprint, scan
        self._reread: set[int] = set()  # the pages on which the second reading prevailed

    @cached_property
    def _second(self) -> PrintedBook | None:
        try:
            second = PrintedBook(self._imprint, self._scan(), self._page_offset)
        except PropgenError:
            return None
        second.numbering = self.numbering
        return second

    def checked_entry(self, page: int, position: int, letters: int = 0) -> Entry:
        first, index = self.entry(page, position, letters), self.place(page).file_page
        is_by_ocr = index is not None and self.source.page(index).scanned
        if not (is_by_ocr or _has(first, Misnamed) or self._quotes_misnamed_word(first)):
            return first
        if self._second is None:
            self._warn_of_one_reading(is_by_ocr)
            return first
        second = self._second.entry(page, position, letters)
        return self._compared(first, second) if is_by_ocr else self._mended(first, second)

    def excerpt(self, number: int, position: int) -> Excerpt:
        if number in self._reread and self._second:
            return self._second.excerpt(number, position)
        return super().excerpt(number, position)

    def _compared(self, first: Entry, second: Entry) -> Entry:
        """Of two readings by OCR, ours is the likelier, unless it is unsure of itself."""
        if _has(second, Unread):
            return _doubted(first, second)
        if second.word == first.word:
            return second if len(second.warnings) > len(first.warnings) else first
        return self._preferring(_disputed(second, first))

    def _mended(self, first: Entry, second: Entry) -> Entry:
        """OCR's word, if the layer's is gibberish or differs from it by no more than a ligature."""
        page = self.page(first.page, first.position)
        if _has(first, Misnamed) and page.is_illegible_by(first.position + first.read_on):
            return self._preferring(second) if second.word else first
        first = replace(
            first,
            before=_respelt(first.before, second.before),
            after=_respelt(first.after, second.after),
            opening=_respelt(first.opening, second.opening),
        )
        if not _has(first, Misnamed):
            return first
        if _has(second, Unread) or not second.word:
            return _doubted(first, second)
        if first.word and _respelt(first.word, second.word) == second.word:
            warnings = tuple(each for each in first.warnings if not isinstance(each, Misnamed))
            others = tuple(other for other in first.others if any(other in w for w in warnings))
            return replace(first, word=second.word, warnings=warnings, others=others)
        if second.read_on < first.read_on and any(
            _respelt(other, second.word) == second.word for other in first.others
        ):
            return self._preferring(second)  # its ligature makes an earlier word long enough
        return _disputed(first, second)

    def _quotes_misnamed_word(self, entry: Entry) -> bool:
        """Whether one of the other words that a crib prints has a letter with no name."""
        words = self.page(entry.page, entry.position).counted
        quoted = {entry.before, entry.after, *entry.opening.split()}
        return any(Trait.MISNAMED in word.traits and word.text in quoted for word in words)

    def _preferring(self, second: Entry) -> Entry:
        self._reread.add(second.page)
        return second

    def _warn_of_one_reading(self, is_by_ocr: bool) -> None:
        if is_by_ocr:
            warning = Message(
                "The text of {file} was made by OCR, and may hold misread words. Check "
                "proof.pdf closely, or install the ocr extra for a second reading.",
                file=self.file,
            )
        else:
            warning = Message(
                "The text in {file} is not always what its pages show. Install the ocr extra to "
                "have those pages read from their pictures.",
                file=self.file,
            )
        self.warn(warning)


def _has(entry: Entry, kind: type[Unread]) -> bool:
    return any(isinstance(warning, kind) for warning in entry.warnings)


def _respelt(misnamed: str, read: str) -> str:
    """What OCR read, if it differs only by ligatures where the layer has odd signs, or no sign."""
    signs = (
        sign if sign.isascii() and sign.isalpha() else f"(?:{re.escape(sign)}|{_LIGATURE})"
        for sign in misnamed
    )
    return read if re.fullmatch(f"{_LIGATURE}?{''.join(signs)}{_LIGATURE}?", read) else misnamed


def _doubted(first: Entry, unsure: Entry) -> Entry:
    """An unsure second reading is worth a mention only in a script that OCR can read."""
    is_latin = all(letter < "\u02b0" for letter in first.opening if letter.isalpha())
    return _disputed(first, unsure) if is_latin and unsure.word not in (None, first.word) else first


def _disputed(likelier: Entry, other: Entry) -> Entry:
    if other.word:
        reason = Message(
            N_("Two readings of the page differ: the other gives '{word}'."), word=other.word
        )
    else:
        reason = Message(N_("Two readings of the page differ: the other gives no word."))
    return replace(
        likelier,
        warnings=(*likelier.warnings, Unread.because(reason)),
        others=tuple(dict.fromkeys(filter(None, (other.word, *likelier.others)))),
        miscounts=likelier.miscounts | {Miscount.READING},
    )
