import http.client
import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import closing
from dataclasses import replace

import pytest
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from propgen.progress import checkpoint
from propgen.props.dice import card
from tests.support.commands import run
from tests.support.web import upload


def send(port, path, **fields):
    boundary, body = encode_multipart(fields)
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request(
        "POST", path, body, {"Content-Type": f"multipart/form-data; boundary={boundary}"}
    )
    return connection.getresponse()


def test_a_preview_stops_when_the_browser_hangs_up(site, monkeypatch):
    stopped, given_up = threading.Event(), threading.Event()

    def endless(options):
        try:
            while not given_up.wait(0.01):
                checkpoint()
        finally:
            stopped.set()

    monkeypatch.setattr(card, "PROP", replace(card.PROP, build=endless))
    with closing(send(int(site.rpartition(":")[2]), "/props/dice-card/build")):
        assert not stopped.is_set()
    has_stopped = stopped.wait(30)
    given_up.set()
    assert has_stopped


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send these signals to one process")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
def test_serve_names_a_busy_port_and_leaves_no_upload_if_stopped_in_mid_build(
    stop, novel, tmp_path
):
    with subprocess.Popen(
        [sys.executable, "-m", "propgen", "serve", "--port", "0", "--no-browser", "--json"],
        stdout=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as at a terminal
    ) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/", url)[1])
            assert f"Cannot use port {port}" in run("serve", "--port", port).stderr
            send(port, "/uploads", file=FileStorage(*upload(novel.path))).read()
            with closing(
                send(port, "/props/book-fit/build", book=FileStorage(*upload(novel.path)))
            ):
                assert len([path for path in tmp_path.rglob("*") if path.is_file()]) == 2
                server.send_signal(getattr(signal, stop))
                assert server.wait(60) == 0
        finally:
            server.kill()
    assert list(tmp_path.iterdir()) == []
