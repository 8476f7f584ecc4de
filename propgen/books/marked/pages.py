"""Labels a marked text's paragraphs, and cuts them into pages at the page breaks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from propgen.books.marked.drop_caps import join_drop_caps
from propgen.books.marked.headings import label_headings
from propgen.books.marked.speakers import label_speakers
from propgen.books.marked.text import BODY, MarkedText, PageBreak, Paragraph, Part

Scrap = tuple[Part, str]  # words of one part and one paragraph, on one page


def paginate(text: MarkedText) -> dict[int, list[list[Scrap]]]:
    """Return the pages of each number, of which a file may have more than one.

    Those that stand in sequence are preferred, since the rest may be numbers in an index.
    """
    paragraphs = label_speakers(list(label_headings(join_drop_caps(text.paragraphs))))
    pages = list(_cut_into_pages(paragraphs))
    numbers = [None, *(number for number, _ in pages), None]
    in_sequence: dict[int, list[list[Scrap]]] = defaultdict(list)
    strays: dict[int, list[list[Scrap]]] = defaultdict(list)
    for at, (number, scraps) in enumerate(pages, 1):
        if number is not None:
            follows = numbers[at - 1] == number - 1 or numbers[at + 1] == number + 1
            (in_sequence if follows else strays)[number].append(scraps)
    return {**strays, **in_sequence}


def _cut_into_pages(paragraphs: Iterable[Paragraph]) -> Iterator[tuple[int | None, list[Scrap]]]:
    page = PageBreak()
    scraps: list[Scrap] = []
    for part, runs in (group for paragraph in paragraphs for group in _group_by_part(paragraph)):
        text = ""
        for run, following in zip(runs, [*runs[1:], None], strict=True):
            text += run.text
            if run.page_break and run.page_break.label != page.label:
                is_mid_word = text[-1:].isalpha() and following and following.text[:1].isalpha()
                yield page.number, [*scraps, (part, f"{text}-" if is_mid_word else text)]
                page, scraps, text = run.page_break, [], ""
        scraps.append((part, text))
    yield page.number, scraps


def _group_by_part(paragraph: Paragraph) -> Iterator[tuple[Part, Paragraph]]:
    """A page break or a space has no part of its own, and so parts no word."""
    part, runs = BODY, []
    for run in paragraph:
        part = run.part if run.has_ink else part
        if run.text or run.page_break:
            runs.append(run._replace(part=part))
    return ((part, list(group)) for part, group in groupby(runs, key=lambda run: run.part))
