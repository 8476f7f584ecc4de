"""The crib as an everyday list, which a spectator may glimpse as the notebook opens.

No sentence can hold "than" and "very" naturally, so each word stands where any string may:
in a brand's name, or in an internet address.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, zip_longest
from unicodedata import category

from propgen.books.entry import Entry
from propgen.inputs.stop_words import load_stop_words
from propgen.language import N_, _
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.props.book.crib_data import Column, Crib, is_unsure, list_candidates
from propgen.props.book.insert.table import add_small_print, format_bait, format_out
from propgen.props.book.insert.word_list import SideColumn, WordCell, WordList, WordRow
from propgen.tricks.book_test import Strength, judge_word
from propgen.tricks.fishing import choose_baits

# Translators: things that cost 10 to 45 euros, parted by semicolons. A small card shows only what
# stands before the comma, so keep that to one short word. Choose what people buy in your country.
_GOODS = N_(
    "Coffee, 1 kg; Wine, 3 red; Paint, white; Gloves, size 9; Oil, 3 litres; Kettle; "
    "Towels, 2 large; Gin, 70 cl; Ink, black; Pillow, firm; Ham, 2 kg; Boots, size 5; "
    "Torch, small; Bulbs, 6 LED; Pan, 28 cm; Razor, 8 blades; Hose, 20 m; Socks, 5 pairs; "
    "Whisky, malt; Toaster; Lamp, bedside"
)
# Translators: short names that are common in your country, in alphabetical order and parted by
# semicolons. A small card shows only the first name.
_PEOPLE = N_(
    "Ann Cole; Ben Ortiz; Cath Lowe; Dev Shah; Eve Marsh; Finn Daly; Gus Reid; Hana Ito; "
    "Ivy Chen; Jo Baker; Kit Ward; Lee Novak; Max Hart; Nia Evans; Omar Aziz; Pat Quinn; "
    "Rosa Diaz; Sam Webb; Tom Frost; Una Kerr; Val Young"
)
# Translators: a note in a shopping list.
_SOLD_OUT = N_("sold out")
# Translators: a note in an address list, of someone who has moved house.
_MOVED = N_("moved")
_BRAND_ENDINGS = ("Pro", "Max", "Lux", "Tec", "Vita", "Plus", "Eco")
_TENS, _CENTS = "2413142", "95909"  # the outer digits of the prices, taken in turn
_DOMAINS, _SHORT_DOMAINS = (".com", ".net", ".org", ".com", ".eu"), (".io", ".eu", ".it")

DISGUISED_DOUBT = "?"  # a dagger would catch the eye


@dataclass(frozen=True)
class Disguise:
    """An everyday list that hides a crib. Its phrases are translated where they are printed."""

    make_list: Callable[[Crib, bool], WordList]  # the flag asks for a brief one, for a small card
    title: str
    dice_line: str
    no_word: str
    key: str  # for the routine card


def _make_shopping_list(crib: Crib, brief: bool) -> WordList:
    rows, all_goods = [], cycle(_translate_items(_GOODS))
    for row, ((force, entries), goods) in enumerate(zip(crib.rows, all_goods, strict=False)):
        # The page stands on either side of the point, between digits that seem to have no order.
        tens, units = divmod(force.page, 10)
        whole, cents = f"{_TENS[row % len(_TENS)]}{tens}", f"{units}{_CENTS[row % len(_CENTS)]}"
        # Translators: a price, such as 12.69.
        price = _("{whole}.{cents}", whole=whole, cents=cents)
        cells = [
            _make_brand_cell(entry, book, row + 3 * column)
            for column, (entry, book) in enumerate(zip(entries, crib.columns, strict=True))
        ]
        rows.append(WordRow([goods.partition(",")[0] if brief else goods], cells, [price]))
    hand = _choose_handwriting(crib, brief)
    return _make_ruled_list(crib, rows, [SideColumn("", hand, "left")], [SideColumn("", hand)])


def _make_brand_cell(entry: Entry, book: Column, turn: int) -> WordCell:
    if not entry.word:
        return WordCell("" if book.is_blank else _(_SOLD_OUT))
    words = list_candidates(entry)
    first, *others = (_spell_brand(word, turn + place) for place, word in enumerate(words))
    letters = "/".join(map(format_bait, choose_baits(words)))
    out = format_out(others, letters) if others else _mark_doubt(entry)
    return WordCell(first, add_small_print(out, entry))


def _mark_doubt(entry: Entry) -> str:
    return DISGUISED_DOUBT if is_unsure(entry) else ""


def _spell_brand(word: str, turn: int) -> str:
    """Spell a strong word as a brand just as it is, and any other with an ending: Than-Pro."""
    name = word[0].title() + word[1:]
    if judge_word(word, load_stop_words()) is Strength.STRONG:
        return name
    return f"{name}-{_BRAND_ENDINGS[turn % len(_BRAND_ENDINGS)]}"


def _make_address_list(crib: Crib, brief: bool) -> WordList:
    rows, domains = [], _SHORT_DOMAINS if brief else _DOMAINS
    people = cycle(_translate_items(_PEOPLE))
    for row, ((force, entries), person) in enumerate(zip(crib.rows, people, strict=False)):
        exchange = 200 + (row + 1) * 317 % 700  # so that the numbers do not seem to be in order
        phone = f"{exchange} {force.page:02} {force.position:02}"
        name, domain = person.split()[0], domains[row % len(domains)]
        mailbox = "" if brief else f"{name.lower()}@"
        forms = [(mailbox, domain), ("@", ""), ("", domain)]  # an e-mail, a handle and a website
        cells = [
            _make_address_cell(entry, book, form, domain)
            for entry, book, form in zip(entries, crib.columns, forms, strict=False)
        ]
        rows.append(WordRow([name if brief else person, phone], cells))
    hand = _choose_handwriting(crib, brief)
    return _make_ruled_list(crib, rows, [SideColumn("", hand, "left"), SideColumn("", hand)], [])


def _make_address_cell(entry: Entry, book: Column, form: tuple[str, str], domain: str) -> WordCell:
    """Put the word between the two parts of `form`, and any other word in an e-mail address."""
    if not entry.word:
        return WordCell("" if book.is_blank else _(_MOVED))
    words = list_candidates(entry)
    initials = (format_bait(bait).lower() for bait in choose_baits(words))
    pairs = zip_longest(initials, words[1:], fillvalue="")
    others = " ".join(f"{initial}@{_spell_host(other)}{domain}" for initial, other in pairs)
    start, end = form
    address = f"{start}{_spell_host(entry.word)}{end}"
    return WordCell(address, add_small_print(others or _mark_doubt(entry), entry))


def _spell_host(word: str) -> str:
    """The word as an internet address may have it: Wilson's becomes wilsons."""
    kept = (sign for sign in word.lower() if sign in " -" or category(sign)[0] in "LMN")
    return "-".join("".join(kept).replace("-", " ").split()) or word


