"""Two ways in which Windows differs, imitated on any system."""

import errno
import mimetypes
import sys
import threading
from http.client import HTTPConnection

import pytest

from omino.cli.commands import convert
from omino.cli.files import output
from omino.site.preview import Preview
from tests.support.command import run


@pytest.mark.parametrize(
    ("platform", "name", "code"), [("win32", None, 0), ("win32", "out", 2), ("linux", None, 2)]
)
def test_a_closed_pipe_may_be_an_invalid_argument(platform, name, code, tmp_path, monkeypatch):
    def write(_):
        with output.opened(name):
            monkeypatch.setattr(sys, "platform", platform)
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(convert, "run", write)
    done = run("convert", "fillomino/4/1/3h1", "--format", "url")
    assert (done.code, "Invalid argument" in done.err) == (code, bool(code))


def test_the_preview_serves_a_script_as_one_whatever_the_system_says(tmp_path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    (tmp_path / "main.js").write_text("start()")
    with Preview(tmp_path) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        connection = HTTPConnection(*server.server_address, timeout=20)
        connection.request("GET", "/main.js")
        reply = connection.getresponse()
        assert (reply.getheader("Content-Type"), reply.read()) == ("text/javascript", b"start()")
