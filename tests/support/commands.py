"""Runs propgen as a user would, and finds the system programs that check its output."""

import json
import shutil
from importlib import import_module
from importlib.util import find_spec

import pytest
from click.testing import CliRunner

from propgen import build as build
from propgen.cli import main
from propgen.installation import why_no_cad, why_no_ocr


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
    try:
        return import_module("cadquery")
    except ImportError as error:
        return pytest.skip(why_no_cad(error), allow_module_level=True)


def ocr_or_skip():
    missing = [name for name in ("onnxruntime", "rapidocr") if not find_spec(name)]
    if missing:
        pytest.skip(why_no_ocr(ImportError(f"no {missing[0]}")), allow_module_level=True)
