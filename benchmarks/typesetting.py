"""What the fine setting and an any-page book cost beside the classic one at 5x8, and give."""

import tempfile
from pathlib import Path

from benchmarks.measure import books_folder, claim, measure_in_turn, propgen
from propgen import build, resources
from propgen.props.book.scoring import judge_entry
from propgen.tricks.book_test import Strength
from tests.support.set_pages import measure_spaces, read_pages

SETTINGS = {"fine": "--setting=fine", "any page": "--any-page"}

Text = dict[str, str]  # the options that give it


def choose_texts(scratch: Path) -> list[Text]:
    """Return a text of about 250 pages, and one half as long."""
    if folder := books_folder():
        whale = {"text": str(folder / "moby-dick.epub"), "start": "Call me Ishmael"}
        return [{**whale, "stop": "Chapter 43"}, {**whale, "stop": "Chapter 21"}]
    print("Using the default story many times over: set PROPGEN_BOOKS for Moby-Dick.")
    story = resources.templates("texts")["the-inspector-of-echoes"].read_text("utf-8")
    for times in (12, 6):
        (scratch / f"{times}.txt").write_text("\n\n".join([story] * times), "utf-8")
    return [{"text": str(scratch / f"{times}.txt")} for times in (12, 6)]


def make_command(text: Text, *flags: str) -> list[str]:
    bounds = [f"--{name}={value}" for name, value in text.items() if name != "text"]
    return propgen("book", "typeset", text["text"], "--page-size=5x8", *bounds, *flags)


def measure_speed(whole: Text, half: Text) -> None:
    commands = {"classic": make_command(whole)}
    for name, flag in SETTINGS.items():
        commands[name] = make_command(whole, flag)
        commands[f"{name}, half as long"] = make_command(half, flag)
    costs = measure_in_turn(commands)
    for name in SETTINGS:
        seconds, halved = costs[name].seconds, costs[f"{name}, half as long"].seconds
        claim(f"{name} / classic: time", seconds / costs["classic"].seconds, at_most=3)
        claim(f"{name}, twice the text: time", seconds / halved, at_most=2.2)


def count_strong_pages(text: Text) -> None:
    book = build("book typeset", any_page=True, **text)
    openings = {chapter["page"] for chapter in book.facts["chapters"]}
    entries = [entry for entry in book.entries if entry.page not in openings]
    strong = [entry.word.lower() for entry in entries if judge_entry(entry) is Strength.STRONG]
    print(
        f"any page, {book.facts['pages']} pages: of the {len(entries)} that open no chapter, "
        f"{len(strong)} start on a strong word, {len(set(strong))} of them different"
    )


def compare_word_spaces(text: Text) -> None:
    book = build("book typeset", setting="fine", **text)
    pages, forced = read_pages(book), {entry.page for entry in book.entries}
    on_forced = measure_spaces(pages[number] for number in forced)
    on_others = measure_spaces(pages[number] for number in pages.keys() - forced)
    print(
        f"fine, {book.facts['pages']} pages: word spaces average {on_forced:.2f} em on forced "
        f"pages, and {on_others:.2f} em on the others"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        whole, half = choose_texts(Path(scratch))
        measure_speed(whole, half)
        count_strong_pages(whole)
        compare_word_spaces(whole)


if __name__ == "__main__":
    main()
