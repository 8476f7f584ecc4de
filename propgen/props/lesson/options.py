"""The options that the lessons share."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from propgen import limits
from propgen.errors import PropgenError, blaming
from propgen.framework.options import PaperOptions, SeedOptions, option
from propgen.inputs.lessons.loading import LoadedWording, load_wording
from propgen.inputs.lessons.parts import AnyWording, Level, Levelled, walk_texts
from propgen.inputs.lessons.vocabulary import Vocabulary
from propgen.messages import Message
from propgen.paper.fonts import find_unprintable

CopiesFor = Literal["group", "pupil", "master"]
Part = TypeVar("Part", bound=Levelled)


class WordingOptions(PaperOptions):
    wording: str | None = option(
        None,
        "Your own edit of the words. Without one, they are the built-in words of the language.",
        rare=True,
        templates="lessons",
    )

    def load_wording(
        self, model: type[AnyWording], vocabulary: Vocabulary | None = None
    ) -> LoadedWording[AnyWording]:
        """Loads the wording, refusing a script that the fonts would print as question marks."""
        with blaming("wording"):
            loaded = load_wording(model, self.language, self.wording, vocabulary)
            if missing := dict.fromkeys(find_unprintable(" ".join(walk_texts(loaded.wording)))):
                raise PropgenError(
                    "The fonts cannot print {signs} in this wording. They cover Latin, Greek and "
                    "Cyrillic: replace those signs.",
                    signs=" ".join(list(missing)[:10]),
                )
        return loaded


class LessonOptions(SeedOptions, WordingOptions):
    students: int = option(30, "How many pupils. They work in pairs.", ge=1, le=limits.PUPILS)
    level: Level = option("arithmetic", "Arithmetic for ages 8 to 11, or algebra for 12 and up.")
    sessions: int = option(
        2, "Two sessions, or 1 for an hour with fewer sheets and nothing to make.", ge=1, le=2
    )
    worksheets: CopiesFor = option(
        "group", "A copy for each group, one for each pupil, or one master to photocopy.", rare=True
    )

    def select(self, parts: Sequence[Part]) -> list[Part]:
        """Keeps the parts of the wording that suit this level and this many sessions."""
        return [
            part
            for part in parts
            if part.level in (None, self.level) and part.sessions in (None, self.sessions)
        ]

    def load_lesson(
        self, model: type[AnyWording], vocabulary: Vocabulary
    ) -> LoadedWording[AnyWording]:
        """Loads the wording. If one session needs a plan that it lacks, the built-in is used."""
        loaded = self.load_wording(model, vocabulary)
        plan, built_in = loaded.wording.plan, loaded.built_in.plan
        if self.sessions == 2 or any(step.hour for step in self.select(plan.steps)):
            return loaded
        plan = plan.model_copy(update={"notes": built_in.notes, "steps": built_in.steps})
        warning = Message(
            "Your wording has no plan for one session, so the built-in plan is printed: check it "
            "against your sheets. To use your own, give its steps an hour and a sheet, as the "
            "template {template} does.",
            template=model.template(self.language),
        )
        wording = loaded.wording.model_copy(update={"plan": plan})
        return replace(loaded, wording=wording, warnings=[*loaded.warnings, warning])
