"""The book test's words as boxes to type in. What is typed becomes the `word` option.

A typed word is right only at its place: its page, its position there, and the length of word that
is counted on to. The page sends all that it has, and those for other dice are passed over.
"""

import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from werkzeug.exceptions import BadRequest

from propgen.errors import PropgenError
from propgen.framework.prop import Result
from propgen.messages import Message
from propgen.web.advice import Advice, advice_from
from propgen.web.previews import region_size
from propgen.web.submission import Submission

_CORRECTIONS = ("typed", "word")


class Place(NamedTuple):
    column: int  # which of the crib's books, from 1
    page: int
    position: int
    letters: int  # 0 unless the spectator reads on to a long word

    @property
    def key(self) -> str:
        """How the `word` option and the proof's regions name it."""
        return str(self.page) if self.column == 1 else f"{self.column}:{self.page}"


class TypedWord(NamedTuple):
    place: Place
    word: str
    is_shown: bool  # its box is on the page, so it probably still has a place


class ProofPicture(NamedTuple):
    file: str
    size: tuple[int, int]  # in pixels


@dataclass(frozen=True)
class WordBox:
    place: Place
    word: str
    is_typed: bool
    warnings: Sequence[Advice]
    proof: ProofPicture | None


def typed_words(fields: Mapping[str, str]) -> list[TypedWord]:
    try:
        return [
            TypedWord(Place(int(column), *map(int, place.split())), word.strip(), is_shown)
            for column, place, word, is_shown in json.loads(fields.get("typed", "[]"))
        ]
    except (ValueError, TypeError, AttributeError):
        raise BadRequest("The typed words did not arrive whole. Reload the page.") from None


def with_words(submission: Submission, typed: Sequence[TypedWord]) -> dict[str, Any]:
    """The form's values, in which these words replace any others for their pages."""
    values, fields = submission.values(), submission.fields
    words = {
        page: word.strip()
        for name, word in fields.items()  # boxes may also be posted plainly, as `word-25`
        if (page := name.removeprefix("word-")) != name
        and word.strip() not in ("", fields.get(f"read-{page}"))
    }
    words |= {each.place.key: each.word for each in typed}
    if not words:
        return values
    others = [item for item in values.get("word", ()) if item.partition("=")[0] not in words]
    return values | {"word": [*others, *(f"{key}={word}" for key, word in words.items())]}


def with_a_place(typed: Sequence[TypedWord], result: Result) -> list[TypedWord]:
    places = {place for place, _ in _entries(result)}
    return [word for word in typed if word.place in places]


def word_boxes(submission: Submission, result: Result, typed: Sequence[TypedWord]) -> list[WordBox]:
    proofs = {
        key: ProofPicture(file.name, region_size(box))
        for file in result.files
        for key, (_, box) in file.regions.items()
    }
    typed_places = {word.place for word in typed}
    return [
        WordBox(
            place,
            entry["word"] or "",
            place in typed_places,
            [advice_from(text, submission) for text in entry["warnings"] if proofs],
            proofs.get(place.key),
        )
        for place, entry in _entries(result)
    ]


def box_at_fault(error: PropgenError, typed: Sequence[TypedWord]) -> str | None:
    """The box of the first typed word that the error names."""
    keys = {(each.place.page, each.word): each.place.key for each in typed}
    return next((f"word-{keys[at]}" for at in _words_named(error.message) if at in keys), None)


def _words_named(value: object) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, Message):
        yield value.values.get("page"), value.values.get("word")
        value = list(value.values.values())
    for part in value if isinstance(value, list) else ():
        yield from _words_named(part)


def view_of(submission: Submission) -> str:
    """Changes whenever the proofs may have, which is with any field but the corrections."""
    fields = [pair for pair in submission.fields.items(multi=True) if pair[0] not in _CORRECTIONS]
    return f"{zlib.crc32(json.dumps(fields).encode()):x}"


def _entries(result: Result) -> Iterator[tuple[Place, Mapping[str, Any]]]:
    first = [entry.as_json() for entry in result.entries if entry.may_be_corrected]
    books: list[list[Any]] = [first, *(book["entries"] for book in result.facts.get("also", ()))]
    letters = result.facts.get("letters") or 0
    for column, entries in enumerate(books, 1):
        for entry in entries:
            yield Place(column, entry["page"], entry["position"], letters), entry
