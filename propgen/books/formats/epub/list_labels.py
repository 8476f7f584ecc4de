"""The bullet, number or letter that is printed before an item of a list."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def numbered_items(parent: Element) -> Iterator[tuple[Element, int]]:
    items = parent.findall("li")
    step = -1 if "reversed" in parent.attrib else 1
    number = _whole(parent.get("start", ""), len(items) if step < 0 else 1)
    for item in items:
        number = _whole(item.get("value", ""), number)
        yield item, number
        number += step


def list_label(number: int, style: str) -> str:
    if "roman" in style and 0 < number < 40:
        label = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
    elif re.search("alpha|latin", style) and 0 < number <= 26:
        label = chr(ord("a") + number - 1)
    elif re.search("decimal|roman|alpha|latin", style):
        label = str(number)
    else:
        return "" if "none" in style else "• "
    return f"{label.upper() if 'upper' in style else label}. "


def _whole(text: str, otherwise: int) -> int:
    return int(text[:6]) if text.isdecimal() else otherwise
