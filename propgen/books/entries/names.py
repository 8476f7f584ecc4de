"""Reads the name that opens a phone book's entry: a person's surname, or all of a business's."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from propgen.books.entries.heads import Face, measure_order, spell_head
from propgen.books.lines import Token

SURNAME_ORDER = 0.75  # the least share of surnames that have the initial of the one before

_INITIAL = re.compile(r"([A-Z]\.?|([A-Z]\.)+|Mrs?|Ms|Miss|Dr|Rev|Prof|Capt|Sir|Jr|Sr)[.,]?")
_PARTICLE = re.compile(r"(de|del|della|di|du|da|la|le|van|von|der|den|ter|st\.?|mac|mc)", re.I)
_FIRM = r"ltd|inc|llc|llp|plc|co|corp|gmbh|kg|ag|sarl|bros|sons?|company|associates|partners"
_LEGAL_FORM = re.compile(rf"({_FIRM})[.,]*", re.IGNORECASE)
_TRADE = re.compile(
    rf"""({_FIRM} | & | and | group | services? | supply | supplies | shop | stores? | market | bank
    | caf[eé] | bar | grill | pizza | deli | inn | [hm]otel | diner | restaurant | garage | motors
    | auto | tires? | taxis? | salon | studio | clinic | hospital | school | church | club | law
    | cent(er|re) | agency | insurance | realty | travel | hardware | lumber | furniture | books
    | pharmacy | bakery | dental | electric | florists? | laundry | farm | office | repairs?
    | \w{{4,}}(ing|ers|ics|ists|ical|ery|tion|ary) | \w+['’]s)[.,]?""",
    re.IGNORECASE | re.VERBOSE,
)


class Names:
    """Learns how a book sets its names, from the lines at its columns' edges that open entries."""

    def __init__(self, lines: Sequence[Sequence[Token]]) -> None:
        named = [line for line in lines if _opens_with_name(line)]
        by_face = defaultdict(list)
        for line in named:
            by_face[Face.of(line[0])].append(line[0].text)
        # Where first names stand at the edge too, only the surnames are in order.
        is_mixed = measure_order([line[0].text for line in named]) < SURNAME_ORDER
        self._other_faces = {
            face
            for face, words in by_face.items()
            if is_mixed and measure_order(words) < SURNAME_ORDER
        }
        later = [token for line in lines for token in _take_name(line, by_face=False)[1:]]
        self._first_names = {token.text.casefold() for token in later if not token.style.bold}
        self._is_bold_rare = sum(token.style.bold for token in later) < len(later) / 2

    def has_surname(self, line: Sequence[Token]) -> bool:
        """Whether the line opens with a surname, and not a ditto mark, first name or initials."""
        return _opens_with_name(line) and Face.of(line[0]) not in self._other_faces

    def is_business(self, line: Sequence[Token]) -> bool:
        """Whether the name is a firm's: it has a trade's words, or bold ones that name nobody."""
        name = _take_name(line)
        words = [token.text for token in name[1:] if not _INITIAL.fullmatch(token.text)]
        is_unknown = any(word.casefold() not in self._first_names for word in words)
        is_paid_for = name[0].style.bold and self._is_bold_rare and len(words) == len(name) - 1
        return _is_trade(name) or (is_paid_for and is_unknown and not _count_particles(name))

    def read(self, line: Sequence[Token]) -> str:
        """Read the whole name of a business, or a person's surname."""
        name = _take_name(line)
        if not self.is_business(line):
            changes_face = len(name) < len(_take_name(line, by_face=False))
            is_set_off = changes_face or name[-1].text.endswith(",")
            is_one_case = len({token.text.isupper() for token in name}) == 1
            more = len([*takewhile(lambda token: not _INITIAL.fullmatch(token.text), name[1:])])
            name = name[: 1 + (more if is_set_off and is_one_case else _count_particles(name))]
        return spell_head(re.split(r"[.·…]{2}", " ".join(token.text for token in name))[0])


def _opens_with_name(line: Sequence[Token]) -> bool:
    first = line[0].text
    return first[:1].isalpha() and (not _INITIAL.fullmatch(first) or _is_trade(_take_name(line)))


def _take_name(line: Sequence[Token], by_face: bool = True) -> list[Token]:
    """Take the words before the address, a comma or, with `by_face`, a change of face."""
    name, face = [line[0]], Face.of(line[0])
    for token in line[1:]:
        is_sign = sum(map(str.isalpha, token.text)) < 2  # which has no case to go by
        other = Face.of(token)._replace(capitals=face.capitals) if is_sign else Face.of(token)
        is_word = re.match(r"[^\W\d]|&", token.text) and not name[-1].text.endswith((",", ".."))
        if not is_word or (by_face and other != face):
            break
        name.append(token)
    return name


def _is_trade(name: Sequence[Token]) -> bool:
    """Whether it reads as a business. "Smith J Hill Farm" and "Smith Tom & Ann" are people."""
    first, *words = (token.text for token in name)
    if words and _INITIAL.fullmatch(words[0]) and not _INITIAL.fullmatch(first):
        return any(map(_LEGAL_FORM.fullmatch, words))
    trades = [word for place, word in enumerate(words) if place == 0 or word not in ("&", "and")]
    return any(map(_TRADE.fullmatch, trades)) or first.endswith(("'s", "’s"))


def _count_particles(name: Sequence[Token]) -> int:
    """Count the words such as "van der" with which the name starts."""
    return len([*takewhile(lambda token: _PARTICLE.fullmatch(token.text), name[:-1])])
