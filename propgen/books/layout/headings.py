"""Weighs the evidence that a group of lines is a heading or a caption, and no body text.

Each sign is worth some points, for or against. From `Tolerances.enough`, the lines are skipped.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from propgen.books import titles, wording
from propgen.books.layout.text_column import LineGroup, TextColumn
from propgen.books.lines import Line, Role
from propgen.books.tolerances import CERTAIN, LIKELY, POSSIBLE

_TYPE_POINTS = {"display": 6, "large": 4, "tiny": 4, "bold": 3}  # any other difference is worth 1


def score_group(group: LineGroup, column: TextColumn) -> tuple[Role, int]:
    """Return the role that the group has if it is no body text, and the points for that."""
    limits, first = column.limits, group.lines[0]
    if group.tag:
        return group.tag, _score_tag(group, column)
    if _is_text_by_kind(group, column):
        return Role.BODY, 0
    points = sum(score(group, column) for score in (_score_type, _score_space, _score_wording))
    if titles.is_caption(group.text) and group.space_above > limits.apart:
        points += CERTAIN + (0 if group.look else _score_length(group))
        return Role.CAPTION, max(points, CERTAIN if column.is_under_figure(first) else 0)
    if as_caption := _score_caption(group, column):
        return Role.CAPTION, max(as_caption, points)
    if titles.is_bracketed(group.text) and (group.look or column.is_centred(group.lines[-1])):
        return Role.HEADING, max(points, LIKELY)  # a subtitle
    points += _score_length(group) - (2 if is_verse(group) else 0)
    if "large" in group.look and len(group.lines) <= limits.longest_title:
        return Role.HEADING, max(points, POSSIBLE)  # a pull quote, perhaps
    if "bold" in group.look:
        return Role.HEADING, points
    if _is_set_apart(group, column):
        points = max(points, POSSIBLE)
    is_under_picture = group.space_above > limits.picture and group.space_below > limits.apart
    if is_under_picture and (group.look or column.is_centred(first)):
        return Role.CAPTION if titles.ends_sentence(group.text) else Role.HEADING, points + 2
    return Role.CAPTION if group.look & {"small", "capitals"} == {"small"} else Role.HEADING, points


def _score_tag(group: LineGroup, column: TextColumn) -> int:
    if len(group.lines) > column.limits.longest_summary and group.tag is not Role.NOTE:
        return POSSIBLE
    # Boxes and tables' heads are called artifacts too.
    return LIKELY if group.tag is Role.MARGIN else CERTAIN


def _is_text_by_kind(group: LineGroup, column: TextColumn) -> bool:
    """Whether it is code, a list's item, a table's row, a chapter's opening, or not yet read."""
    first, look = group.lines[0], group.look
    if not first.text or titles.starts_with_bullet(first.text):
        return True
    if "code" in look:
        is_title = len(group.lines) <= 2 and titles.is_worded_as_heading(group.text)
        is_set_off = group.space_above > column.limits.apart and not group.is_introduced
        return not ({"large", "bold"} <= look or (is_title and is_set_off and "small" not in look))
    is_table = any(map(column.has_cells, group.lines)) and not look & {"large", "tiny"}
    return is_table or (first.tokens[0].drop_cap and "large" not in look)


def _score_caption(group: LineGroup, column: TextColumn) -> int:
    """The points for a group of any length that is set under a picture, and unlike the text."""
    limits, is_alone = column.limits, len(group.lines) == len(column.lines)
    is_under_figure = column.is_under_figure(group.lines[0])
    is_under_gap = group.space_above > limits.picture and group.lines[0] is not column.lines[0]
    if not (is_under_figure or is_under_gap or (is_alone and group.space_above > limits.picture)):
        return 0
    if group.look & {"large", "bold"} or group.text[0].islower() or is_verse(group):
        return 0
    is_centred = column.is_centred(group.lines[-1])
    if group.look & {"small", "italic", "face", "capitals"} or is_centred:
        is_closed = group.space_below > limits.apart or column.is_short(group.lines[-1])
        if is_under_figure:
            return CERTAIN if is_closed or is_centred else LIKELY
        return LIKELY if is_closed and len(group.lines) > 1 else 0
    is_indented = group.lines[0].box.left > group.lines[-1].box.left + column.body.size / 2
    if is_under_figure and not is_indented and (is_alone or len(group.lines) == 1):
        is_whole = titles.ends_sentence(group.text) or column.is_short(group.lines[-1])
        is_brief = len(group.lines) <= limits.fewest_lines and not titles.is_speech(group.text)
        return LIKELY if is_whole and is_brief else POSSIBLE
    is_brief = len(group.lines) <= limits.fewest_lines and group.space_below > limits.apart
    return POSSIBLE if is_under_figure and is_brief and column.paragraph_step < limits.apart else 0


def _is_set_apart(group: LineGroup, column: TextColumn) -> bool:
    """Whether it is a line or two in a type or case of their own, though with a full stop."""
    text, is_one_line = group.text, len(group.lines) == 1
    is_spaced = is_one_line and group.space_below > column.limits.apart and text.istitle()
    is_isolated = group.space_below > column.limits.apart * column.paragraph_step
    is_named = is_spaced and (titles.is_name(text) or (is_isolated and text[:-1].isalpha()))
    is_text = len(group.lines) > 2 or is_verse(group) or _runs_on(group, column)
    if is_text or not (group.look or is_named):
        return False
    space = min(group.space_above, inf if is_one_line else group.space_below)
    return space > column.limits.apart and text[0].isupper() and text.endswith((".", "?"))


