"""Small capitals for the book's typeface, which has none of its own."""

import io
from functools import cache

from propgen import resources
from propgen.paper.fonts import FontName, register_own_font

# Of a capital. They are wider than in proportion, so that their stems match the lower case's.
_WIDTH, _HEIGHT = 0.84, 0.77
_LETTER_SPACING = 0.04  # ems


@cache
def load_small_capitals() -> FontName:
    """Make a font that draws each small letter as a reduced capital.

    Capitals in a smaller size would look the same, but would change the words in the PDF's text.
    """
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    font = TTFont(resources.font_path("serif"), recalcTimestamp=False)
    glyphs, metrics = font["glyf"], font["hmtx"]
    names = {chr(code): name for code, name in font.getBestCmap().items()}
    side = round(_LETTER_SPACING * font["head"].unitsPerEm / 2)
    for letter, name in names.items():
        if letter != letter.upper() and all(sign in names for sign in letter.upper()):
            pen, x = TTGlyphPen(glyphs), 0
            for capital in (names[sign] for sign in letter.upper()):  # ß has two
                pen.addComponent(capital, (_WIDTH, 0, 0, _HEIGHT, x + side, 0))
                x += round(_WIDTH * metrics[capital][0]) + 2 * side
            glyphs[name] = glyph = pen.glyph()
            glyph.recalcBounds(glyphs)
            metrics[name] = (x, glyph.xMin)
    font.save(file := io.BytesIO())
    return register_own_font(file.getvalue(), "small capitals")
