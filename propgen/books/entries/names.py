"""Reads the name that opens a phone book's entry: a person's surname, or all of a business's."""

import re
from collections.abc import Sequence
from itertools import takewhile

from propgen.books.entries.heads import Face, spell_head
from propgen.books.lines import Token

_INITIAL = re.compile(r"([A-Z]\.?|([A-Z]\.)+|Mrs?|Ms|Miss|Dr|Rev|Prof|Capt|Sir|Jr|Sr)[.,]?")
_PARTICLE = re.compile(r"(de|del|della|di|du|da|la|le|van|von|der|den|ter|st\.?|mac|mc)", re.I)
_TRADE = re.compile(
    r"""(& | and | ltd | inc | llc | llp | plc | co | corp | gmbh | kg | ag | sarl | s\.?[al] | bros
    | sons | company | associates | services? | supply | supplies | shop | stores? | market | bank
    | cafe | café | bar | inn | hotel | motel | diner | restaurant | garage | motors | auto | taxis?
    | salon | studio | clinic | school | church | club | cent(er|re) | agency | insurance | realty
    | hardware | pharmacy | bakery | dental | electric | florists? | farm | office | repairs?
    | \w{4,}(ing|ers|ics|ists|ical|ery|tion) | \w+['’]s)[.,]?""",
    re.IGNORECASE | re.VERBOSE,
)


def has_surname(tokens: Sequence[Token]) -> bool:
    """Whether the line opens with a name, and not with a ditto mark or the initials under one."""
    opens_with_word = bool(tokens) and tokens[0].text[0].isalpha()
    return opens_with_word and (not _INITIAL.fullmatch(tokens[0].text) or _is_trade(_cut(tokens)))


def read_name(tokens: Sequence[Token]) -> str:
    name = _cut(tokens)
    if not _is_trade(name):
        particles = len([*takewhile(lambda token: _PARTICLE.fullmatch(token.text), name[:-1])])
        is_set_off = len(name) < len(_cut(tokens, by_face=False)) or name[-1].text.endswith(",")
        surname = [*takewhile(lambda token: not _INITIAL.fullmatch(token.text), name[1:])]
        name = name[: 1 + (len(surname) if is_set_off and _is_one_case(name) else particles)]
    return spell_head(re.split(r"[.·…]{2}", " ".join(token.text for token in name))[0])


def _cut(tokens: Sequence[Token], by_face: bool = True) -> list[Token]:
    """The words before the address, a comma or a change of face."""
    name, face = [tokens[0]], Face.of(tokens[0])
    for token in tokens[1:]:
        is_sign = sum(map(str.isalpha, token.text)) < 2  # which has no case to go by
        other = Face.of(token)._replace(capitals=face.capitals) if is_sign else Face.of(token)
        if name[-1].text.endswith((",", "..")) or not re.match(r"[^\W\d]|&", token.text):
            break
        if by_face and other != face:
            break
        name.append(token)
    return name


def _is_trade(name: Sequence[Token]) -> bool:
    """Whether it reads as a business. In "Smith J & M" the sign only joins a couple."""
    words = [token.text for token in name]
    is_couple = len(words) > 3 and words[2] in ("&", "and") and not _TRADE.fullmatch(words[-1])
    has_trade = any(map(_TRADE.fullmatch, words[1:])) or words[0].endswith(("'s", "’s"))
    return has_trade and not is_couple


def _is_one_case(name: Sequence[Token]) -> bool:
    return len({token.text.isupper() for token in name}) == 1
