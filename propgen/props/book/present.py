"""A crib as a prop's result: its insert and proof, its facts, its notes and its warnings."""

from collections.abc import Iterator
from dataclasses import replace

from propgen.errors import blaming
from propgen.framework.prop import Artefact, Result
from propgen.messages import Message
from propgen.paper.document import Document
from propgen.props.book import report
from propgen.props.book.crib_data import Crib
from propgen.props.book.insert.lettering import drop_unprintable, explain_lack
from propgen.props.book.insert.options import PALM, CribOptions, parse_stock
from propgen.props.book.insert.sheet import draw_crib
from propgen.props.book.proof import draw_proof


def present_crib(crib: Crib, options: CribOptions) -> Result:
    printable = drop_unprintable(crib)
    with blaming("stock"):
        document = draw_crib(printable, options)
    if crib.columns[0].is_blank:
        purpose = "with blanks to fill in"
    else:
        purpose = "to palm" if parse_stock(options.stock) is PALM else "for your notebook"
    return Result(
        files=gather_files(crib, document, purpose, options),
        warnings=[*report.list_warnings(crib), *name_omissions(crib, printable, options)],
        facts=report.gather_facts(crib, outs=options.outs),
        notes=report.summarise(crib),
        rows=report.format_rows(crib),
        dice=crib.dice,
        entries=crib.columns[0].entries,
        subject=crib,
    )


def gather_files(crib: Crib, cards: Document, purpose: str, options: CribOptions) -> list[Artefact]:
    insert = Artefact.pdf("crib.pdf", cards, f"the insert {purpose}, and the routine card")
    files = [replace(insert, goes_with=("book.pdf", "booklet.pdf", "cover.pdf", "proof.pdf"))]
    if any(column.excerpts for column in crib.columns):
        files.append(draw_proof(crib, options.paper))
    return files


def name_omissions(crib: Crib, printable: Crib, options: CribOptions) -> Iterator[Message]:
    """Warn of what the insert leaves out. `printable` is the crib as the insert has it."""
    for entry in crib.entries:
        if lack := explain_lack(entry.word or "", entry.page, crib.font):
            yield Message("{lack} Until then the insert has no word there.", lack=lack)
    pairs = zip(crib.columns, printable.columns, strict=True)
    if any(given.title != shown.title and not given.is_blank for given, shown in pairs):
        yield Message("The font cannot print the book's title. Give {--title} or {--font}.")
    if options.neighbours and options.style != "table":
        yield Message("A disguise has no room for {--neighbours}. Use {--style table} for them.")
