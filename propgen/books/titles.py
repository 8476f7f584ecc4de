"""What the wording alone says about whether a line is a heading or a caption."""

import re

_NUMBER = (
    r"(\d+|(?-i:[IVXLC]+)|the \w+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w+teen|(twen|thir|for|fif)ty[-\w]*)"
)
_CHAPTER = re.compile(
    r"(chapter|part|book|section|volume|canto|stave|act|scene|letter|lesson|kapitel|teil|chapitre"
    rf"|cap[ií]tulo|capitolo|hoofdstuk|rozdział|глава|часть|κεφάλαιο)\s+{_NUMBER}"
    r"(\W*$|\s*[.:—–-]\s*\S|\s+(?-i:[A-ZА-ЯΑ-Ω]))"
    r"|(?-i:[IVXLC]{1,7})\.?$|\d{1,3}$"
    r"|(preface|prologue|epilogue|introduction|foreword|contents|appendix)\.?$",
    re.IGNORECASE,
)
_CAPTION = re.compile(
    r"(figure|fig|table|plate|illustration|photo|map|diagram|exhibit|listing|abbildung|abb|tabelle"
    r"|tableau|figura|tabla|рис|рисунок|таблица|εικόνα|πίνακας)\.?\s*[\dIVX]+([.-]\d+)*"
    r"(\s*[.:—–-](?!\d)|\s+(?-i:[A-ZА-ЯΑ-Ω])|$)",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[.,;:!?…—–-][\"'”’»)\]_*]*$")
_SPEECH = re.compile(r"^[\"“‘«„—]|[.,!?][\"'”’»]$")


def is_chapter_line(text: str) -> bool:
    return len(text) < 90 and bool(_CHAPTER.match(text))


def is_caption(text: str) -> bool:
    return bool(_CAPTION.match(text))


def is_in_capitals(text: str) -> bool:
    return text.isupper() and sum(map(str.isalpha, text)) > 2


def is_title_case(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3 and word[0].isalpha()]
    return bool(words) and all(word[0].isupper() for word in words)


def is_title(text: str) -> bool:
    is_named = " " in text and is_title_case(text) and not (ends_sentence(text) or is_speech(text))
    return is_named or is_chapter_line(text)


def is_speech(text: str) -> bool:
    return bool(_SPEECH.search(text))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-10:]))
