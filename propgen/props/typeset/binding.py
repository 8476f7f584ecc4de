"""Tells the user how to turn the printed sheets into a book."""

from propgen.props.typeset.formats import Format
from propgen.props.typeset.imposition import signatures


def binding_steps(pages: int, format: Format) -> list[str]:
    sheets = [
        count // format.folios_per_sheet for count in signatures(pages, format.folios_per_sheet)
    ]
    is_cut = format.folios_per_sheet > 1
    printing = (
        f"Print booklet.pdf on both sides of {sum(sheets)} sheets, flipping on the "
        f"{'long' if is_cut else 'short'} edge, with the printer's own booklet setting off."
    )
    cutting = "cut across the middle at the marks, lay the upper pile on the lower, and " * is_cut
    folding = "fold down the middle with that page outside"
    if len(sheets) == 1:
        return [
            printing,
            f"With the title page on top, {cutting}{folding}.",
            "Staple or sew through the fold, and trim the open edge.",
        ]
    return [
        printing,
        f"Take the sheets {sheets[0]} at a time. With the lowest page on top, {cutting}{folding}.",
        f"Stack the {len(sheets)} signatures in order, and sew or glue their spines.",
    ]
