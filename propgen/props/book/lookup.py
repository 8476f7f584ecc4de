"""For a paper book with no file: a form on which to look up the words, and a table to type in."""

from propgen.books.rules import ENTRY, RuleWording
from propgen.errors import PropgenError
from propgen.framework.prop import Artefact
from propgen.inputs.tables import parse_rows, write_csv
from propgen.inputs.text import decode_text
from propgen.language import _
from propgen.messages import Message
from propgen.paper.blocks import Gap, Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips, paginate
from propgen.paper.fonts import Type
from propgen.paper.stock import PAPERS, PaperName
from propgen.paper.table import Cell, Table
from propgen.props.book.crib_data import LONGEST_TITLE, Crib, join_detail

_HEADER = ("page", "position", "word")
_BODY = Type(size=10)


def draw_lookup_form(crib: Crib, paper: PaperName) -> Artefact:
    document = Document(_("Book test: look-up form"), PAPERS[paper])
    area = document.area.inset(6)
    for strips in paginate(area, _lay_out_form(crib)):
        draw_strips(document.start_page(), area, strips)
    return Artefact.pdf("lookup.pdf", document, "a form for looking the words up in your book")


def _lay_out_form(crib: Crib) -> list[Block]:
    wording, title = crib.rule.describe(), crib.columns[0].title
    counting = _list_entry_steps() if crib.rule == ENTRY else _list_word_steps(wording)
    # Translators: “words” is the name of an option, and stays in English.
    then = _(
        "Type the words into words.csv, and make the crib again with that file as "
        "“words”. Or write them straight onto the blank insert in crib.pdf."
    )
    steps = [*counting, (_("Then:"), then)]
    header = (_("Page"), _(crib.rule.unit.heading), wording.word_heading, _("They might say"))
    rows: list[list[Cell]] = [
        [(str(at.page), _BODY.bold), str(at.position), "", ""] for at in crib.places
    ]
    return [
        Heading(_("Look up the words"), Type("sans-bold", 18), rule=True),
        Paragraph(title[:LONGEST_TITLE] or "_" * 60, _BODY, lead=_("Book and edition:"), after=0.8),
        *(Paragraph(text, _BODY, lead=lead, marker="•", after=0.2) for lead, text in steps),
        Gap(3),
        Table(rows, header, _BODY, shares=(1.2, 1.2, 4, 3), row_height=8, grid=True),
    ]


def _list_entry_steps() -> list[tuple[str, str]]:
    count = _(
        "down the first column, and on into the next. A cross-reference counts, and so does a "
        "repeated headword."
    )
    skip = _(
        "an entry carried over from the page before, guide words, letter headings, sub-entries, "
        "adverts, and a surname that only heads its subscribers."
    )
    write = _("the headword or name, a colon, and then the start of its meaning or its number.")
    return [(_("Count entries"), count), (_("Skip"), skip), (_("Write"), write)]


def _list_word_steps(wording: RuleWording) -> list[tuple[str, str]]:
    skip = _("Skip running heads, page numbers, headings, captions and notes.")
    one_word = _(
        "a hyphenated compound, a word split over two lines, a numeral, a list's number, a "
        "fragment carried over from the page before."
    )
    # Translators: propgen reads "or", "o", "oder" and "ou" between two typed words.
    both = _("If a spectator could fairly reach another word, give both: “mountain or daughter”.")
    return [
        (_("Count body text only."), skip),
        (_("One word:"), one_word),
        (_("Two words:"), _("words joined by a dash. Bullets and bare punctuation are no words.")),
        *filter(None, [wording.lookup_step]),
        (_("Count twice."), both),
    ]


def write_words_table(crib: Crib) -> Artefact:
    """Write words.csv. A heading records the rule, so that no other is used by mistake."""
    header = [*_HEADER, *filter(None, [crib.rule.describe().table_heading])]
    rows = [(entry.page, entry.position, join_detail(entry)) for entry in crib.columns[0].entries]
    purpose = Message("type the words in here, then give it to {--words}")
    return Artefact("words.csv", write_csv([header, *rows]), purpose, is_unedited=_is_unfilled)


def _is_unfilled(data: bytes) -> bool:
    """Whether a words.csv on disk has no words in it yet, and so may be overwritten."""
    try:
        rows = [row.cells for row in parse_rows(decode_text(data, "").content, "")]
    except PropgenError:
        return False
    is_bare = all(len(cells) == 2 and "".join(cells).isdecimal() for cells in rows[1:])
    return bool(rows) and rows[0][: len(_HEADER)] == _HEADER and is_bare
