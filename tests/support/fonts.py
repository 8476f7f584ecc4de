"""Small fonts with the awkward traits of real ones, drawn as a calculator draws its digits."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

WIDTH, HEIGHT = 480, 700
_LIT = ("abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg")


def bars(stroke=100):
    """Each digit as rectangles, which overlap at every corner."""
    middle, right, top = (HEIGHT - stroke) // 2, WIDTH - stroke, HEIGHT - stroke
    segments = {
        "a": (0, top, WIDTH, HEIGHT),
        "b": (right, middle, WIDTH, HEIGHT),
        "c": (right, 0, WIDTH, middle + stroke),
        "d": (0, 0, WIDTH, stroke),
        "e": (0, 0, stroke, middle + stroke),
        "f": (0, middle, stroke, HEIGHT),
        "g": (0, middle, WIDTH, middle + stroke),
    }
    return {str(digit): [segments[name] for name in lit] for digit, lit in enumerate(_LIT)}


def truetype(glyphs):
    return _save(_truetype(glyphs))


def cff(glyphs):
    builder = _start(glyphs, is_ttf=False)
    programs = {
        name: _draw(T2CharStringPen(WIDTH, None), boxes).getCharString()
        for name, boxes in _named(glyphs).items()
    }
    builder.setupCFF("Bars", {}, programs, {})
    return _save(_finish(builder, glyphs))


def variable(thin, black):
    """A font that is `thin` by default, at weight 100, and `black` at 900."""
    builder, heavy = _truetype(thin), _truetype(black).font["glyf"]
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    variations = {}
    for name in _named(thin):
        light = builder.font["glyf"][name].getCoordinates(None)[0]
        moves = [*(heavy[name].getCoordinates(None)[0] - light), *[(0, 0)] * 4]
        variations[name] = [TupleVariation({"wght": (0, 1, 1)}, moves)]
    builder.setupGvar(variations)
    return _save(builder)


def _truetype(glyphs):
    builder = _start(glyphs, is_ttf=True)
    drawn = {name: _draw(TTGlyphPen(None), boxes).glyph() for name, boxes in _named(glyphs).items()}
    builder.setupGlyf(drawn)
    return _finish(builder, glyphs)


def _named(glyphs):
    return {".notdef": []} | {f"digit{digit}": boxes for digit, boxes in glyphs.items()}


def _start(glyphs, is_ttf):
    builder = FontBuilder(1000, isTTF=is_ttf)
    builder.setupGlyphOrder(list(_named(glyphs)))
    builder.setupCharacterMap({ord(digit): f"digit{digit}" for digit in glyphs})
    return builder


def _draw(pen, boxes):
    for left, bottom, right, top in boxes:
        pen.moveTo((left, bottom))
        for corner in ((left, top), (right, top), (right, bottom)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def _finish(builder, glyphs):
    builder.setupHorizontalMetrics(dict.fromkeys(_named(glyphs), (WIDTH, 0)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupPost()
    return builder


def _save(builder):
    file = BytesIO()
    builder.save(file)
    return file.getvalue()
