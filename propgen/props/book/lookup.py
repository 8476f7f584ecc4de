"""For a paper book with no file: a form on which to look up the words, and a table to type in."""

from collections.abc import Sequence

from propgen.books.entry import Entry
from propgen.errors import PropgenError
from propgen.framework.prop import Artefact
from propgen.inputs.tables import parse_rows, write_csv
from propgen.inputs.text import decode
from propgen.messages import Message
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips, paginate
from propgen.paper.fonts import Type
from propgen.paper.stock import PAPERS, PaperName
from propgen.paper.table import Table

_HEADER = ("page", "position", "word")
_BODY = Type(size=10)
_RULES = (
    ("Count body text only.", "Skip running heads, page numbers, headings, captions and notes."),
    ("One word:", "a hyphenated compound, a word split over two lines, a numeral, a list's number, "
     "a fragment carried over from the page before."),
    ("Two words:", "words joined by a dash. Bullets and bare punctuation are no words."),
    ("Count twice.", "If a spectator could fairly land on another word, note that one too."),
)  # fmt: skip


def lookup_form(entries: Sequence[Entry], title: str, paper: PaperName) -> Artefact:
    document = Document("Book test: look-up form", PAPERS[paper])
    area = document.area.inset(6)
    for strips in paginate(area, _form(entries, title)):
        draw_strips(document.page(), area, strips)
    return Artefact.pdf("lookup.pdf", document, "a form for looking the words up in your book")


def _form(entries: Sequence[Entry], title: str) -> list[Block]:
    return [
        Heading("Look up the words", Type("sans-bold", 18), rule=True),
        Paragraph(title[:200] or "_" * 70, _BODY, lead="Book and edition:", after=0.8),
        *(Paragraph(text, _BODY, lead=lead, marker="•", after=0.2) for lead, text in _RULES),
        Paragraph(
            "Type the words into words.csv and run: propgen book crib --words words.csv. "
            "Or write them straight onto the blank insert in crib.pdf.",
            _BODY,
            lead="Then:",
            marker="•",
            after=1,
        ),
        Table(
            [[(str(entry.page), _BODY.bold), str(entry.position), "", ""] for entry in entries],
            header=("Page", "Word #", "Word", "They might say"),
            type=_BODY,
            shares=(1, 1, 4, 3),
            row_height=8,
            grid=True,
        ),
    ]


def words_table(entries: Sequence[Entry]) -> Artefact:
    rows = [(entry.page, entry.position, entry.word or "") for entry in entries]
    purpose = Message("type the words in here, then give it to {--words}")
    return Artefact("words.csv", write_csv([_HEADER, *rows]), purpose, is_unedited=_is_unfilled)


def _is_unfilled(data: bytes) -> bool:
    try:
        rows = [row.cells for row in parse_rows(decode(data, "").content, "")]
    except PropgenError:
        return False
    is_bare = all(len(cells) == 2 and "".join(cells).isdecimal() for cells in rows[1:])
    return rows[:1] == [_HEADER] and is_bare
