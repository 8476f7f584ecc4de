import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from propgen.cli.tree import COMMANDS
from tests.support.commands import run, run_json
from tests.support.pdfs import text_of

PROPGEN = [sys.executable, "-m", "propgen"]


def test_dice_check_reports_the_proof():
    assert run_json("dice", "check", "heath") == {
        "files": [],
        "warnings": [],
        "constant": 50,
        "rolls": 7776,
        "totals": list(range(1139, 4506, 99)),
    }


def test_version():
    assert run("--version").stdout.split()[-1] == version("propgen")


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_takes_json(name):
    assert name in run("--help").stdout
    assert "--json" in run(*name.split(), "--help").stdout


@pytest.mark.parametrize(
    ("arguments", "exit_code", "message"),
    [
        ("dice net --size big", 2, "'big' is not a length"),
        ("dice net --copies two", 2, "--copies must be a whole number"),
        ("dice net --style glu", 2, "Did you mean 'glue'?"),
        ("dice net --sise 20", 2, "--size"),
        ("dice nets", 2, "Did you mean 'net'?"),
        ("kit --fit", 2, "--fit needs a book"),
        ("dice net --copies 0", 1, "--copies must be at least 1"),
        ("dice net --copies 1000000", 1, "--copies must be at most"),
        ("dice net --set haeth", 1, "Did you mean 'heath'?"),
        ("templates hearth", 1, "Did you mean 'heath'?"),
    ],
)
def test_an_error_has_its_exit_code_and_writes_nothing(tmp_path, arguments, exit_code, message):
    result = run(*arguments.split(), "-o", tmp_path / "out")
    assert (result.exit_code, result.stdout) == (exit_code, "")
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


def test_an_error_is_still_one_json_object():
    answer = json.loads(run("dice", "check", "nothing", "--json").stdout)
    assert answer["files"] == []
    assert "nothing" in answer["error"]


def test_lengths_take_units_and_choices_take_any_case(tmp_path):
    made = set()
    for size, paper in [("25.4", "a4"), ("1in", "A4"), ("2,54 cm", "a4")]:
        run_json("dice", "net", "--size", size, "--paper", paper, "-o", tmp_path)
        made.add((tmp_path / "nets.pdf").read_bytes())
    assert len(made) == 1


def test_a_template_copies_out_for_use_and_is_safe_once_edited(tmp_path):
    assert "heath" in run_json("templates")["templates"]["dice"]
    [copy] = run_json("templates", "heath", "-o", tmp_path)["files"]
    edited = (tmp_path / "heath.toml").read_text().replace("Heath's dice", "<b>Mine</b>")
    (tmp_path / "heath.toml").write_text(edited)
    run_json("dice", "card", "--set", copy, "-o", tmp_path)
    assert "<b>Mine</b>" in text_of((tmp_path / "dice-card.pdf").read_bytes())
    assert run("templates", "dice/heath", "-o", tmp_path).exit_code == 1
    assert (tmp_path / "heath.toml").read_text() == edited


def test_help_and_the_paper_commands_never_import_cadquery(tmp_path):
    script = """
import sys
from propgen.cli import main
for line in sys.argv[1:]:
    main(line.split(), standalone_mode=False)
assert not {"cadquery", "OCP"} & set(sys.modules)
"""
    lines = [f"{name} --help" for name in ["", *COMMANDS]]
    lines += ["dice net", "dice card", "book crib", "cheney cards", "deal sheet", "calibrate"]
    subprocess.run([sys.executable, "-c", script, *lines], cwd=tmp_path, check=True)
    assert (tmp_path / "output" / "cheney.pdf").exists()


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX terminal")
def test_progress_shows_on_a_terminal_and_ctrl_c_leaves_earlier_files(tmp_path):
    (tmp_path / "kit.pdf").write_text("earlier")
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [*PROPGEN, "kit", "-o", tmp_path, "--json"],
        stdout=subprocess.PIPE,
        stderr=theirs,
        env=os.environ | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(theirs)
        shown = b""
        while b"Making props" not in shown:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        assert "Interrupted" in json.loads(process.stdout.read())["error"]
    os.close(ours)
    assert process.returncode == 130
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"kit.pdf": "earlier"}


def test_ctrl_c_while_cadquery_loads_stops_the_command(tmp_path, monkeypatch):
    def load_as_opencascade_does(name):
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise ImportError("initialization failed") from None

    monkeypatch.setattr("propgen.solids.jobs.whole.import_module", load_as_opencascade_does)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    result = run("dice", "model", "-o", tmp_path)
    signal.signal(signal.SIGINT, handler)
    assert (result.exit_code, list(tmp_path.iterdir())) == (130, [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["dice check", "--help"])
def test_a_full_standard_output_is_a_plain_error(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*PROPGEN, *arguments.split()], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr.decode().splitlines() == [
        "Error: Cannot print the summary: No space left on device. Any files were written."
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        *("book crib {}", "book crib {} --blank", "book crib --words {}", "book crib --font {}"),
        *("book rank {}", "book typeset {}", "dice check {}", "dice net -o {}", "build {}"),
        *("stack crib {}", "routine cards {}", "calibrate --font {}", "templates {}"),
    ],
)
def test_a_name_too_long_for_any_file_is_a_plain_error(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = run(*arguments.format("x" * 300).split())
    assert (result.exit_code, result.stderr[:6]) == (1, "Error:")


@pytest.mark.parametrize(
    ("settings", "printed"),
    [({}, "żółć".encode()), ({"PYTHONIOENCODING": "cp1252"}, b"\\u017c\xf3\\u0142\\u0107")],
)
def test_piped_output_loses_no_letter_to_a_legacy_code_page(settings, printed, tmp_path):
    (tmp_path / "words.txt").write_text("page,word\n25,żółć", encoding="utf-8")
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [*PROPGEN, "book", "crib", "--words", tmp_path / "words.txt", "-o", tmp_path]
    done = subprocess.run(command, env=os.environ | legacy | settings, capture_output=True)
    assert (done.returncode, printed in done.stdout) == (0, True)
