"""The one drawing of playing cards, shared by decks, cribs and worked examples."""

from propgen.props.faces.drawing import ASPECT, draw_back, draw_face

__all__ = ["ASPECT", "draw_back", "draw_face"]
