"""Books set at random, a design and a genre to each seed, whose right words are known."""

import random
from dataclasses import replace

from tests.support.books import ENGLISH, TITLE, MadeBook
from tests.support.typesetting import HIDING, Design, Text, write_pdf

PAGES = range(25, 41)
FAMILIES = (
    ("serif", "serif-bold", "serif-italic"),
    ("Times-Roman", "Times-Bold", "Times-Italic"),
    ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique"),
)
CAST = ("Anna", "Captain", "Old Keeper", "Margaret", "Tom")
LINES_A_PAGE, WORDS_A_LINE = 24, 8


def write_random_book(path, seed, pages=PAGES):
    setter = _Setter(random.Random(seed))
    design = setter.design(pages)
    texts = {page: setter.page(page in design.unnumbered) for page in pages}
    write_pdf(path, texts, design)
    return MadeBook(path, texts)


def _lines_in(text):
    lines = sum(1 + len(line.split()) // WORDS_A_LINE for line in text.words.split("\n"))
    return text.size * lines + 2 * text.space + text.picture


class _Setter:
    """What a publisher decides once is drawn here, and what varies by the page is drawn later."""

    def __init__(self, dice):
        self.dice, self.pick = dice, dice.choice
        self.roman, self.bold, self.italic = self.pick(FAMILIES)
        self.genre = self.pick([self.prose, self.prose, self.prose, self.verse, self.play])
        self.paragraph = self.pick(
            [{"indent": 1.5}, {"indent": 1}, {"space": dice.uniform(0.2, 0.5)}]
        )
        self.title_style = self._heading_style(dice.uniform(1, 2))
        self.subheading_style = self._heading_style(self.pick([1, 1, 1.15]))
        self.summary_style = self.pick(
            [
                {"font": self.italic},
                {"font": self.italic, "centred": True, "inset": 2},
                {"size": 0.85, "inset": 1},
                {"centred": True, "inset": 3},
            ]
        )
        self.speaker = self.pick([str.upper, str.upper, str.title]), self.pick(["", ".", ":"])
        self.speaker_font = self.pick([self.bold, self.italic, self.roman])
        if self.speaker[0] is str.title and self.speaker_font == self.roman:
            self.speaker = str.title, ":"
        self.speaker_place = self.pick(["run in", "above", "centred"])
        self.line_numbers = self.chance(0.3)
        self.hiding = self.pick(HIDING) if self.chance(0.3) else ""
        self.refrain = self.pick(
            [
                Text(self.sentence(7), space=0.5),
                Text("My dear Margaret,", font=self.italic),
                Text("“Yes.”", **self.paragraph),
                Text(self.sentence(6), font=self.italic, space=0.5),
            ]
        )
        self.refrains_left = self.pick([0, 0, 2, 3])
        self.starts_lines_small = self.chance(0.4)  # as modern verse does
        if self.chance(0.15):
            self.subheading_style["font"] = "Courier"
        self.caption_style = self.pick(
            [{"size": 0.85}, {"font": self.italic}, {"size": 0.9, "centred": True, "inset": 2}]
        )

    def chance(self, share):
        return self.dice.random() < share

    def design(self, pages):
        dice, pick = self.dice, self.pick
        head = pick(["", "{title}", "{title}", "{topic}", "{topic}", "{sentence}", "THE HARBOUR"])
        folio_at = pick(["head", "foot", "foot", "outer", "above"])
        return Design(
            title=TITLE,
            front_pages=dice.randrange(3),
            head=head,
            verso_head=pick(["", "", "Ann Onymous"]) if head else "",
            head_font=pick([self.roman, self.roman, self.italic, self.bold]),
            head_size=pick([1, 1, 0.9, 0.8]),
            head_gap=dice.uniform(5, 20),
            head_centred=self.chance(0.4),
            head_tagged=self.chance(0.2),
            folio=pick(["{page}", "{page}", "– {page} –", "{page} of 210"]),
            folio_at=folio_at,
            advert=pick(
                ["", "", "", "Get more free books at example.org", "Try our reader today."]
            ),
            advert_every=pick([1, 5, 12]),
            advert_size=pick([0.35, 0.7, 1]),
            unnumbered=tuple(page for page in pages[2:-2] if self.chance(0.12)),
            font=self.roman,
            size=dice.uniform(8.5, 11.5),
            leading=dice.uniform(1.15, 1.5),
            justified=self.chance(0.6),
        )

    def page(self, opens_chapter):
        if not opens_chapter and self.chance(0.02):
            return [self.caption(picture=20)]
        texts = list(self.chapter_opening()) if opens_chapter else []
        if not texts and self.refrains_left and self.chance(0.6):
            texts, self.refrains_left = [self.refrain], self.refrains_left - 1
        for text in self.genre(is_top=not texts):
            if sum(map(_lines_in, [*texts, text])) > LINES_A_PAGE:
                break
            texts.append(text)
        if self.hiding:
            hidden = Text(self.words(6), counted=False, hidden_by=self.hiding)
            texts.insert(self.dice.randrange(2), hidden)
        return texts

    def chapter_opening(self):
        number = self.dice.randint(2, 19)
        if self.genre == self.prose and self.chance(0.2):
            yield Text(self.sentences(40), lead=str(number), drop_cap=True)
            return
        if has_number := self.chance(0.7):
            label = self.pick([f"Chapter {number}", f"CHAPTER {number}", "XIV", "Part Two"])
            yield Text(label, counted=False, **self.title_style)
        if not has_number or self.chance(0.5):
            yield Text(self.title(), counted=False, **self.title_style)
        if self.chance(0.4):
            summary = self.sentences(self.dice.randint(5, 35))
            yield Text(summary, counted=False, space=0.6, **self.summary_style)
        elif self.genre == self.prose and self.chance(0.2):
            yield Text(f"[{self.sentence(5)}]", counted=False, size=0.85, centred=True)
        if self.genre == self.prose:
            first = self.pick(["Morning", "Winter", "The"])
            yield Text(f"{first} {self.words(30)}.", drop_cap=self.chance(0.4))

    def prose(self, is_top):
        if is_top and self.chance(0.7):  # the end of a paragraph from the page before
            ending = Text(self.words(self.dice.randint(1, 40)) + ".", **self.paragraph)
            yield replace(ending, indent=0)
        while True:
            kind = self.dice.random()
            if kind < 0.06:
                yield Text(self.title(), counted=False, **self.subheading_style)
            elif kind < 0.09:
                yield Text(f"Figure 3. {self.sentence(6)}", counted=False, size=0.85, space=2)
            elif kind < 0.14:
                yield Text(self.sentences(25), size=self.pick([0.9, 1]), inset=2, space=0.5)
            elif kind < 0.18:
                yield self.stanza(
                    font=self.pick([self.roman, self.italic]), centred=self.chance(0.5)
                )
            elif kind < 0.22:
                yield self.caption(picture=self.dice.randint(6, 9))
            elif kind < 0.24:
                yield Text(self.sentences(30), picture=7, **self.paragraph)
            elif kind < 0.44:
                yield Text(f"“{self.sentence(self.dice.randint(1, 9))}”", **self.paragraph)
            yield Text(self.sentences(self.dice.randint(4, 60)), **self.paragraph)

    def verse(self, is_top):
        while True:
            if self.chance(0.15):
                yield Text(self.title(), counted=False, **self.subheading_style)
            yield self.stanza(line_numbers=self.line_numbers)

    def play(self, is_top):
        if is_top and self.chance(0.4):
            yield Text(self.words(self.dice.randint(3, 20)) + ".")
        (case, stop), cast = self.speaker, self.dice.sample(CAST, 3)
        while True:
            cast = [*self.dice.sample(cast[1:], 2), cast[0]]
            name, speech = case(cast[0]) + stop, self.sentences(self.dice.randint(2, 25))
            if self.speaker_place == "run in":
                yield Text(speech, lead=name, lead_font=self.speaker_font, space=0.2)
            else:
                is_centred = self.speaker_place == "centred"
                yield Text(name, False, self.speaker_font, centred=is_centred, space=0.2)
                yield Text(speech)

    def caption(self, picture):
        words = self.sentences(self.dice.randint(3, 45))
        return Text(words, counted=False, space=0.5, picture=picture, **self.caption_style)

    def stanza(self, **style):
        lines = [
            self.words(self.dice.randint(4, 7)).capitalize() + self.pick(["", "", ",", ";"])
            for _ in range(self.dice.randint(1, 7))
        ]
        last = self.sentence(self.dice.randint(3, 6))
        words = "\n".join([*lines, last])
        words = words.capitalize() if self.starts_lines_small else words
        return Text(words, **{"space": 0.5, "inset": 1, **style})

    def _heading_style(self, size):
        return {
            "font": self.pick([self.bold, self.bold, self.italic, self.roman]),
            "size": size,
            "centred": self.chance(0.5),
            "space": self.dice.uniform(0.4, 1.2),
        }

    def title(self):
        words = self.words(self.dice.randint(1, 5))
        return self.pick([str.title, str.capitalize, str.upper])(words) + "." * self.chance(0.1)

    def words(self, count):
        return " ".join(self.dice.choices(ENGLISH.split(), k=count))

    def sentence(self, count):
        return self.words(count).capitalize() + self.pick(".....?!")

    def sentences(self, count):
        lengths = [10] * (count // 10) + [count % 10]
        return " ".join(self.sentence(length) for length in lengths if length)
