"""The book test's words as boxes to type in. What is typed becomes the `word` option."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from propgen.framework.prop import Result
from propgen.web.submission import Submission


@dataclass(frozen=True)
class WordBox:
    page: int
    position: int
    word: str
    read: str  # the word before any correction
    warnings: list[str]
    proof: str | None  # the file that shows this page


def with_typed_words(submission: Submission, values: Mapping[str, Any]) -> dict[str, Any]:
    typed = [
        f"{page}={word.strip()}"
        for name, word in submission.form.items()
        if (page := name.removeprefix("word-")) != name
        and word.strip() not in ("", submission.form.get(f"read-{page}"))
    ]
    return {**values, "word": [*values.get("word", ()), *typed]} if typed else dict(values)


def word_boxes(submission: Submission, result: Result) -> list[WordBox]:
    proofs = {page: file.name for file in result.files for page in file.regions}
    return [
        WordBox(
            page=entry.page,
            position=entry.position,
            word=entry.word or "",
            read=submission.form.get(f"read-{entry.page}", entry.word or ""),
            warnings=list(entry.warnings) if proofs else [],
            proof=proofs.get(str(entry.page)),
        )
        for entry in result.entries
        if entry.may_be_corrected
    ]
