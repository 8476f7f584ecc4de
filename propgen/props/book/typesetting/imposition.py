"""Orders a book's pages on sheets of paper, and says how to fold those into a book."""

from collections.abc import Iterator

from propgen.props.book.typesetting.formats import BookFormat

SIGNATURE_FOLIOS = 6  # a folio is a strip with one fold and four pages
STAPLED_FOLIOS = 16  # the most that fold well as one booklet

Spread = tuple[int, int]  # the pages on the left and the right of one side of a folio
Side = list[Spread]  # one side of a sheet, from the top


def signatures(pages: int, folios_per_sheet: int) -> list[int]:
    """How many folios nest in each signature. A sheet never serves two signatures."""
    sheets = -(-pages // (4 * folios_per_sheet))
    if sheets * folios_per_sheet <= STAPLED_FOLIOS:
        return [sheets * folios_per_sheet]
    full, left_over = divmod(sheets * folios_per_sheet, SIGNATURE_FOLIOS)
    return [SIGNATURE_FOLIOS] * full + [left_over] * bool(left_over)


def sides(pages: int, folios_per_sheet: int) -> Iterator[Side]:
    """The front and the back of each sheet in turn. Numbers past `pages` are blank leaves."""
    first = 1
    for folios in signatures(pages, folios_per_sheet):
        last = first + 4 * folios - 1
        sheets = folios // folios_per_sheet
        for sheet in range(sheets):
            # One cut through the pile leaves two piles, each already in order.
            depths = [2 * folio for folio in range(sheet, folios, sheets)]
            yield [(last - depth, first + depth) for depth in depths]
            yield [(first + depth + 1, last - depth - 1) for depth in depths]
        first = last + 1


def binding_steps(pages: int, format: BookFormat) -> list[str]:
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
