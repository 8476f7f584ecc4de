import errno
import os
import signal
from pathlib import Path

import pytest

from propgen import Artefact, PropgenError, Result, write
from propgen.framework.writer import staging_in

NEW = Result([Artefact("a.pdf", b"new", ""), Artefact("b.pdf", b"new", "")])
EARLIER = {"a.pdf": b"old", "b.pdf": b"old"}


@pytest.fixture
def folder(tmp_path):
    for name, data in EARLIER.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def on_second_call(monkeypatch, owner, name, action):
    real, calls = getattr(owner, name), []

    def patched(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            action()
        return real(*arguments)

    monkeypatch.setattr(owner, name, patched)


def failure(code):
    def fail():
        raise OSError(code, os.strerror(code))

    return fail


def test_files_are_replaced_and_nothing_else_is_left(folder):
    assert write(NEW, folder) == [folder / "a.pdf", folder / "b.pdf"]
    assert contents(folder) == {"a.pdf": b"new", "b.pdf": b"new"}


@pytest.mark.parametrize(
    ("owner", "name", "code", "message"),
    [
        (os, "fsync", errno.ENOSPC, "No space left.*Free some space"),
        (os, "fsync", errno.EROFS, "Read-only.*that you can write to"),
        (Path, "replace", errno.EACCES, r"b\.pdf is open in another program.*Close it"),
    ],
)
def test_a_failure_half_way_leaves_all_the_earlier_files(
    folder, monkeypatch, owner, name, code, message
):
    on_second_call(monkeypatch, owner, name, failure(code))
    with pytest.raises(PropgenError, match=message):
        write(NEW, folder)
    assert contents(folder) == EARLIER


def test_a_viewer_is_no_obstacle_if_its_file_does_not_change(folder):
    """Only Windows locks an open file."""
    (folder / "b.pdf").write_bytes(b"new")
    with (folder / "b.pdf").open("rb"):
        write(NEW, folder)
    assert contents(folder) == {"a.pdf": b"new", "b.pdf": b"new"}


def test_with_a_viewer_on_one_file_all_are_written_or_none(folder):
    with (folder / "b.pdf").open("rb"):
        if os.name == "nt":
            with pytest.raises(PropgenError, match=r"b\.pdf is open in another program"):
                write(NEW, folder)
        else:
            write(NEW, folder)
    assert set(contents(folder).values()) == {b"old" if os.name == "nt" else b"new"}


def test_ctrl_c_while_writing_leaves_the_earlier_files(folder, monkeypatch):
    on_second_call(
        monkeypatch, os, "fsync", lambda: signal.default_int_handler(signal.SIGINT, None)
    )
    with pytest.raises(KeyboardInterrupt):
        write(NEW, folder)
    assert contents(folder) == EARLIER


def test_an_input_is_never_overwritten_by_any_of_its_names(folder, monkeypatch):
    monkeypatch.chdir(folder)
    with pytest.raises(PropgenError, match=r"b\.pdf is an input"):
        write(Result(NEW.files, inputs=[Path("b.pdf")]), folder)
    assert contents(folder) == EARLIER


def test_an_edited_file_is_never_overwritten(folder):
    def editable(unedited):
        return Result([Artefact("a.pdf", b"new", "", is_unedited=lambda data: data == unedited)])

    with pytest.raises(PropgenError, match="has been edited"):
        write(editable(b"something else"), folder)
    assert contents(folder) == EARLIER
    write(editable(b"old"), folder)
    assert contents(folder)["a.pdf"] == b"new"


def test_a_file_in_place_of_the_folder_is_named(folder):
    with pytest.raises(PropgenError, match="A file is in the way"):
        write(NEW, folder / "a.pdf")


def test_what_a_killed_run_left_is_cleared_but_not_a_run_in_progress(folder):
    (folder / ".propgen-killed").mkdir()
    (folder / ".propgen-killed" / "0").write_bytes(b"half a file")
    with staging_in(folder) as in_progress:
        write(NEW, folder)
        assert list(folder.glob(".propgen-*")) == [in_progress]
    assert contents(folder) == {"a.pdf": b"new", "b.pdf": b"new"}


def test_files_are_staged_with_a_plain_folders_permissions(folder):
    (folder / "plain").mkdir()
    with staging_in(folder) as staging:
        assert staging.stat().st_mode == (folder / "plain").stat().st_mode
