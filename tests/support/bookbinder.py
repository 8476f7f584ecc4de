"""Cuts and folds printed sheets as the instructions say, to see what order the pages come in."""


def bind(sides, sheets_in_a_signature):
    """`sides` alternates fronts and backs. Each is a list of rows, and a row is (left, right)."""
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    pages = []
    for first in range(0, len(sheets), sheets_in_a_signature):
        pages += _fold(_cut(sheets[first : first + sheets_in_a_signature]))
    return pages


def _cut(sheets):
    """The upper pile goes on the lower. A sheet turns from side to side, so rows stay level."""
    return [(front[row], back[row]) for row in range(len(sheets[0][0])) for front, back in sheets]


def _fold(strips):
    """With the top strip outside. Behind a front's right page is the back's left one."""
    inwards = [page for front, back in strips for page in (front[1], back[0])]
    outwards = [page for front, back in reversed(strips) for page in (back[1], front[0])]
    return inwards + outwards
