"""Running text, as an EPUB or a text file holds it: paragraphs, each of some kind."""

import re
from dataclasses import dataclass
from enum import Enum

from propgen.books.book import Imprint

CONTROLS = re.compile("[\x00-\x08\x0e-\x1f]")


class PassageKind(Enum):
    HEADING = "heading"
    PROSE = "prose"
    VERSE = "verse"  # or anything else whose line ends matter
    BREAK = "break"  # between scenes
    TABLE = "table"
    CAPTION = "caption"
    NOTE = "note"


@dataclass(frozen=True)
class Passage:
    kind: PassageKind
    lines: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def is_heading(self) -> bool:
        return self.kind is PassageKind.HEADING


@dataclass(frozen=True)
class RunningText:
    imprint: Imprint
    passages: list[Passage]
