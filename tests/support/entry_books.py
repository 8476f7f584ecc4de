"""Seeded dictionaries and phone books in many styles, whose entries are known."""

import random
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from tests.support.books import ENGLISH

WIDTH, HEIGHT, TOP, FOOT = 420, 600, 62, 50
FAMILIES = {
    "Times": ("Times-Roman", "Times-Bold", "Times-Italic"),
    "Helvetica": ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique"),
}
WORDS = ENGLISH.split()


class Piece(NamedTuple):
    text: str
    font: str
    size: float
    rise: float = 0  # a raised piece has no space after it


class SetLine(NamedTuple):
    pieces: list[tuple[float, Piece]]  # each with its x in the column
    space: float = 0  # above it
    starts: tuple[str, str] | None = None  # the word and the detail of an entry


@dataclass
class EntryBook:
    path: Path
    style: dict
    entries: dict[int, list[tuple[str, str]]] = field(repr=False)

    def find_entry(self, page, position):
        """The word and all of its detail, or two Nones."""
        return [*self.entries[page], *[(None, None)] * position][position - 1]


def write_dictionary(path, seed, pages=range(25, 46), **fixed):
    dice = random.Random(seed)
    style = _choose_page_style(dice) | {
        "cue": dice.choice(["hanging", "hanging", "gap", "gap", "both", "indent", "none"]),
        "face": dice.choice(["bold", "bold", "bold", "two bolds", "sans", "capitals"]),
        "follower": dice.choice(["sound", "part", "part", "nothing"]),
        "is_justified": dice.random() < 0.6,
        "longest": dice.choice([4, 12, 12, 30]),
        "hang": dice.choice([0.5, 1, 2]),
        "gap": dice.choice([0.2, 0.4, 1.2]),
        **fixed,
    }
    return _write(path, style, pages, _set_dictionary(dice, style))


def write_directory(path, seed, pages=range(25, 46), **fixed):
    dice = random.Random(seed)
    style = _choose_page_style(dice) | {
        "columns": dice.choice([2, 3]),
        "size": dice.choice([6, 6.5, 7]),
        "surname": dice.choice(["heading", "first", "flush", "ditto", "each", "comma"]),
        "leader": dice.choice([".", ".", ". ", ""]),
        "number": dice.choice(["01632 96####", "555-01##", "(202) 555-01##", "7946 0###"]),
        "is_capitals": dice.random() < 0.5,
        **fixed,
    }
    return _write(path, style, pages, _set_directory(dice, style))


def _choose_page_style(dice):
    return {
        "columns": dice.choice([1, 2, 2, 2, 3]),
        "size": dice.choice([7.5, 8, 9]),
        "family": dice.choice(list(FAMILIES)),
        "gutter": dice.choice([9, 14, 20]),
        "inner": dice.choice([35, 50]),
        "guide": dice.choice(["ends", "range", "one", "none"]),
        "is_folio_on_top": dice.random() < 0.5,
    }


def _measure_column(style):
    count = style["columns"]
    return (WIDTH - 35 - style["inner"] - style["gutter"] * (count - 1)) / count


def _write(path, style, pages, lines):
    canvas, entries = Canvas(str(path), (WIDTH, HEIGHT), invariant=True), defaultdict(list)
    leading, line = 1.2 * style["size"], next(lines)
    for page in pages:
        margin = style["inner"] if page % 2 else 35
        for column in range(style["columns"]):
            left, y = margin + column * (_measure_column(style) + style["gutter"]), TOP
            while y < HEIGHT - FOOT:
                for x, piece in line.pieces:
                    canvas.setFont(piece.font, piece.size)
                    canvas.drawString(left + x, HEIGHT - y + piece.rise, piece.text)
                entries[page] += filter(None, [line.starts])
                line = next(lines)
                y += leading + line.space
        _draw_head(canvas, style, page, margin, [word for word, _ in entries[page]] or ["-"])
        canvas.showPage()
    canvas.save()
    return EntryBook(path, style, entries)


