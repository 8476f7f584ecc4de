"""For a paper book with no file: a form on which to look up the words, and a table to type in."""

from collections.abc import Sequence

from propgen.books.entry import Entry
from propgen.errors import PropgenError
from propgen.framework.prop import Artefact
from propgen.inputs.tables import parse_rows, write_csv
from propgen.inputs.text import decode
from propgen.language import _
from propgen.messages import Message
from propgen.paper.blocks import Gap, Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips, paginate
from propgen.paper.fonts import Type
from propgen.paper.stock import PAPERS, PaperName
from propgen.paper.table import Table

_HEADER = ("page", "position", "word")
_BODY = Type(size=10)


def lookup_form(entries: Sequence[Entry], title: str, letters: int, paper: PaperName) -> Artefact:
    document = Document(_("Book test: look-up form"), PAPERS[paper])
    area = document.area.inset(6)
    for strips in paginate(area, _form(entries, title, letters)):
        draw_strips(document.page(), area, strips)
    return Artefact.pdf("lookup.pdf", document, "a form for looking the words up in your book")


def _form(entries: Sequence[Entry], title: str, letters: int) -> list[Block]:
    steps = _steps(letters)
    word = _("First word of {letters}+ letters", letters=letters) if letters else _("Word")
    return [
        Heading(_("Look up the words"), Type("sans-bold", 18), rule=True),
        Paragraph(title[:200] or "_" * 60, _BODY, lead=_("Book and edition:"), after=0.8),
        *(Paragraph(text, _BODY, lead=lead, marker="•", after=0.2) for lead, text in steps),
        Gap(3),
        Table(
            [[(str(entry.page), _BODY.bold), str(entry.position), "", ""] for entry in entries],
            header=(_("Page"), _("Word #"), word, _("They might say")),
            type=_BODY,
            shares=(1.2, 1.2, 4, 3),
            row_height=8,
            grid=True,
        ),
    ]


def _steps(letters: int) -> list[tuple[str, str]]:
    reading_on = _(
        "If the word that you count to has under {letters} letters, take the first after it that "
        "has {letters} or more. Count letters only, and both halves of a hyphenated word. If the "
        "page ends first, there is no word.",
        letters=letters,
    )
    return [
        (
            _("Count body text only."),
            _("Skip running heads, page numbers, headings, captions and notes."),
        ),
        (
            _("One word:"),
            _(
                "a hyphenated compound, a word split over two lines, a numeral, a list's number, "
                "a fragment carried over from the page before."
            ),
        ),
        (_("Two words:"), _("words joined by a dash. Bullets and bare punctuation are no words.")),
        *[(_("Read on."), reading_on)] * bool(letters),
        (
            _("Count twice."),
            # Translators: propgen reads "or", "o", "oder" and "ou" between two typed words.
            _("If a spectator could fairly reach another word, give both: “mountain or daughter”."),
        ),
        (
            _("Then:"),
            # Translators: “words” is the name of an option, and stays in English.
            _(
                "Type the words into words.csv, and make the crib again with that file as "
                "“words”. Or write them straight onto the blank insert in crib.pdf."
            ),
        ),
    ]


def words_table(entries: Sequence[Entry], letters: int) -> Artefact:
    """A heading records the rule, so that the words cannot be used under another by mistake."""
    header = [*_HEADER, *[f"(long-word rule: {letters} letters or more)"] * bool(letters)]
    rows = [(entry.page, entry.position, entry.word or "") for entry in entries]
    purpose = Message("type the words in here, then give it to {--words}")
    return Artefact("words.csv", write_csv([header, *rows]), purpose, is_unedited=_is_unfilled)


def _is_unfilled(data: bytes) -> bool:
    try:
        rows = [row.cells for row in parse_rows(decode(data, "").content, "")]
    except PropgenError:
        return False
    is_bare = all(len(cells) == 2 and "".join(cells).isdecimal() for cells in rows[1:])
    return bool(rows) and rows[0][: len(_HEADER)] == _HEADER and is_bare
