"""Orders a book's pages on sheets of paper, so that folding puts them back in reading order."""

from collections.abc import Iterator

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
