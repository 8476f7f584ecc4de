"""Runs propgen as a user would, and finds the system programs that check its output."""

import json
import shutil

import pytest
from click.testing import CliRunner

from propgen import build as build
from propgen.cli import main


def run(*arguments):
    """The command's click result, with `exit_code`, `stdout` and `stderr`."""
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def run_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def system_program(*names):
    """The path of the first of these that is installed. Skips the test if none is."""
    for name in names:
        if path := shutil.which(name):
            return path
    return pytest.skip(f"needs the system program {names[0]}")


def cadquery_or_skip():
    reason = "CadQuery needs the system libraries libGL and libX11"
    return pytest.importorskip("cadquery", reason=reason, exc_type=ImportError)
