"""The costs that make a setting classic or fine. One search serves both.

All costs are on one scale, so that the look of a page can be weighed against the word that the
spectator finds on it. A line that is as loose as a printer would allow costs about 100.
"""

from dataclasses import dataclass

FAILURE = 1_000_000  # the cost of a short or doubtful word
FORBIDDEN = 100 * FAILURE  # finite, so that even a text that allows nothing better is set


@dataclass(frozen=True)
class Terms:
    # A classic page with more or fewer lines is feathered: spaced out to the usual depth.
    # A fine book keeps one line spacing.
    is_fine: bool

    # Lines
    squeezed_in: int  # how many more pieces of text are tried on a line that is full
    unevenness_cost: float  # times the square of the ems by which word spaces are off

    # Pages
    odd_length_cost: float  # a line more or fewer
    short_page_cost: float  # for each line, if more than one is missing
    widow_cost: float  # a paragraph's last line alone at the head of a page
    orphan_cost: float  # its first line alone at the foot
    stranded_heading_cost: float
    bare_ending_cost: float  # a last page of a line or two

    # How many settings the search follows up to the last forced page, and after it.
    wide_search: int
    narrow_search: int


# People have bound books with the breaks that these give, so neither these figures nor any other
# that a classic setting uses may change.
CLASSIC = Terms(
    is_fine=False,
    squeezed_in=1,
    unevenness_cost=0,
    odd_length_cost=2500,
    short_page_cost=10_000,
    widow_cost=600,
    orphan_cost=100,
    stranded_heading_cost=30_000,
    bare_ending_cost=2000,
    wide_search=100,
    narrow_search=4,
)

FINE = Terms(
    is_fine=True,
    squeezed_in=3,
    unevenness_cost=60_000,
    odd_length_cost=14_000,
    short_page_cost=FORBIDDEN,
    widow_cost=FORBIDDEN,
    orphan_cost=FORBIDDEN,
    stranded_heading_cost=FORBIDDEN,
    bare_ending_cost=8000,
    wide_search=120,
    narrow_search=120,
)