def _translate_items(phrase: str) -> list[str]:
    return [item.strip() for item in _(phrase).split(";") if item.strip()]


def _choose_handwriting(crib: Crib, brief: bool) -> Type:
    # Paler than the words, which are what the performer's glance must find.
    return Type("narrow" if brief or len(crib.columns) > 1 else "serif-italic", 9.5, MUTED)


def _make_ruled_list(
    crib: Crib, rows: list[WordRow], left: list[SideColumn], right: list[SideColumn]
) -> WordList:
    words = Type(crib.font or left[0].type.font, 10)
    return WordList(rows, words, words.vary(size=8), left, right, ruled=True)


DISGUISES = {
    "shopping": Disguise(
        _make_shopping_list,
        N_("Shopping"),
        N_("Loyalty card {faces}"),
        _SOLD_OUT,
        N_(
            "The page is your sum or {constant} less your sum, whichever is higher. It stands on "
            "either side of a price’s point: 12.69 is page 26. The brand is the word, less any "
            "ending such as -Pro. The size in ( ) is the letter to fish with, “{no_word}” is no "
            "word, and the card’s number is a face of each die."
        ),
    ),
    "addresses": Disguise(
        _make_address_list,
        N_("Addresses"),
        N_("Wi-Fi code {faces}"),
        _MOVED,
        N_(
            "Your sum is either of the phone number’s last two pairs. The word follows the @, or "
            "is the website. A second address starts with the letter to fish with, “{no_word}” is "
            "no word, and the code is a face of each die."
        ),
    ),
}
