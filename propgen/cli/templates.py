"""`templates`: list the built-in data, or copy one file out to edit."""

import textwrap
from pathlib import Path

from propgen import resources
from propgen.errors import PropgenError, did_you_mean
from propgen.framework.options import Options, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.messages import Message


class TemplatesOptions(Options):
    name: str | None = option(
        None, "The one to copy, such as heath or dice/heath. With none, lists all.", positional=True
    )


def build(options: TemplatesOptions) -> Result:
    if not options.name:
        return _list_templates()
    path = _find_template(options.name)
    purpose = "edit it, then give its path in place of the built-in name"
    return Result([Artefact(path.name, path.read_bytes(), purpose, is_unedited=lambda _: False)])


def _list_templates() -> Result:
    names = {kind: list(resources.templates(kind)) for kind in resources.template_kinds()}
    lines = [
        textwrap.fill(
            f"{kind + ':':13}{', '.join(each)}",
            90,
            subsequent_indent=" " * 13,
            break_on_hyphens=False,
        )
        for kind, each in names.items()
    ]
    advice = "Copy one out to edit with `propgen templates NAME`."
    return Result(facts={"templates": names}, notes=[*lines, "", advice])


def _find_template(name: str) -> Path:
    paths = {
        f"{kind}/{stem}": path
        for kind in resources.template_kinds()
        for stem, path in resources.templates(kind).items()
    }
    wanted = name.lower().replace("\\", "/").removesuffix(Path(name.lower()).suffix)
    matches = [full for full in paths if wanted in (full, paths[full].stem)]
    if len(matches) > 1:
        raise PropgenError(
            "Several templates are called '{name}'. Say {choices}.",
            name=name,
            choices=Message.join_parts(matches, " or "),
        )
    if not matches:
        hint = did_you_mean(wanted, [*paths, *(path.stem for path in paths.values())])
        raise PropgenError(
            "There is no template '{name}'.{hint} `propgen templates` lists them.",
            name=name,
            hint=hint,
        )
    return paths[matches[0]]


PROP = Prop(TemplatesOptions, build)