def _draw_head(canvas, style, page, left, words):
    right, y = left + WIDTH - 35 - style["inner"], HEIGHT - TOP + 2.6 * style["size"]
    canvas.setFont(FAMILIES[style["family"]][1], style["size"])
    guides = {"ends": words[0], "range": f"{words[0]} – {words[-1]}", "one": words[0], "none": ""}
    canvas.drawString(left, y, guides[style["guide"]])
    canvas.drawRightString(right, y, words[-1] if style["guide"] == "ends" else "")
    canvas.setFont(FAMILIES[style["family"]][0], style["size"])
    canvas.drawCentredString((left + right) / 2, y if style["is_folio_on_top"] else 25, str(page))


def _invent_words(dice, each_letter):
    while True:
        for letter in "bcdfghklmnprstvw":
            syllables = [c + v for c in "bdklmnrst" for v in "aeiou"]
            endings = ("".join(dice.choices(syllables, k=dice.randint(1, 3))) for _ in range(999))
            words = (letter + dice.choice("aeiou") + next(endings) for _ in range(each_letter))
            yield from sorted(set(words))


def _break_lines(pieces, width, first, later, is_justified=False):
    """The pieces in lines that start at these indents, each piece with its x."""
    lines, x = [[]], first
    for piece in pieces:
        length = stringWidth(*piece[:3])
        if lines[-1] and x + length > width and not lines[-1][-1][1].rise:
            if is_justified:
                more = (width - x + 0.28 * piece.size) / max(1, len(lines[-1]) - 1)
                stretch = [0, *(more * n for n in range(1, len(lines[-1])))]
                if lines[-1][0][1].rise:
                    stretch[1] = 0
                lines[-1] = [(at + by, it) for (at, it), by in zip(lines[-1], stretch, strict=True)]
            lines.append([])
            x = later
        lines[-1].append((x, piece))
        x += length + (0 if piece.rise else 0.28 * piece.size)
    return lines


def _set_dictionary(dice, style):
    size, cue, width, letter = style["size"], style["cue"], _measure_column(style), ""
    hang = style["hang"] * size
    indents = {"hanging": (0, hang), "both": (0, hang), "indent": (size, 0)}.get(cue, (0, 0))
    for word in _invent_words(dice, 260):
        if word[0] != letter:
            letter = word[0]
            heading = Piece(letter.upper(), FAMILIES[style["family"]][1], 1.8 * size)
            yield SetLine([(width / 2, heading)], 2 * size)
        shape = dice.choices(["{}", "{} mesa", "{}-"], [18, 1, 1])[0]
        head = shape.format(word).upper() if style["face"] == "capitals" else shape.format(word)
        pieces, meaning = _write_entry(dice, style, head)
        first, *later = _break_lines(pieces, width, *indents, style["is_justified"])
        gap = style["gap"] * size * dice.uniform(1, 1.4) if cue in ("gap", "both") else 0
        yield SetLine(first, gap, (head, meaning))
        yield from map(SetLine, later)


def _write_entry(dice, style, head):
    size, (roman, bold, italic) = style["size"], FAMILIES[style["family"]]
    other_roman, other_bold, _ = FAMILIES["Times" if roman == "Helvetica" else "Helvetica"]
    faces = {"two bolds": dice.choice([bold, other_bold]), "sans": other_roman, "capitals": roman}
    face = faces.get(style["face"], bold)

    def set_in(font, text):
        return [Piece(each, font, size) for each in text.split()]

    def define():
        return " ".join(dice.choices(WORDS, k=dice.randint(2, style["longest"]))) + "."

    pieces = [Piece("2", face, 0.7 * size, 0.35 * size)] if dice.random() < 0.05 else []
    pieces += set_in(face, head)
    pieces += set_in(roman, f"[{head.lower()}]") if style["follower"] == "sound" else []
    if style["follower"] != "nothing":
        pieces += set_in(italic, dice.choice(["n.", "v.", "adj."]))
    pieces += set_in(roman, meaning := define())
    if dice.random() < 0.2:  # a second sense
        pieces += set_in(bold, "2") + set_in(roman, define())
    if dice.random() < 0.2:  # a sub-entry, in the headwords' own face
        pieces += set_in(face, head.strip("-") + ("S" if head.isupper() else "s"))
        pieces += set_in(roman, define())
    if dice.random() < 0.1:
        pieces += set_in(italic, "see") + set_in(face, dice.choice(WORDS) + ".")
    return pieces, meaning


