"""Makes each lesson once, and finds its sheets and their keys in the PDFs."""

import re
from functools import cache

from tests.support.commands import build
from tests.support.pdfs import page_texts

LEVELS = ("arithmetic", "algebra")


def lesson(subject, level="arithmetic", **options):
    options = {"level": level, "students": 2, "paper": "letter", "worksheets": "group", **options}
    return _build_once(subject, tuple(sorted(options.items())))


@cache
def _build_once(subject, options):
    return build(f"{subject} lesson", **dict(options))


def handout(result, title):
    """The text of the first page of the handout whose title starts like this."""
    first = next(h["first_page"] for h in result.facts["handouts"] if h["title"].startswith(title))
    return page_texts(result["lesson.pdf"])[first - 1]


def key(result, title):
    """The text of the answers to that handout."""
    answers = "\n".join(page_texts(result["teacher.pdf"])).partition("\nAnswers\n")[2]
    parts = re.split(r"(?m)^(?=(?:Sheet \d|Support|Extension|Exit ticket): )", answers)
    return next(part for part in parts if part.startswith(title))


def flat(text):
    return " ".join(text.split())


def cards_in(text):
    """Drawn cards, such as 10H, whose rank stands above their suit."""
    return [rank + suit for rank, suit in re.findall(r"\b(10|[2-9AJQK])\s+([CDHS])\b", text)]


def number_rows(text, length):
    rows = re.findall(rf"(?m)^\d+(?: \d+){{{length - 1}}}$", text)
    return [[int(number) for number in row.split()] for row in rows]
