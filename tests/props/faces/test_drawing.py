import numpy as np
import pypdfium2
import pytest
from PIL import ImageDraw

from propgen.paper.document import Document
from propgen.paper.stock import Box, Size
from propgen.props.faces.drawing import ASPECT, draw_back, draw_face
from propgen.tricks.cards import DECK, parse_cards
from tests.support.pdfs import MM, print_faults, text_of

POKER, BRIDGE = Size(63.5, 88.9), Size(57.15, 88.9)
COURTS = [card for card in DECK if card.rank > 10]


def rendered(draw, *arguments, size=POKER, width=127, **options):
    """In greys, as a photocopier sees it."""
    document = Document("Card", size)
    draw(document.start_page(), Box(0, 0, *size), *arguments, edge=None, **options)
    with pypdfium2.PdfDocument(document.finish()) as pdf:
        bitmap = pdf[0].render(scale=width / size.width * MM * 0.9999, grayscale=True)
        return bitmap.to_pil().copy()


def blots(picture):
    ink = picture.point(lambda grey: 0 if grey < 160 else 255)
    count = 0
    while len(dark := np.argwhere(np.array(ink) == 0)):
        ImageDraw.floodfill(ink, tuple(dark[0][::-1].tolist()), 255)
        count += 1
    return count


def share_unlike(first, second):
    return (abs(np.array(first, int) - np.array(second, int)) > 110).mean()


def test_spot_cards_have_as_many_separate_pips_as_their_rank():
    for card in DECK:
        if card.rank <= 10 and str(card) != "AS":
            between_the_indices = rendered(draw_face, card, width=190).crop((32, 0, 158, 266))
            assert blots(between_the_indices) == card.rank, card


@pytest.mark.parametrize("size", [POKER, BRIDGE])
def test_two_way_cards_and_backs_look_the_same_upside_down(size):
    cards = [*COURTS, *parse_cards("2S 4H TC 9D")]
    pictures = [rendered(draw_face, card, size=size, width=225) for card in cards]
    pictures += [rendered(draw_back, size=size, width=225, odd=odd) for odd in (False, True)]
    for picture in pictures:
        assert share_unlike(picture, picture.rotate(180)) < 0.005
    one_way = rendered(draw_face, parse_cards("7S")[0], size=size, width=225)
    assert share_unlike(one_way, one_way.rotate(180)) > 0.005


def test_no_two_courts_are_alike_even_with_the_indices_covered():
    figures = [rendered(draw_face, card).crop((21, 0, 106, 178)) for card in COURTS]
    for place, figure in enumerate(figures):
        assert all(share_unlike(figure, other) > 0.002 for other in figures[:place])


def test_the_odd_back_differs_in_black_and_white():
    assert share_unlike(rendered(draw_back), rendered(draw_back, "red", odd=True)) > 0.2


@pytest.mark.parametrize("width", [4.5, 12, 19.9, 20, 40])
def test_a_face_of_any_size_is_legible(width):
    document = Document("Cards", Size(200, 80))
    pen = document.start_page()
    boxes = [Box(10 + place * 45, 10, width, width * ASPECT) for place in range(4)]
    for box, card in zip(boxes, [*parse_cards("TH QS"), 124], strict=False):
        draw_face(pen, box, card)
    draw_back(pen, boxes[-1])
    pdf = document.finish()
    assert print_faults(pdf) == []
    assert all(part in text_of(pdf) for part in ("10", "H", "Q", "S", "124"))
