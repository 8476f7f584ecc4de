"""Every measure by which a printed page is judged, and the three readings that they give.

A page is read with USUAL, and again with STRICT, which is slow to skip a line, and LAX, which is
quick to. What the three disagree on is a close call, and becomes a warning.
"""

from dataclasses import dataclass, replace

# Points of evidence that a line is no body text.
POSSIBLE, LIKELY, CERTAIN = 2, 3, 4


@dataclass(frozen=True, eq=False)
class Tolerances:
    """An em is the size of the type, and a line the usual distance between two baselines."""

    enough: int = LIKELY  # points, from which a line is skipped

    # Ink: how much a glyph changes the rendered page, in grey levels out of 255.
    faintest_ink: int = 14  # any less is not there
    clear_ink: int = 48  # any less is easily overlooked
    smallest_type: float = 2  # points; any smaller is a speck
    smallest_picture: float = 60  # points; any smaller is an initial or an icon

    # Glyphs, in ems.
    hairline: float = 0.01  # any less is only rounding
    no_space: float = 0.04  # a space so narrow is only a kern
    touching: float = 0.09  # pieces so close are one word, and a space so narrow is in doubt
    narrowest_space: float = 0.15  # that parts two words, though the file has no space there
    overhang: float = 0.25  # of a glyph, past its own width
    raised: float = 0.18  # above the baseline, as a footnote mark is
    same_row: float = 0.5  # between two baselines
    mark_gap: float = 0.4  # before a footnote mark of the text's size
    small_mark_gap: float = 1  # and before a smaller one
    beside_cap: float = 3  # from a drop cap to its first line

    # A text layer that lies, in shares of the letters in one font.
    most_misnamed: float = 0.2  # more than this, and the font is gibberish
    native_letter: float = 0.02  # an unusual letter as common as this belongs to the language

    # Sizes of type, as multiples of the body text's.
    tiny: float = 0.6
    small: float = 0.93
    large: float = 1.07
    display: float = 1.3
    drop_cap: float = 1.55
    alike_size: float = 0.1  # the most by which the lines of one paragraph differ
    leading: float = 1.38  # where a page has too few lines to show its own

    # Space from one baseline to the next, in lines.
    apart: float = 1.25  # more than within a paragraph
    picture: float = 4  # enough for a picture to stand in
    by_picture: float = 2.5  # from a picture down to its caption

    # Lengths of lines, as shares of the column's width.
    full: float = 0.9
    short: float = 0.8
    cut_short: float = 0.6  # of the next line's width
    prose: float = 0.35  # the share of a column's lines that are full, if it is not verse
    inset: float = 2  # ems: further in than a paragraph's indent

    # Running heads and side notes.
    edge_rows: int = 6  # how far in from the top or the foot a margin can reach
    edge: float = 0.33  # and the most, as a share of the page's height
    longest_head: int = 24  # words
    level: float = 0.4  # ems between the heights of two pages' rows
    echoes: int = 3  # other pages with the same words, which a mere refrain seldom has
    most_pages: float = 0.75  # the share of nearby pages that makes a habit of the book's
    alike: float = 0.85  # the likeness of two readings of one head, by OCR
    widest_side_note: float = 12  # ems
    fewest_words: int = 40  # from which the edges of the text can be told

    # Headings and speakers' names.
    full_page: int = 8  # rows in one style, from which that style is the page's body text
    longest_name: int = 4  # words
    longest_title: int = 8  # words, of a heading that its paragraph runs on from
    longest_summary: int = 14  # lines
    replies: int = 4  # how often, on the pages nearby, a speaker must answer and be answered

    # Columns and tables.
    gutter: float = 0.7  # ems
    narrowest_column: float = 9  # ems
    fewest_lines: int = 4  # of a column
    tall: int = 14  # lines, from which even single words side by side are columns
    filled: float = 0.6  # the share of its width that a column of prose fills
    cell_gap: float = 2  # ems
    wider: float = 1.3  # times a word space, as a gutter or the gap between two cells must be
    even: float = 1.6  # the most that one column's lines are wider than another's
    uneven: float = 1.3  # and the least by which a sidebar's are narrower than the text's
    looser: float = 1.4  # the most that they are further apart
    double_spaced: float = 2.05  # ems; lines further apart are a table's rows


USUAL = Tolerances()
STRICT = replace(USUAL, enough=CERTAIN, small=0.91, large=1.1, replies=8)
LAX = replace(
    USUAL,
    enough=POSSIBLE,
    small=0.95,
    large=1.04,
    apart=1.18,
    most_pages=0.65,
    replies=2,
    gutter=0.55,
    filled=0.55,
)
