"""The options that the lessons share."""

from typing import Literal

from propgen import limits
from propgen.errors import PropgenError, blaming
from propgen.framework.options import PaperOptions, SeedOptions, option
from propgen.inputs.lessons.loading import LoadedWording, load_wording
from propgen.inputs.lessons.parts import AnyWording, Level, texts_in
from propgen.paper.fonts import unprintable

CopiesFor = Literal["group", "pupil", "master"]


class WordingOptions(PaperOptions):
    wording: str | None = option(
        None,
        "Your own edit of the words. Without one, they are the built-in words of the language.",
        rare=True,
        templates="lessons",
    )

    def load_wording(self, model: type[AnyWording]) -> LoadedWording[AnyWording]:
        """Refuses a script that the fonts lack: a page of question marks is no use to a class."""
        with blaming("wording"):
            loaded = load_wording(model, self.language, self.wording)
            if missing := dict.fromkeys(unprintable(" ".join(texts_in(loaded.wording)))):
                raise PropgenError(
                    "The fonts cannot print {signs} in this wording. They cover Latin, Greek and "
                    "Cyrillic: replace those signs.",
                    signs=" ".join(list(missing)[:10]),
                )
        return loaded


class LessonOptions(SeedOptions, WordingOptions):
    students: int = option(30, "How many pupils. They work in pairs.", ge=1, le=limits.PUPILS)
    level: Level = option("arithmetic", "Arithmetic for ages 8 to 11, or algebra for 12 and up.")
    worksheets: CopiesFor = option(
        "group", "A copy for each group, one for each pupil, or one master to photocopy.", rare=True
    )