def _score_type(group: LineGroup, column: TextColumn) -> int:
    points = max((_TYPE_POINTS.get(look, 1) for look in group.look), default=0)
    if all(map(column.is_centred, group.lines)):
        return points + 2
    # A heading set just like the text is rare, unless fonts are unknown or space alone marks it.
    is_brief = len(group.text.split()) <= column.limits.longest_name + 1
    is_isolated = group.space_below > column.limits.apart * column.paragraph_step
    is_usual = not column.body.family or (is_isolated and group.space_above > column.limits.apart)
    return points or (0 if is_brief and is_usual and not group.leads_list else -1)


def _score_space(group: LineGroup, column: TextColumn) -> int:
    above = 1 if group.space_above > column.limits.apart else 0
    if _runs_on(group, column):
        return above - 2
    if group.is_cut_short:
        return 2
    # The change of type shows where it ends, as well as space would.
    ends_by_type = bool(group.look) and not titles.ends_sentence(group.text)
    return above + 1 if group.space_below > column.limits.apart or ends_by_type else above


def _runs_on(group: LineGroup, column: TextColumn) -> bool:
    """Whether its last line is full, and so seems to go on in the next."""
    is_closed = bool(group.look) and group.space_below > column.limits.apart
    return not (column.is_short(group.lines[-1]) or is_closed or "large" in group.look)


def _score_wording(group: LineGroup, column: TextColumn) -> int:
    text, is_one_line = group.text, len(group.lines) == 1
    points = -2 if next(filter(str.isalnum, text), "").islower() else 0
    if titles.is_speech(text) or text[-1] in ",;—–":
        return points - 2
    if _runs_on(group, column):
        return points
    is_sentence = titles.ends_sentence(text)
    is_set_off = group.space_above > column.limits.apart or column.is_centred(group.lines[0])
    if is_one_line and is_set_off and titles.is_chapter_line(text):
        points += 3
    if is_set_off and titles.starts_with_section_number(text) and not is_sentence:
        points += 1
    is_brief = len(text.split()) <= column.limits.longest_title
    is_named = (" " in text or "capitals" in group.look) and titles.is_title_case(text)
    if is_named and (is_brief or "capitals" not in group.look):
        points += 1
    return points - 1 if is_sentence else points + 1


def _score_length(group: LineGroup) -> int:
    """The points against a group for its lines: none for one, 1 for two, then 1 for each."""
    count = len(group.lines)
    return -count if count > 2 else 1 - count


def score_subtitle(group: LineGroup, after: Sequence[LineGroup], column: TextColumn) -> int:
    """The points for a group that follows a chapter's heading being its subtitle or summary."""
    limits, text, following = column.limits, group.text, after[0] if after else None
    is_spaced = group.space_below > limits.apart
    if _is_text_by_kind(group, column) or len(group.lines) > limits.longest_summary:
        return 0
    if not (is_spaced or column.is_short(group.lines[-1])):
        return 0  # the chapter's first line, in small capitals
    if group.look and len(after) > 1 and all(later.look == group.look for later in after[:3]):
        return 0  # the whole chapter is set so
    if following and _is_set_alike(group, following, column):
        return 0  # a poem's first stanza
    is_before_drop_cap = following and following.lines[0].tokens[0].drop_cap
    if _is_displayed(group, column) or is_before_drop_cap:
        may_be_text = wording.may_open_chapter(text, following.text if following else "")
        return POSSIBLE if may_be_text or is_verse(group) else CERTAIN
    if not (is_spaced and following):
        return 0
    if wording.is_summary(text):
        return LIKELY
    # Another typeface sets it off, or a gap, on a page that has none between its paragraphs.
    return POSSIBLE if group.look or len(following.lines) > limits.longest_summary else 0


def _is_set_alike(group: LineGroup, other: LineGroup, column: TextColumn) -> bool:
    """Whether both are several lines in one type, and are both centred or broken as verse is."""
    if group.look != other.look or min(len(group.lines), len(other.lines)) < 2:
        return False
    if all(map(column.is_centred, [*group.lines, *other.lines])):
        return True
    ours, theirs = (min(line.box.left for line in each.lines) for each in (group, other))
    is_ragged = is_verse(group) or is_verse(other)
    return abs(ours - theirs) < column.body.size / 2 and is_ragged


def _is_displayed(group: LineGroup, column: TextColumn) -> bool:
    # The other lines of a centred paragraph may all but fill the column.
    if group.look - {"face"} or column.is_centred(group.lines[-1]):
        return True
    is_inset = len(group.lines) > 2 and all(map(column.is_inset, group.lines[:-1]))
    return is_inset and min(group.space_above, group.space_below) > column.limits.apart


def is_verse(group: LineGroup) -> bool:
    """Whether each line starts with a capital, though not a sentence, or they break early."""
    if group.look & {"capitals", "bold", "large"} or titles.is_title_case(group.text):
        return False
    starts = (next(filter(str.isalpha, line.text), "") for line in group.lines)
    runs_on = any(line.text[-1:] not in ".!?" for line in group.lines[:-1])
    return runs_on and (all(map(str.isupper, starts)) or _breaks_early(group.lines))


def _breaks_early(lines: Sequence[Line]) -> bool:
    """Whether, within sentences, lines that start level end where the next word would still fit."""
    em, right = lines[0].style.size, max(line.box.right for line in lines)
    is_level = any(
        abs(a.box.left - b.box.left) < em / 4 for a, b in zip(lines, lines[2:], strict=False)
    )
    early = sum(
        above.box.right + below.tokens[0].box.width + em < right and above.text[-1:] not in '.!?”’"'
        for above, below in pairwise(lines)
    )
    return is_level and 3 * early >= len(lines) - 1