def _set_directory(dice, style):
    size, kind, (roman, bold, _) = style["size"], style["surname"], FAMILIES[style["family"]]
    for word in _invent_words(dice, 90):
        surname = word.upper() if style["is_capitals"] else word.capitalize()
        if dice.random() < 0.04:
            yield from _set_advert(dice, style)
        if dice.random() < 0.1:
            name = f"{word.capitalize()} {dice.choice(['& Sons', 'Plumbing Ltd', 'Motors'])}"
            pieces = [Piece(each, bold, size) for each in name.split()]
            yield from _set_listing(dice, style, pieces, 0, name)
        if kind == "heading":
            yield SetLine([(0, Piece(surname, bold, 1.1 * size))])
        for place in range(dice.randint(1, 6)):
            given = dice.choice(["J", "M K", "Mrs A", "John", "Mary E", "Dr P"])
            font = bold if dice.random() < 0.1 and kind != "flush" else roman  # a paid listing
            pieces = [Piece(each, font, size) for each in given.split()]
            is_named = kind in ("each", "comma") or (kind != "heading" and not place)
            if is_named:
                lead = Piece(
                    surname + "," * (kind == "comma"), font if kind == "each" else bold, size
                )
                pieces.insert(0, lead)
            elif kind == "ditto":
                pieces.insert(0, Piece("—", roman, size))
            indent = 0 if is_named or kind in ("ditto", "flush") else 0.8 * size
            yield from _set_listing(dice, style, pieces, indent, surname)


def _set_listing(dice, style, name, indent, word):
    size, width, roman = style["size"], _measure_column(style), FAMILIES[style["family"]][0]
    street = dice.choices(WORDS[21:], k=dice.choice([1, 1, 1, 2, 4]))
    address = [str(dice.randint(1, 180)), *map(str.capitalize, street), "Rd"]
    number = _invent_number(dice, style)
    end = width - stringWidth(number, roman, size)
    pieces = [*name, *(Piece(each, roman, size) for each in address)]
    lines = _break_lines(pieces, width, indent, indent + 1.2 * size)
    x = lines[-1][-1][0] + stringWidth(*lines[-1][-1][1][:3]) + 1
    if x > end - 0.5 * size:
        lines.append([(x := indent + 1.2 * size, lines[-1].pop()[1])])
        x += stringWidth("Rd", roman, size) + 1
    if leader := style["leader"]:
        dots = leader * int((end - x - 1) / stringWidth(leader, roman, size))
        lines[-1].append((x, Piece(dots, roman, size)))
    lines[-1].append((end, Piece(number, roman, size)))
    first, *later = filter(None, lines)
    yield SetLine(first, starts=(word, number))
    yield from map(SetLine, later)


def _set_advert(dice, style):
    size, width, (roman, bold, _) = style["size"], _measure_column(style), FAMILIES[style["family"]]
    pieces = [
        Piece("BEST TAXIS", bold, 1.5 * size),
        Piece("Day and night since 1962", roman, size),
        Piece(_invent_number(dice, style), bold, dice.choice([1, 1.5]) * size),
    ]
    for piece in pieces:
        yield SetLine([((width - stringWidth(*piece[:3])) / 2, piece)], 0.8 * size)
    yield SetLine([])


def _invent_number(dice, style):
    return "".join(str(dice.randrange(10)) if sign == "#" else sign for sign in style["number"])
