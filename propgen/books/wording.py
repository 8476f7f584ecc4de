"""What the wording alone says of speakers' names, subtitles and drop caps, in any kind of book.

`layout/` adds what it sees of type and space, and `marked/` what the markup and styles say.
"""

import re

from propgen.books import titles
from propgen.books.spelling import IsKnown, strip_punctuation

HONORIFIC = r"(?i:mrs?|ms|dr|st|mme|mlle|m|sra?|hr|fr)"  # whose full stop does not end a name
SPEECH_DASH = r"[—–-]"  # that may join a name's stop to its speech, as in "JUAN.—Sí"

_REPLY = r"(?i:yes|no|oh|ah|ok|okay|well|ja|nein|oui|non|sí)"
_NO_NAME = re.compile(rf"{HONORIFIC}|{_REPLY}|.|[IVXLC]+|[ivxlc]+|\d+")
_SUMMARY = re.compile(
    r"(in which|wherein|containing|showing|treats of|où|dans lequel|worin|de cómo|donde se)\b"
    r"|(.*?\w\W? ?(—|–|--) ?(?-i:[A-ZÀ-ÞА-Я])){2}",
    re.IGNORECASE,
)
_TOPIC_DASH = re.compile(r"\s*(?:--+|[—–])\s*| - ")

# A drop cap is a letter, with any quotation mark or apostrophe, or else a chapter's number.
_LETTER, _FIGURES = r"[^\W\d_]['’]?", r"\d{1,3}"
_STYLED_DROP_CAP = re.compile(rf"[^\w\s]?({_LETTER}|{_FIGURES})")
_PRINTED_DROP_CAP = re.compile(rf"\W{{0,2}}{_LETTER}|({_FIGURES}|[IVXL]{{2,7}})\.?")
_ONE_LETTER_WORDS = set("AIO")  # other languages' are learnt from the book
# A whole book has most letters alone somewhere, as a sign or an initial. Only these can be words.
_LONE_LETTERS = set("aioàôeéèyuwzвиксуяо")


def may_be_speaker(label: str) -> bool:
    """Whether these words could name a speaker, as "Yes.", "Mr." and "Enter Tom." cannot."""
    return not (_NO_NAME.fullmatch(strip_punctuation(label)) or titles.is_direction(label))


def is_summary(text: str) -> bool:
    """Whether it is worded as "In which we set sail", or "The harbour—A storm—We are saved"."""
    topics = _TOPIC_DASH.split(text)
    is_prose = len(topics) > 2 and not all(topic[:1].isupper() for topic in topics)
    return bool(_SUMMARY.match(text)) and not (is_prose or titles.is_speech(text))


def may_open_chapter(text: str, following: str) -> bool:
    """Whether what is set like a subtitle is worded as an epigraph, a greeting or a direction."""
    is_signed = following.startswith(("—", "–", "--", "―")) and titles.is_title_case(following)
    is_quoted = is_signed or titles.is_speech(text[:1])
    return is_quoted or text.endswith((",", ":")) or titles.is_direction(text)


def may_be_drop_cap(text: str, *, is_printed: bool) -> bool:
    """Whether these characters could be a drop cap, on a printed page or by a file's styles.

    Only a printed page shows that "12." or "IV" drops into the text, and is no list's label. The
    rule for styles may never change, since the words of a typeset book depend on it.
    """
    return bool((_PRINTED_DROP_CAP if is_printed else _STYLED_DROP_CAP).fullmatch(text))


def is_dropped_number(drop_cap: str) -> bool:
    """Whether a drop cap is a chapter's number, and no part of its first word."""
    return sum(map(str.isalpha, drop_cap)) != 1


def may_be_word(letters: str) -> bool:
    """Whether these small letters could be a word, as most letters alone could not."""
    return len(letters) > 1 or letters in _LONE_LETTERS


def is_initial_a_word(initial: str, rest: str, is_known: IsKnown) -> bool | None:
    """Whether a drop cap is a word itself, as in "I had". None if the book's words do not say."""
    letter, word = strip_punctuation(initial), strip_punctuation(rest)
    if letter.upper() not in _ONE_LETTER_WORDS and not is_known(letter):
        return False
    as_one, as_two = is_known(strip_punctuation(initial + rest)), len(word) > 1 and is_known(word)
    return None if as_one == as_two else as_two
