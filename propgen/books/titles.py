"""What the wording alone says about whether a line is a heading or a caption."""

import re

LONGEST_CHAPTER_LINE = 90  # characters

_NUMBER = (
    r"(\d+|(?-i:[IVXLC]+)|the \w+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w+teen|(twen|thir|for|fif)ty[-\w]*)"
)
_NUMBERED_PART = (
    r"(chapter|part|book|section|volume|canto|stave|acte?|sc[eè]ne|letter|lesson|kapitel|teil"
    r"|chapitre|cap[ií]tulo|capitolo|escena|acto|hoofdstuk|rozdział|глава|часть|κεφάλαιο)"
    rf"\s+({_NUMBER}|premi[eè]re?|prim(er)?[oa]|(?-i:[a-zà-ÿ]+ième))"
    r"|\w+te[rs]?\s+(kapitel|buch|teil|akt|aufzug|auftritt|szene)"
)
_CHAPTER_NUMBER = re.compile(rf"({_NUMBERED_PART}|{_NUMBER})\W*", re.IGNORECASE)
_CHAPTER = re.compile(
    rf"({_NUMBERED_PART})"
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
_SECTION = re.compile(r"([A-Z]|\d{1,2})(\.\d{1,2}){1,4}\.? [A-ZÀ-ÞА-Я]")
_DIRECTION = re.compile(r"[\[(]|(Re-enter|Enter|Exit|Exeunt)\b")
_ADVERT = re.compile(r"https?:|www\.|\w\.(com|org|net)\b|©")
_BRACKETED = re.compile(r"\[[^\[\]]+\]\.?|\([^()]+\)\.?")
_PLAIN_WORDS = re.compile(r"([\d.]+ )?[^\W\d_][^\W_]*([ ,:'’&-]+[^\W_]+)*[.?]?")
BULLET = re.compile("[•◦▪▫■□●○‣⁃∙►▶➢✓\ue000-\uf8ff]")


def is_chapter_number(text: str) -> bool:
    return bool(_CHAPTER_NUMBER.fullmatch(text))


def starts_with_section_number(text: str) -> bool:
    return bool(_SECTION.match(text))


def is_direction(text: str) -> bool:
    """Whether it is worded as a stage direction."""
    return bool(_DIRECTION.match(text))


def is_bracketed(text: str) -> bool:
    return bool(_BRACKETED.fullmatch(text))


def is_worded_as_heading(text: str) -> bool:
    """Whether it is plain words that start with a capital, as a line of code is not."""
    return bool(_PLAIN_WORDS.fullmatch(text)) and next(filter(str.isalpha, text), "").isupper()


def is_advert(text: str) -> bool:
    return bool(_ADVERT.search(text))


def starts_with_bullet(text: str) -> bool:
    return bool(BULLET.match(text)) or text.startswith("– ")


def is_chapter_line(text: str) -> bool:
    """Whether it is worded as "Chapter 4: The Storm", "XIV" or "Preface"."""
    return len(text) < LONGEST_CHAPTER_LINE and bool(_CHAPTER.match(text))


def is_caption(text: str) -> bool:
    return bool(_CAPTION.match(text))


def is_in_capitals(text: str) -> bool:
    return text.isupper() and sum(map(str.isalpha, text)) > 2


def is_title_case(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3 and word[0].isalpha()]
    return bool(words) and all(word[0].isupper() for word in words)


def is_name(text: str) -> bool:
    """Whether it is several words in title case, which nobody speaks."""
    return " " in text and is_title_case(text) and not is_speech(text)


def is_title(text: str) -> bool:
    return (is_name(text) and not ends_sentence(text)) or is_chapter_line(text)


def is_speech(text: str) -> bool:
    return bool(_SPEECH.search(text))


def is_addressed(text: str) -> bool:
    """Whether it is spoken, or leads into what follows, as a greeting does."""
    return text.endswith((",", ":")) or is_speech(text)


def ends_sentence(text: str) -> bool:
    """Whether it ends with any stop or dash, even inside quotation marks or brackets."""
    return bool(_SENTENCE_END.search(text[-10:]))
